"""What students hand in, read as data. Nothing in it is ever run."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cgtlib.check.notebook_reading import Cell, Exercise, code_cells, exercises, literal, released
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
    work, others = Submission({}, []), list[tuple[str, str]]()
    cells, stored = list[Cell](), dict[str, list[Entry]]()
    for file in files:
        try:
            content = _content(file)
        except CgtError as refusal:
            (work.notes if ENDINGS.search(file.name) else others).append((file.name, str(refusal)))
            continue
        if isinstance(content, Work) and content.damaged:
            work.notes.append((file.name, "It is damaged. Only its whole answers were marked."))
        if not _is_of(sheet, content):
            others.append((file.name, "It has no answer to this sheet. Is it of another?"))
        elif isinstance(content, Work):
            for key, tries in content.answers.items():
                stored.setdefault(key, []).extend(tries)
        else:
            cells += content
    typed: dict[str, list[Exercise]] = {}
    for exercise in chain.from_iterable(map(_exercises, cells)):
        match _meant(exercise, sheet):
            case [asked]:
                typed.setdefault(asked.title, []).append(exercise)
            case alike if exercise.answer != "...":
                work.notes.extend((x.title, "It has no name=, and is like another.") for x in alike)
    for asked in sheet:
        copies = typed.get(asked.title, [])
        _gather(work, asked, copies, stored.get(asked.question.key, []))
        if asked.title in work.tries:
            continue
        if any(_is_broken(cell, asked) for cell in cells):
            work.notes.append((asked.title, "Its cell is not valid Python. Are quotes missing?"))
        elif cells and not stored and not copies:
            work.notes.append((asked.title, "Its cell is missing."))
    if not work.tries:
        blank = "No answer is typed into the notebook. Those given in cards are in answers.json."
        nothing = others if files else [("", "There is no work in the folder.")]
        work.notes.extend([("", blank)] if cells else nothing)
    return work


def _gather(work: Submission, asked: Asked, copies: list[Exercise], stored: list[Entry]) -> None:
    """Add the tries at one exercise, and a note if there is doubt about which was meant."""
    filled = [each for each in copies if each.answer not in ("...", "''", "'...'")]
    typed = [_answer(each) for each in filled]
    kept = [
        Answer(entry.code or entry.text, ... if entry.code else entry.text)
        for entry in sorted(stored, key=lambda entry: entry.when)
    ]
    if tries := typed + kept:
        work.tries[asked.title] = tries
    rivals = {str(x.text if x.value is ... else x.value): x.text for x in typed + kept[-1:]}
    if len(rivals) > 1:
        doubt = f"Of {' and '.join(rivals.values())}, {tries[-1].text} was marked."
        work.notes.append((asked.title, doubt))
    if any(each.call != asked.written.call for each in filled):
        work.notes.append((asked.title, "Its question is not yours. It was marked against yours."))


def _is_of(sheet: list[Asked], content: list[Cell] | Work) -> bool:
    """A name is all that a file of answers has. Another sheet's notebook may share it."""
    if isinstance(content, Work):
        return any(asked.question.key in content.answers for asked in sheet)
    return any(
        each.call == asked.written.call or each.call in released()
        for cell in content
        for each in _exercises(cell)
        for asked in _meant(each, sheet)
    ) or any(_is_broken(cell, asked) for cell in content for asked in sheet)


@lru_cache(maxsize=5000)
def _exercises(cell: Cell) -> list[Exercise]:
    """Most of a class's cells are alike, so each is parsed once."""
    return list(exercises([cell]))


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
    return f'name="{asked.title}"' in cell.source.replace("'", '"') and not _exercises(cell)
