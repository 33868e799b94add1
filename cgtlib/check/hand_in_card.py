"""`student` and `hand_in`: a student's ID, the numbers that it gives her, and her one file."""

import re
import unicodedata
from contextlib import suppress
from copy import deepcopy
from functools import cache
from random import Random
from typing import Any

from cgtlib.check.sitting import sitting
from cgtlib.core import CgtError
from cgtlib.widgets import answer_file
from cgtlib.widgets.cells import _shell
from cgtlib.widgets.screen import Screen, Still, front_end, reporting
from cgtlib.widgets.work import Work, plain_id

LONGEST_ID = 100
_numbers = Random()  # What `student` last returned, and its state as each cell first began.
_starts: dict[str, Any] = {}


def _her_work(kept: answer_file.AnswerFile) -> Work:
    """Return what is stored, with whatever could not be."""
    work = deepcopy(answer_file.UNSAVED)
    with suppress(CgtError):  # Each card has said so, and its answer is among the unsaved.
        work.merge(kept.read())
    return work


class HandIn(Still, Screen):
    """A box for her ID, and if it `downloads`, what she has answered and a button for her file."""

    _esm = front_end("hand_in.js")

    def __init__(self, downloads: bool) -> None:
        super().__init__()
        self.kept, self.downloads = answer_file.current(), downloads
        self.act("refresh")

    def act(self, action: str, **details: Any) -> None:
        """Do what the page asks for: "refresh", or "enter" with the `student` in the box."""
        said, errors = "", list[str]()
        with reporting(errors.append):
            if action == "enter":
                said = self._enter(details["student"].strip())
        work = _her_work(self.kept)
        asked = dict.fromkeys(sitting.exercises, "") | sitting.posed
        tried = {key for key, x in asked.items() if work.tries(key, x)} | {
            key
            for key in work.answers
            if asked.get(key) == ""  # Its cell has yet to run.
        }
        self.show(
            downloads=self.downloads,
            student=work.student,
            drawn_for=sitting.drawn_for,
            total=len(asked),
            missing=[key for key in asked if key not in tried],
            said=said or (self.view.get("said", "") if action == "refresh" else ""),
            error="".join(errors),
        )

    def _enter(self, student: str) -> str:
        if not (0 < len(student) <= LONGEST_ID and student.isprintable()):
            raise CgtError(f"Type your ID, in 1 to {LONGEST_ID} characters, none of them hidden.")
        answer_file.UNSAVED.student = ""
        with suppress(CgtError):  # It is then among the unsaved.
            self.kept.save_student(student)
        if sitting.drawn_for is not None and plain_id(sitting.drawn_for) != plain_id(student):
            sitting.posed.clear()
            self.send({"again": True})
            return "Setting your questions. If nothing changes, run all the cells again."
        if not self.downloads:
            return ""
        work = _her_work(self.kept)
        work.student = student
        name = re.sub(r"[^\w-]+", "_", f"{sitting.sheet or 'answers'}-{student}") + ".json"
        self.send({"name": name, "text": work.as_json()})
        return f"Downloaded as {name}. It has gone to nobody yet: now hand in that file."

    def still_bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        return {"text/html": f"<p><i>{self!r}</i></p>"}, {}

    def __repr__(self) -> str:
        if self.downloads:
            return "When the sheet is running, a button here downloads your file to hand in."
        return "When the sheet is running, a box here takes your ID, and sets your own questions."


def hand_in() -> HandIn:
    """Return a card that shows what is answered, and downloads her ID and answers as one file.

    >>> hand_in().view["student"]
    ''
    """
    return HandIn(downloads=True)


def student() -> Random:
    """Return random numbers that follow from the student's ID and the sheet's name alone.

    In a notebook it shows a box for the ID. Until there is one, the cards after it are shut.

    >>> student().randint(1, 10**9) == student().randint(1, 10**9)
    True
    """
    global _numbers
    whose = sitting.stand_in
    if whose is None:
        whose = _her_work(answer_file.current()).student
    sitting.drawn_for = whose
    _numbers = Random(f"{unicodedata.normalize('NFC', sitting.sheet)}\n{plain_id(whose)}")
    if sitting.stand_in is None and answer_file.running_cell():
        from IPython import display

        show: Any = display.display
        _starts.clear()
        _watch()
        show(HandIn(downloads=False))
    return _numbers


@cache
def _watch() -> None:
    _shell().events.register("pre_run_cell", _rewind)


def _rewind(_: object) -> None:
    """Have a cell that is run again draw what it drew before, as marking will take it to have."""
    if (cell := answer_file.running_cell()) and cell.cell_id:
        _numbers.setstate(_starts.setdefault(cell.cell_id, _numbers.getstate()))
