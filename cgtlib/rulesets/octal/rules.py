"""Octal games: knock down pins that stand together in a row, which may split it in two."""

from __future__ import annotations

import re
import reprlib
from collections.abc import Hashable, Iterator
from functools import reduce
from itertools import accumulate
from operator import xor
from typing import TYPE_CHECKING, ClassVar, Self

from cgtlib.core import (
    CgtError,
    Move,
    Player,
    Position,
    TooLarge,
    Value,
    checked_player,
    closed,
    memoised,
    spend,
    whole,
)
from cgtlib.rulesets.octal.sequence import Digits, sequence, ways
from cgtlib.theory.impartial import Period

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

MOST_DIGITS, MOST_LISTED = 100, 8

Row = tuple[int, int]  # The number of its first pin, and how many pins it has.


class Octal(Position):
    """A heap, set out as a row of pins, in the game with this octal code. Kayles is "0.77".

    The kth digit after the point says when k pins that stand together may be taken. It adds 1 if
    they may be the whole row, 2 if they may be at one end, and 4 if they may split the row in two.
    A 4 before the point lets a move split a row and take nothing. More heaps may follow the first.
    A move's label is its first and last pin, counted from 0, or (n, n − 1) to split before pin n.

    >>> Octal("0.77", 11).value, Octal("0.77", 3, 7).value, Octal("0.77", 10**18).value
    (∗6, ∗, ∗)
    >>> Octal("0.07", 0).period
    Period(start=53, length=34)
    """

    move_words: ClassVar = {"knock down|take|remove": "", "pins": "pin"}
    text_format = "the code and then the heaps, such as Octal('0.77', 3, 5)"
    _impartial = True
    _lead = 0  # The digit before the point.

    def __init__(self, code: str, heap: int, *more: int) -> None:
        self._lead, self._digits = _read_code(code)
        sizes = [whole(size, "The size of a heap") for size in (heap, *more)]
        starts = accumulate([size + 1 for size in sizes], initial=0)
        self._rows: tuple[Row, ...] = tuple(r for r in zip(starts, sizes, strict=False) if r[1])
        self._places = sum(sizes) + len(more)  # Only the picture cares.

    @property
    def code(self) -> str:
        """The octal code."""
        return f"{self._lead}." + "".join(map(str, self._digits))

    @property
    def _rule(self) -> Digits:
        return self._lead, *self._digits

    @property
    def heaps(self) -> tuple[int, ...]:
        """The number of pins in each row that stands, from the left."""
        return tuple(size for _, size in self._rows)

    @property
    def period(self) -> Period:
        """Where the Grundy values of single heaps start to repeat, and their least period.

        It is proved by Guy and Smith's theorem. If the budget runs out first, it is refused.
        """
        known = sequence(self._rule)
        try:
            return known.find_period()
        except TooLarge as error:
            raise TooLarge(
                f"No period was found for {self.code} in its first {len(known.values):,} heaps. "
                f"Nobody knows whether every octal game has one. {error}"
            ) from None

    @property
    def key(self) -> Hashable:
        return self._rule, self._rows

    def moves(self, player: Player) -> Iterator[Move]:
        checked_player(player)
        for i, (start, size) in enumerate(self._rows):
            for before, take in ways(self._rule, size):
                first, last = start + before, start + before + take - 1
                left = [
                    row for row in [(start, before), (last + 1, size - before - take)] if row[1]
                ]
                pins = f"pin {first}" if take == 1 else f"pins {first} to {last}"
                after = self._altered(_rows=(*self._rows[:i], *left, *self._rows[i + 1 :]))
                phrase = f"knock down {pins}" if take else f"split between pins {last} and {first}"
                yield Move((first, last), after, phrase)

    def separate_parts(self) -> list[Self]:
        return [self._altered(_rows=(row,)) for row in self._rows]

    def _unlabelled_parts(self) -> list[Self]:
        return [self._altered(_rows=((0, size),)) for size in self.heaps]

    def find_value(self) -> Value:
        return closed(star=reduce(xor, map(sequence(self._rule).__getitem__, self.heaps), 0))

    def value_working(self) -> list[str]:
        from cgtlib.rulesets.octal.working import working

        return working(self)

    def why_not_worth(self, value: Value) -> str:
        if value != 0 or self.value == 0 or not 1 < len(self._rows) <= MOST_LISTED:
            return ""
        sizes = ", ".join(str(sequence(self._rule)[size]) for size in self.heaps)
        return f"The rows have Grundy values {sizes}, and the nim-sum of those is not 0."

    def _height(self) -> int:
        if self._digits[0] in (3, 7):  # The pins can fall one at a time, from an end.
            return sum(2 * size - 1 if self._lead else size for size in self.heaps)
        return sum(_longest_game(self._rule, size) for size in self.heaps)

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        first, last = move.label
        if last < first:
            yield from (f"split {where}" for where in (f"after pin {last}", f"before pin {first}"))
            return
        for a, b in (first, last), (last, first):
            yield f"pin {a} [to {a}]" if a == b else f"pin {a} to {b}"
            yield from [f"pin {a} and {b}"] if last == first + 1 else ()

    def move_format(self) -> str:
        split = ', or else "split after pin 3"' if self._lead else ""
        return f'the pins to knock down, by their numbers: "pin 3" or "pins 3 to 4"{split}'

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.octal.picture import paint

        return paint(self, self._rows, self._places)

    def __repr__(self) -> str:
        return f'Octal("{self.code}", {", ".join(map(str, self.heaps or [0]))})'


@memoised
def _longest_game(digits: Digits, heap: int) -> int:
    longest = 0
    for before, take in ways(digits, heap):
        spend(1)
        rows = before, heap - before - take
        longest = max(longest, 1 + sum([_longest_game(digits, size) for size in rows]))
    return longest


def _read_code(code: object) -> tuple[int, Digits]:
    found = (
        re.fullmatch(r"([04]?)[.·⋅,](\S+)", str(code).strip()) if type(code) is not int else None
    )
    if not found:
        raise CgtError(
            f'An octal code is 0 or 4, a point and digits, as in "0.77", not {reprlib.repr(code)}.'
        )
    if stray := re.search("[^0-7]", found[2]):
        raise CgtError(
            f"Digit {stray.start() + 1} after the point is {stray[0]!r}. Each must be from 0 to 7."
        )
    if len(digits := found[2].rstrip("0") or "0") > MOST_DIGITS:
        raise TooLarge(f"An octal code has at most {MOST_DIGITS} digits.")
    return int(found[1] or 0), tuple(map(int, digits))
