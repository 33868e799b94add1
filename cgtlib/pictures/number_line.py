"""A number line whose labels are exact and never overlap."""

from fractions import Fraction
from math import ceil, floor

from cgtlib.core import CgtError, number_name
from cgtlib.pictures.palette import GREY, INK, PAPER
from cgtlib.pictures.sketch import Sketch, text_width

Number = int | Fraction
ROW = 0.42


class NumberLine:
    """The numbers from `low` to `high`, drawn in a sketch from `left` to `right` at height `y`.

    Ticks are labelled below the line, at the finest power of two for which the labels fit, but no
    finer than `finest`. Points are labelled above it.

    >>> line = NumberLine(Sketch(), 0, 1, finest=Fraction(1, 2))
    >>> line.point(Fraction(1, 3))
    >>> line.sketch.texts()
    ['0', '1/2', '1', '1/3']
    """

    def __init__(
        self,
        sketch: Sketch,
        low: Number,
        high: Number,
        left: float = 0,
        right: float = 12,
        y: float = 0,
        finest: Number = Fraction(1, 2**200),
    ) -> None:
        if not low < high:
            raise CgtError(f"A number line must run upwards, not from {low} to {high}.")
        self.sketch, self.low, self.high = sketch, Fraction(low), Fraction(high)
        self.left, self.right, self.y = left, right, y
        self._taken: list[tuple[int, float, float]] = []
        axis = sketch.piece().line([(min(left, right) - 0.2, y), (max(left, right) + 0.2, y)])
        for tick in self._ticks(finest):
            x, whole = self.x(tick), tick.denominator == 1
            axis.line([(x, y - 0.07 - 0.05 * whole), (x, y + 0.07 + 0.05 * whole)])
            axis.text((x, y - 0.38), number_name(tick), INK if whole else GREY, 0.28)

    def x(self, number: Number) -> float:
        """Return where a number lies across the sketch."""
        share = (number - self.low) / (self.high - self.low)
        return self.left + float(share) * (self.right - self.left)

    def _ticks(self, finest: Number) -> list[Fraction]:
        span = self.high - self.low
        step = Fraction(2) ** (span.numerator.bit_length() - span.denominator.bit_length() - 6)
        while True:
            ticks = [n * step for n in range(ceil(self.low / step), floor(self.high / step) + 1)]
            room = abs(self.x(self.low + step) - self.left) - 0.3
            fits = (text_width(number_name(tick), 0.28) <= room for tick in ticks)
            if len(ticks) <= 1 or (step >= finest and room > 0.2 and all(fits)):
                return ticks
            step *= 2

    def point(
        self, number: Number, label: str | None = None, colour: str = INK, hollow: bool = False
    ) -> None:
        """Mark a number. Its label, the number itself unless given, goes in the lowest free row."""
        x, text = self.x(number), number_name(number) if label is None else label
        piece = self.sketch.piece()
        if text:
            half = text_width(text) / 2 + 0.08
            busy = {row for row, a, b in self._taken if a < x + half and x - half < b}
            row = min(set(range(len(busy) + 1)) - busy)
            self._taken.append((row, x - half, x + half))
            if not any(below < row and a < x < b for below, a, b in self._taken):
                piece.line([(x, self.y), (x, self.y + 0.2 + ROW * row)], colour, 0.015)
            piece.text((x, self.y + 0.42 + ROW * row), text, colour)
        piece.disc((x, self.y), 0.1, PAPER if hollow else colour, colour, 0.04)

    def band(self, low: Number, high: Number, colour: str) -> None:
        """Shade the numbers between two ends, behind everything else."""
        a, b = (self.x(min(max(Fraction(end), self.low), self.high)) for end in (low, high))
        self.sketch.piece().box((a, self.y - 0.16, b, self.y + 0.16), colour)
        self.sketch.pieces.insert(0, self.sketch.pieces.pop())
