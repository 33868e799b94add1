"""From a picture to its form: every move drawn, between braces. And the halving game, answered."""

from fractions import Fraction

from matplotlib.axes import Axes

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Player,
    Position,
    Sum,
    brief,
    game,
    searching,
    whole,
)
from cgtlib.pictures.canvas import COLOUR, FAINT, GREY, INK, TINT
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch, text_width
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.theory.numbers import stalk_of
from cgtlib.theory.strategy import winning_moves

__all__ = ["halving", "options", "stalk_options"]

MOST_OPTIONS = 12
LAST_HALVING = 6
TALL = 3.4  # The room for a picture.


@searching()
def options(g: GameLike, ax: Axes | None = None) -> Drawing:
    """Draw a position beside each of its options, with their values. The best ones are boxed.

    >>> options(Hackenbush.stalk("BRB"))
    Hackenbush.stalk("BRB") is {0, 1/2 | 1}, which is worth 3/4
    """
    g = game(g)
    sides = {player: g.options(player) for player in (LEFT, RIGHT)}
    if (count := len(g.left) + len(g.right)) > MOST_OPTIONS:
        raise CgtError(f"There are {count:,} options, and this figure has room for {MOST_OPTIONS}.")
    names = {player: [brief(o.value, limit=16) for o in side] for player, side in sides.items()}
    parent = paint(g)
    own = parent.bounds()
    scale = min(1, TALL / (own.height or 1), 9.5 / (count + 1) / (own.width or 1))
    labels = [brief(g.value, limit=16), *names[LEFT], *names[RIGHT]]
    cell = max(1.2, own.width * scale + 0.2, *(text_width(label) + 0.3 for label in labels))
    sketch = Sketch()

    def stand(picture: Sketch, x: float, label: str) -> float:
        sketch.place(picture, (x + cell / 2 - picture.bounds().centre[0] * scale, 0), scale)
        sketch.piece().text((x + cell / 2, -0.5), label)
        return x + cell + 0.1

    x = stand(parent, 0, labels[0])
    sketch.piece().text((x + 0.25, 1.1), "=", size=0.5).text((x + 0.9, 1.1), "{", size=1.3)
    x += 1.4
    for player, side in sides.items():
        start = x
        for option, name in zip(side, names[player], strict=True):
            if not any(other > option if player is LEFT else other < option for other in side):
                box = x, -0.85, x + cell, own.top * scale + 0.1
                sketch.piece().box(box, TINT[player], COLOUR[player], 0.025, 0.15)
            x = stand(paint(option), x, name)
        x = max(x, start + 1.3)
        sketch.piece().text(((start + x) / 2, -1.2), str(player), COLOUR[player])
        sketch.piece().text((x + 0.3, 1.1), "|" if player is LEFT else "}", size=1.3)
        x += 0.7
    sketch.frame = Box(min(0, x / 2 - 7), -1.4, max(x, x / 2 + 7), TALL + 0.1)
    form = "{" + " | ".join(", ".join(side) for side in names.values()) + "}"
    return render(sketch, f"{brief(g, limit=120)} is {form}, which is worth {labels[0]}", ax)


def stalk_options(x: GameLike = Fraction(5, 8), ax: Axes | None = None) -> Drawing:
    """Draw the stalk that is worth the number `x`, beside each of its options.

    >>> stalk_options(2)
    Hackenbush.stalk("BB") is {0, 1 | }, which is worth 2
    """
    return options(Hackenbush.stalk(stalk_of(x)), ax)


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
