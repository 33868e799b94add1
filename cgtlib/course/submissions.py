"""What students hand in, read as data. Nothing in it is ever run."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cgtlib.check.notebook_reading import Cell, Exercise, code_cells, exercises, literal
from cgtlib.core import CgtError
from cgtlib.course.sheet import Asked
from cgtlib.widgets.answer_file import Entry, Work

MOST_BYTES = 50_000_000
MOST_BYTES_OF_ANSWERS = 5_000_000
ENDINGS = re.compile(r"(\.(json|ipynb|txt))+$", re.IGNORECASE)
# What systems leave lying about, and the folders of a course that hold the instructor's answers.
LITTER = re.compile(r"\..*|__MACOSX|Thumbs\.db|desktop\.ini")
NOT_THEIRS = re.compile(rf"{LITTER.pattern}|solutions|demos|answers\.damaged-.*")


class Answer(NamedTuple):
    """What is to be marked, as `text` shows it; or else, as `value`, `...` for Python code."""

    text: str
    value: object


class Submission(NamedTuple):
    """A student's tries by exercise, the last of which counts, and notes by exercise or file."""

    tries: dict[str, list[Answer]]
    notes: list[tuple[str, str]]


def students(submissions: Path) -> dict[str, list[Path]]:
    """Return each student's files. A student is a file or a folder, by its name."""
    found: dict[str, list[Path]] = {}
    for place in sorted(submissions.iterdir()) if submissions.is_dir() else [submissions]:
        if LITTER.fullmatch(place.name):
            continue
        if os.path.isdir(place):
            found.setdefault(place.name, []).extend(_files_in(place))
        else:
            found.setdefault(ENDINGS.sub("", place.name), []).append(place)
    return dict(sorted(found.items(), key=lambda student: student[0].casefold()))


def _files_in(folder: Path) -> Iterator[Path]:
    for here, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not NOT_THEIRS.fullmatch(name))
        yield from (Path(here, name) for name in sorted(files) if not NOT_THEIRS.fullmatch(name))


def read(files: list[Path], sheet: list[Asked]) -> Submission:
    """Gather a student's answers to a sheet. A stored answer stands over one in a notebook."""
    notes, others = list[tuple[str, str]](), list[tuple[str, str]]()
    cells, stored = list[Cell](), dict[str, list[Entry]]()
    keys = {asked.question.key for asked in sheet}
    for file in files:
        try:
            content = _content(file)
        except CgtError as refusal:
            (notes if ENDINGS.search(file.name) else others).append((file.name, str(refusal)))
            continue
        if isinstance(content, Work):
            if content.damaged:
                notes.append((file.name, "It is damaged. The answers that are whole were marked."))
            for key in keys & content.answers.keys():
                stored.setdefault(key, []).extend(content.answers[key])
            ours = bool(keys & content.answers.keys())
        elif ours := any(_meant(each, sheet) for each in exercises(content)):
            cells += content
        if not ours:
            others.append((file.name, "It has no answer to this sheet. Is it of another?"))
    typed: dict[str, list[Exercise]] = {}
    for exercise in exercises(cells):
        match _meant(exercise, sheet):
            case [asked]:
                typed.setdefault(asked.title, []).append(exercise)
            case alike if exercise.answer != "...":
                notes += [(each.title, "It has no name=, and is like another.") for each in alike]
    tries = {}
    for asked in sheet:
        entries = sorted(stored.get(asked.question.key, []), key=lambda entry: entry.at)
        kept = [
            Answer(each.code, ...) if each.code else Answer(each.text, each.text)
            for each in entries
        ]
        copies = typed.get(asked.title, [])
        filled = [each for each in copies if each.answer not in ("...", "''", "'...'")]
        if given := [*map(_answer, filled), *kept]:
            tries[asked.title] = given
        elif any(_is_broken(cell, asked) for cell in cells):
            notes.append(
                (asked.title, "Its cell is not valid Python. Are quotation marks missing?")
            )
        elif cells and not stored and not copies:
            notes.append((asked.title, "Its cell is missing."))
        rivals = dict.fromkeys(each.text for each in [*map(_answer, filled), *kept[-1:]])
        if len(rivals) > 1:
            notes.append((asked.title, f"Of {' and '.join(rivals)}, {given[-1].text} was marked."))
        if any(each.call != asked.written.call for each in filled):
            notes.append((asked.title, "Its question is not yours. It was marked against yours."))
    if not tries:
        blank = "No answer is typed into the notebook. Those given in cards are in answers.json."
        notes += (
            [("", blank)]
            if cells
            else others
            if files
            else [("", "There is no work in the folder.")]
        )
    return Submission(tries, notes)


def _content(file: Path) -> list[Cell] | Work:
    """Tell a notebook from a file of answers by what it holds, since either may be renamed."""
    try:
        if not file.is_file():
            raise CgtError("It is not a file that can be opened.")
        if file.stat().st_size > MOST_BYTES:
            raise CgtError(f"It is over {MOST_BYTES // 10**6} MB.")
        content = file.read_bytes()
    except OSError as error:
        raise CgtError(f"It cannot be read: {error.strerror}.") from None
    if content.startswith(b"PK"):
        raise CgtError("It is an archive or a document. Unpack it, if it holds the answers.")
    try:
        return code_cells(content)
    except CgtError:
        work = Work.from_json(content if len(content) <= MOST_BYTES_OF_ANSWERS else b"")
    if work.damaged and not work.answers:
        raise CgtError("It is neither a notebook nor a file of answers, or it is damaged.")
    return work


def _meant(exercise: Exercise, sheet: list[Asked]) -> list[Asked]:
    """Find an exercise by its name, or else by its question and the code above that."""
    if named := [asked for asked in sheet if asked.title == exercise.name]:
        return named
    alike = [
        asked
        for asked in sheet
        if asked.written.call == exercise.call and not (exercise.name and asked.written.name)
    ]
    return [asked for asked in alike if _set_up(asked.written) == _set_up(exercise)] or alike


def _set_up(exercise: Exercise) -> list[str]:
    return exercise.cell.source.rpartition("check.")[0].split()


def _answer(exercise: Exercise) -> Answer:
    value = literal(exercise.answer)
    return Answer(value if isinstance(value, str) else exercise.answer, value)


def _is_broken(cell: Cell, asked: Asked) -> bool:
    named = re.search(rf"""name *= *["'“]{re.escape(asked.title)}["'”]""", cell.source)
    return bool(named) and not any(exercises([cell]))
