"""How far a learner has come: her stored answers, marked afresh against the course's lessons."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from cgtlib.check.notebook_reading import code_cells, exercises, questions
from cgtlib.check.question import Question
from cgtlib.check.syllabus import Lesson, lessons
from cgtlib.files import shipped_folder
from cgtlib.widgets.answer_file import Entry, Work


class Tally(NamedTuple):
    """One lesson's exercises by name: all of them, those ever right, and those wrong at first."""

    lesson: Lesson
    names: list[str]
    done: list[str]
    missed: list[str]
    tried: int

    @property
    def went_badly(self) -> bool:
        """Whether two or more first answers were wrong, and a third or more of those given."""
        return len(self.missed) >= max(2, self.tried / 3)


def tallies(work: Work) -> list[Tally]:
    """Mark the work, lesson by lesson. A lesson with no answer is read, but not run."""
    found = []
    for lesson in lessons():
        if names := _names(lesson):
            asked = {name: _questions(lesson)[name] for name in names if name in work.answers}
            tries = {name: own for name in asked if (own := work.tries(name, asked[name].digest))}
            done = [name for name in tries if _was_right(lesson, name, tries[name])]
            missed = [name for name in tries if _began_wrong(lesson, name, tries[name])]
            found.append(Tally(lesson, names, done, missed, len(tries)))
    return found


def next_exercise(work: Work, course: list[Tally]) -> tuple[Tally, str] | None:
    """Return the first exercise not done, counting on from the one that was answered last."""
    order = [(tally, name) for tally in course for name in tally.names]
    times = [
        (work.answers[name][-1].when, n)
        for n, (_, name) in enumerate(order)
        if name in work.answers
    ]
    start = max(times)[1] if times else 0
    return next(
        ((t, name) for t, name in order[start:] + order[:start] if name not in t.done), None
    )


def notebook_with(name: str, lesson: Lesson, folder: Path | None) -> str:
    """Return the file in which to do an exercise: the newer copy of a lesson, if there is one."""
    spares = folder.glob(f"{lesson.notebook}.new*.ipynb") if folder else ()
    current = [file for file in spares if file.is_file() and name.encode() in file.read_bytes()]
    return max(current).name if current else f"{lesson.notebook}.ipynb"


def _was_right(lesson: Lesson, name: str, tries: list[Entry]) -> bool:
    return any(entry.right or _status(lesson, name, entry) == "right" for entry in reversed(tries))


def _began_wrong(lesson: Lesson, name: str, tries: list[Entry]) -> bool:
    """A slip of typing is no mistake, so this goes by the first answer that could be read."""
    marks = (_status(lesson, name, entry) for entry in tries)
    return next((mark for mark in marks if mark in ("right", "wrong")), "") == "wrong"


@lru_cache(maxsize=2000)
def _status(lesson: Lesson, name: str, entry: Entry) -> str:
    return entry.status or _questions(lesson)[name].mark(entry.text).status


@cache
def _names(lesson: Lesson) -> list[str]:
    file = shipped_folder() / f"{lesson.notebook}.ipynb"
    cells = code_cells(file.read_bytes()) if file.exists() else []
    return [exercise.name for exercise in exercises(cells) if exercise.name]


@cache
def _questions(lesson: Lesson) -> dict[str, Question]:
    # The installed copy, and never the learner's: her code is not run unasked.
    file = shipped_folder() / f"{lesson.notebook}.ipynb"
    return questions(code_cells(file.read_bytes()), quick=True)
