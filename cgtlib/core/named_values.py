"""Tinies and the powers of ↑: making them, and knowing them again so as to print their names."""

from fractions import Fraction

from cgtlib.core.engine import ZERO, from_options, negate
from cgtlib.core.players import Player
from cgtlib.core.search import searching, spend
from cgtlib.core.value import Value, closed, interned, sides_of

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


def _after_zero(g: Value, player: Player) -> Value | None:
    """Return x if g is {0|x}, for Lazuli, or {x|0}, for Ruby."""
    if g._closed:
        return None
    own, other = sides_of(g).of(player), sides_of(g).of(player.opponent)
    return other[0] if len(own) == len(other) == 1 and own[0] is ZERO else None


def tiny_index(g: Value, player: Player) -> Fraction | None:
    """Return x if g is tiny x, for Lazuli, or miny x, for Ruby, with a number x > 0."""
    threat = _after_zero(g, player)
    end = None if threat is None else _after_zero(threat, player)
    return abs(end.as_fraction()) if end is not None and end.is_number else None


def uptimal_index(g: Value, player: Player) -> int | None:
    """Return n if g is ↑ⁿ, for Lazuli, or ↓ⁿ, for Ruby, with n ≥ 2."""
    flower, n = _after_zero(g, player), 1
    while flower is not None and flower is not STAR:
        if flower.is_number or (flower._closed and flower._closed.star != 1):
            return None
        own, other = sides_of(flower).of(player), sides_of(flower).of(player.opponent)
        rest = [option for option in other if option is not ZERO]
        if (len(own), len(other), len(rest)) != (1, 2, 1) or own[0] is not ZERO:
            return None
        flower, n = rest[0], n + 1
    return None if flower is None else n
