"""Nim heaps as piles of counters. A click on a counter takes it and all above it."""

from decimal import Decimal

from cgtlib.core import LEFT, RAISED, RIGHT
from cgtlib.pictures.palette import COUNTER, FAINT, GREEN, GREY, INK, PAPER
from cgtlib.pictures.sketch import Box, Piece, Sketch, shortened, text_width
from cgtlib.rulesets.nim.rules import Nim, PokerNim

TALLEST = 16  # A taller heap shows only its lowest and highest counters.
MOST_ADDED = 8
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


def paint(g: Nim) -> Sketch:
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


def paint_poker(g: PokerNim) -> Sketch:
    """A click on an empty place above a heap fills the heap up to there."""
    sketch, spare = paint(Nim(*g.heaps)), min(g.reserve, MOST_ADDED)
    room = sketch.bounds()
    x = room.right + 0.95
    pile = [
        sketch.piece().box(counter_at(x, row), FAINT, GREY, 0.035, 0.12) for row in range(spare)
    ]
    sketch.piece().text((x, -0.27), shortened(f"{g.reserve} spare", 9), GREY)
    top = max(room.top, THICK * spare)
    for heap, size in enumerate(g.heaps[:MOST_HEAPS]):
        added: list[Piece] = []
        for more in range(1, spare + 1):
            box = counter_at(1.1 * heap, min(size, TALLEST) + more - 1)
            place = sketch.piece().box(box, PAPER, GREY, 0.02, 0.12, (0.04, 0.07))
            place.text(box.centre, f"+{more}", GREY, 0.2)
            added.insert(0, sketch.piece(hidden=True).box(box, COUNTER, GREEN, 0.035, 0.12))
            top = max(top, box.top)
            for player in (LEFT, RIGHT):
                sketch.mark(player, (heap, size + more), place, pile[-more:], added)
    sketch.frame = room._replace(right=x + 0.8, top=top)
    return sketch
