"""The figure of Part 8: a product of whole numbers, in strips."""

import itertools

from cgtlib.core import LEFT
from cgtlib.pictures.palette import COLOUR, GREY, PAPER, TINT
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch


def strips(x: int, y: int) -> Drawing:
    """Draw the estimate of x·y that uses x − 1 and y − 1: two strips, less their overlap.

    >>> strips(4, 3)
    3·3 + 4·2 − 3·2 = 11
    """
    a, b, side = x - 1, y - 1, 2.6 / x
    panels = [
        ([(a, y)], f"{a}·{y}", "upright strip"),
        ([(x, b)], f"{x}·{b}", "flat strip"),
        ([(a, b)], f"{a}·{b}", "overlap"),
        ([(a, y), (x, b)], f"{x * y - 1}", "all but the corner"),
    ]
    sketch = Sketch(frame=Box(-0.3, -1.2, 13.7, y * side + 0.2))
    for n, (blocks, area, words) in enumerate(panels):
        ink, left = sketch.piece(), 3.6 * n
        for i, j in itertools.product(range(x), range(y)):
            fill = TINT[LEFT] if any(i < wide and j < high for wide, high in blocks) else PAPER
            u, v = left + i * side, j * side
            ink.box((u, v, u + side, v + side), fill, GREY if fill is PAPER else COLOUR[LEFT])
        ink.text((left + 1.3, -0.4), area, size=0.4).text((left + 1.3, -0.95), words, GREY)
        if n:
            ink.text((left - 0.5, y * side / 2), "+−="[n - 1], size=0.5)
    return render(sketch, "{} + {} − {} = {}".format(*(area for _, area, _ in panels)))
