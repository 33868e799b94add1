"""From a sketch to a matplotlib figure, in which each piece keeps an id that a board can use."""

from collections.abc import Hashable
from typing import NamedTuple

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure

from cgtlib.core import Player
from cgtlib.pictures.canvas import Picture, canvas, page, panel
from cgtlib.pictures.sketch import Shape, Sketch

UNIT = 0.6  # Inches to a unit of a sketch, where there is room.
LARGEST = (9.0, 4.8)  # Inches. A larger sketch is shrunk to fit.
MARGIN = 0.25
THINNEST = 0.3  # Points.


class Mark(NamedTuple):
    """A move, with the SVG ids of what to click, of what it removes and of what it adds."""

    player: Player
    label: Hashable
    target: str
    drops: tuple[str, ...]
    shows: tuple[str, ...]
    via: tuple[str, ...] = ()  # What to click before the target, in order.


class Ink(Artist):
    """One artist for a whole sketch, which scales line widths along with lengths."""

    zorder = 2

    def __init__(self, sketch: Sketch) -> None:
        super().__init__()
        self.sketch = sketch
        self.ids = {piece: f"piece-{n}" for n, piece in enumerate(sketch.pieces)}
        self.previews = False

    def draw(self, renderer: RendererBase) -> None:
        if not self.get_visible():
            return
        for piece, name in self.ids.items():
            if self.previews or not piece.hidden:
                renderer.open_group("piece", gid=name)
                for shape in piece.shapes:
                    self._draw_shape(renderer, shape)
                renderer.close_group("piece")

    def _draw_shape(self, renderer: RendererBase, shape: Shape) -> None:
        transform = self.get_transform().get_affine()
        points = abs(transform.get_matrix()[0, 0]) / renderer.points_to_pixels(1)
        pen = renderer.new_gc()
        pen.set_snap(False)
        pen.set_linewidth(max(shape.width * points, THINNEST) if shape.edge else 0)
        if shape.edge:
            pen.set_foreground(shape.edge)
            pen.set_capstyle("round")
        if shape.dashes:
            pen.set_dashes(0, [max(length * points, 0.01) for length in shape.dashes])
        renderer.draw_path(pen, shape.path, transform, to_rgba(shape.fill) if shape.fill else None)
        pen.restore()


class Drawing(Picture):
    """The figure of one sketch. In its `svg()`, hidden pieces are present but transparent."""

    ink: Ink

    @property
    def marks(self) -> list[Mark]:
        """The moves that can be made by clicking the picture."""
        name = self.ink.ids.__getitem__
        return [
            Mark(player, label, name(piece), *[tuple(map(name, group)) for group in groups])
            for (player, label), (piece, *groups) in self.ink.sketch.targets.items()
        ]

    def svg(self) -> str:
        self.ink.previews = True
        try:
            text = super().svg()
        finally:
            self.ink.previews = False
        for piece, name in self.ink.ids.items():
            if piece.hidden:
                text = text.replace(f'<g id="{name}"', f'<g id="{name}" opacity="0"', 1)
        return text


def render(
    sketch: Sketch,
    description: str,
    ax: Axes | None = None,
    size: tuple[float, float] | None = None,
    caption: str = "",
) -> Drawing:
    """Draw a sketch in the middle of `ax`, or of a new figure, which is `size` inches if given."""
    box = sketch.bounds().padded(MARGIN)
    ink = Ink(sketch)
    if ax is None:
        scale = min(UNIT, LARGEST[0] / box.width, LARGEST[1] / box.height)
        size = size or (max(box.width * scale, 1), max(box.height * scale, 0.6))
        figure = page(description, size, Drawing)
        assert isinstance(figure, Drawing)
        figure.ink, figure.caption, ax = ink, caption, panel(figure)
    else:
        figure, ax = canvas(ax, description)
    room = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    width, height = room.width / figure.dpi, room.height / figure.dpi
    scale = min(UNIT, width / box.width, height / box.height)
    x, y = box.centre
    ax.set_xlim(x - width / scale / 2, x + width / scale / 2)
    ax.set_ylim(y - height / scale / 2, y + height / scale / 2)
    ax.set_aspect("equal")
    ax.add_artist(ink)
    return figure  # type: ignore[return-value]  # With `ax`, it is whatever figure the caller made.


def sketches(figure: Figure) -> list[Sketch]:
    """Return the sketches that have been drawn in a figure."""
    return [ink.sketch for ax in figure.axes for ink in ax.artists if isinstance(ink, Ink)]
