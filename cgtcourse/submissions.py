"""What students hand in, read as data. Nothing in it is ever run."""

import re
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cgtcourse.pile import File, Place, files_in
from cgtcourse.sheet import Asked, Sheet
from cgtcourse.students import HANDED_OUT, Student, students
from cgtlib.check.notebook_reading import Cell, Exercise, exercises, literal
from cgtlib.core import CgtError
from cgtlib.older import released_names
from cgtlib.widgets.work import Entry, Work

BUILT = re.compile(r"\.(feedback|route)\b.*\.json")  # A site may number a copy.
ANOTHER = "It has no answer to this sheet. Is it of another?"
NO_ID = "Her numbers follow from her ID, and no file here bears one. Ask for her downloaded file."
IN_CARDS = "Answers given in cards are in answers.json, which is not with the notebook."


class Answer(NamedTuple):
    """What is to be marked, as `text` shows it; or else, as `value`, `...` for Python code.

    `was_right` is what her file says that the card said. It can earn a note, but never a mark.
    """

    text: str
    value: object
    was_right: bool = False


class Submission(NamedTuple):
    """A student's tries by exercise, the last of which counts, and notes by exercise or file.

    An exercise is `set_aside` if all that she answered under its name was another question.
    """

    student: Student
    asked: list[Asked]
    tries: dict[str, list[Answer]]
    set_aside: set[str]
    notes: list[tuple[str, str]]


def submissions_in(pile: Path, sheet: Sheet) -> tuple[list[Submission], list[File]]:
    """Return each student's answers, in the order of their names, and the files of nobody's."""
    files = files_in(pile)
    places = {file.place for file in files}
    files = [File(x.place, _why_not(x, sheet.asked, places) or x.content) for x in files]
    found, strays = students(files, sheet.name)
    return [_submission(student, sheet) for student in found], strays


def _submission(student: Student, sheet: Sheet) -> Submission:
    if not sheet.asked_of or all(isinstance(file.content, str) for file in student.files):
        return _read(student, sheet.asked)
    why = NO_ID
    if student.id:
        try:
            return _read(student, sheet.asked_of(student.id))
        except CgtError as failure:
            why = f"Her questions could not be set. {failure}"
    work = Submission(student, sheet.asked, {}, set(), [("", why)])
    _open(student.files, work)
    return work


def _why_not(file: File, sheet: list[Asked], places: set[Place]) -> str:
    """Say why a file is not to be marked, or return ""."""
    if isinstance(file.content, str):
        return HANDED_OUT if BUILT.search(file.place[-1]) else file.content
    if isinstance(file.content, Work) and file.content.student:
        return ""  # It makes a row, whatever it answers.
    if not _is_of(sheet, file.content):
        return ANOTHER
    match file:
        case File((*above, "solutions" | "demos" | "earlier", name), list()):
            if places & {(*above, name), (*above, "index.ipynb")}:
                return "It lies where a course keeps solved or old notebooks, so was not marked."
    return ""


def _read(student: Student, sheet: list[Asked]) -> Submission:
    """Gather a student's answers. A stored answer stands over one in a notebook."""
    work = Submission(student, sheet, {}, set(), [("", student.doubt)] if student.doubt else [])
    cells, stored = _open(student.files, work)
    typed: dict[str, list[Exercise]] = {}
    for exercise in chain.from_iterable(map(_exercises, cells)):
        match _meant(exercise, sheet):
            case _ if exercise.answer in ("...", "''", "'...'"):
                pass
            case [asked]:
                typed.setdefault(asked.title, []).append(exercise)
            case alike:
                work.notes.extend((x.title, "It has no name=, and is like another.") for x in alike)
    missing = []
    for asked in sheet:
        copies = typed.get(asked.title, [])
        _gather(work, asked, copies, stored.tries(asked.question.key, asked.question.digest))
        if any(copy.call != asked.written.call for copy in copies):
            doubt = "Its question is not yours. It was marked against yours."
            work.notes.append((asked.title, doubt))
        if asked.title in work.tries or asked.by_hand:
            continue
        if near := _near(stored, asked, sheet):
            work.set_aside.add(asked.title)
            doubt = "answers another sheet's question, other numbers, or this before a change"
            work.notes.append((asked.title, f"It was not marked: {near[-1].text} {doubt}."))
        elif any(_is_broken(cell, asked) for cell in cells):
            work.notes.append((asked.title, "Its cell is not valid Python. Are quotes missing?"))
        else:
            missing.append(asked.title)
    if cells and missing and not stored.answers:
        work.notes.append(("", f"{IN_CARDS} No answer is typed for {', '.join(missing)}."))
        if work.tries.keys() <= {asked.title for asked in sheet if asked.by_hand}:
            work.tries.clear()
    return work


def _open(files: list[File], work: Submission) -> tuple[list[Cell], Work]:
    """Return a student's cells and her stored answers, and note each file that gave neither."""
    cells, stored, unread = list[Cell](), Work(), dict[str, list[str]]()
    for place, content in files:
        name = "/".join(place[1:] or place)
        if isinstance(content, str):
            unread.setdefault(content, []).append(name)
        elif isinstance(content, Work):
            stored.merge(content)
            if not _is_of(work.asked, content):
                unread.setdefault(ANOTHER, []).append(name)
            if content.damaged:
                work.notes.append((name, "It is damaged. Only its whole answers were marked."))
        else:
            cells += content
    for why, (first, *others) in unread.items():
        work.notes.append((first, f"{why} Likewise {', '.join(others)}." if others else why))
    return cells, stored


def _gather(work: Submission, asked: Asked, copies: list[Exercise], stored: list[Entry]) -> None:
    """Add the tries at one exercise, and a note if there is doubt about which was meant."""
    typed = [_answer(each) for each in copies]
    kept = [Answer(x.code or x.text, ... if x.code else x.text, x.right) for x in stored]
    if tries := typed + kept:
        work.tries[asked.title] = tries
    rivals = {str(x.text if x.value is ... else x.value): x.text for x in typed + kept[-1:]}
    if len(rivals) > 1:
        doubt = f"Of {' and '.join(rivals.values())}, {tries[-1].text} was marked."
        work.notes.append((asked.title, doubt))


def _near(stored: Work, asked: Asked, sheet: list[Asked]) -> list[Entry]:
    """Return the tries under this exercise's key, or else those from before its key changed."""
    question, known = asked.question, {each.question.key for each in sheet}
    return stored.answers.get(question.key) or [
        entry
        for key, tries in stored.answers.items()
        if key not in known
        for entry in tries
        if entry.question == question.digest
        or (not question.name and key.rpartition("-")[0] == question.kind)
    ]


def _is_of(sheet: list[Asked], content: list[Cell] | Work) -> bool:
    """Say whether a file bears on the sheet. Another sheet's notebook may share a name with it."""
    if isinstance(content, Work):
        return any(asked.question.key in content.answers for asked in sheet)
    return any(
        each.call == asked.written.call or each.call in released_names()
        for cell in content
        for each in _exercises(cell)
        for asked in _meant(each, sheet)
    ) or any(_is_broken(cell, asked) for cell in content for asked in sheet)


@lru_cache(maxsize=5000)
def _exercises(cell: Cell) -> list[Exercise]:
    """Most of a class's cells are alike, so each is parsed once."""
    return list(exercises([cell]))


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
