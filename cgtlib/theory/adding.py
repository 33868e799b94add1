"""Adding as one does on paper: value the parts, and use the theorems before expanding anything."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import reduce
from operator import xor
from typing import NamedTuple

from cgtlib.core import ZERO, Form, Position, Sum, Value, brief, closed, negate, number_name

MOST_TERMS = 8


class Shortcut(NamedTuple):
    """What a position comes to by one theorem, and the theorem in words."""

    result: Position
    reason: str


def add_up(parts: Sequence[Position]) -> Iterator[Shortcut]:
    """Yield the lines of an addition. The last is the value, or a form with values for options.

    >>> from cgtlib import game
    >>> print(*next(add_up(game("^ + ^ + *").parts)), sep="  ")
    ⇑∗  Count the ups, with a down as −1: 1 + 1 = 2.
    """
    values = [part.value for part in parts]
    if any(brief(part) != brief(part.value) for part in parts):
        yield Shortcut(_sum(values), "Each part may be replaced by its value.")
    named, rest = [v for v in values if v.closed], list[Value]()
    for value in (v for v in values if not v.closed):
        if negate(value) in rest:
            rest.remove(negate(value))
        else:
            rest.append(value)
    if len(named + rest) < len(values):
        yield Shortcut(_sum(rest + named), "A position and its negative cancel.")
    total = Sum(named).value
    together = _sum(rest + [total] * (total is not ZERO))
    if len(named) > 1 or (rest and named and total is ZERO):
        yield Shortcut(together, _gathering(named))
    if not isinstance(together, Sum):
        return
    if total.is_number and len(rest) == 1:
        reason = f"Nobody needs to move in the number {brief(total)}, so add it to each option."
        yield Shortcut(together.value, reason)
    elif all(map(is_switch, rest)) and (total.is_number or together.value.closed):
        ends = [(g.left[0].as_fraction(), g.right[0].as_fraction()) for g in rest]
        middle = (total + closed(sum((x + y) / 2 for x, y in ends))).value
        stakes = sorted(((x - y) / 2 for x, y in ends), reverse=True)
        centred = [middle, *(Form([t], [-t]).value for t in stakes)]
        reason = "Each switch is its mean ± its temperature, and the numbers add."
        yield Shortcut(_sum(centred[middle is ZERO :]), reason)
        reason = "The players take the switches in turn, the hottest first. Equal ones cancel."
        yield Shortcut(together.value, reason)
    else:
        reason = "A move is a move in one part. Write each option by its value."
        yield Shortcut(by_values(together), reason)


def by_values(g: Position) -> Form:
    """Return `g` with each option replaced by its value."""
    return Form([x.value for x in g.left], [x.value for x in g.right])


def is_switch(g: Value) -> bool:
    """Return whether this is {x | y}, for numbers x > y."""
    if g.closed or not len(g.left) == len(g.right) == 1:
        return False
    return g.left[0].is_number and g.right[0].is_number


def terms(numbers: Iterable[Fraction | int]) -> str:
    """Write a sum of numbers, without the middle of a long one.

    >>> terms([1, Fraction(-1, 2), Fraction(1, 4)])
    '1 − 1/2 + 1/4'
    """
    first, *rest = numbers
    later = [f" {'−' if x < 0 else '+'} {number_name(max(x, -x))}" for x in rest]
    if len(later) > MOST_TERMS:
        later[MOST_TERMS - 2 : -1] = [" + …"]
    return number_name(first) + "".join(later)


def bundles(n: int) -> list[int]:
    """Return the powers of two that add up to n, the largest first."""
    return [1 << k for k in reversed(range(n.bit_length())) if n >> k & 1]


def _sum(values: Sequence[Value]) -> Position:
    return values[0] if len(values) == 1 else Sum(values) if values else ZERO


def _gathering(named: list[Value]) -> str:
    """Say how numbers, ups and stars are each added."""
    forms = [value.closed for value in named if value.closed]
    numbers = [form.number for form in forms if form.number]
    ups, stars = [form.ups for form in forms if form.ups], [f.star for f in forms if f.star]
    said = []
    if len(numbers) > 1:
        said.append(f"The numbers add: {terms(numbers)} = {number_name(sum(numbers))}.")
    if len(ups) > 1:
        said.append(f"Count the ups, with a down as −1: {terms(ups)} = {number_name(sum(ups))}.")
    if len(stars) > 1 and set(stars) == {1}:
        said.append("Stars cancel in pairs, since ∗ + ∗ = 0.")
    elif len(stars) > 1:
        split = "; ".join(terms(bundles(n)) for n in stars[:6]) + "; …" * (len(stars) > 6)
        total = reduce(xor, stars)
        left = f"{terms(bundles(total))} = {total}" if total.bit_count() > 1 else str(total)
        said.append(
            f"Nimbers add by nim-sum. In powers of two, the sizes are {split}. "
            f"Equal powers cancel in pairs, which leaves {left}."
        )
    if said or any(value is ZERO for value in named):
        return " ".join(said) or "Adding 0 changes nothing."
    return "A number, ups and a star are written side by side."
