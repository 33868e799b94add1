"""The figures of Part 4: a guess put to the test, an arch, and the numbers that fit."""

from fractions import Fraction

from cgtlib import Hackenbush, draw, stalk_of
from cgtlib.core import GameLike, exact, game, number_name
from cgtlib.draw.numbers import LEFT_EDGE, ROW, WIDTH, drawable, paint_tree, path_to
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch


def try_a_guess(guess: GameLike) -> Drawing:
    """Draw who wins {0|3} beside the stalk that would cancel a guess at its value."""
    return draw.who_wins(game("{0|3}") + Hackenbush.stalk(stalk_of(-exact(guess))))


def arch(letters: str) -> Hackenbush:
    """Return the arch whose branches, from one foot to the other, are spelt by B and R."""
    colours, joints = {"B": "blue", "R": "red"}, len(letters)
    return Hackenbush([(i, (i + 1) % joints, colours[c]) for i, c in enumerate(letters)])


def numbers_that_fit(position: GameLike) -> Drawing:
    """Draw the number tree with the numbers that fit shaded, and the path to the simplest.

    >>> numbers_that_fit("{1*|3}")
    The simplest number that fits {1∗|3} is 1
    """
    g = game(position)

    def fits(x: Fraction) -> bool:
        return not (any(option >= x for option in g.left) or any(option <= x for option in g.right))

    path = path_to(drawable(g)) if g.value.is_number else []
    said = f"No number fits {g}"
    if path:
        said = f"The simplest number that fits {g} is {number_name(path[-1])}"
    sketch = Sketch(frame=Box(0, -ROW * 4 - 0.5, LEFT_EDGE + WIDTH, 1.2))
    paint_tree(sketch, 4, path=path, shaded=fits)
    sketch.piece().text(((LEFT_EDGE + WIDTH) / 2, 0.9), said)
    return render(sketch, said)
