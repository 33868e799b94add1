"""`progress`: the widget that shows how far a learner has come, and carries her answers about."""

import os
from base64 import b64decode
from pathlib import Path
from typing import Any
from urllib.parse import quote

import ipywidgets

from cgtlib.check.practice_card import practice
from cgtlib.check.remembering import load, take_in
from cgtlib.check.route import Standing, route_in, route_map
from cgtlib.check.standing import Tally, next_exercise, tally_of
from cgtlib.files import is_own_course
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
        self.kept = answer_file.current()
        self.route, self.summary = route_in(self.kept.folder or Path()), Summary(self.act)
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
                self._said = load(self.kept, details["name"], b64decode(details["content"]))
                self.summary.send({"loaded": True})
            elif action == "practise":
                self._seat(practice(self.summary.view["topics"]))
            take_in(self.kept)
        work, course = Work(), [tally_of(stop, Work()) for stop in self.route]
        with reporting(errors.append):
            work = self.kept.read()
            own = is_own_course(self.kept.folder or Path())
            course = [tally_of(stop, work, own) for stop in self.route]
        self._show(work, course, errors[0] if errors else "")

    def _seat(self, drill: ipywidgets.Widget) -> None:
        old, self.children = self.children[1:], (self.summary, drill)
        for widget in old:
            widget.close()
            close_parts(widget)

    def _show(self, work: Work, course: list[Tally], error: str) -> None:
        folder = self.kept.folder
        weak = [tally for tally in course if tally.went_badly and tally.stop.topic]
        weak.sort(key=lambda tally: -len(tally.missed) / len(tally.tried))
        aside = sorted(file.name for file in folder.glob("answers.damaged-*")) if folder else []
        standings = {tally.stop.notebook: _standing(tally) for tally in course}
        cores = [stop for stop in self.route if not stop.elective]
        done = sum(standings[stop.notebook].core for stop in cores)
        onward = next_exercise(work, course)
        self.summary.show(
            map=route_map(self.route, standings),
            next=onward and _button(*onward, begun=any(tally.tried for tally in course)),
            done=done,
            total=sum(len(stop.core) for stop in cores),
            extra=sum(len(tally.done) for tally in course) - done,
            topics=[tally.stop.topic for tally in weak[:MOST_TOPICS]],
            binder="CGTLIB_BINDER" in os.environ,
            said=self._said,
            aside=", ".join(aside),
            error=error,
        )

    def still_bundle(self) -> tuple[dict[str, Any], dict[str, Any]]:
        return {"text/html": route_map(self.route)}, {}

    def __repr__(self) -> str:
        return f"The route: {'; '.join(stop.title for stop in self.route)}."


def _link(tally: Tally, name: str | None) -> str:
    """Return a link to an exercise, or to the top of a lesson that has not been begun."""
    file = f"{quote(tally.stop.notebook)}.ipynb"
    return f"{file}#exercise={quote(name)}" if name and tally.tried else file


def _standing(tally: Tally) -> Standing:
    core = len(tally.stop.core) - len(tally.to_do)
    return Standing(_link(tally, next(iter(tally.to_do), None)), core, len(tally.done) - core)


def _button(tally: Tally, name: str, *, begun: bool) -> dict[str, str]:
    verb, stop = "Carry on at" if begun else "Start with", tally.stop
    return {"words": f"{verb} Part {stop.number}: {stop.title}", "link": _link(tally, name)}


def progress() -> ProgressWidget:
    """Return a widget that shows what has been done, lesson by lesson, and where to go on.

    It reads the `answers.json` beside the notebook, and has buttons to download and load it.

    >>> progress().summary.view["next"]["link"]
    'part-1-hackenbush.ipynb'
    """
    return ProgressWidget()
