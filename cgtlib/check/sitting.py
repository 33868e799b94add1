"""The sheet that this Python is running: its name, whose numbers it has, and what its cards say."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from cgtlib.check.reading import Ambiguous
from cgtlib.check.verdict import Verdict
from cgtlib.core import CgtError


@dataclass
class Sitting:
    """`drawn_for` is the ID that `check.student()` last went by, which is "" if it found none."""

    sheet: str = ""
    exercises: Sequence[str] = ()
    feedback: bool = True
    stand_in: str | None = None  # An ID that is given in place of hers, as when marking.
    drawn_for: str | None = None
    posed: dict[str, str] = field(default_factory=dict)  # The digest of each question shown.


sitting = Sitting()


def begin(sheet: str, exercises: Sequence[str], feedback: bool = True) -> None:
    """Declare a sheet. Built notebooks call this in their first cell, so it must not change."""
    sitting.sheet, sitting.exercises, sitting.feedback = sheet, exercises, feedback


@contextmanager
def standing_in(sheet: str, student: str) -> Iterator[Sitting]:
    """Have a sheet's cells run as they did for this student."""
    before = dict(vars(sitting))
    vars(sitting).update(vars(Sitting(sheet, stand_in=student)))
    try:
        yield sitting
    finally:
        vars(sitting).update(before)


def as_told(verdict: Verdict) -> Verdict:
    """Return what a card may say. With no feedback, that is only whether an answer can be read."""
    if sitting.feedback or verdict.status == "unattempted":
        return verdict
    question, answer = verdict.question, verdict.answer
    if isinstance(answer, str):
        with suppress(CgtError):
            try:
                question.read(answer)
            except Ambiguous as doubt:  # Marking objects only if one of the readings is right.
                return Verdict("unreadable", str(doubt), question=question, answer=answer)
    if verdict.status == "unreadable":
        return Verdict("unreadable", verdict.words, question=question, answer=answer)
    return Verdict("kept", "You can change it until you hand in.", question=question, answer=answer)
