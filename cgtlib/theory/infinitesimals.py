"""Values smaller than every positive number: ups, tinies, dicotic positions and their weights."""

from functools import reduce
from math import ceil, floor

from cgtlib.core import (
    LEFT,
    RIGHT,
    ZERO,
    CgtError,
    GameLike,
    Position,
    Sum,
    Value,
    add,
    at_most,
    brief,
    closed,
    from_options,
    game,
    memoised,
    parts_of,
    remote_star,
    searching,
    tiny_value,
    value_stops,
    whole,
)


def ups(n: int) -> Value:
    """Return n·↑, the sum of n copies of ↑ = {0|∗}. A negative n gives downs.

    >>> ups(2), ups(-3), (ups(1) + ups(-1)).value
    (⇑, 3·↓, 0)
    """
    return closed(ups=whole(n, "The number of ups", None))


@searching()
def tiny(g: GameLike) -> Value:
    """Return tiny g = {0 | {0 | −g}}. For numbers, a larger g gives an infinitely smaller tiny.

    >>> tiny(0), tiny(2), tiny(2).right
    (↑, tiny 2, ({0|−2},))
    """
    return tiny_value(game(g).value)


def miny(g: GameLike) -> Value:
    """Return miny g = {{g | 0} | 0}, the negative of tiny g.

    >>> miny("1/4"), miny("1/4").outcome
    (miny 1/4, negative)
    """
    return -tiny(g)


def is_infinitesimal(g: GameLike) -> bool:
    """Return whether −x < g < x for every positive number x. Zero counts.

    >>> is_infinitesimal("^*"), is_infinitesimal(tiny(2)), is_infinitesimal("1/1024")
    (True, True, False)
    """
    return all(stop == 0 for stop in value_stops(game(g).value))


def is_dicotic(g: GameLike) -> bool:
    """Return whether, here and after any moves, either both players can move or neither can.

    This is about the form as written. The books also say "all-small".

    >>> is_dicotic("^*"), is_dicotic(tiny(2)), is_dicotic("{-1|1}")
    (True, False, False)
    """
    return _is_dicotic(game(g))


@memoised
def _is_dicotic(g: Position) -> bool:
    if isinstance(g, Sum):
        return all(_is_dicotic(part) for part in g.parts)
    if isinstance(g, Value) and g.closed:
        return g.closed.number == 0
    left, right = g.left, g.right
    return bool(left) == bool(right) and all(_is_dicotic(option) for option in left + right)


@searching()
def atomic_weight(g: GameLike) -> Value:
    """Return roughly how many ups g is worth. Weights add, and need not be numbers.

    Whoever is two ahead wins: a weight of 2 or more makes g positive. The value of g must be
    dicotic.

    >>> atomic_weight("^*"), atomic_weight("*2"), atomic_weight("{^^|v}"), atomic_weight("{^^|vv}")
    (1, 0, 1/2, ∗)
    """
    g = game(g)
    parts = [part.value for part in parts_of(g)]
    if all(_is_dicotic(part) for part in parts):
        return reduce(add, [_weight(part) for part in parts], ZERO)
    if _is_dicotic(g.value):
        return _weight(g.value)
    end = _one_sided(g.value)
    player = LEFT if end.left else RIGHT
    where = "is" if end is g.value else f"is {brief(g.value)}, from which play can reach"
    raise CgtError(
        f"Only a dicotic position has an atomic weight. The value of this one {where} "
        f"{brief(end)}, where {player} can move and {player.opponent} cannot."
    )


def _one_sided(g: Value) -> Value:
    """Return a follower, of a value that is not dicotic, in which only one player can move."""
    while not g.closed:
        g = next(option for option in g.left + g.right if not _is_dicotic(option))
    x = g.closed.number
    return closed(ceil(x) if x > 0 else floor(x))


@memoised
def _weight(g: Value) -> Value:
    """The atomic weight calculus: the weight is {w(Gᴸ) − 2 | w(Gᴿ) + 2}, unless that is an
    integer. Then a remote star picks among the integers that fit between those options."""
    if g.closed:
        return closed(g.closed.ups)
    left = [add(_weight(option), closed(-2)) for option in g.left]
    right = [add(_weight(option), closed(2)) for option in g.right]
    weight = from_options(left, right)
    if not weight.is_number or weight.as_fraction().denominator > 1:
        return weight
    far_star = closed(star=remote_star(g))
    if at_most(far_star, g):
        return closed(_greatest_fitting(right))
    if at_most(g, far_star):
        return closed(-_greatest_fitting([-option for option in left]))
    return ZERO


def _greatest_fitting(options: list[Value]) -> int:
    """Return the greatest integer that is less than or confused with each of the options."""
    n = floor(min(value_stops(option)[0] for option in options))
    return n - 1 if any(at_most(option, closed(n)) for option in options) else n
