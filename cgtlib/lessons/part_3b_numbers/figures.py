"""The figure of Part 3b: the halving game, with an answer to every opening."""

from matplotlib.axes import Axes

from cgtlib.core import LEFT, RIGHT, Player, Position, Sum, whole
from cgtlib.pictures.palette import COLOUR, FAINT, GREY, INK
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.theory.strategy import winning_moves

LAST_HALVING = 6


def halving_game(m: int) -> Sum:
    """Return two stalks worth 1/2ᵐ⁺¹ beside one worth −1/2ᵐ."""
    twin = Hackenbush.stalk("B" + "R" * (m + 1))
    return Sum([twin, twin, Hackenbush.stalk("R" + "B" * m)])


def _cut(player: Player, label: object) -> str:
    """Name a branch of the halving game by its stalk and its height."""
    assert isinstance(label, tuple)
    return f"{player} cuts {'ABC'[label[0]]}{label[1] + 1}"


def _total(g: Position) -> str:
    assert isinstance(g, Sum)
    terms = " + ".join(str(part.value) for part in g.parts if part.value != 0)
    return f"{terms.replace('+ −', '− ')} = {g.value}" if " " in terms else str(g.value)


def halving(m: int = 1, ax: Axes | None = None) -> Drawing:
    """Draw the stalks of 1/2ᵐ⁺¹ + 1/2ᵐ⁺¹ − 1/2ᵐ, and a winning answer to every opening.

    >>> halving(1)
    1/4 + 1/4 − 1/2 = 0: each of the 5 kinds of opening has a winning answer
    """
    m = whole(m, "m", 0, LAST_HALVING)
    g, sketch = halving_game(m), Sketch(frame=Box(0, -1, 14.5, 6))
    scale = min(1, 5.2 / (m + 2))
    for i, part in enumerate(g.parts):
        x = 0.7 + 1.2 * i
        sketch.place(paint(part), (x, 0), scale)
        sketch.piece().text((x, -0.45), "ABC"[i], bold=True).text((x, -0.85), str(part.value))
        for height in range(part.height):
            sketch.piece().text((x - 0.3, (height + 0.5) * scale), str(height + 1), GREY, 0.26)
    openings = [(p, move) for p in (LEFT, RIGHT) for move in g.moves(p) if move.label[0] != 1]
    columns, gap = (4.3, 7.1, 9.9), min(0.6, 5.5 / len(openings))
    size = 0.34 if m <= 2 else 0.28
    for x, heading in zip(columns, ("Opening", "Answer", "What is left"), strict=True):
        sketch.piece().text((x, 5.75), heading, align="left", bold=True)
    sketch.piece().line([(4.3, 5.45), (14.4, 5.45)], FAINT)
    for row, (player, opening) in enumerate(openings):
        # The winner keeps to the twins, and leaves herself as much as she can.
        answer = max(
            (a for a in winning_moves(opening.to, player.opponent) if a.label[0] != 2),
            key=lambda a: a.to.value.as_fraction() * player.opponent.sign,
        )
        y, line = 5.1 - gap * row, sketch.piece()
        line.text((columns[0], y), _cut(player, opening.label), COLOUR[player], size, "left")
        winner = player.opponent
        line.text((columns[1], y), _cut(winner, answer.label), COLOUR[winner], size, "left")
        line.text((columns[2], y), _total(answer.to), INK, size, "left")
    sketch.piece().text((4.3, -0.45), "Opening in B is just like opening in A.", GREY, 0.28, "left")
    sketch.piece().text((4.3, -0.85), "Whoever answers wins.", GREY, 0.28, "left")
    said = f"{_total(g)}: each of the {len(openings)} kinds of opening has a winning answer"
    return render(sketch, said, ax)
