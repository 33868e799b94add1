"""The figure of Part 4: the numbers that fit between a form's options."""

from fractions import Fraction

from cgtlib.core import GameLike, game, number_name
from cgtlib.draw.numbers import LEFT_EDGE, ROW, WIDTH, drawable, paint_tree, path_to
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch


def numbers_that_fit(form: GameLike) -> Drawing:
    """Draw the number tree with the numbers that fit any form shaded, and the path to the simplest.

    >>> numbers_that_fit("{1*|3}")
    The simplest number that fits {1∗|3} is 1
    """
    g = game(form)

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
