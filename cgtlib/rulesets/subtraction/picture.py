"""A subtraction game as rows of counters."""

from cgtlib.core import LEFT, RIGHT
from cgtlib.pictures.palette import COUNTER, GREEN, GREY, INK
from cgtlib.pictures.sketch import Sketch, shortened
from cgtlib.rulesets.subtraction.rules import Subtraction

ROW, MOST_COUNTERS = 10, 50


def paint(g: Subtraction) -> Sketch:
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
