"""Dominoes on a table, with arrows to push them. Blue is solid, red hollow and green spotted."""

from cgtlib.core import LEFT, RIGHT
from cgtlib.pictures.palette import BLUE, FAINT, GREEN, GREY, INK, PAPER, RED, TINT
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.toppling_dominoes.rules import OWN, TopplingDominoes

APART, HALF, TALL = 1.0, 0.2, 1.4
MOST_DOMINOES = 40
LOOKS = {"B": (BLUE, BLUE), "R": (TINT[RIGHT], RED), "G": (GREEN, GREEN)}


def paint(g: TopplingDominoes, gone_left: int, gone_right: int) -> Sketch:
    """The dominoes that stand keep their places, between those that have gone."""
    row, places = g.row[:MOST_DOMINOES], gone_left + len(g.row) + gone_right
    if places > MOST_DOMINOES:
        gone_left, places = 0, len(row)
    end = APART * max(places, 1)
    sketch = Sketch(frame=Box(0, -0.5, end, TALL + 0.65))
    table = sketch.piece().box((0, -0.12, end, 0), FAINT).line([(0, 0), (end, 0)], INK, 0.045)
    middles = [APART * (gone_left + place + 0.5) for place in range(len(row))]
    dominoes = [sketch.piece() for _ in row]
    for place, (colour, x, domino) in enumerate(zip(row, middles, dominoes, strict=True)):
        fill, edge = LOOKS[colour]
        domino.box((x - HALF, 0.03, x + HALF, TALL), fill, edge, 0.06, 0.07)
        domino.line([(x - 0.1, TALL / 2), (x + 0.1, TALL / 2)], RED if colour == "R" else PAPER)
        for y in (0.22, 0.48, 0.92, 1.18) if colour == "G" else ():
            domino.disc((x, y), 0.06, PAPER)
        table.text((x, -0.34), str(place), GREY, 0.25)
        for way, sign, falling in (
            ("left", -1, dominoes[: place + 1]),
            ("right", 1, dominoes[place:]),
        ):
            back, tip, y = x + 0.06 * sign, x + 0.4 * sign, TALL + 0.35
            arrow = sketch.piece().polygon(
                [(back, y - 0.19), (tip, y), (back, y + 0.19)], fill, edge
            )
            for player in LEFT, RIGHT:
                if colour in OWN[player]:
                    sketch.mark(player, (place, way), arrow, falling)
    if len(g.row) > len(row):
        table.text((end, -0.75), f"… and {len(g.row) - len(row):,} more", GREY, align="right")
        sketch.frame = sketch.bounds()._replace(bottom=-1)
    return sketch
