"""Values smaller than every positive number: ups, tinies, dicotic positions and their weights."""

from functools import reduce
from math import floor

from cgtlib.core import (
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

    It is the W for which g and W·↑ have one outcome beside any position and a remote enough star.
    Every dicotic position has one, and so do some other infinitesimals. Whoever is two ahead
    wins: a weight of 2 or more makes g positive.

    >>> [atomic_weight(g) for g in ("^*", "*2", "tiny 1", "{^^|v}", "{^^|vv}")]
    [1, 0, 0, 1/2, ∗]
    """
    g = game(g)
    weights = [w for part in parts_of(g) if (w := weight_if_any(part.value)) is not None]
    if len(weights) == len(parts_of(g)):
        return reduce(add, weights)
    if (weight := weight_if_any(g.value)) is not None:
        return weight
    why = (
        "no number of ups can stand in for it" if is_infinitesimal(g) else "it is not infinitesimal"
    )
    raise CgtError(f"A position worth {brief(g.value)} has no atomic weight: {why}.")


def weight_if_any(g: Value) -> Value | None:
    """Return the atomic weight of g, or None if it has none.

    Beside a dicotic position, such as W·↑ and a star, a positive number plays just as a vast
    number of ups does. So g has a weight exactly when that vast number drops out of the calculus.
    """
    vast = 100 * max(g.height, 10**6)  # One size for nearly all, so that they share their work.
    weight = _weight(g, vast)
    return weight if weight.height < vast // 2 else None


@memoised
def _weight(g: Value, vast: int) -> Value:
    """The atomic weight calculus: the weight is {w(Gᴸ) − 2 | w(Gᴿ) + 2}, unless that is an
    integer. Then a remote star picks among the integers that fit between those options."""
    if g.closed:
        number, arrows, _ = g.closed
        return closed(vast if number > 0 else -vast if number < 0 else arrows)
    left = [add(_weight(option, vast), closed(-2)) for option in g.left]
    right = [add(_weight(option, vast), closed(2)) for option in g.right]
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
