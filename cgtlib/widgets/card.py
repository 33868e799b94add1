"""The outside of an exercise card. What is asked, and what an answer earns, is decided in check."""

import textwrap
from typing import Any

import ipywidgets

from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Sketch
from cgtlib.widgets.screen import Screen, Still, front_end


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


def captioned(words: str, figure: Drawing | None) -> Drawing:
    """Draw some words, over a figure if there is one. They can be read on a phone."""
    picture = figure.sketch if figure else Sketch()
    own, sketch = picture.bounds(), Sketch()
    sketch.place(picture, (-own.centre[0], -own.top))
    size = 0.3 * max(1, own.width / 7, own.height / 6.5)  # A large picture will be shrunk.
    for n, line in enumerate(reversed(textwrap.wrap(words, 36))):
        sketch.piece().text((0, size * (1.6 + 1.4 * n)), line, size=size)
    return render(sketch, words)
