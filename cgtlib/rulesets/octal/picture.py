"""Rows of pins. A click on a pin takes it, and a numbered bar under several takes them all."""

from collections.abc import Sequence

from cgtlib.core import LEFT, RIGHT
from cgtlib.pictures.palette import COUNTER, FAINT, GREEN, GREY, INK, PAPER
from cgtlib.pictures.sketch import Box, Piece, Sketch, shortened
from cgtlib.rulesets.octal.rules import Octal, Row

APART, BAR, TALL = 0.66, 0.4, 1.5
MOST_PINS, ACROSS = 100, 25
# Half of a pin's outline, from its foot up to its neck.
SIDE = [
    (0.11, 0),
    (0.18, 0.14),
    (0.22, 0.32),
    (0.21, 0.46),
    (0.15, 0.62),
    (0.09, 0.76),
    (0.09, 0.9),
]


def paint(g: Octal, rows: Sequence[Row], places: int) -> Sketch:
    sketch = Sketch()
    if places > MOST_PINS:
        sizes = shortened(", ".join(f"{size:,}" for size in g.heaps or [0]), 50)
        _pin(sketch.piece(), 0, 0).text((0.5, 0.5), f"× {sizes}, in {g.code[:12]}", align="left")
        return sketch
    # Each amount but one that a move may take has a line of bars to itself.
    takes = [take for take, digit in enumerate(g._rule[: places + 1]) if digit and take != 1]
    depth = BAR * len(takes) + 0.1

    def foot(pin: float) -> tuple[float, float]:
        return APART * (pin % ACROSS + 0.5), -(TALL + depth + 0.15) * (pin // ACROSS) + depth

    floor = sketch.piece()
    for pin in range(places):
        x, y = foot(pin)
        floor.line([(x - APART / 2, y), (x + APART / 2, y)], FAINT, 0.06)
    pins = {}
    for pin in [start + n for start, size in rows for n in range(size)]:
        x, y = foot(pin)
        pins[pin] = _pin(sketch.piece(), x, y).text((x, y + 1.33), str(pin), GREY, 0.24)
    for start, _ in rows:
        if start - 1 in pins:  # Nothing fell here, but the row has been split.
            x, y = foot(start)
            floor.line([(x - APART / 2, y), (x - APART / 2, y + TALL)], INK, 0.06)
    for move in g.moves(LEFT):
        first, last = move.label
        target = pins[first]
        if (take := last - first + 1) != 1:
            x, y = foot(first)
            x, y = x + APART * (take - 1) / 2, y - BAR * (takes.index(take) + 0.65)
            bar = Box(x - 0.27, y - 0.16, x + 0.27, y + 0.16)
            target = sketch.piece().box(bar, COUNTER, GREEN, 0.025, 0.12)
            target.text((x, y), f"×{take}" if take else "cut", INK, 0.22, room=0.45)
        for player in LEFT, RIGHT:
            sketch.mark(player, move.label, target, [pins[n] for n in range(first, last + 1)])
    bottom = foot(max(places - 1, 0))[1] - depth
    sketch.frame = Box(
        0, bottom, APART * min(max(places, 1), ACROSS + len(g.code) / 2), depth + TALL
    )
    return sketch


def _pin(piece: Piece, x: float, y: float) -> Piece:
    outline = [(x + across, y + up) for across, up in SIDE]
    outline += [(x - across, y + up) for across, up in reversed(SIDE)]
    piece.polygon(outline, PAPER, INK).disc((x, y + 0.99), 0.14, PAPER, INK)
    return piece.line([(x - 0.08, y + 0.73), (x + 0.08, y + 0.73)], GREEN, 0.09)
