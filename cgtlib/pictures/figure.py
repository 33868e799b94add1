"""The painter of figures, stills and print: a sketch in matplotlib, which only this file loads."""

import warnings
from functools import lru_cache
from io import BytesIO, StringIO
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path as Outline
from matplotlib.textpath import text_to_path

from cgtlib.core import CgtError
from cgtlib.pictures.letters import measured
from cgtlib.pictures.palette import FONT, PAPER, THINNEST
from cgtlib.pictures.paths import POINTS_IN, Box, Path, box_round
from cgtlib.pictures.render import PIXELS_PER_INCH, SHARPNESS, Drawing, view_of
from cgtlib.pictures.sketch import Shape, Sketch

CODES = {"M": Outline.MOVETO, "L": Outline.LINETO, "Q": Outline.CURVE3, "C": Outline.CURVE4}


def outline(shape: Shape) -> Outline:
    """Return matplotlib's path for a shape. That of lettering goes round each letter."""
    if not shape.text:
        return _converted(shape.path)
    line, box = measured(shape.text, shape.bold), shape.path.box
    (letters, own), size = _lettering(line.text, shape.bold), box.width / (line.ink.width or 1)
    across = min(size, box.width / (own.width or 1))  # The width may have been only an estimate.
    at = box.centre[0] - across * own.centre[0], box.bottom - size * line.ink.bottom
    return Outline(letters.vertices * (across, size) + at, letters.codes)  # type: ignore[operator]


def _converted(path: Path) -> Outline:
    left, points, codes = iter(path.points), [], []
    for step in path.steps:
        points += [next(left) for _ in range(POINTS_IN[step])] or [path.points[0]]
        codes += [CODES.get(step, Outline.CLOSEPOLY)] * (POINTS_IN[step] or 1)
    return Outline(points, codes)


@lru_cache(maxsize=4096)
def _lettering(text: str, bold: bool) -> tuple[Outline, Box]:
    """Return the outline of one line of text of size 1, and the box round its ink."""
    font = FontProperties(family=FONT, style="normal", weight="bold" if bold else "normal")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # A letter that the fonts lack is drawn as a box.
        points, codes = text_to_path.get_text_path(font, text, ismath=False)
    if not len(points):
        return Outline([(0, 0)]), Box(0, 0, 0, 0)
    small = [(x / text_to_path.FONT_SCALE, y / text_to_path.FONT_SCALE) for x, y in points]
    inked = (at for at, code in zip(small, codes, strict=True) if code != Outline.CLOSEPOLY)
    return Outline(small, codes), box_round(inked)


class Ink(Artist):
    """One artist for a whole sketch, which scales line widths along with lengths."""

    zorder = 2

    def __init__(self, sketch: Sketch, ax: Axes, view: Box) -> None:
        """Take up the whole of these axes."""
        super().__init__()
        self.sketch = sketch
        ax.set(xlim=(view.left, view.right), ylim=(view.bottom, view.top), aspect="equal")
        ax.set_axis_off()
        ax.add_artist(self).set_transform(ax.transData)

    def draw(self, renderer: RendererBase) -> None:
        transform = self.get_transform().get_affine()
        points = abs(transform.get_matrix()[0, 0]) / renderer.points_to_pixels(1)
        for shape in self.sketch.shapes() if self.get_visible() else []:
            pen = renderer.new_gc()
            pen.set_snap(False)
            pen.set_linewidth(max(shape.width * points, THINNEST) if shape.edge else 0)
            if shape.edge:
                pen.set_foreground(shape.edge)
                pen.set_capstyle("round")
            if shape.dashes:
                pen.set_dashes(0, [max(length * points, 0.01) for length in shape.dashes])
            fill = to_rgba(shape.fill) if shape.fill else None
            renderer.draw_path(pen, outline(shape), transform, fill)
            pen.restore()


class Printed(Drawing, Figure):
    """A drawing that is a matplotlib figure too, of which pyplot does not know."""

    def __init__(self, drawing: Drawing) -> None:
        Drawing.__init__(self, drawing.sketch, drawing.description, drawing.inches, drawing.caption)
        Figure.__init__(self, self.inches, PIXELS_PER_INCH, facecolor=PAPER)
        self.set_layout_engine("none")
        Ink(self.sketch, self.add_axes((0, 0, 1, 1)), self.view)

    def _size(self) -> tuple[float, float]:
        return float(self.get_figwidth()), float(self.get_figheight())

    def png(self, sharpness: float = SHARPNESS) -> bytes:
        return png_of(self, sharpness * self.pixels[0] / self.get_figwidth())


def draw_on(ax: object, sketch: Sketch) -> Any:
    """Draw a sketch in the middle of a caller's axes, and return the figure that they are in."""
    if not isinstance(ax, Axes):
        raise CgtError(f"ax must be one matplotlib Axes, not a {type(ax).__name__}.")
    whole: Any = ax.figure.figure  # Even from inside a subfigure.
    room = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    Ink(sketch, ax, view_of(sketch, (room.width / whole.dpi, room.height / whole.dpi)))
    return whole


def png_of(figure: Figure, dpi: float) -> bytes:
    figure.savefig(file := BytesIO(), format="png", dpi=dpi, metadata={"Software": None})
    return file.getvalue()


class Foreign(Drawing):
    """A matplotlib figure that a learner has made or added to, for a widget to show."""

    def __init__(self, figure: Figure) -> None:
        super().__init__(Sketch(), repr(figure), (figure.get_figwidth(), figure.get_figheight()))
        self.figure = figure
        if figure.canvas.manager:
            from matplotlib import pyplot

            pyplot.close(figure)  # Or pyplot would keep every one, and show it again.

    def svg(self) -> str:
        self.figure.savefig(file := StringIO(), format="svg")
        return file.getvalue()

    def png(self, sharpness: float = SHARPNESS) -> bytes:
        return png_of(self.figure, sharpness * self.pixels[0] / self.inches[0])
