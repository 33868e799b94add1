"""From a sketch to a drawing: a picture of a settled size, which either painter can paint.

A drawing is a matplotlib figure, except inside a widget and where there is no matplotlib. There it
is `Plain`, and is painted as SVG.
"""

import threading
from base64 import b64encode
from collections.abc import Hashable
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from cgtlib.core import SEARCH_LOCK, Player
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.pictures.svg import svg

if TYPE_CHECKING:
    from matplotlib.axes import Axes as Axes
else:

    class Axes:
        """Stands for matplotlib's class in annotations, which would otherwise load it."""


HAS_MATPLOTLIB = find_spec("matplotlib") is not None
UNIT = 0.6  # Inches to a unit of a sketch, where there is room.
LARGEST = (9.0, 4.8)  # Inches. A larger sketch is shrunk to fit.
MARGIN = 0.25
HALF_PAGE = 7.5  # Units. At this width, letters keep 8 points when printed three inches wide.
SHARPNESS = 1.5  # Dots of a PNG to a pixel of the screen.
PIXELS_PER_INCH = 96
SLIDE = (1120, 430)  # The pixels that a 1280×720 slide has left beside its title and controls.
_presenting = False


def presentation(on: bool = True) -> None:
    """Show every later figure as large as a 1280×720 slide allows, or stop doing so.

    >>> presentation()
    >>> render(Sketch(), "A blank page", size=(4, 2)).pixels
    (768, 384)
    >>> presentation(False)
    """
    global _presenting
    _presenting = on


class Mark(NamedTuple):
    """A move, with the SVG ids of what to click, of what it removes and of what it adds."""

    player: Player
    label: Hashable
    target: str
    drops: tuple[str, ...]
    shows: tuple[str, ...]
    via: tuple[str, ...] = ()  # What to click before the target, in order.


class _Drawing(threading.local):
    """Held while a widget draws, so that what it draws is `Plain`.

    JupyterLab may run callbacks on a thread of their own, and matplotlib is not thread-safe.
    Drawing shares the search's lock: each calls the other, so two locks could deadlock.
    """

    depth = 0

    def __enter__(self) -> None:
        SEARCH_LOCK.acquire()
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1
        SEARCH_LOCK.release()


DRAWING = _Drawing()


def matplotlib_painter() -> Any:
    """Return the module `figure`, and so load matplotlib."""
    return import_module("cgtlib.pictures.figure")


def view_of(sketch: Sketch, inches: tuple[float, float]) -> Box:
    """Return the part of the plane that a page of this size shows, centred on the sketch."""
    box = sketch.bounds().padded(MARGIN)
    scale = min(UNIT, inches[0] / box.width, inches[1] / box.height)
    (x, y), (across, up) = box.centre, (side / scale / 2 for side in inches)
    return Box(x - across, y - up, x + across, y + up)


class Drawing:
    """A sketch on a page. It says in words what it shows, and `explore` writes its `caption`."""

    def __init__(
        self, sketch: Sketch, description: str, inches: tuple[float, float], caption: str = ""
    ) -> None:
        self.sketch, self.description, self.caption = sketch, description, caption
        self.inches, self.view = inches, view_of(sketch, inches)
        self.ids = {piece: f"piece-{n}" for n, piece in enumerate(sketch.pieces)}

    def __repr__(self) -> str:
        return self.description

    def _size(self) -> tuple[float, float]:
        return self.inches

    @property
    def pixels(self) -> tuple[int, int]:
        """The width and height at which to show the drawing on a screen."""
        width, height = (side * PIXELS_PER_INCH for side in self._size())
        zoom = min(2, SLIDE[0] / width, SLIDE[1] / height) if _presenting else 1
        return round(width * zoom), round(height * zoom)

    @property
    def marks(self) -> list[Mark]:
        """The moves that can be made by clicking the picture."""
        name = self.ids.__getitem__
        return [
            Mark(player, label, name(piece), *[tuple(map(name, group)) for group in groups])
            for (player, label), (piece, *groups) in self.sketch.targets.items()
        ]

    def png(self, sharpness: float = SHARPNESS) -> bytes:
        """Return the drawing as a PNG file, with `sharpness` dots to a screen pixel."""
        return cast(bytes, matplotlib_painter().Printed(self).png(sharpness))

    def svg(self) -> str:
        """Return the sketch as an `<svg>` element, in which each piece has its id."""
        return svg(self.ids, self.view, 72 * self.inches[0], self.pixels)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, Any]]:
        kind = "image/png" if HAS_MATPLOTLIB else "image/svg+xml"
        picture = b64encode(self.png()).decode() if HAS_MATPLOTLIB else self.svg()
        return {kind: picture, "text/plain": self.description}, {kind: {"width": self.pixels[0]}}


class Plain(Drawing):
    """A drawing that makes its matplotlib `figure` only when asked for something that a figure has.

    So a function given to `explore` can still add a title to what `draw` returns.
    """

    @cached_property
    def figure(self) -> Any:
        return matplotlib_painter().Printed(self)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not HAS_MATPLOTLIB:
            raise AttributeError(f"This drawing is no matplotlib figure, and has no {name}.")
        return getattr(self.figure, name)


def shrinkage(frame: Box) -> float:
    """Return the share of its full size at which a sketch with this frame is drawn."""
    box = frame.padded(MARGIN)
    return min(1, LARGEST[0] / UNIT / box.width, LARGEST[1] / UNIT / box.height)


def is_narrow(ax: Axes | None) -> bool:
    """Return whether these axes are so narrow that a figure should be laid out for half a page."""
    if ax is None or not isinstance(ax, matplotlib_painter().Axes):
        return False
    return bool(ax.bbox.width / ax.figure.dpi < 4.5)


def render(
    sketch: Sketch,
    description: str,
    ax: Axes | None = None,
    size: tuple[float, float] | None = None,
    caption: str = "",
) -> Drawing:
    """Draw a sketch in the middle of `ax`, or of a new figure, which is `size` inches if given."""
    if ax is not None:
        return cast(Drawing, matplotlib_painter().draw_on(ax, sketch))
    if size is None:
        own = sketch.bounds()
        box, scale = own.padded(MARGIN), UNIT * shrinkage(own)
        size = max(box.width * scale, 1), max(box.height * scale, 0.6)
    drawing = Plain(sketch, description, size, caption)
    return drawing if DRAWING.depth or not HAS_MATPLOTLIB else cast(Drawing, drawing.figure)
