"""The theory as the lessons state it. Start reading here.

A position is a pair of sets of positions, and nothing else. This file is slow, and uses no other
part of cgtlib. The rest of the library is fast, and is tested against it.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import count
from typing import NamedTuple


class Game(NamedTuple):
    """{left | right}: the positions that Lazuli can move to, and those that Ruby can."""

    left: frozenset["Game"]
    right: frozenset["Game"]


def form(left: Iterable[Game], right: Iterable[Game]) -> Game:
    """Return {left | right}. The order of the options does not count, nor do repeats."""
    return Game(frozenset(left), frozenset(right))


ZERO = form([], [])
ONE = form([ZERO], [])
STAR = form([ZERO], [ZERO])
UP = form([ZERO], [STAR])


@cache
def height(g: Game) -> int:
    """The most moves that can be made, one after another, by either player."""
    return max((1 + height(option) for option in g.left | g.right), default=0)


@cache
def negative(g: Game) -> Game:
    """−G: the players swap places. So a rule for Lazuli in −G is the rule for Ruby in G."""
    return form(map(negative, g.right), map(negative, g.left))


@cache
def plus(g: Game, h: Game) -> Game:
    """G + H: move in one part, and leave the other alone.

    >>> plus(ONE, negative(ONE)) == form([negative(ONE)], [ONE])
    True
    """
    return form(
        [plus(x, h) for x in g.left] + [plus(g, y) for y in h.left],
        [plus(x, h) for x in g.right] + [plus(g, y) for y in h.right],
    )


@cache
def at_least(g: Game, h: Game) -> bool:
    """G ≥ H: Ruby, starting in G − H, has no good move in either part."""
    return not any(at_least(h, x) for x in g.right) and not any(at_least(y, g) for y in h.left)


def relation(g: Game, h: Game) -> str:
    """How G stands to H. Python's == asks for more than "=" does: the very same form.

    >>> relation(plus(STAR, STAR), ZERO), relation(UP, ZERO), relation(UP, STAR)
    ('=', '>', '||')
    """
    if at_least(g, h):
        return "=" if at_least(h, g) else ">"
    return "<" if at_least(h, g) else "||"


@cache
def lazuli_wins_first(g: Game) -> bool:
    """She wins if she has a move after which Ruby loses. Whoever cannot move loses."""
    return any(not ruby_wins_first(option) for option in g.left)


def ruby_wins_first(g: Game) -> bool:
    return lazuli_wins_first(negative(g))


def outcome(g: Game) -> str:
    """Who wins: Lazuli, Ruby, whoever moves second, or whoever moves first.

    >>> outcome(ONE), outcome(negative(ONE)), outcome(ZERO), outcome(STAR)
    ('positive', 'negative', 'zero', 'fuzzy')
    """
    if lazuli_wins_first(g):
        return "fuzzy" if ruby_wins_first(g) else "positive"
    return "negative" if ruby_wins_first(g) else "zero"


def delete(g: Game) -> Game:
    """Delete one of Lazuli's options, A, if it is dominated: she has another, B ≥ A."""
    for a in g.left:
        if any(at_least(b, a) for b in g.left - {a}):
            return form(g.left - {a}, g.right)
    return g


def bypass(g: Game) -> Game:
    """Bypass one of Lazuli's options, A, if it is reversible: Ruby can answer it with D ≤ G."""
    for a in g.left:
        for d in a.right:
            if at_least(g, d):
                return form((g.left - {a}) | d.left, g.right)
    return g


@cache
def canonical(g: Game) -> Game:
    """Delete and bypass, for both players and at every depth, until nothing changes.

    >>> canonical(form([ZERO, STAR], [STAR])) == UP
    True
    """
    simpler = form(map(canonical, g.left), map(canonical, g.right))
    for _ in "Lazuli", "Ruby":
        simpler = negative(bypass(delete(simpler)))
    return g if simpler == g else canonical(simpler)


@cache
def number(x: Fraction) -> Game:
    """A whole number n is {n−1 | }. A half, quarter, eighth... lies between its two neighbours."""
    if x.denominator.bit_count() > 1:
        raise ValueError(f"No position is worth {x}: its denominator is not a power of two.")
    if x <= 0:
        return ZERO if x == 0 else negative(number(-x))
    step = Fraction(1, x.denominator)
    return form([number(x - step)], [] if step == 1 else [number(x + step)])


def as_number(g: Game) -> Fraction | None:
    """The simplicity rule: G is the first-born number that fits between its options, if any does.

    >>> print(as_number(form([ZERO], [ONE])), as_number(form([STAR], [STAR])), as_number(STAR))
    1/2 0 None
    """
    x = Fraction(0)
    for day in range(height(g) + 1):  # Go down the number tree. G's value is no younger than G.
        too_low = any(at_least(option, number(x)) for option in g.left)
        too_high = any(at_least(number(x), option) for option in g.right)
        if not too_low and not too_high:
            return x
        # Steps are whole while the walk heads away from 0. After its first turn, they halve.
        outward = abs(x) == day and (x >= 0 if too_low else x <= 0)
        step = 1 if outward else Fraction(1, 2 * x.denominator)
        x += step if too_low else -step
    return None


def mex(values: Iterable[int]) -> int:
    """The least of 0, 1, 2... that is missing. {∗a, ∗b... | ∗a, ∗b...} is ∗mex(a, b...).

    >>> mex([0, 1, 2, 4, 30])
    3
    """
    present = set(values)
    return next(n for n in count() if n not in present)


@cache
def left_stop(g: Game) -> Fraction:
    """The score if Lazuli starts, and both play their best until the position is a number.

    >>> switch = form([ONE], [ZERO])
    >>> print(left_stop(switch), right_stop(switch))
    1 0
    """
    x = as_number(g)
    return x if x is not None else max(right_stop(option) for option in g.left)


def right_stop(g: Game) -> Fraction:
    return -left_stop(negative(g))
