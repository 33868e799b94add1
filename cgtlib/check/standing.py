"""How far a learner has come: her stored answers, marked afresh against the course's lessons."""

from functools import cache, lru_cache
from typing import NamedTuple

from cgtlib.check.notebook_reading import code_cells, questions
from cgtlib.check.question import Question
from cgtlib.check.route import Stop
from cgtlib.check.syllabus import lessons
from cgtlib.files import shipped_folder
from cgtlib.widgets.answer_file import Entry, Work


class Tally(NamedTuple):
    """One lesson's exercises by name: those tried, those ever right, and those wrong at first."""

    stop: Stop
    tried: list[str]
    done: list[str]
    missed: list[str]

    @property
    def to_do(self) -> list[str]:
        """What is left of the core."""
        return [name for name in self.stop.core if name not in self.done]

    @property
    def went_badly(self) -> bool:
        """Whether two or more first answers were wrong, and a third or more of those given."""
        return len(self.missed) >= max(2, len(self.tried) / 3)


def tally_of(stop: Stop, work: Work, own: bool = False) -> Tally:
    """Mark the work on one lesson. A lesson with no answer is not run.

    A teacher's `own` course may word a question otherwise, so there a try counts by its name.
    """
    tally = Tally(stop, [], [], [])
    for name in filter(work.answers.__contains__, stop.exercises):
        question = None if own else _questions(stop.notebook).get(name)
        if not (tries := work.tries(name, question.digest) if question else work.answers[name]):
            continue
        tally.tried.append(name)
        if any(x.right or _status(stop.notebook, name, x) == "right" for x in reversed(tries)):
            tally.done.append(name)
        # A slip of typing is no mistake, so go by the first answer that could be read.
        marks = (_status(stop.notebook, name, entry) for entry in tries)
        if next((mark for mark in marks if mark in ("right", "wrong")), "") == "wrong":
            tally.missed.append(name)
    return tally


def next_exercise(work: Work, course: list[Tally]) -> tuple[Tally, str] | None:
    """Return the first of the route's exercises not done, counting on from the last answer."""
    order = [(tally, name) for tally in course for name in tally.stop.exercises]
    times = [
        (work.answers[name][-1].when, n)
        for n, (tally, name) in enumerate(order)
        if name in tally.tried
    ]
    start = max(times)[1] if times else 0
    onward = order[start:] + order[:start]
    return next(((t, name) for t, name in onward if not t.stop.elective and name in t.to_do), None)


@lru_cache(maxsize=2000)
def _status(notebook: str, name: str, entry: Entry) -> str:
    question = _questions(notebook).get(name)
    return entry.status or (question.mark(entry.text).status if question else "")


@cache
def _questions(notebook: str) -> dict[str, Question]:
    """Run an installed lesson. No other is run unasked, so there the stored verdicts stand."""
    if notebook not in [lesson.notebook for lesson in lessons()]:
        return {}
    return questions(code_cells((shipped_folder() / f"{notebook}.ipynb").read_bytes()), quick=True)
