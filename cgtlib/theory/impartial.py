"""Impartial games, where both players have the same moves: nimbers, mex and Grundy values."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from cgtlib import definitions
from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Position,
    Sum,
    Value,
    brief,
    closed,
    game,
    identical,
    identity,
    listed,
    memoised,
    searching,
    spend,
    whole,
)


class Period(NamedTuple):
    """From the heap of size `start` on, the Grundy values repeat every `length` heaps."""

    start: int
    length: int


class GrundySequence(ABC):
    """The Grundy values of one game's heaps, worked out until they are proved to repeat."""

    def __init__(self, rule: tuple[int, ...]) -> None:
        self.rule, self.values = rule, [0]
        self.period: Period | None = None

    @abstractmethod
    def grow(self) -> None:
        """Work out some more values, and set `period` if they prove one."""

    def __getitem__(self, heap: int) -> int:
        while heap >= len(self.values) and self.period is None:
            self.grow()
        if self.period and heap >= self.period.start:
            heap = self.period.start + (heap - self.period.start) % self.period.length
        return self.values[heap]

    @searching()
    def find_period(self) -> Period:
        while self.period is None:
            self.grow()
        return self.period


def nimber(n: int) -> Value:
    """Return ∗n, the value of a Nim heap of n counters: {0, ∗, …, ∗(n−1) | the same}.

    >>> nimber(3), nimber(3).left, (nimber(104) + nimber(45)).value
    (∗3, (0, ∗, ∗2), ∗69)
    """
    return closed(star=whole(n, "The n in ∗n"))


def nim_sum(*sizes: int) -> int:
    """Return the sum in binary without carries, so that ∗a + ∗b = ∗nim_sum(a, b).

    >>> nim_sum(3, 4, 5)
    2
    """
    return reduce(operator.xor, [whole(n, "Each term of a nim-sum") for n in sizes], 0)


def mex(values: Iterable[int]) -> int:
    """Return the least non-negative integer missing from `values`.

    >>> mex([0, 1, 2, 4, 30])
    3
    """
    given = listed(values, "mex takes one list of whole numbers, as in mex([0, 1, 4]).")
    return definitions.mex({whole(n, "Each number given to mex") for n in given})


@searching()
def grundy(g: GameLike) -> int:
    """Return the Grundy value of an impartial position: the n for which it equals ∗n.

    It is the mex of the options' Grundy values. A partizan position is refused.

    >>> grundy("{0, *, *4 | 0, *, *4}")
    2
    """
    g = game(g)
    if (unfair := _partizan_part(g)) is not None:
        where = (
            "it" if identity(unfair) == identity(g) else f"play can reach {brief(unfair)}, which"
        )
        raise CgtError(
            f"{brief(g)} has no Grundy value, because it is partizan: {where} offers {LEFT} and "
            f"{RIGHT} different options. Ask for its .value instead."
        )
    n = heap_size(g.value)
    assert n is not None  # The Sprague–Grundy theorem.
    return n


def is_impartial(g: GameLike) -> bool:
    """Return whether both players have the same options, here and wherever play can lead.

    This is about the form: {−1|1} equals the nimber 0, but is partizan.

    >>> is_impartial("* + *2"), is_impartial("{-1|1}")
    (True, False)
    """
    return _partizan_part(game(g)) is None


@memoised
def _partizan_part(g: Position) -> Position | None:
    """Return a position within g where the players' options differ, if there is one."""
    if isinstance(g, Value) and g.closed:
        return None if heap_size(g) is not None else g
    if (known := g._impartial) is not None:
        return None if known else g
    if not isinstance(g, Sum) and not (_among(g.left, g.right) and _among(g.right, g.left)):
        return g
    for inner in g.parts if isinstance(g, Sum) else g.left:
        if (unfair := _partizan_part(inner)) is not None:
            return unfair
    return None


def _among(these: tuple[Position, ...], those: tuple[Position, ...]) -> bool:
    """Return whether each of these is identical to one of those."""
    idents = {identity(h) for h in those}
    others = [g for g in these if identity(g) not in idents]
    spend(len(others) * len(those))
    return all(any(identical(g, h) for h in those) for g in others)


def heap_size(value: Value) -> int | None:
    """Return n if the value is ∗n, and None if it is not a nimber."""
    name = value.closed
    return name.star if name and not (name.number or name.ups) else None
