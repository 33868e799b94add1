"""The pictures of Poker-Nim and of subtraction games."""

from cgtlib.core import LEFT, RIGHT
from cgtlib.draw.canvas import COUNTER, FAINT, GREEN, GREY, INK, PAPER
from cgtlib.draw.nim import MOST_HEAPS, TALLEST, THICK, counter_at
from cgtlib.draw.positions import paint
from cgtlib.draw.sketch import Piece, Sketch, shortened
from cgtlib.rulesets.nim import Nim, PokerNim
from cgtlib.rulesets.subtraction import Subtraction

MOST_ADDED = 8
ROW, MOST_COUNTERS = 10, 50


@paint.register
def _paint_poker_nim(g: PokerNim) -> Sketch:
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


@paint.register
def _paint_subtraction(g: Subtraction) -> Sketch:
    """A click on a numbered counter takes that many, from the last one back."""
    sketch, shown = Sketch(), min(g.heap, MOST_COUNTERS)
    floor = 0.5 * (g.heap > shown)
    if floor:
        sketch.piece().text(
            (0, 0.25), shortened(f"… on {g.heap - shown:,} more"), GREY, 0.26, "left"
        )
    places = [(0.3 + 0.6 * (n % ROW), floor + 0.33 + 0.6 * (n // ROW)) for n in range(shown)]
    counters = [sketch.piece().disc(at, 0.25, COUNTER, GREEN, 0.035) for at in places]
    for take in (take for take in g.takes if take <= shown):
        counters[-take].text(places[-take], str(take), bold=True, size=0.26)
        for player in (LEFT, RIGHT):
            sketch.mark(player, take, counters[-take], counters[-take:])
    *most, last = map(str, g.takes)
    amounts = f"{', '.join(most)} or {last}" if most else last
    caption = f"{shortened(f'{g.heap:,}', 26)} left; take {shortened(amounts, 26)}"
    sketch.piece().line([(0, 0), (0.6 * min(max(shown, 1), ROW), 0)], INK, 0.045)
    sketch.piece().text((0, -0.27), caption, align="left")
    return sketch
