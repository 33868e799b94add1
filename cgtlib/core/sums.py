"""Sums: positions side by side, where a move is a move in any one of them."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property, reduce
from itertools import accumulate
from typing import TYPE_CHECKING

from cgtlib import core
from cgtlib.core.engine import ZERO, add
from cgtlib.core.errors import CgtError, TooLarge
from cgtlib.core.phrases import NUMBER, unpunctuated, words
from cgtlib.core.players import Player
from cgtlib.core.position import Appraisal, Move, Position, Recipe
from cgtlib.core.search import spend
from cgtlib.core.value import Value

if TYPE_CHECKING:
    from cgtlib.core.convert import GameLike

MAX_PARTS = 100_000
# "The 2nd part" counts from 1, as speech does, and "part 1" from 0, as labels do.
_PART = r"(?:in )?(?:the )?(?:(?P<rank>\w+) part|part (?P<index>\w+))"


class Sum(Position):
    """Positions side by side, kept in order and never simplified. Make one with `+`.

    >>> from cgtlib import game
    >>> g = game("*") + game("*")
    >>> g.parts, g.left, g.value
    ((∗, ∗), (0 + ∗, ∗ + 0), 0)
    """

    def __init__(self, parts: Iterable[GameLike]) -> None:
        flat: list[Position] = []
        if isinstance(parts, str) or not hasattr(parts, "__iter__"):
            raise CgtError("A Sum takes a list of parts. For two, it is simpler to write g + h.")
        for part in parts:
            flat += _flat(core.game(part))
            _check_size(len(flat))
        self._parts = tuple(flat)

    @classmethod
    def _of_copies(cls, copies: int, g: Position) -> Sum:
        """Return `copies * g`."""
        parts = _flat(g if copies >= 0 else -g)
        _check_size(abs(copies) * max(len(parts), 1))
        return cls._of_parts(parts * abs(copies))

    @classmethod
    def _of_parts(cls, parts: tuple[Position, ...]) -> Sum:
        """Return the sum of parts that are flat already."""
        spend(len(parts) // 16)
        whole = object.__new__(cls)
        whole._parts = parts
        return whole

    @property
    def parts(self) -> tuple[Position, ...]:
        return self._parts

    @cached_property
    def key(self) -> Hashable:
        return tuple([part._ident for part in self._parts])

    def moves(self, player: Player) -> Iterator[Move]:
        for index, part in enumerate(self._parts):
            for move in part.moves(player):
                yield self._after(index, move)

    def _after(self, index: int, move: Move) -> Move:
        """Return a move in one part as a move in the whole."""
        parts = self._parts[:index] + _flat(move.to) + self._parts[index + 1 :]
        return _MoveInPart(index, move, Sum._of_parts(parts))

    def find_value(self) -> Value:
        values = [part.value for part in self._parts]
        # Named values add at no cost, so they are gathered first.
        named = reduce(add, [value for value in values if value.closed], ZERO)
        return add(reduce(add, [value for value in values if not value.closed], ZERO), named)

    def _height(self) -> int:
        return sum([part.height for part in self._parts])

    def find_winning_moves(self, player: Player, rest: Value) -> Iterator[Move]:
        values = [part.value for part in self._parts]
        before = accumulate(values[:-1], add, initial=rest)
        after = reversed(list(accumulate(values[:0:-1], add, initial=ZERO)))
        for index, (part, earlier, later) in enumerate(zip(self._parts, before, after)):  # noqa: B905
            for move in part.find_winning_moves(player, add(earlier, later)):
                yield self._after(index, move)

    def appraise(self) -> Appraisal:
        each = [part.appraise() for part in self._parts]
        low, guess, high = map(sum, zip((0, 0, 0), *each, strict=True))
        return low, guess, high

    def separate_parts(self) -> list[Sum]:
        # Zeros hold the earlier places, so that a part's moves keep their labels.
        return [
            Sum._of_parts((ZERO,) * index + (piece,))
            for index, part in enumerate(self._parts)
            for piece in part.separate_parts()
            if piece is not ZERO
        ]

    def _unlabelled_parts(self) -> list[Position]:
        return [piece for part in self._parts for piece in part._unlabelled_parts()]

    @property
    def noun(self) -> str:
        nouns = {part.noun for part in self._parts}
        return nouns.pop() if len(nouns) == 1 else super().noun

    @property
    def can_be_fuzzy(self) -> bool:
        return not self._parts or any(part.can_be_fuzzy for part in self._parts)

    @classmethod
    def from_text(cls, text: str) -> Position:
        return core.game(text)

    def moves_meant(self, player: Player, text: str) -> list[Move]:
        place, text = part_named(text)
        said, places = words(text), range(len(self._parts))
        if place is not None:
            places = places[place : place + 1]
        elif not re.match("[a-z]+( |$)|[0-9]+ [a-z]", said):
            return []  # Bare numbers are a label, and a whole position is not a move in a part.
        return [
            self._after(index, move)
            for index in places
            for move in self._parts[index].moves_meant(player, said)
        ]

    def move_format(self) -> str:
        if self._is_notation:
            return "the position to move to"
        return "a move, as (part, label) with the parts counted from 0"

    def position_worth(self, value: Value) -> Position | None:
        one_of_each = {type(part): part for part in self._parts}
        offers = [part.position_worth(value) for part in one_of_each.values()]
        return offers[0] if len(set(map(type, offers))) == 1 else None

    def __neg__(self) -> Sum:
        spend(len(self._parts))
        return Sum([-part for part in self._parts])

    def _recipe(self) -> Recipe:
        return Sum, (self._parts,)

    @property
    def _is_notation(self) -> bool:
        return all(part._is_notation for part in self._parts)

    def __str__(self) -> str:
        return core.spelt(self)

    def __repr__(self) -> str:
        return core.brief(self, core.DISPLAY_LENGTH)


class _MoveInPart(Move):
    """A move in a sum, which is put into words only when someone asks."""

    __slots__ = ("inner",)

    def __init__(self, index: int, inner: Move, to: Sum) -> None:
        super().__init__((index, inner.label), to)
        self.inner = inner

    def __str__(self) -> str:
        return f"{self.inner} in the {_ordinal(self.label[0] + 1)} part"


def part_named(text: str) -> tuple[int | None, str]:
    """Return the index of the part that a typed move names, if it does, and the rest of the move.

    >>> part_named("Take 2 in the second part."), part_named("part 1: take 2")
    ((1, 'Take 2'), (1, 'take 2'))
    """
    line = " ".join(unpunctuated(text).split())
    for pattern in f"(?P<move>.+?),? {_PART}", f"{_PART} ?[ ,:;] ?(?P<move>.+)":
        named = re.fullmatch(pattern, line, re.IGNORECASE)
        if named and (
            n := re.fullmatch(f"({NUMBER})(th)?", words(named["rank"] or named["index"]))
        ):
            return int(n[1]) - bool(named["rank"]), named["move"]
    return None, text


def _ordinal(n: int) -> str:
    return (
        f"{n}{'th' if n % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th')}"
    )


def parts_of(g: Position) -> tuple[Position, ...]:
    """Return the parts of a sum. Any other position, and an empty sum, is its own one part."""
    return _flat(g) or (g,)


def _flat(g: Position) -> tuple[Position, ...]:
    return g._parts if isinstance(g, Sum) else (g,)


def _check_size(parts: int) -> None:
    if parts > MAX_PARTS:
        raise TooLarge(
            f"A sum has at most {MAX_PARTS:,} parts. Add up their .value in smaller sums."
        )
