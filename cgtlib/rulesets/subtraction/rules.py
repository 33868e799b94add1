"""Subtraction games: one heap, and a fixed set of amounts that a move may take."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING, Any

from cgtlib.core import (
    CgtError,
    Move,
    Player,
    Position,
    Sum,
    Value,
    checked_player,
    closed,
    listed,
    spend,
    whole,
)
from cgtlib.core.move_words import COUNTERS
from cgtlib.core.phrases import is_call, unpunctuated
from cgtlib.theory.impartial import GrundySequence, Period, heap_size

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

LARGEST_STAND_IN = 10


class Subtraction(Position):
    """A heap from which either player may take any one of the amounts in `takes`.

    A move's label is the number taken. The Grundy values repeat sooner or later, and once the
    repeat is found a heap of any size has its value at once. Several heaps give their `Sum`.

    >>> Subtraction({2, 3}, 4).value, Subtraction({2, 3}, 10**18).value
    (∗2, 0)
    >>> Subtraction({2, 4, 7}, 20).period
    Period(start=8, length=3)
    """

    move_words = COUNTERS | {"heap of|move|go|reduce": "", "(?:to|and) leave": "leave"}
    text_format = 'the amounts and then the heap, such as "{2, 3}, 10"'
    _impartial = True

    def __new__(cls, *given: Any, **named: Any) -> Any:
        if len(given) <= 2:
            return super().__new__(cls)
        first = cls(*given[:2], **named)
        return Sum([first, *[cls(first.takes, heap) for heap in given[2:]]])

    def __init__(self, takes: Iterable[int], heap: int, *more: int) -> None:
        given = listed(takes, "The set of amounts comes first, as in Subtraction({2, 3}, 10).")
        amounts = {whole(n, "A move has to take something, so each amount", least=1) for n in given}
        self._takes, self._heap = tuple(sorted(amounts)), whole(heap, "The size of the heap")
        if not amounts:
            raise CgtError("The set of amounts is empty. Give at least one, as in {2, 3}.")

    @property
    def takes(self) -> tuple[int, ...]:
        """The amounts that may be taken, smallest first."""
        return self._takes

    @property
    def heap(self) -> int:
        """The number of counters."""
        return self._heap

    @property
    def period(self) -> Period:
        """Where the Grundy values of this game's heaps start to repeat, and their least period."""
        return _sequence(self._takes).find_period()

    @property
    def key(self) -> tuple[tuple[int, ...], int]:
        return self._takes, self._heap

    def moves(self, player: Player) -> Iterator[Move]:
        checked_player(player)
        for take in self._takes:
            if take <= self._heap:
                yield Move(take, self._altered(_heap=self._heap - take), f"take {take}")

    def find_value(self) -> Value:
        return closed(star=_sequence(self._takes)[self._heap])

    def value_working(self) -> list[str]:
        from cgtlib.rulesets.subtraction.working import working

        return working(self)

    def _height(self) -> int:
        return self._heap // self._takes[0]

    @classmethod
    def from_text(cls, text: str) -> Position:
        if is_call(text):
            return super().from_text(text)
        if not re.fullmatch(r"[{\[(].*[}\])](\s*,\s*[0-9]+)+", arguments := unpunctuated(text)):
            raise CgtError(f"A subtraction game is typed as {cls.text_format}.")
        return super().from_text(f"{cls.__name__}({arguments})")

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        take, heap, left = move.label, self._heap, self._heap - move.label
        yield from (f"[take] {take} [from {heap}] [leave {left}]", f"from {heap} take {take}")
        yield from (f"leave {left}", f"[from] [{heap}] to {left}", f"{left} left")

    def move_format(self) -> str:
        return "the number of counters to take"

    def position_worth(self, value: Value) -> Subtraction | None:
        size = heap_size(value)
        if size is None or size > LARGEST_STAND_IN:
            return None
        # A heap from which any amount may be taken is a Nim heap.
        return Subtraction(range(1, size + 1) or self._takes, size)

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.subtraction.picture import paint

        return paint(self)

    def __repr__(self) -> str:
        return f"Subtraction({{{', '.join(map(str, self._takes))}}}, {self._heap})"


class _Sequence(GrundySequence):
    def grow(self) -> None:
        """Work out half as many values again by the mex rule, and look for a repeat."""
        values, takes = self.values, self.rule
        for heap in range(len(values), len(values) * 3 // 2 + 16):
            spend(1 + len(takes) // 16)
            options = {values[heap - take] for take in takes if take <= heap}
            values.append(next(n for n in count() if n not in options))
        # A run as long as the largest amount settles all that follows. So if the latest run has
        # come up before, the values repeat, and its nearest twin is one least period back.
        backwards, run = "".join(map(chr, reversed(values))), takes[-1]
        if (length := backwards.find(backwards[:run], 1)) > 0:
            start = len(values) - run - length
            while start and values[start - 1] == values[start - 1 + length]:
                start -= 1
            self.period = Period(start, length)


_sequence = lru_cache(maxsize=16)(_Sequence)
