"""The figures of Part 3b: a bypass, and how far a tree can shrink."""

from cgtlib.core import LEFT, RIGHT, Form, GameLike, Player, Position, braces, game
from cgtlib.pictures.captions import counted
from cgtlib.pictures.palette import COLOUR, DASHES, FAINT, GOLD, GREY, INK, PALE_GOLD, PAPER, TINT
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Point, Sketch, text_width
from cgtlib.pictures.trees import tree_sketch


def _node(sketch: Sketch, at: Point, text: str, fill: str = PAPER) -> None:
    (x, y), half = at, text_width(text, 0.38) / 2 + 0.22
    sketch.piece().box((x - half, y - 0.33, x + half, y + 0.33), fill, GREY, 0.025, 0.25)
    sketch.piece().text(at, text, size=0.38)


def _move(sketch: Sketch, at: Point, player: Player, text: str, fill: str = PAPER) -> Point:
    """Draw a player's move from a node to a new one, and return where that stands."""
    (x, y), side = at, -player.sign
    ends = (x + 0.3 * side, y + 0.33), (x + 1.25 * side, y + 1.15)
    sketch.piece().arrow(*ends, COLOUR[player], 0.06, DASHES[player])
    _node(sketch, (x + 1.5 * side, y + 1.5), text, fill)
    return x + 1.5 * side, y + 1.5


def _written(g: Position) -> str:
    """Write a number by its name, and anything else in braces, as the lesson does."""
    return str(g) if g.value.is_number else braces(g)


def _before(g: Position, player: Player, step: int, name: str) -> Sketch:
    sketch, rival, side = Sketch(), player.opponent, -player.sign
    (y,) = g.options(player)
    (d,) = y.options(rival)
    _node(sketch, (0, 0), f"{name} = {braces(g)}")
    for option in g.options(rival):
        _move(sketch, (0, 0), rival, _written(option))
    at = _move(sketch, (0, 0), player, f"Y = {_written(y)}", TINT[player])
    if step >= 1:
        at = _move(sketch, at, rival, f"D = {d}", TINT[rival])
        sign = "≥" if player is RIGHT else "≤"
        sketch.piece().text((-2.1 * side, 3), f"D {sign} {name}", COLOUR[rival], 0.38, bold=True)
    if step >= 2 and not d.options(player):
        sketch.piece().text((0, 4.1), f"{player} has no move from D.", COLOUR[player], 0.38)
    for option in d.options(player) if step >= 2 else ():
        _move(sketch, at, player, str(option), GOLD)
        road = [(2 * side, 0), (3.2 * side, 0), (3.2 * side, 4.5)]
        sketch.piece().line(road, GOLD, 0.1).arrow(road[-1], (2 * side, 4.5), GOLD, 0.1)
    return sketch


def bypassing(
    form: GameLike, player: Player, step: int = 0, names: str = "GH"
) -> tuple[Drawing, str]:
    """Draw a bypass in four steps, with a letter each for the forms before and after.

    No position may offer a choice.
    """
    g, rival = game(form), player.opponent
    (y,) = g.options(player)
    (d,) = y.options(rival)
    new = d.options(player)
    after = Form(new, g.right) if player is LEFT else Form(g.left, new)
    sketch = Sketch(frame=Box(-3.5, -0.5, 10.5, 5.7))
    sketch.place(_before(g, player, step, names[0]))
    sketch.piece().line([(4, -0.5), (4, 5.7)], FAINT)
    for x, heading in (0, "Before"), (7.3, "After"):
        sketch.piece().text((x, 5.4), heading, GREY, 0.4, bold=True)
    _node(sketch, (7.3, 0), f"{names[1]} = {braces(after)}" if step == 3 else "?", PALE_GOLD)
    for mover in (LEFT, RIGHT) if step == 3 else ():
        for option in after.options(mover):
            _move(sketch, (7.3, 0), mover, _written(option), GOLD if mover is player else PAPER)
    onward = " or ".join(map(str, new)) or "nothing"
    captions = [
        f"{player} has a move to Y. How would {rival} answer it?",
        f"{rival} answers by moving to D, which is at least as good for her as {names[0]} was.",
        f"D is {braces(d)}, so {player} can go on to {onward}. Why not let her go straight there?",
        f"In the new form, {names[1]}, {player} goes straight to her option from D.",
    ]
    return render(sketch, f"Bypassing {player}'s option in {braces(g)}"), captions[step]


def bypassed(form: GameLike, player: Player, names: str = "GH") -> Drawing:
    """Draw a finished bypass."""
    return bypassing(form, player, 3, names)[0]


def dots(g: Position) -> int:
    """Count the dots in a position's tree, with an arrow for every move."""
    known: dict[object, int] = {}

    def count(h: Position) -> int:
        if h.key not in known:
            known[h.key] = 1 + sum(count(m.to) for p in (LEFT, RIGHT) for m in h.moves(p))
        return known[h.key]

    return count(g)


def shrinking(g: Position) -> Drawing:
    """Draw a picture, with the size of its tree, beside the tree of its canonical form."""
    sketch = Sketch(frame=Box(0, -1.1, 13, 4.6))
    sketch.fit(paint(g), Box(0, 0, 5.4, 4.6))
    sketch.piece().arrow((5.7, 2), (7.1, 2), INK, 0.08)
    sketch.fit(tree_sketch(g.value), Box(7.4, 0, 13, 4.6), most=1.3)
    before = f"Its tree has {counted(dots(g), 'dot')}."
    after = f"{g.value} has {counted(dots(g.value), 'dot')}."
    sketch.piece().text((2.7, -0.7), before, size=0.38, room=6.5).text(
        (10.2, -0.7), after, size=0.38
    )
    return render(sketch, f"{before} Its canonical form {after}")
