"""`progress`: the widget that shows how far a learner has come, and carries her answers about."""

from base64 import b64decode
from contextlib import suppress
from typing import Any

import ipywidgets

from cgtlib.check.notebook_reading import code_cells
from cgtlib.check.practice_card import practice
from cgtlib.check.remembering import take_in, typed_into
from cgtlib.check.standing import Tally, next_exercise, notebook_with, tallies
from cgtlib.core import CgtError
from cgtlib.widgets import answer_file
from cgtlib.widgets.answer_file import Work
from cgtlib.widgets.cells import close_parts
from cgtlib.widgets.screen import Screen, Still, front_end, reporting

MOST_TOPICS = 3  # Of those that went badly, the worst are offered for practice.


class Summary(Screen):
    _esm = front_end("progress.js")


class ProgressWidget(Still, ipywidgets.VBox):  # type: ignore[misc]
    """A summary, above any practice that it has opened. Every click arrives as a call of `act`."""

    children: tuple[Any, ...]

    def __init__(self) -> None:
        self.kept, self.summary = answer_file.current(), Summary(self.act)
        super().__init__([self.summary])
        self._said = ""
        self.act("refresh")

    def act(self, action: str, **details: Any) -> None:
        """Do what the page asks for: "refresh", "practise", "download" or "load"."""
        errors: list[str] = []
        with reporting(errors.append):
            if action == "download":
                self.summary.send({"name": answer_file.NAME, "text": self.kept.read().as_json()})
            elif action == "load":
                self._said = ""
                self._said = self._load(details["name"], b64decode(details["content"]))
                self.summary.send({"loaded": True})
            elif action == "practise":
                self._seat(practice(self.summary.view["topics"]))
            take_in(self.kept)
        work, course = Work(), tallies(Work())
        with reporting(errors.append):
            work = self.kept.read()
            course = tallies(work)
        self._show(work, course, errors[0] if errors else "")

    def _load(self, name: str, content: bytes) -> str:
        """Merge a file of answers, or a lesson that has answers typed into it."""
        work = Work.from_json(content)
        if work.damaged:
            with suppress(CgtError):
                work = typed_into(code_cells(content))
        if not (work.answers or work.drawings):
            advice = "Choose the answers.json that you downloaded. Nothing has changed."
            raise CgtError(f"No answers could be found in {name}. {advice}")
        self.kept.merge(work)
        number = f"{len(work.answers)} exercise{'s' * (len(work.answers) != 1)}"
        partly = f"{name} is damaged, and only part of it could be read. " * work.damaged
        both = any(len(self.kept.drawings(key)) > 1 for key in work.drawings)
        rule = "Where there were two, the later stands."
        rule += " A pad that now has two drawings has a button for the other." * both
        return f"{partly}Loaded your answers to {number}. {rule}"

    def _seat(self, drill: ipywidgets.Widget) -> None:
        old, self.children = self.children[1:], (self.summary, drill)
        for widget in old:
            widget.close()
            close_parts(widget)

    def _show(self, work: Work, course: list[Tally], error: str) -> None:
        folder = self.kept.folder
        weak = [tally for tally in course if tally.went_badly and tally.lesson.topic]
        weak.sort(key=lambda tally: -len(tally.missed) / tally.tried)
        aside = sorted(file.name for file in folder.glob("answers.damaged-*")) if folder else []
        self.summary.show(
            lessons=[self._row(tally) for tally in course],
            next=self._row(*onward) if (onward := next_exercise(work, course)) else None,
            topics=[tally.lesson.topic for tally in weak[:MOST_TOPICS]],
            said=self._said,
            aside=", ".join(aside),
            error=error,
        )

    def _row(self, tally: Tally, name: str = "") -> dict[str, Any]:
        """Describe a lesson, with a link to this exercise of it, or else to the first not done."""
        lesson, names = tally.lesson, tally.names
        name = name or next((each for each in names if each not in tally.done), names[0])
        at_top = name == names[0] and (not tally.tried or name in tally.done)
        file = notebook_with(name, lesson, self.kept.folder)
        return {
            "number": lesson.number,
            "title": lesson.heading,
            "done": len(tally.done),
            "tried": tally.tried,
            "total": len(names),
            "exercise": 0 if at_top else names.index(name) + 1,
            "link": file if at_top else f"{file}#exercise={name}",
        }

    def still_bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        return {"text/html": f"<p><i>{self!r}</i></p>"}, {}

    def __repr__(self) -> str:
        return "Your progress shows here when the course is running in Jupyter."


def progress() -> ProgressWidget:
    """Return a widget that shows what has been done, lesson by lesson, and where to go on.

    It reads the `answers.json` beside the notebook, and has buttons to download and load it.

    >>> progress().summary.view["next"]["link"]
    'part-1-hackenbush.ipynb'
    """
    return ProgressWidget()
