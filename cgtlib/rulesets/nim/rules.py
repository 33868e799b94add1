"""Nim, where a move takes counters from one heap, and Poker-Nim, where it may add some."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Self

from cgtlib.core import (
    CgtError,
    Move,
    Player,
    Position,
    Value,
    add,
    checked_player,
    closed,
    spend,
    whole,
    wins_moving_first,
)
from cgtlib.theory.impartial import heap_size, nim_sum

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

__all__ = ["Nim", "PokerNim"]


class Nim(Position):
    """Heaps of counters. Either player may take as many as she likes from any one heap.

    A move's label is `(heap, new_size)`, with the heaps numbered from 0. An emptied heap keeps
    its place. By Bouton's theorem the value is the nimber of the heaps' nim-sum, so the size of
    a heap costs nothing.

    >>> from cgtlib import LEFT, winning_moves
    >>> Nim(3, 4, 5).value
    ∗2
    >>> winning_moves(Nim(3, 4, 5), LEFT)
    [<Move (0, 1): take 2 from the heap of 3>]
    """

    _impartial = True
    _reserve = 0  # Nim is Poker-Nim with nothing to add.

    def __init__(self, *heaps: int) -> None:
        if any(isinstance(heap, list | tuple | range) for heap in heaps):
            raise CgtError("Give the heaps one by one, as in Nim(3, 4, 5) or Nim(*sizes).")
        self._heaps = tuple([whole(size, "The size of a heap") for size in heaps])

    @property
    def heaps(self) -> tuple[int, ...]:
        """The number of counters in each heap."""
        return self._heaps

    @property
    def key(self) -> Hashable:
        return self._heaps

    def moves(self, player: Player) -> Iterator[Move]:
        checked_player(player)
        for heap, size in enumerate(self._heaps):
            yield from (self._move(heap, smaller) for smaller in range(size))
        for heap, size in enumerate(self._heaps):
            yield from (self._move(heap, size + more + 1) for more in range(self._reserve))

    def _move(self, heap: int, new_size: int) -> Move:
        spend(20 + len(self._heaps) // 8)
        size, after = self._heaps[heap], object.__new__(type(self))
        after._heaps = (*self._heaps[:heap], new_size, *self._heaps[heap + 1 :])
        after._reserve = self._reserve - max(new_size - size, 0)
        change = f"take {size - new_size} from" if new_size < size else f"add {new_size - size} to"
        return Move((heap, new_size), after, f"{change} the heap of {size}")

    def find_value(self) -> Value:
        spend(len(self._heaps) // 8)
        return closed(star=nim_sum(*self._heaps))

    def _height(self) -> int:
        return sum(self._heaps) + 2 * self._reserve * bool(self._heaps)

    def find_winning_moves(self, player: Player, rest: Value) -> Iterator[Move]:
        total = add(self.value, rest)
        if (excess := heap_size(total)) is not None:
            # Bouton: in each heap, only one new size makes the nim-sum zero.
            sizes = [(size ^ excess, size) for size in self._heaps]
            takes = [heap for heap, (new, old) in enumerate(sizes) if new < old]
            adds = [heap for heap, (new, old) in enumerate(sizes) if 0 < new - old <= self._reserve]
            yield from (self._move(heap, sizes[heap][0]) for heap in takes + adds)
        elif wins_moving_first(total, player):
            yield from super().find_winning_moves(player, rest)

    def __neg__(self) -> Self:
        return self

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.nim.picture import paint

        return paint(self)

    def __repr__(self) -> str:
        return f"Nim({', '.join(map(str, self._heaps))})"


class PokerNim(Nim):
    """Nim in which a player may instead add counters to one heap, from a shared `reserve`.

    Counters that are taken leave the game, so play ends. Adding never helps, because the other
    player can take the same counters off again: the value is that of the heaps in Nim.

    >>> g = PokerNim(1, 2, reserve=5)
    >>> g.value, g.left[-1]
    (∗3, PokerNim(1, 7, reserve=0))
    """

    def __init__(self, *heaps: int, reserve: int = 5) -> None:
        super().__init__(*heaps)
        self._reserve = whole(reserve, "The reserve")

    @property
    def reserve(self) -> int:
        """The number of counters that may still be added."""
        return self._reserve

    @property
    def key(self) -> Hashable:
        return self._heaps, self._reserve

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.nim.picture import paint_poker

        return paint_poker(self)

    def __repr__(self) -> str:
        return f"PokerNim({''.join(f'{size}, ' for size in self._heaps)}reserve={self._reserve})"
