"""Thermographs: a position's two stops, followed as the tax on moving rises.

A wall only ever runs straight up or leans inwards at 45°, so it is a staircase of *shoulders*. The
shoulder `(a, b)` is the line min(a, b − t): upright at `a`, then leaning. At tax t the wall stands
at its best shoulder, or at the mast if that is better. Each player's shoulders are scored from her
own side (Ruby's are negated), so that one rule serves both, and in whole units of `1/scale`, which
is exact and many times faster than `Fraction`.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Player,
    Value,
    brief,
    checked_player,
    closed,
    exact,
    game,
    memoised,
    sides_of,
)

Shoulders = list[tuple[int, int]]
Point = tuple[Fraction, Fraction]


class _Walls(NamedTuple):
    scale: int
    temperature: int
    mast: int
    left: Shoulders
    right: Shoulders


class Thermograph:
    """The stops of a position under every tax t ≥ 0, as `thermograph` returns them.

    The two walls meet at the height `temperature`, and go on up as one mast over the `mean`.
    """

    __slots__ = ("_walls", "value")

    def __init__(self, g: GameLike) -> None:
        self.value = game(g).value
        self._walls = _walls(self.value)

    @property
    def mean(self) -> Fraction:
        """The number that the mast stands over."""
        return Fraction(self._walls.mast, self._walls.scale)

    @property
    def temperature(self) -> Fraction:
        """The height at which the walls meet; by convention, below zero for a number."""
        if self.value.is_number:
            return Fraction(-1, self.mean.denominator)
        return Fraction(self._walls.temperature, self._walls.scale)

    def stops(self, t: GameLike = 0) -> tuple[Fraction, Fraction]:
        """Return where the left and the right wall stand at height `t`."""
        return self.wall(LEFT, t), self.wall(RIGHT, t)

    def wall(self, player: Player, t: GameLike) -> Fraction:
        """Return where the wall of `player` stands at height `t`: her stop under that tax."""
        scale = self._walls.scale
        mast, shoulders = self._side(player)
        tax = as_tax(t) * scale
        score = max([Fraction(mast), *(min(Fraction(a), b - tax) for a, b in shoulders)])
        return Fraction(player.sign * score, scale)

    def corners(self, player: Player) -> list[Point]:
        """Return the wall of `player` as (value, t) points, from her stop to the mast's foot."""
        scale, top = self._walls.scale, self._walls.temperature
        mast, shoulders = self._side(player)
        uprights = [a for a, _ in shoulders] + [mast]
        points = [(uprights[0], 0)]
        for (a, b), following in zip(shoulders, uprights[1:], strict=True):
            points += [(a, b - a), (following, b - following)]
        distinct = dict.fromkeys([*points, (mast, top)])
        return [(Fraction(player.sign * x, scale), Fraction(t, scale)) for x, t in distinct]

    def _side(self, player: Player) -> tuple[int, Shoulders]:
        mast = checked_player(player).sign * self._walls.mast
        return mast, self._walls.left if player is LEFT else self._walls.right

    def __str__(self) -> str:
        numbers = *self.stops(), self.mean, self.temperature
        return "stops {} and {}, mean {}, temperature {}".format(*map(brief, map(closed, numbers)))

    def __repr__(self) -> str:
        return f"<thermograph with {self}>"


def thermograph(g: GameLike) -> Thermograph:
    """Return the thermograph of `g`: the stops of `g` cooled by t, for every t ≥ 0.

    It is built from the options' thermographs, once for each subposition of the canonical form.
    `draw.thermograph` draws it.

    >>> graph = thermograph("{3||2|0}")
    >>> graph
    <thermograph with stops 3 and 2, mean 2, temperature 1>
    >>> graph.stops("1/2")
    (Fraction(5, 2), Fraction(2, 1))
    """
    return Thermograph(g)


def as_tax(t: GameLike) -> Fraction:
    """Return `t` as a fraction, refusing what cannot be a tax."""
    tax = exact(t)
    if tax < 0:
        raise CgtError(f"A tax on moving is 0 or more, not {tax}. To pay for moves, use heat.")
    return tax


def _walls(g: Value) -> _Walls:
    if (named := g.closed) is None:
        return _walls_from_options(g)
    # A number, perhaps with ups and stars that the least tax wipes out: a bare mast.
    mast, scale = named.number.as_integer_ratio()
    return _Walls(scale, 0, mast, [], [])


@memoised
def _walls_from_options(g: Value) -> _Walls:
    # The options' order does not matter here, and `g.left` would spend time on it.
    lefts, rights = [[_walls(option) for option in side] for side in sides_of(g)]
    # Doubled, because two leaning lines meet half way.
    scale = 2 * max([walls.scale for walls in lefts + rights])
    left = _scaffold([(w.right, -w.mast, scale // w.scale) for w in lefts])
    right = _scaffold([(w.left, w.mast, scale // w.scale) for w in rights])
    # A pair of shoulders leaves a gap until the first of their lines cross.
    gaps = [min(a + d, b + c, (b + d) // 2) for a, b in left for c, d in right if a + c > 0]
    top = max(gaps, default=0)
    mast = max([min(a, b - top) for a, b in left])
    return _Walls(
        scale, top, mast, [s for s in left if s[0] > mast], [s for s in right if s[0] > -mast]
    )


def _scaffold(replies: Iterable[tuple[Shoulders, int, int]]) -> Shoulders:
    """Return the most that a player gets by paying the tax and moving to one of her options.

    For each option, `replies` gives the opponent's shoulders and mast there, and the factor that
    brings them to scale. The tax makes an upright line lean, and stands a leaning line upright.
    """
    taxed = []
    for shoulders, mast, factor in replies:
        upright = shoulders[0][0] if shoulders else mast
        for a, b in shoulders:
            taxed.append((-upright * factor, -a * factor))
            upright = b
        taxed.append((-upright * factor, -mast * factor))
    taxed.sort(reverse=True)
    best = taxed[:1]
    for shoulder in taxed:
        if shoulder[1] > best[-1][1]:
            best.append(shoulder)
    return best
