"""Sketches: pictures as plain shapes, which can be measured, moved and set side by side.

Lengths are in units of one Hackenbush branch, line widths and letters included. So a sketch looks
the same at any size, and labels that are clear of each other at one size are clear at all.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, Self

from cgtlib.core import Player
from cgtlib.pictures.letters import measured
from cgtlib.pictures.palette import INK
from cgtlib.pictures.paths import Box as Box
from cgtlib.pictures.paths import Path, box_round, oval, through
from cgtlib.pictures.paths import Point as Point

TEXT = 0.3  # The usual size of letters: 13 points at full scale.


class Shape(NamedTuple):
    """A path and how to ink it. Lettering has `text`, and its path is the box that it fills."""

    path: Path
    fill: str | None = None
    edge: str | None = None
    width: float = 0.03
    dashes: tuple[float, float] | None = None
    text: str = ""
    bold: bool = False
    tells: bool = False  # Whether it gives an answer away, and so has no place in a bare figure.


def shortened(text: str, limit: int = 40) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def text_width(text: str, size: float = TEXT, bold: bool = False) -> float:
    """Return the width that `Piece.text` gives to this text."""
    return measured(text, bold).ink.width * size


@dataclass(eq=False)
class Piece:
    """Shapes that belong together, such as one branch. A hidden piece shows only in a preview."""

    shapes: list[Shape] = field(default_factory=list)
    hidden: bool = False

    def add(self, shape: Shape) -> Self:
        self.shapes.append(shape)
        return self

    def line(
        self,
        points: Sequence[Point],
        colour: str = INK,
        width: float = 0.03,
        dashes: tuple[float, float] | None = None,
    ) -> Self:
        return self.add(Shape(through(points), None, colour, width, dashes))

    def polygon(
        self,
        points: Sequence[Point],
        fill: str | None,
        edge: str | None = None,
        width: float = 0.03,
    ) -> Self:
        return self.add(Shape(through(points, closed=True), fill, edge, width))

    def arrow(
        self,
        start: Point,
        end: Point,
        colour: str,
        width: float = 0.03,
        dashes: tuple[float, float] | None = None,
    ) -> Self:
        tail, tip = complex(*start), complex(*end)
        head = (tail - tip) / (abs(tail - tip) or 1) * (0.12 + 2 * width)
        neck = tip + min(head, tail - tip, key=abs)  # A very short arrow is all head.
        barbs = neck + 0.4j * head, neck - 0.4j * head
        self.line([start, (neck.real, neck.imag)], colour, width, dashes)
        return self.polygon([end, *[(z.real, z.imag) for z in barbs]], colour)

    def disc(
        self,
        at: Point,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 0.03,
    ) -> Self:
        return self.add(Shape(oval(*at, radius, radius), fill, edge, width))

    def box(
        self,
        box: tuple[float, float, float, float],
        fill: str | None,
        edge: str | None = None,
        width: float = 0.03,
        rounding: float = 0,
        dashes: tuple[float, float] | None = None,
    ) -> Self:
        """Add the rectangle (left, bottom, right, top), with corners of radius `rounding`."""
        (x, y, u, v), r = map(float, box), rounding
        points = [
            *[(x + r, y), (u - r, y), (u, y), (u, y + r), (u, v - r), (u, v), (u - r, v)],
            *[(x + r, v), (x, v), (x, v - r), (x, y + r), (x, y), (x + r, y)],
        ]
        path = Path(points, "MLQLQLQLQZ") if r else Path(points[::3][:4], "MLLLZ")
        return self.add(Shape(path, fill, edge, width, dashes))

    def text(
        self,
        at: Point,
        text: str,
        colour: str = INK,
        size: float = TEXT,
        align: str = "centre",
        bold: bool = False,
        room: float = inf,
    ) -> Self:
        """Add one line of text, exactly as given, but smaller if it is wider than `room`.

        `align` is "left", "centre" or "right".
        """
        ink = measured(text, bold).ink
        size = min(size, room / (ink.width or 1))
        x = at[0] - size * ink.width * {"left": 0, "centre": 0.5, "right": 1}[align]
        corners = (0, ink.bottom), (ink.width, ink.bottom), (ink.width, ink.top), (0, ink.top)
        path = Path(corners, "MLLLZ").moved((x, at[1] - 0.36 * size), size, size)
        return self.add(Shape(path, colour, text=text, bold=bold))


class Target(NamedTuple):
    """The piece to click for a move, the pieces it removes and the hidden ones it adds.

    A move of several clicks goes `via` other pieces, in order, before its last.
    """

    piece: Piece
    drops: tuple[Piece, ...]
    shows: tuple[Piece, ...]
    via: tuple[Piece, ...] = ()


@dataclass
class Sketch:
    """Pieces, drawn in order, and the moves that they stand for.

    >>> sketch = Sketch()
    >>> _ = sketch.piece().line([(0, 0), (2, 1)])
    >>> sketch.bounds()
    Box(left=0.0, bottom=0.0, right=2.0, top=1.0)
    """

    pieces: list[Piece] = field(default_factory=list)
    targets: dict[tuple[Player, Hashable], Target] = field(default_factory=dict)
    frame: Box | None = None  # The room to take up, where that is not just the room for the ink.
    slots: list[Box] = field(default_factory=list)  # Where captions go, once the scale is known.
    with_buttons: "Sketch | None" = None  # For a board, if a still figure leaves some moves out.

    def piece(self, hidden: bool = False) -> Piece:
        """Start a new piece, on top of those so far."""
        self.pieces.append(Piece(hidden=hidden))
        return self.pieces[-1]

    def mark(
        self,
        player: Player,
        label: Hashable,
        piece: Piece,
        drops: Iterable[Piece] = (),
        shows: Iterable[Piece] = (),
        via: Iterable[Piece] = (),
    ) -> None:
        """Say that a click on `piece`, after one on each of `via`, makes the player's move."""
        self.targets[player, label] = Target(piece, tuple(drops), tuple(shows), tuple(via))

    def bared(self) -> "Sketch":
        """Return only the ink that shows and tells no answer, with no room kept round it."""
        return Sketch([Piece([shape for shape in self.shapes() if not shape.tells])])

    def shapes(self) -> list[Shape]:
        """Return every shape that shows in a still picture."""
        return [shape for piece in self.pieces if not piece.hidden for shape in piece.shapes]

    def texts(self) -> list[str]:
        """Return everything that is written in the sketch."""
        return [shape.text for shape in self.shapes() if shape.text]

    def bounds(self) -> Box:
        """Return the frame if there is one, and otherwise the least box that holds the ink."""
        if self.frame:
            return self.frame
        return box_round([at for shape in self.shapes() for at in shape.path.points] or [(0, 0)])

    def place(
        self, other: "Sketch", at: Point = (0, 0), scale: float = 1, part: int | None = None
    ) -> None:
        """Copy in `other`, with its origin at `at`. As a `part` of a sum, its moves are renamed."""

        def moved(shape: Shape) -> Shape:
            path = shape.path.moved(at, scale, scale)
            dashes = shape.dashes and (shape.dashes[0] * scale, shape.dashes[1] * scale)
            return shape._replace(path=path, width=shape.width * scale, dashes=dashes)

        copy = {piece: Piece([*map(moved, piece.shapes)], piece.hidden) for piece in other.pieces}
        self.pieces += copy.values()
        self.slots += [through([s[:2], s[2:]]).moved(at, scale, scale).box for s in other.slots]
        for (player, label), (piece, *groups) in other.targets.items():
            copies = [map(copy.__getitem__, group) for group in groups]
            self.mark(player, label if part is None else (part, label), copy[piece], *copies)

    def fit(self, other: "Sketch", box: Box, part: int | None = None, most: float = 1) -> None:
        """Copy in `other`, standing in the middle of the box's floor, scaled by at most `most`."""
        own = other.bounds()
        scale = min(most, box.width / (own.width or 1e-9), box.height / (own.height or 1e-9))
        at = box.centre[0] - scale * own.centre[0], box.bottom - scale * own.bottom
        self.place(other, at, scale, part)
