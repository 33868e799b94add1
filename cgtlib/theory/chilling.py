"""Chilling, which is cooling by 1, in games that count points."""

from collections.abc import Iterable

from cgtlib.core import ZERO, Negative, Position, Value, brief, closed, parts_of
from cgtlib.theory.temperature import cool, mean


def counts_points(g: Position) -> bool:
    """Return whether some part of `g` belongs to a game that ends with a count.

    >>> from cgtlib import Corridor, Nim
    >>> counts_points(Negative(Corridor(2))), counts_points(Negative(Nim(2)))
    (True, False)
    """
    return any(
        counts_points(part.original)
        if isinstance(part, Negative)
        else type(part).final_score is not Position.final_score
        for part in parts_of(g)
    )


def chilled_name(parts: Iterable[Position]) -> str:
    """Write the chilled value of a sum by its scales: a number, ups and a star, and the rest.

    >>> from cgtlib import game
    >>> chilled_name(map(game, ["{1|*}", "{3|{2|0}}", "{5|{4|0}}"]))
    '13/2 + ↑ + tiny 2'
    """
    number, arrows = ZERO, ZERO
    rest: list[Value] = []
    for part in parts:
        middle = closed(mean(part))
        number, extra = (number + middle).value, (cool(part, 1) - middle).value
        if extra.closed:
            arrows = (arrows + extra).value
        elif (twin := next((i for i, x in enumerate(rest) if x is -extra), None)) is not None:
            del rest[twin]
        else:
            rest.append(extra)
    terms = [brief(x) for x in (number, arrows, *rest) if x is not ZERO]
    return " + ".join(terms).replace("+ ±", "± ") or "0"
