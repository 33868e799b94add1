"""`practice`: the widget that shows a `Practice`, with a board for each wrong answer."""

from typing import Any

import ipywidgets

from cgtlib.check.practising import DIFFICULTIES, EVERYTHING, Practice, topics
from cgtlib.check.question import Buttons
from cgtlib.pictures.render import Drawing, render, sketches
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.widgets.board import Board
from cgtlib.widgets.screen import DRAWING, Screen, Still, front_end, image, png, reporting


class Card(Screen):
    """The question, the place to answer it, and the verdict."""

    _esm = front_end("practice.js")


class PracticeWidget(Still, ipywidgets.VBox):  # type: ignore[misc]
    """A card above a board. Every click arrives as a call of `act`, which tests can make too."""

    def __init__(self, run: Practice) -> None:
        self.run, self.card = run, Card(self.act)
        self.board: Board | None = None
        super().__init__([self.card])
        self._pose()
        self._show()

    def act(self, action: str, **details: Any) -> None:
        """Do what a button asks for: "answer", "next", "choose" or "tell"."""
        run = self.run
        with reporting(lambda message: self._show(error=message)):
            if details.get("question", self._posed) != self._posed:
                return  # It was meant for a question that has since gone.
            if action == "answer":
                refutation = run.answer(details["text"]).refutation
                self._seat(refutation.board() if refutation else None)
            elif action == "next":
                run.next()
            elif action == "choose":
                run.choose(details["topic"], details["difficulty"])
            if action in ("next", "choose"):
                self._pose()
            told = run.question.right_answer() if action == "tell" and run.tried else None
            self._show(told=told or "")

    def _pose(self) -> None:
        with DRAWING:
            self.figure: Drawing | None = self.run.question.figure()
        self._image = image(self.figure) if self.figure else None
        self._posed: int = self.card.view.get("question", 0) + 1
        self._seat(None)

    def _seat(self, board: Board | None) -> None:
        old, self.board = self.board, board
        self.children = [self.card, *([board] if board else [])]
        if old:
            old.close()

    def _show(self, told: str = "", error: str = "") -> None:
        run, verdict, entry = self.run, self.run.verdict, self.run.question.entry
        self.card.show(
            question=self._posed,
            topics=[EVERYTHING, *topics()],
            topic=run.topic,
            difficulties=DIFFICULTIES,
            difficulty=run.difficulty,
            prompt=f"{run.number}. {run.question.prompt}",
            image=self._image,
            alt=repr(self.figure),
            buttons=entry.texts if isinstance(entry, Buttons) else (),
            status="" if verdict is None else verdict.status,
            verdict="" if verdict is None else verdict._repr_html_(),
            tried=run.tried,
            told=told,
            score=run.score,
            error=error,
        )

    def still(self) -> bytes:
        prompt = self.run.question.prompt
        sketch = Sketch(frame=Box(0, -3.6 if self.figure else -0.4, 13, 0.4))
        sketch.piece().text((6.5, 0), prompt, size=0.36, room=13)
        if self.figure:
            sketch.fit(sketches(self.figure)[0], Box(0, -3.6, 13, -0.5))
        return png(render(sketch, prompt))

    def __repr__(self) -> str:
        return f"Practice on {self.run.topic}. {self.run.question.prompt}"


def practice(
    topic: str | None = None, difficulty: int = 1, seed: int | None = None
) -> PracticeWidget:
    """Return a widget that asks endless questions, on one topic or all, of difficulty 1 to 3.

    The same `seed` gives the same questions. The widget's `.run` is the plain `Practice`.

    >>> practice("products", seed=1).run.topic
    'products'
    """
    return PracticeWidget(Practice(topic, difficulty, seed))
