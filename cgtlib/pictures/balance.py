"""A balance whose greater side sinks, and a pile of copies weighed on it."""

from cgtlib.core import LEFT, GameLike, brief, compare, game, multiple, searching, whole
from cgtlib.pictures.captions import counted
from cgtlib.pictures.palette import BLUE, FAINT, GOLD, GREEN, GREY, INK, PAPER, TINT
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Piece, Point, Sketch

ARM, PAN, DIP = 3.5, 2.8, 0.35  # From the pivot to a pan; half a pan; how far a pan sinks.
ACROSS, MOST_BRICKS = 6, 36


def scales(sketch: Sketch, relation: str) -> list[Point]:
    """Draw a balance whose left load is ">", "<", "=" or "||" to its right. Return its two pans."""
    dip = {">": DIP, "<": -DIP}.get(relation, 0)
    stand = sketch.piece().polygon([(0, 0), (-0.5, -1), (0.5, -1)], FAINT, GREY)
    for lean in (-DIP, DIP) if relation == "||" else ():
        stand.line([(-ARM, -lean), (ARM, lean)], GREEN, 0.05, (0.1, 0.15))
    ends = [(-ARM, -dip), (ARM, dip)]
    stand.line(ends, GREY, 0.1).disc((0, 0), 0.14, GOLD if relation == "=" else PAPER, GREY)
    for x, y in ends:
        stand.line([(x, y), (x, y + 0.5)], GREY, 0.1)
        stand.line([(x - PAN, y + 0.5), (x + PAN, y + 0.5)], GREY, 0.07)
    return [(x, y + 0.54) for x, y in ends]


def _bricks(piece: Piece, x: float, y: float, name: str, copies: int) -> None:
    """Stack labelled bricks in rows, and say how many more there are if they do not all fit."""
    wide = 0.92
    for i in range(min(copies, MOST_BRICKS)):
        row, place = divmod(i, ACROSS)
        left = x + wide * (place - min(ACROSS, copies - ACROSS * row) / 2)
        brick = Box(left + 0.02, y + 0.46 * row, left + wide - 0.02, y + 0.46 * row + 0.43)
        piece.box(brick, TINT[LEFT], BLUE, 0.02, 0.06)
        piece.text(brick.centre, name, BLUE, 0.32, room=wide - 0.12)
    if copies > MOST_BRICKS:
        piece.text((x, y + 3.05), f"… and {copies - MOST_BRICKS:,} more", GREY)


@searching()
def pile(g: GameLike, copies: int, against: GameLike, ax: Axes | None = None) -> Drawing:
    """Weigh copies of g against another position. The greater side of the balance sinks.

    >>> pile("^", 1000000, "1/1024")
    1,000,000 copies of ↑ < 1/1024
    """
    g, h = game(g).value, game(against).value
    copies = whole(copies, "The number of copies", 0, 10**18 if g.closed else 1000)
    relation, name, rival = compare(multiple(copies, g), h), brief(g, 16), brief(h, 16)
    sketch = Sketch(frame=Box(-6.5, -1.85, 6.5, 4.15))
    pan, (x, y) = scales(sketch, relation)
    _bricks(sketch.piece(), *pan, name, copies)
    weight = Box(x - 1, y, x + 1, y + 0.75)
    piece = sketch.piece().box(weight, GOLD, INK, 0.03, 0.12)
    piece.text(weight.centre, rival, INK, 0.38, room=1.8)
    sign = relation.replace("||", "‖")
    said = f"{counted(copies, 'copy', 'copies')} of {name} {sign} {rival}"
    sketch.piece().text((0, -1.5), said, size=0.42, room=12.5)
    return render(sketch, said, ax)
