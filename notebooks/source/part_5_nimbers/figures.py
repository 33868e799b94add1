"""The figures of Part 5: the mex rule at work on a board and on heaps."""

from collections.abc import Iterable

from cgtlib.core import LEFT
from cgtlib.draw.nimbers import mex_bars
from cgtlib.pictures.captions import paragraph
from cgtlib.pictures.palette import COUNTER, FAINT, GOLD, INK, PAPER
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.impartial import grundy

from .games import SIDE, king


def king_values(step: int) -> Drawing:
    """Fill in the king's value on the first few squares, and show the mex rule on the last."""
    here = divmod(step - 1, SIDE)
    options = {move.label: grundy(move.to) for move in king(here).moves(LEFT)}
    sketch = Sketch(frame=Box(0, 0, 12, SIDE))
    ink = sketch.piece()
    for n in range(SIDE * SIDE):
        r, c = square = divmod(n, SIDE)
        fill = GOLD if square == here else COUNTER if square in options else PAPER
        ink.box((c, SIDE - r - 1, c + 1, SIDE - r), fill, FAINT)
        if n < step:
            ink.text((c + 0.5, SIDE - r - 0.5), str(king(square).value), size=0.33)
    x, y = here[1] + 0.5, SIDE - here[0] - 0.5
    for r, c in options:
        dx, dy = c - here[1], here[0] - r
        ink.arrow((x + 0.36 * dx, y + 0.36 * dy), (x + 0.64 * dx, y + 0.64 * dy), INK)
    sizes = ", ".join(map(str, sorted(set(options.values()))))
    reach = f"can reach Grundy value{'s' * (',' in sizes)} {sizes}" if options else "cannot move"
    words = f"From the gold square he {reach}. The mex is {grundy(king(here))}, so he is worth "
    words += f"{king(here).value} there."
    paragraph(sketch, words, Box(SIDE + 0.7, 0, 12, 3.6), size=0.36)
    return render(sketch, f"The king's values, with {step} of {SIDE * SIDE} squares done")


def bars_so_far(takes: Iterable[int], heap: int) -> Drawing:
    """Draw the Grundy values only as far as this heap, and leave the period to be found."""
    return mex_bars(Subtraction(takes, heap), None, finished=False)
