"""The outside of an exercise card. What is asked, and what an answer earns, is decided in check."""

from typing import Any

import ipywidgets

from cgtlib.pictures.render import Drawing, render, sketches
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.widgets.screen import Screen, Still, front_end, png


class Face(Screen):
    """The question, the place to answer it, the verdict and the solution."""

    _esm = front_end("card.js")


class Frame(Still, ipywidgets.VBox):  # type: ignore[misc]
    """One border round a face, a widget to answer in `above` it, and a `board` below."""

    children: Any

    def __init__(self, face: Screen) -> None:
        self.card = face
        self.above: Any = None
        self.board: Any = None
        super().__init__([face], _dom_classes=["cgt-exercise"])

    def seat(self, above: Any, board: Any) -> None:
        """Put these beside the face, and close whatever they replace."""
        before, self.above, self.board = self.children, above, board
        self.children = [part for part in (above, self.card, board) if part is not None]
        for part in before:
            if part not in self.children:
                part.close()


def captioned(words: str, figure: Drawing | None) -> bytes:
    """Return a PNG of one line of words, over a figure if there is one."""
    tall = min(max(sketches(figure)[0].bounds().height + 0.5, 4.6), 8) if figure else 0.4
    sketch = Sketch(frame=Box(0, -tall, 13, 0.4))
    sketch.piece().text((6.5, 0), words, size=0.36, room=13)
    if figure:
        sketch.fit(sketches(figure)[0], Box(0, -tall, 13, -0.5))
    return png(render(sketch, words))
