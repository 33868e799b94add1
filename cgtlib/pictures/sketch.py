"""Sketches: pictures as plain shapes, which can be measured, moved and set side by side.

Lengths are in units of one Hackenbush branch, line widths and letters included. So a sketch looks
the same at any size, and labels that are clear of each other at one size are clear at all.
"""

import warnings
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from typing import NamedTuple, Self

import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from cgtlib.core import Player
from cgtlib.pictures.palette import FONT, INK

Point = tuple[float, float]
TEXT = 0.3  # The usual size of letters: 13 points at full scale.


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def padded(self, by: float) -> "Box":
        return Box(self.left - by, self.bottom - by, self.right + by, self.top + by)


class Shape(NamedTuple):
    """A path and how to ink it. For lettering, `text` is what it says."""

    path: Path
    fill: str | None = None
    edge: str | None = None
    width: float = 0.03
    dashes: tuple[float, float] | None = None
    text: str = ""
    tells: bool = False  # Whether it gives an answer away, and so has no place in a bare figure.


@lru_cache(maxsize=4096)
def _lettering(text: str, bold: bool) -> tuple[Path, float]:
    """Return the outline of one line of text of size 1, and its width."""
    font = FontProperties(family=FONT, style="normal", weight="bold" if bold else "normal")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # A letter that the fonts lack is drawn as a box.
        points, codes = text_to_path.get_text_path(font, " ".join(text.splitlines()), ismath=False)
    if not len(points):
        return Path([(0, 0)], [Path.MOVETO]), 0
    outline, steps = np.array(points, dtype=float) / text_to_path.FONT_SCALE, np.array(codes)
    inked = steps != Path.CLOSEPOLY
    outline[:, 0] -= outline[inked, 0].min()
    outline[~inked] = outline[0]
    return Path(outline, steps), float(outline[:, 0].max())


def shortened(text: str, limit: int = 40) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def text_width(text: str, size: float = TEXT, bold: bool = False) -> float:
    """Return the width that `Piece.text` gives to this text."""
    return _lettering(text, bold)[1] * size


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
        return self.add(Shape(Path(points), None, colour, width, dashes))

    def polygon(
        self,
        points: Sequence[Point],
        fill: str | None,
        edge: str | None = None,
        width: float = 0.03,
    ) -> Self:
        return self.add(Shape(Path([*points, points[0]], closed=True), fill, edge, width))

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
        circle = Path.unit_circle()
        path = Path(np.asarray(circle.vertices) * radius + at, circle.codes)
        return self.add(Shape(path, fill, edge, width))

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
        (x, y, u, v), r = box, rounding
        points = [
            *[(x + r, y), (u - r, y), (u, y), (u, y + r), (u, v - r), (u, v), (u - r, v)],
            *[(x + r, v), (x, v), (x, v - r), (x, y + r), (x, y), (x + r, y), (x + r, y)],
        ]
        codes = [Path.MOVETO, *[Path.LINETO, Path.CURVE3, Path.CURVE3] * 4, Path.CLOSEPOLY]
        return self.add(Shape(Path(points, codes), fill, edge, width, dashes))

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
        outline, width = _lettering(text, bold)
        size = min(size, room / (width or 1))
        start = at[0] - size * width * {"left": 0, "centre": 0.5, "right": 1}[align]
        points = np.asarray(outline.vertices) * size + (start, at[1] - 0.36 * size)
        return self.add(Shape(Path(points, outline.codes), colour, text=text))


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
        points = np.concatenate([shape.path.vertices for shape in self.shapes()] or [[(0.0, 0.0)]])
        return Box(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())

    def place(
        self, other: "Sketch", at: Point = (0, 0), scale: float = 1, part: int | None = None
    ) -> None:
        """Copy in `other`, with its origin at `at`. As a `part` of a sum, its moves are renamed."""

        def moved(shape: Shape) -> Shape:
            path = Path(np.asarray(shape.path.vertices) * scale + at, shape.path.codes)
            dashes = shape.dashes and (shape.dashes[0] * scale, shape.dashes[1] * scale)
            return shape._replace(path=path, width=shape.width * scale, dashes=dashes)

        copy = {piece: Piece([*map(moved, piece.shapes)], piece.hidden) for piece in other.pieces}
        self.pieces += copy.values()
        self.slots += [Box(*(np.array(slot) * scale + (*at, *at)).tolist()) for slot in other.slots]
        for (player, label), (piece, *groups) in other.targets.items():
            copies = [map(copy.__getitem__, group) for group in groups]
            self.mark(player, label if part is None else (part, label), copy[piece], *copies)

    def fit(self, other: "Sketch", box: Box, part: int | None = None, most: float = 1) -> None:
        """Copy in `other`, standing in the middle of the box's floor, scaled by at most `most`."""
        own = other.bounds()
        scale = min(most, box.width / (own.width or 1e-9), box.height / (own.height or 1e-9))
        at = box.centre[0] - scale * own.centre[0], box.bottom - scale * own.bottom
        self.place(other, at, scale, part)
