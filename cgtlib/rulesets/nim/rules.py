"""Nim, where a move takes counters from one heap, and Poker-Nim, where it may add some."""

from __future__ import annotations

import re
import reprlib
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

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
from cgtlib.core.move_words import COUNTERS, moves_said
from cgtlib.core.phrases import NUMBER, is_call, unpunctuated, words
from cgtlib.theory.impartial import heap_size, nim_sum

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

LARGEST_STAND_IN = 300
_WORDS = COUNTERS | {
    "pile|row": "heap",
    "number|reduce|change|move|down": "",
    "of size|with": "of",
    "(?:new )?size": "to",
    "off|out of|in": "from",
    "everything": "all",
}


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

    move_words = _WORDS
    text_format = 'the sizes of the heaps, such as "3, 4, 5"'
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

    def separate_parts(self) -> list[Nim]:
        if self._reserve:  # Every heap shares it.
            return [self]
        return [Nim(*[0] * heap, size) for heap, size in enumerate(self._heaps) if size]

    def _unlabelled_parts(self) -> list[Position]:
        return [self] if self._reserve else [closed(star=size) for size in self._heaps]

    def normalised(self) -> Nim:
        return self if self._reserve or all(self._heaps) else Nim(*filter(None, self._heaps))

    def value_working(self) -> list[str]:
        from cgtlib.rulesets.nim.working import working

        return working(self._heaps)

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

    @classmethod
    def from_text(cls, text: str) -> Position:
        if is_call(text):
            return super().from_text(text)
        listed = unpunctuated(text)
        if listed[:1] + listed[-1:] in ("()", "[]"):
            listed = listed[1:-1]
        sizes = re.sub(r"^(nim|heaps?|piles?)( of)? ", "", words(listed))
        if not re.fullmatch(rf"{NUMBER}(?: (?:and |\+ )?{NUMBER})*", sizes):
            raise CgtError(f"{reprlib.repr(text)} is not a list of heaps. Give {cls.text_format}.")
        return cls(*[int(size) for size in sizes.split() if size not in ("and", "+")])

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        heap, left = move.label
        size = self._heaps[heap]
        change = f"{size - left} from" if left < size else f"add {left - size} to"
        for it in f"heap {heap}", f"{heap + 1}th heap", f"[heap of] {size}", f"{size} heap":
            yield from (f"[take] {change} {it}", f"[from] {it} take {size - left}")
            yield from (f"[from] {it} {to} {left}" for to in ("to", "leave"))
            yield f"leave {left} from {it}"
            yield from () if left else (f"[take] all from {it}", f"[from] {it} take all")

    def moves_meant(self, player: Player, text: str) -> list[Move]:
        """Read a move in words, or the heaps that it leaves."""
        # A heap may be huge, so only the moves that the text's numbers allow are made.
        numbers = {0, *map(int, re.findall(NUMBER, words(text))[:3])}
        labels = {
            (heap, left)
            for heap, size in enumerate(self._heaps)
            for n in numbers
            for left in (n, size - n, size + n)
        }
        found = moves_said(self, player, text, self._moves_among(sorted(labels)))
        with suppress(CgtError):
            left = Nim.from_text(re.sub(r"(?i)^\s*(leave|move to) ", "", text))
            assert isinstance(left, Nim)
            # A pair that is a label already is not also shuffled in search of a second meaning.
            is_label = len(left.heaps) == 2 and words(text)[0] in "([0123456789"
            is_label = is_label and self._allows(*left.heaps)
            found += self._moves_among(self._labels_leaving(left.heaps, is_label))
        return found

    def _moves_among(self, labels: list[tuple[int, int]]) -> list[Move]:
        return [self._move(*label) for label in labels if self._allows(*label)]

    def _allows(self, heap: int, new_size: int) -> bool:
        size = self._heaps[heap] if 0 <= heap < len(self._heaps) else None
        return size is not None and new_size != size and 0 <= new_size <= size + self._reserve

    def _labels_leaving(self, left: tuple[int, ...], in_order: bool) -> list[tuple[int, int]]:
        """Return the label that leaves these heaps: as listed, or failing that in any order."""
        if len(left) == len(self._heaps):
            changed = [(heap, size) for heap, size in enumerate(left) if size != self._heaps[heap]]
            if len(changed) == 1:
                return changed
        before, after = Counter(filter(None, self._heaps)), Counter(filter(None, left))
        gone, new = list((before - after).elements()), list((after - before).elements())
        if in_order or len(gone) != 1 or len(new) > 1:
            return []
        return [(self._heaps.index(gone[0]), sum(new))]

    def move_format(self) -> str:
        return 'a move, in the style of "take 2 from the heap of 7"'

    def why_not_worth(self, value: Value) -> str:
        size, heaps = heap_size(value), [heap for heap in self._heaps if heap]
        if size is None or not (odd := nim_sum(size, *heaps)):
            return ""
        if not size and len(heaps) < 3:  # This much is known before binary is.
            if len(heaps) == 1:
                return "There is a single heap, and whoever starts can take it all."
            return "The two heaps differ, so whoever starts can make them equal and then copy."
        column = f"the column of {1 << odd.bit_length() - 1}s is odd"
        if not size:
            return f"Write the heaps in binary, and {column}: whoever starts can make all even."
        return f"Write the heaps in binary with a heap of {size} under them, and {column}."

    def position_worth(self, value: Value) -> Nim | None:
        size = heap_size(value)
        return None if size is None or size > LARGEST_STAND_IN else Nim(size)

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

    def value_working(self) -> list[str]:
        idle = "The reserve changes nothing: whatever one player adds, the other can take away."
        return [idle, *super().value_working()]

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.nim.picture import paint_poker

        return paint_poker(self)

    def __repr__(self) -> str:
        return f"PokerNim({''.join(f'{size}, ' for size in self._heaps)}reserve={self._reserve})"
