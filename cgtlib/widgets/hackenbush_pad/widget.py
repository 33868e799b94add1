"""`pad`: draw a Hackenbush picture with the mouse, see what it is worth, and play it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ipywidgets

from cgtlib.core import WHO_WINS, CgtError, TooLarge, brief, budget
from cgtlib.matches.commentary import worth
from cgtlib.pictures.palette import GREY, INK, PAPER
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Piece, Sketch
from cgtlib.rulesets.hackenbush.layout import Gardener
from cgtlib.rulesets.hackenbush.picture import PAINT, branch, ground
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.widgets.board import Board, play
from cgtlib.widgets.hackenbush_pad.doodle import HEIGHT, WIDTH, Doodle
from cgtlib.widgets.screen import DRAWING, Screen, Still, front_end, image, png, reporting

QUICK = 400_000  # The search budget after each stroke, so that drawing never stalls for long.


class Paper(Screen):
    """The front end of a pad."""

    _esm = front_end(Path(__file__).with_name("pad.js"))


class Pad(Still, ipywidgets.VBox):  # type: ignore[misc]
    """A drawing pad. `pad` makes one, and every stroke arrives as a call of `act`."""

    def __init__(self, doodle: Doodle, colours: Sequence[str], values: bool) -> None:
        self.doodle, self.colours, self.values = doodle, list(colours), values
        self.board: Board | None = None
        self.paper = Paper(self.act)
        super().__init__([self.paper])
        self.add_class("cgt-pad-box")
        self._redraw()

    @property
    def position(self) -> Hackenbush:
        """The picture as it is now drawn."""
        return self.doodle.position

    @property
    def code(self) -> str:
        """One line of Python that makes the picture again."""
        return repr(self.position)

    def act(self, action: str, **details: Any) -> None:
        """Do what a stroke or a button asks for, and show the result."""
        with reporting(lambda message: self.paper.show(**self.paper.view | {"advice": message})):
            if not self.paper.is_current(details):
                return
            if action in ("add", "grow", "remove", "clear", "undo"):
                getattr(self.doodle, action)(**details)
            elif action == "recolour":
                # A branch that already has the chosen colour moves on to the next one.
                index, colour = details["index"], details["colour"]
                if self.doodle.branches[index].colour == colour:
                    colour = self.colours[(self.colours.index(colour) + 1) % len(self.colours)]
                self.doodle.recolour(index, colour)
            old = self.board
            values = False if self.values else None
            self.board = play(self.position, values=values) if action == "play" else None
            self.children = [self.paper, *([self.board] if self.board else [])]
            if old:
                old.close()
            self._redraw()

    def _redraw(self) -> None:
        with DRAWING:
            picture = self.position
            self.verdict, labels = self._judge(picture)
            self.figure, pieces = _drawn(self.doodle, labels)
            (ax,) = self.figure.axes
            self.paper.show(
                image=image(self.figure),
                extent=[*ax.get_xlim(), *ax.get_ylim()],
                dots=[WIDTH, HEIGHT],
                joints=list(self.doodle.joints),
                branches=[self.figure.ink.ids[piece] for piece in pieces],
                falls=[picture.dropped_by(i) for i in picture.branches],
                colours=self.colours,
                verdict=self.verdict,
                code=self.code if picture.branches else "",
                undo=len(self.doodle.states) > 1,
                playing=self.board is not None,
            )

    def _judge(self, picture: Hackenbush) -> tuple[str, dict[float, str]]:
        """Return who wins, and each part's value by the place where it meets the ground."""
        if not picture.branches:
            return "", {}
        try:
            with budget(QUICK):
                outcome = picture.outcome
                if not self.values:
                    return f"{WHO_WINS[outcome]}.", {}
                labels = {}
                for part in picture.split():
                    ends = [spot for i in part.branches for spot in self.doodle.branches[i][:2]]
                    feet = [x for x, y in ends if not y]
                    labels[min(feet)] = worth(part)
                return f"Worth {worth(picture)}. {WHO_WINS[outcome]}.", labels
        except TooLarge:
            return "This picture is too tangled to work out while you draw.", {}

    def still(self) -> bytes:
        return png(self.figure)

    def __repr__(self) -> str:
        shown = f"showing {brief(self.position, limit=200)}" if self.doodle.branches else "empty"
        return f"A drawing pad, {shown}. {self.verdict}".strip()


def _drawn(doodle: Doodle, labels: dict[float, str]) -> tuple[Drawing, list[Piece]]:
    """Return the figure of the pad, and the piece of it that is each branch."""
    sketch = Sketch(frame=Box(-0.7, -0.55, WIDTH + 0.7, HEIGHT + 0.65))
    for y in range(1, HEIGHT + 1):
        sketch.piece().line([(0, y), (WIDTH + 0.1, y)], "#c3c8d0", 0.07, dashes=(0, 1))
    place: dict[Any, complex] = {node: complex(*spot) for spot, node in doodle.joints.items()}
    curves = Gardener(doodle.position.original).follow(place)
    pieces = [
        branch(sketch.piece(), [(z.real, z.imag) for z in curves[i].tolist()], colour)
        for i, (_, _, colour) in enumerate(doodle.branches)
    ]
    ground(sketch.piece(), -0.7, WIDTH + 0.7)
    for spot in doodle.joints:
        sketch.piece().disc(spot, 0.11, PAPER, INK, 0.04)
    for x, text in labels.items():
        room = min((abs(x - other) for other in labels if other != x), default=WIDTH)
        room = min(room, 2 * x + 1.8, 2 * (WIDTH - x) + 1.8)
        sketch.piece().text((x, -0.48), text, size=0.34, room=0.9 * room)
    if not pieces:
        invitation = "Click the ground to plant a branch, or drag up from it."
        sketch.piece().text((WIDTH / 2, 1.5), invitation, GREY, 0.36)
    return render(sketch, "A drawing pad", size=(8.2, 3.97)), pieces


def pad(
    start: Hackenbush | None = None,
    *,
    colours: Sequence[str] = ("blue", "red", "green"),
    values: bool = True,
) -> Pad:
    """Return a pad on which to draw a Hackenbush picture, beginning from `start` if given.

    The pad says who wins, and with `values`, what the picture and each part of it are worth. Its
    `.position` is the picture, which a check accepts, and `.code` is the line that remakes it.

    >>> drawing = pad(Hackenbush.stalk("B"))
    >>> drawing.act("grow", spot=(7, 1), colour="red")
    >>> drawing
    A drawing pad, showing Hackenbush.stalk("BR"). Worth 1/2. Lazuli wins, whoever starts.
    """
    if not (start is None or isinstance(start, Hackenbush)):
        raise CgtError('A pad starts from a Hackenbush picture, as in pad(Hackenbush.stalk("BR")).')
    known = isinstance(colours, list | tuple) and all(c in list(PAINT) for c in colours)
    if not (known and colours):
        raise CgtError('colours is a list of some of "blue", "red" and "green".')
    return Pad(Doodle(start), colours, values)
