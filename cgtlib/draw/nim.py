"""Nim heaps as piles of counters. A click on a counter takes it and all above it."""

from decimal import Decimal

from cgtlib.core import LEFT, RIGHT
from cgtlib.core.notation.printing import RAISED
from cgtlib.draw.canvas import COUNTER, GREEN, GREY, INK
from cgtlib.draw.positions import paint
from cgtlib.draw.sketch import Box, Piece, Sketch, text_width
from cgtlib.rulesets.nim import Nim

TALLEST = 16  # A taller heap shows only its lowest and highest counters.
MOST_HEAPS = 16
THICK = 0.32


def _name(size: int) -> str:
    """Return the size in digits or, past a million, as a rough power of ten."""
    if size < 10**6:
        return str(size)
    digits, power = f"{Decimal(size):.0e}".split("e+")
    raised = power.translate(RAISED)
    about = "" if size == int(digits) * 10 ** int(power) else "≈"
    return f"{about}{digits}·10{raised}".replace("1·", "")


def counter_at(x: float, row: int) -> Box:
    """Return the place of a counter in a Nim heap."""
    return Box(x - 0.38, THICK * row + 0.05, x + 0.38, THICK * (row + 1))


def _counters(sketch: Sketch, x: float, heap: int, size: int) -> None:
    levels = range(size) if size <= TALLEST else [*range(7), None, None, *range(size - 7, size)]
    counters: dict[int, Piece] = {}
    for row, level in enumerate(levels):
        if level is not None:
            counters[level] = sketch.piece().box(counter_at(x, row), COUNTER, GREEN, 0.035, 0.12)
    if size > TALLEST:
        for dot in (7.55, 8.05, 8.55):
            sketch.piece().disc((x, THICK * dot), 0.04, INK)
    for level, counter in counters.items():
        taken = [piece for above, piece in counters.items() if above >= level]
        for player in (LEFT, RIGHT):
            sketch.mark(player, (heap, level), counter, taken)


@paint.register
def _paint(g: Nim) -> Sketch:
    sketch, shown = Sketch(), g.heaps[:MOST_HEAPS]
    for heap, size in enumerate(shown):
        _counters(sketch, 1.1 * heap, heap, size)
        sketch.piece().text((1.1 * heap, -0.27), _name(size), INK if size else GREY, room=1)
    right = 1.1 * max(len(shown) - 1, 0) + 0.55
    sketch.piece().line([(-0.55, 0), (right, 0)], INK, 0.045)
    if rest := len(g.heaps) - len(shown):
        more = f"… and {rest:,} more heaps"
        sketch.piece().text((right + 0.2, 0.25), more, GREY, align="left")
        right += 0.2 + text_width(more)
    sketch.frame = Box(-0.55, -0.42, right, max(0.5, THICK * min(max(shown, default=0), TALLEST)))
    return sketch
