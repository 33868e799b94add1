"""A chart with exact coordinates, whose labels step aside rather than overlap."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from statistics import fmean

from cgtlib.core import brief, closed, number_name
from cgtlib.pictures.palette import FAINT, GREY, INK
from cgtlib.pictures.sketch import TEXT, Box, Point, Sketch, text_width

Exact = Fraction | int
Label = tuple[Exact, Sequence[str], str]  # Where it belongs, its lines of text, and its colour.

DOTS = (0.02, 0.1)
LINE = 0.4  # From one line of text to the next.


def fraction(x: Exact) -> str:
    """Return a fraction as the books print it, shortened if it is enormous."""
    if x.denominator.bit_count() == 1:
        return brief(closed(x), limit=16)
    return number_name(x)


def spread(wanted: Sequence[float], sizes: Sequence[float], low: float, high: float) -> list[float]:
    """Return centres for a row of labels, in order and apart, as near as can be to those wanted.

    >>> spread([1, 1, 5], [1, 1, 1], 0, 9)
    [0.5, 1.5, 5.0]
    """
    packed = [end - size / 2 for end, size in zip(accumulate(sizes), sizes, strict=True)]
    # Labels that touch move as one block, by the average of what its members want.
    blocks: list[list[float]] = []
    for want, centre in zip(wanted, packed, strict=True):
        blocks.append([want - centre])
        while len(blocks) > 1 and fmean(blocks[-2]) > fmean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    shifts = [min(max(fmean(b), low), high - sum(sizes)) for b in blocks for _ in b]
    return [centre + shift for centre, shift in zip(packed, shifts, strict=True)]


class Chart:
    """A box of a framed sketch, with the value `left` at its left edge and heights up to `top`."""

    def __init__(self, sketch: Sketch, box: Box, left: Exact, right: Exact, top: Exact = 1) -> None:
        self.sketch, self.box, self.left, self.right, self.top = sketch, box, left, right, top

    def at(self, x: Exact, height: Exact = 0) -> Point:
        """Return the place of a point in the sketch."""
        across = float((x - self.left) / (self.right - self.left))
        up = float(height / self.top)
        return self.box.left + across * self.box.width, self.box.bottom + up * self.box.height

    def line(
        self,
        points: Iterable[tuple[Exact, Exact]],
        colour: str = INK,
        width: float = 0.03,
        dashes: tuple[float, float] | None = None,
    ) -> None:
        """Join some points."""
        self.sketch.piece().line([self.at(*point) for point in points], colour, width, dashes)

    def label_values(self, labels: Iterable[Label], above: bool = False, gap: float = 0.25) -> None:
        """Write labels along the bottom, or the top, each with a line to where it belongs."""
        row = sorted(labels, key=lambda label: self.at(label[0]))
        widths = [max(map(text_width, lines)) + gap for _, lines, _ in row]
        shrink = min(1, (self.box.width + 0.5) / (sum(widths) or 1))
        wanted = [self.at(x)[0] for x, _, _ in row]
        ends = self.box.left, self.box.right + 0.5
        places = spread(wanted, [width * shrink for width in widths], *ends)
        y, out = (self.box.top, 1) if above else (self.box.bottom, -1)
        for (_, lines, colour), want, x in zip(row, wanted, places, strict=True):
            piece = self.sketch.piece()
            piece.line([(want, y), (want, y + 0.06 * out), (x, y + 0.22 * out)], GREY, 0.02)
            for n, text in enumerate(lines):
                piece.text((x, y + (0.45 + n * LINE) * out), text, colour, TEXT * shrink)

    def label_heights(self, labels: Iterable[Label]) -> None:
        """Write labels up the left side, each with a line to where it belongs."""
        column = sorted(labels, key=lambda label: label[0])
        wanted = [self.at(self.left, height)[1] for height, _, _ in column]
        shrink = min(1, self.box.height / (LINE * len(column) or 1))
        ends = self.box.bottom - LINE / 2, self.box.top
        places = spread(wanted, [LINE * shrink] * len(column), *ends)
        x = self.box.left
        room = x - self.sketch.bounds().left - 0.1
        for (_, lines, colour), want, y in zip(column, wanted, places, strict=True):
            piece = self.sketch.piece().line(
                [(x, want), (x - 0.06, want), (x - 0.2, y)], GREY, 0.02
            )
            piece.text((x - 0.27, y), " ".join(lines), colour, TEXT * shrink, "right", room=room)

    def guides(self, x: Exact, height: Exact) -> None:
        """Lead the eye from a point to both axes."""
        self.line([(self.left, height), (x, height), (x, 0)], FAINT, 0.025)
