"""What every figure shares: its colours, its type, its size and how it shows in a notebook."""

from base64 import b64encode
from io import BytesIO, StringIO
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.text import Text

from cgtlib.core import LEFT, RIGHT, CgtError, Outcome

__all__ = ["presentation"]

BLUE, RED, GREEN = "#1747a6", "#d63a2f", "#3aa35a"  # Dark, middling and light when printed grey.
INK, GREY, FAINT, PAPER, GOLD = "#22252a", "#666c75", "#d9dce1", "#ffffff", "#ffc933"
PALE_GOLD, COUNTER = "#fff3cf", "#b4e0c1"
COLOUR = {LEFT: BLUE, RIGHT: RED}
TINT = {LEFT: "#dfe9fb", RIGHT: "#fde6e2"}
OUTCOME_COLOUR = {
    Outcome.POSITIVE: BLUE,
    Outcome.NEGATIVE: RED,
    Outcome.ZERO: GREY,
    Outcome.FUZZY: GREEN,
}
OUTCOME_SIGN = {Outcome.POSITIVE: "+", Outcome.NEGATIVE: "−", Outcome.ZERO: "0", Outcome.FUZZY: "‖"}

FONT = ["DejaVu Sans", "STIXGeneral"]  # The second has ⧾ and ⧿. Both come with matplotlib.
FONT_SIZE = 13

PIXELS_PER_INCH = 96
SLIDE = (1120, 430)  # The pixels that a 1280×720 slide has left beside its title and controls.
_presenting = False


def presentation(on: bool = True) -> None:
    """Show every later figure as large as a 1280×720 slide allows, or stop doing so.

    >>> presentation()
    >>> canvas(None, "A blank page", (4, 2))[0].pixels
    (768, 384)
    >>> presentation(False)
    """
    global _presenting
    _presenting = on


class Picture(Figure):
    """A matplotlib figure that says in words what it shows, and that pyplot does not know of."""

    description = "A figure"
    caption = ""  # What `explore` writes under it.

    def __repr__(self) -> str:
        return self.description

    @property
    def pixels(self) -> tuple[int, int]:
        """The width and height at which to show the figure on a screen."""
        width, height = (float(side) * PIXELS_PER_INCH for side in self.get_size_inches())
        zoom = min(2, SLIDE[0] / width, SLIDE[1] / height) if _presenting else 1
        return round(width * zoom), round(height * zoom)

    def png(self, sharpness: float = 1.5) -> bytes:
        """Return the figure as a PNG file, with `sharpness` dots to a screen pixel."""
        file = BytesIO()
        dpi = sharpness * self.pixels[0] / self.get_figwidth()
        self.savefig(file, format="png", dpi=dpi, metadata={"Software": None})
        return file.getvalue()

    def svg(self) -> str:
        """Return the figure as an `<svg>` element, to be shown at the size `pixels`."""
        file, dpi, screen = StringIO(), self.dpi, self.canvas
        try:
            blank = dict.fromkeys(["Creator", "Date", "Format", "Type"])
            FigureCanvasSVG(self).print_svg(file, metadata=blank)  # type: ignore[no-untyped-call]
        finally:
            self.set_canvas(screen)
            self.dpi = dpi
        text = file.getvalue()
        return text[text.index("<svg") :]

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, Any]]:
        data = {"image/png": b64encode(self.png()).decode(), "text/plain": self.description}
        return data, {"image/png": {"width": self.pixels[0]}}


def page(description: str, size: tuple[float, float], kind: type[Picture] = Picture) -> Picture:
    """Return a figure with no axes, `size` inches wide and high."""
    figure = kind(figsize=size, dpi=PIXELS_PER_INCH, facecolor=PAPER)
    figure.set_layout_engine("none")
    figure.description = description
    return figure


def panel(figure: Figure) -> Axes:
    """Add bare axes that fill the figure."""
    ax = figure.add_axes((0, 0, 1, 1))
    ax.set_axis_off()
    return ax


def canvas(
    ax: Axes | None, description: str, size: tuple[float, float] = (8, 3.5)
) -> tuple[Picture, Axes]:
    """Return a figure and bare axes to draw on: those of `ax` if given, and otherwise new ones.

    >>> canvas(None, "A blank page")[0]
    A blank page
    """
    if ax is None:
        figure = page(description, size)
        return figure, panel(figure)
    if not isinstance(ax, Axes):
        raise CgtError(f"ax must be one matplotlib Axes, not a {type(ax).__name__}.")
    ax.set_axis_off()
    theirs: Any = ax.figure.figure  # The caller's own figure, even from inside a subfigure.
    return theirs, ax


def write(ax: Axes, x: float, y: float, text: str, **style: Any) -> Text:
    """Write centred text that is never read as mathtext. `style` is as for `Axes.text`."""
    usual: dict[str, Any] = {
        "ha": "center",
        "va": "center",
        "color": INK,
        "size": FONT_SIZE,
        "family": FONT,
    }
    return ax.text(x, y, text, parse_math=False, usetex=False, **usual | style)
