"""The figures of Part 3b: the halving game, a bypass, and how far a tree can shrink."""

from matplotlib.axes import Axes

from cgtlib.core import LEFT, RIGHT, Form, GameLike, Player, Position, Sum, braces, game, whole
from cgtlib.pictures.captions import counted
from cgtlib.pictures.palette import COLOUR, DASHES, FAINT, GOLD, GREY, INK, PALE_GOLD, PAPER, TINT
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Point, Sketch, text_width
from cgtlib.pictures.trees import tree_sketch
from cgtlib.rulesets.hackenbush.rules import Hackenbush

LAST_HALVING = 6
PANEL = 3.7  # The width of one opening in the halving figure.
Cut = tuple[int, int]  # Which stalk, and how many of its branches are left.


def _halving_case(stalks: list[str], player: Player, opening: Cut, answer: Cut) -> Sketch:
    """Draw what is left after an opening and its answer, and say who wins it."""
    sketch, scale = Sketch(), min(1, 3.6 / len(stalks[0]))
    left = [stalk[: dict([opening, answer]).get(i)] for i, stalk in enumerate(stalks)]
    for i, (stalk, rest) in enumerate(zip(stalks, left, strict=True)):
        sketch.piece().line([(i - 1, 0), (i - 1, len(stalk) * scale)], FAINT, 0.1)
        sketch.place(paint(Hackenbush.stalk(rest)), (i - 1, 0), scale)
        sketch.piece().text((i - 1, -0.45), "PQZ"[i], size=0.36, bold=True)
    for turn, (mover, (i, height)) in enumerate([(player, opening), (player.opponent, answer)], 1):
        at = i - 1, (height + 0.5) * scale
        sketch.piece().disc(at, 0.24, COLOUR[mover]).text(at, str(turn), PAPER, 0.32, bold=True)
        words = f"{turn}. {mover} cuts {'PQZ'[i]}"
        sketch.piece().text((0, -0.55 - 0.55 * turn), words, COLOUR[mover], 0.36)
    outcome = Sum(map(Hackenbush.stalk, left)).outcome.name.lower()
    piece = sketch.piece().box((-1.7, -2.65, 1.7, -2.05), TINT[player.opponent], rounding=0.2)
    piece.text((0, -2.35), f"{outcome} is left", size=0.34, bold=True, room=3.2)
    return sketch


def halving(m: int = 1, ax: Axes | None = None) -> Drawing:
    """Draw the stalks of 1/2ᵐ⁺¹ + 1/2ᵐ⁺¹ − 1/2ᵐ, and a winning answer to each kind of opening.

    >>> halving(1)
    BRR + BRR + RB: each of the 4 kinds of opening has a winning answer
    """
    m = whole(m, "m", 0, LAST_HALVING)
    twin = "B" + "R" * (m + 1)
    stalks = [twin, twin, "R" + "B" * m]
    cases = [
        (LEFT, (0, 0), (1, m + 1)),
        (LEFT, (2, m), (0, m + 1)),
        (RIGHT, (0, m + 1), (1, 0)),
        (RIGHT, (2, 0), (0, 0)),
    ]
    sketch = Sketch(frame=Box(0, -2.7, 4 * PANEL, 3.7))
    for i, case in enumerate(cases):
        x = (i + 0.5) * PANEL
        if i:
            sketch.piece().line([(i * PANEL, -2.7), (i * PANEL, 3.7)], FAINT)
        if i == 1 and not m:
            sketch.piece().text((x, 0.8), f"{LEFT} has", GREY, 0.36)
            sketch.piece().text((x, 0.2), "no cut in Z.", GREY, 0.36)
        else:
            sketch.place(_halving_case(stalks, *case), (x, 0))
    said = f"{' + '.join(stalks)}: each of the {3 + bool(m)} kinds of opening has a winning answer"
    return render(sketch, said, ax)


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
