"""The figures of Part 10: guesses on trial, alternating rows, and the table of cakes."""

from itertools import product

from cgtlib.core import Form, Position, game, number_name
from cgtlib.pictures.captions import winners
from cgtlib.pictures.palette import GREY, INK, OUTCOME_TINT
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.nim import Nim
from cgtlib.rulesets.toppling_dominoes import TopplingDominoes

from .games import cutcake

COLUMNS = 24


def _tested(row: TopplingDominoes, guess: Position, name: str) -> Drawing:
    sketch = Sketch(frame=Box(0, -0.4, 12, 4.2))
    sketch.fit(row.to_sketch(), Box(0, 1.9, 8, 4.2))
    sketch.piece().text((8.3, 3), f"− {name}", INK, 0.6, "left")
    said = winners(sketch, row - guess, (3.6, 0.6))
    verdict = f"The guess {'passes' if row == guess else 'fails'}."
    sketch.piece().text((7.4, 0.6), verdict, INK, 0.4, "left", bold=True)
    return render(sketch, f"{row.row} − {name}. {said} {verdict}")


def trial(blue: int, red: int, a: int, b: int) -> Drawing:
    """Draw a row of dominoes less the guess {a|b}, and say who wins the difference.

    >>> trial(3, 2, 2, -1)
    BBBRR − {2|−1}. If Lazuli starts, Ruby wins. If Ruby starts, Lazuli wins. The guess passes.
    """
    name = f"{{{a}|{b}}}".replace("-", "−")
    return _tested(TopplingDominoes("B" * blue + "R" * red), Form([a], [b]), name)


def against_a_heap(pairs: int, heap: int) -> Drawing:
    """Draw an alternating row less a Nim heap, and say who wins the difference."""
    return _tested(TopplingDominoes("BR" * pairs), Nim(heap), f"heap of {heap}")


def blue_ends(reds: int, sixteenths: int) -> Drawing:
    """Draw an alternating row with blue ends less a fraction, and say who wins the difference.

    >>> blue_ends(2, 4)
    BRBRB − 1/4. If Lazuli starts, Ruby wins. If Ruby starts, Lazuli wins. The guess passes.
    """
    guess = game(f"{sixteenths}/16").value
    return _tested(TopplingDominoes("BR" * reds + "B"), guess, str(guess))


def cakes(rows: int) -> Drawing:
    """Draw the values of the cakes of up to so many rows, with a gap between unequal values."""
    sketch, side = Sketch(frame=Box(-0.9, -5.3, 13.4, 0.9)), 0.54
    piece = sketch.piece().text((side * (COLUMNS + 1) / 2, 0.6), "columns", GREY, 0.3)
    piece.text((-0.5, -side), "rows", GREY, 0.26)
    for c in range(1, COLUMNS + 1):
        piece.text((side * c, 0), str(c), GREY, 0.26)
    for r in range(1, rows + 1):
        piece.text((0.05, -side * r), str(r), GREY, 0.26)
    values = {
        size: cutcake(size).value for size in product(range(1, rows + 1), range(1, COLUMNS + 1))
    }
    for (r, c), value in values.items():
        x, y, half = side * c, -side * r, side / 2
        left, top = (0.07 * (values.get(near) is not value) for near in ((r, c - 1), (r - 1, c)))
        square = x - half + left, y - half - 0.01, x + half + 0.01, y + half - top
        piece.box(square, OUTCOME_TINT[value.outcome])
        piece.text((x + 0.03, y - 0.03), number_name(value.as_fraction()), INK, 0.26)
    last = ", ".join(str(values[rows, c]) for c in range(1, COLUMNS + 1))
    return render(sketch, f"A table of cakes. Row {rows} reads {last}.")
