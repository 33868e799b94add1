"""From a sketch to a matplotlib figure, in which each piece keeps an id that a board can use."""

from base64 import b64encode
from collections.abc import Hashable
from io import BytesIO, StringIO
from typing import Any, NamedTuple, cast

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox, BboxTransformFrom

from cgtlib.core import CgtError, Player
from cgtlib.pictures.palette import PAPER
from cgtlib.pictures.sketch import Box, Shape, Sketch

UNIT = 0.6  # Inches to a unit of a sketch, where there is room.
LARGEST = (9.0, 4.8)  # Inches. A larger sketch is shrunk to fit.
MARGIN = 0.25
HALF_PAGE = 7.5  # Units. At this width, letters keep 8 points when printed three inches wide.
THINNEST = 0.3  # Points.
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


class Ink(Artist):
    """One artist for a whole sketch, which scales line widths along with lengths."""

    zorder = 2

    def __init__(self, sketch: Sketch, inches: tuple[float, float]) -> None:
        super().__init__()
        box = sketch.bounds().padded(MARGIN)
        scale = min(UNIT, inches[0] / box.width, inches[1] / box.height)
        (x, y), (across, up) = box.centre, (side / scale / 2 for side in inches)
        self.sketch, self.view = sketch, Box(x - across, y - up, x + across, y + up)
        self.ids = {piece: f"piece-{n}" for n, piece in enumerate(sketch.pieces)}
        self.previews = False

    def fill(self, ax: Axes) -> None:
        """Take up the whole of these axes."""
        ax.set_xlim(self.view.left, self.view.right)
        ax.set_ylim(self.view.bottom, self.view.top)
        ax.set_aspect("equal")
        ax.set_axis_off()
        ax.add_artist(self).set_transform(ax.transData)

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


class Drawing(Figure):
    """The figure of one sketch. It says in words what it shows, and pyplot does not know of it.

    Making axes takes longer than drawing, so the ink lies on the bare figure until they are needed.
    """

    ink: Ink
    description = "A figure"
    caption = ""  # What `explore` writes under it.

    def __repr__(self) -> str:
        return self.description

    def get_axes(self) -> list[Axes]:
        for ink in [artist for artist in self.artists if isinstance(artist, Ink)]:
            ink.remove()
            ink.fill(self.add_axes((0, 0, 1, 1)))
        return super().get_axes()

    axes = property(get_axes)

    def draw(self, renderer: RendererBase) -> None:
        if self.get_children() == [self.patch, self.ink]:
            self.patch.draw(renderer)
            self.ink.draw(renderer)
        else:
            self.get_axes()
            super().draw(renderer)

    def gca(self) -> Axes:
        self.get_axes()
        return super().gca()

    def set_size_inches(self, *size: Any, **options: Any) -> None:
        before = tuple(self.get_size_inches())
        super().set_size_inches(*size, **options)
        if tuple(self.get_size_inches()) != before:
            self.get_axes()  # They keep the picture's proportions.

    @property
    def pixels(self) -> tuple[int, int]:
        """The width and height at which to show the figure on a screen."""
        width, height = (float(side) * PIXELS_PER_INCH for side in self.get_size_inches())
        zoom = min(2, SLIDE[0] / width, SLIDE[1] / height) if _presenting else 1
        return round(width * zoom), round(height * zoom)

    @property
    def marks(self) -> list[Mark]:
        """The moves that can be made by clicking the picture."""
        name = self.ink.ids.__getitem__
        return [
            Mark(player, label, name(piece), *[tuple(map(name, group)) for group in groups])
            for (player, label), (piece, *groups) in self.ink.sketch.targets.items()
        ]

    def png(self, sharpness: float = 1.5) -> bytes:
        """Return the figure as a PNG file, with `sharpness` dots to a screen pixel."""
        file = BytesIO()
        dpi = sharpness * self.pixels[0] / self.get_figwidth()
        quick = {"compress_level": 3}  # Packing tighter takes a large share of a lesson's opening.
        self.savefig(file, format="png", dpi=dpi, metadata={"Software": None}, pil_kwargs=quick)
        return file.getvalue()

    def svg(self) -> str:
        """Return the figure as an `<svg>` element, in which hidden pieces are transparent."""
        file, dpi, screen = StringIO(), self.dpi, self.canvas
        self.ink.previews = True
        try:
            blank = dict.fromkeys(["Creator", "Date", "Format", "Type"])
            FigureCanvasSVG(self).print_svg(file, metadata=blank)  # type: ignore[no-untyped-call]
        finally:
            self.set_canvas(screen)
            self.dpi, self.ink.previews = dpi, False
        text = file.getvalue()
        for piece, name in self.ink.ids.items():
            if piece.hidden:
                text = text.replace(f'<g id="{name}"', f'<g id="{name}" opacity="0"', 1)
        return text[text.index("<svg") :]

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, Any]]:
        data = {"image/png": b64encode(self.png()).decode(), "text/plain": self.description}
        return data, {"image/png": {"width": self.pixels[0]}}


def shrinkage(frame: Box) -> float:
    """Return the share of its full size at which a sketch with this frame is drawn."""
    box = frame.padded(MARGIN)
    return min(1, LARGEST[0] / UNIT / box.width, LARGEST[1] / UNIT / box.height)


def is_narrow(ax: Axes | None) -> bool:
    """Return whether these axes are so narrow that a figure should be laid out for half a page."""
    return isinstance(ax, Axes) and ax.bbox.width / ax.figure.dpi < 4.5


def render(
    sketch: Sketch,
    description: str,
    ax: Axes | None = None,
    size: tuple[float, float] | None = None,
    caption: str = "",
) -> Drawing:
    """Draw a sketch in the middle of `ax`, or of a new figure, which is `size` inches if given."""
    if ax is None:
        box, scale = sketch.bounds().padded(MARGIN), UNIT * shrinkage(sketch.bounds())
        size = size or (max(box.width * scale, 1), max(box.height * scale, 0.6))
        figure = Drawing(figsize=size, dpi=PIXELS_PER_INCH, facecolor=PAPER)
        figure.set_layout_engine("none")
        figure.ink, figure.description, figure.caption = Ink(sketch, size), description, caption
        to_figure = BboxTransformFrom(Bbox.from_extents(*figure.ink.view)) + figure.transFigure
        figure.add_artist(figure.ink).set_transform(to_figure)
        return figure
    if not isinstance(ax, Axes):
        raise CgtError(f"ax must be one matplotlib Axes, not a {type(ax).__name__}.")
    whole: Any = ax.figure.figure  # The caller's own figure, even from inside a subfigure.
    room = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    Ink(sketch, (room.width / whole.dpi, room.height / whole.dpi)).fill(ax)
    return cast(Drawing, whole)


def sketches(figure: Figure) -> list[Sketch]:
    """Return the sketches that have been drawn in a figure."""
    return [artist.sketch for artist in figure.findobj(Ink)]
