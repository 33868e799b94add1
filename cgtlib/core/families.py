"""The families of values that have names beyond numbers, ups and nimbers."""

from fractions import Fraction

from cgtlib.core.engine import ZERO, from_options, negate
from cgtlib.core.search import searching, spend
from cgtlib.core.value import Value, closed, interned

STAR = closed(0, 0, 1)


@searching()
def tiny_value(g: Value) -> Value:
    """Return tiny g, which is {0 | {0 | −g}}."""
    return from_options([ZERO], [from_options([ZERO], [negate(g)])])


@searching()
def one_petalled(petals: int) -> Value:
    """Return ∗ : petals, a green branch under that many blue ones. It is {0, ∗ : (n−1) | 0}."""
    spend(8 * petals)
    flower = STAR
    for _ in range(petals):
        flower = interned((ZERO, flower), (ZERO,))
    return flower


@searching()
def uptimal_unit(n: int) -> Value:
    """Return ↑ⁿ, which is {0 | −(∗ : (n−1))}, for n ≥ 1."""
    return interned((ZERO,), (negate(one_petalled(n - 1)),))


def _after_zero(g: Value, side: int) -> Value | None:
    """Return x if g is {0|x} (side 0) or {x|0} (side 1)."""
    if g._closed:
        return None
    own, other = g._unfold()[side], g._unfold()[1 - side]
    return other[0] if len(own) == len(other) == 1 and own[0] is ZERO else None


def tiny_index(g: Value, side: int) -> Fraction | None:
    """Return x if g is tiny x (side 0) or miny x (side 1) for a number x > 0."""
    threat = _after_zero(g, side)
    end = None if threat is None else _after_zero(threat, side)
    return abs(end.as_fraction()) if end is not None and end.is_number else None


def uptimal_index(g: Value, side: int) -> int | None:
    """Return n if g is ↑ⁿ (side 0) or ↓ⁿ (side 1) for n ≥ 2."""
    flower, n = _after_zero(g, side), 1
    while flower is not None and flower is not STAR:
        if flower.is_number or (flower._closed and flower._closed.star != 1):
            return None
        own, other = flower._unfold()[side], flower._unfold()[1 - side]
        rest = [option for option in other if option is not ZERO]
        if (len(own), len(other), len(rest)) != (1, 2, 1) or own[0] is not ZERO:
            return None
        flower, n = rest[0], n + 1
    return None if flower is None else n
