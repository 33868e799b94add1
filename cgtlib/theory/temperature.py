"""Hot positions: stops, mean and temperature; cooling and heating."""

from collections.abc import Callable
from fractions import Fraction

from cgtlib.core import (
    ZERO,
    GameLike,
    Value,
    add,
    closed,
    from_options,
    game,
    memoised,
    multiple,
    negate,
    parts_of,
    searching,
    value_stops,
)
from cgtlib.theory.thermographs import Thermograph, as_tax, thermograph


def stops(g: GameLike) -> tuple[Fraction, Fraction]:
    """Return the left and the right stop of `g`.

    Play until the position equals a number, with Lazuli making that number as large as she can and
    Ruby as small. The left stop is the number reached if Lazuli starts; the right, if Ruby does.

    >>> stops("{3||2|0}")
    (Fraction(3, 1), Fraction(2, 1))
    """
    return value_stops(game(g).value)


@searching()
def mean(g: GameLike) -> Fraction:
    """Return the mean of `g`: the m for which n copies of `g` stay within a fixed distance of n·m.

    Means add, so a sum is never expanded.

    >>> mean("{4|1}")
    Fraction(5, 2)
    """
    return sum((thermograph(part).mean for part in parts_of(game(g))), Fraction(0))


def temperature(g: GameLike) -> Fraction:
    """Return the temperature of `g`: the least tax on moving at which its stops meet.

    Nobody wants to move in a number, so by convention an integer has temperature −1, and m/2ᵏ in
    lowest terms has −1/2ᵏ.

    >>> temperature("{4|1}"), temperature("*"), temperature("3/4")
    (Fraction(3, 2), Fraction(0, 1), Fraction(-1, 4))
    """
    return thermograph(g).temperature


@searching()
def cool(g: GameLike, t: GameLike) -> Value:
    """Return `g` cooled by the number `t` ≥ 0: the same contest with a tax of `t` on every move.

    That is {Gᴸ cooled − t | Gᴿ cooled + t} up to and including the temperature of `g`, and the mean
    of `g` beyond it. Numbers do not change.

    >>> print(cool("{4|0}", 1), cool("{4|0}", 2), cool("{4|0}", 3))
    {3|1} 2∗ 2
    """
    value, tax = game(g).value, game(as_tax(t)).value
    return _cool(value, tax) if tax.as_fraction() else value


@searching()
def heat(g: GameLike, t: GameLike) -> Value:
    """Return `g` heated by the position `t`: {Gᴸ heated + t | Gᴿ heated − t}.

    The options are those of the canonical form, and numbers do not change.

    >>> print(heat("2*", 2))
    {4|0}
    """
    value, reward = game(g).value, game(t).value
    return value if reward is ZERO else _heat(value, reward)


@searching()
def overheat(g: GameLike, s: GameLike, t: GameLike) -> Value:
    """Return `g` overheated from `s` to `t`: heating that goes on through the fractions.

    An integer n becomes n·s. Anything else becomes {Gᴸ overheated + t | Gᴿ overheated − t}, with
    the options of the canonical form.

    >>> print(overheat("1/2", "1*", 1))
    {1|∗}
    """
    return _overheat(game(g).value, game(s).value, game(t).value)


def _paying(g: Value, reward: Value, change: Callable[[Value], Value]) -> Value:
    """Return {change(Gᴸ) + reward | change(Gᴿ) − reward}."""
    return from_options(
        [add(change(option), reward) for option in g.left],
        [add(change(option), negate(reward)) for option in g.right],
    )


@memoised
def _cool(g: Value, tax: Value) -> Value:
    graph = Thermograph(g)
    if tax.as_fraction() > graph.temperature:
        return closed(graph.mean)
    return _paying(g, negate(tax), lambda option: _cool(option, tax))


@memoised
def _heat(g: Value, t: Value) -> Value:
    return g if g.is_number else _paying(g, t, lambda option: _heat(option, t))


@memoised
def _overheat(g: Value, s: Value, t: Value) -> Value:
    if g.is_number and g.as_fraction().denominator == 1:
        return multiple(int(g.as_fraction()), s)
    return _paying(g, t, lambda option: _overheat(option, s, t))
