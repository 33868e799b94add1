"""Boxes and paths: the plain geometry of which a sketch is made."""

from cmath import rect
from collections.abc import Iterable, Sequence
from math import pi, tan
from typing import NamedTuple

Point = tuple[float, float]
POINTS_IN = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}  # How many points each step of a path takes.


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


def box_round(points: Iterable[Point]) -> Box:
    """Return the least box that holds these points."""
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


class Path(NamedTuple):
    """Points, and the steps through them, lettered as in SVG: move, line, two curves, and close."""

    points: Sequence[Point]
    steps: str

    @property
    def box(self) -> Box:
        return box_round(self.points)

    def moved(self, at: Point, across: float = 1, up: float = 1) -> "Path":
        """Return the path stretched about the origin, which then goes to `at`."""
        u, v = at
        return Path([(u + across * x, v + up * y) for x, y in self.points], self.steps)


def through(points: Iterable[Point], closed: bool = False) -> Path:
    """Return straight lines from each point to the next."""
    exact = [(float(x), float(y)) for x, y in points]
    return Path(exact, "M" + "L" * (len(exact) - 1) + "Z" * closed)


def together(*paths: Path) -> Path:
    return Path([point for path in paths for point in path.points], "".join(p.steps for p in paths))


_HANDLE = 4 / 3 * tan(pi / 8)  # With it, a cubic is within 0.03% of a quarter of a circle.
_QUARTER = 1 + _HANDLE * 1j, _HANDLE + 1j, 1j
_CIRCLE = [1, *(z * 1j**turn for turn in range(4) for z in _QUARTER)]


def oval(x: float, y: float, across: float, up: float, tilt: float = 0) -> Path:
    """Return an ellipse with these radii, turned by `tilt` degrees.

    >>> oval(1, 0, 2, 1).box
    Box(left=-1.0, bottom=-1.0, right=3.0, top=1.0)
    """
    turn = rect(1, tilt * pi / 180)
    points = (complex(across * z.real, up * z.imag) * turn for z in _CIRCLE)
    return Path([(x + z.real, y + z.imag) for z in points], "MCCCCZ")
