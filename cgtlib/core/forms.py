"""Forms: positions given by their options, as written."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from itertools import count
from typing import TYPE_CHECKING

from cgtlib import core
from cgtlib.core.players import LEFT, Player
from cgtlib.core.position import Appraisal, Move, Position, Recipe
from cgtlib.core.search import memoised

if TYPE_CHECKING:
    from cgtlib.core.convert import GameLike
    from cgtlib.core.value import Value

_keys: dict[Hashable, int] = {}
_serials = count()


class Written(Position):
    """A position that holds its options, and is written in book notation."""

    __slots__ = ()

    def moves(self, player: Player) -> Iterator[Move]:
        return (Move(index, option) for index, option in enumerate(self.options(player)))

    @classmethod
    def from_text(cls, text: str) -> Position:
        return core.game(text)

    @property
    def _is_notation(self) -> bool:
        return True

    def __str__(self) -> str:
        return core.spelt(self)

    def __repr__(self) -> str:
        return core.brief(self, core.DISPLAY_LENGTH)


class Form(Written):
    """The position {left | right}, kept as written. An option that is repeated counts once.

    >>> g = Form([-1, 0], ["*"])
    >>> g, g.value
    ({−1, 0 | ∗}, ↑)
    """

    __slots__ = ("_ident", "_left", "_right")
    _ident: tuple[type, int]

    def __init__(self, left: Iterable[GameLike], right: Iterable[GameLike]) -> None:
        lefts, rights = _by_ident(left), _by_ident(right)
        self._left, self._right = tuple(lefts.values()), tuple(rights.values())
        # A number stands for the whole tree, so that a key hashes in constant time.
        self._ident = type(self), _keys.setdefault((*lefts, None, *rights), next(_serials))

    @property
    def key(self) -> int:
        return self._ident[1]

    def options(self, player: Player) -> tuple[Position, ...]:
        return self._left if core.checked_player(player) is LEFT else self._right

    def find_value(self) -> Value:
        return core.from_options([g.value for g in self._left], [g.value for g in self._right])

    def __neg__(self) -> Position:
        return _mirrored(self)

    def _recipe(self) -> Recipe:
        return Form, (self._left, self._right)


def _by_ident(options: Iterable[GameLike]) -> dict[Hashable, Position]:
    if type(options) is not list:
        refusal = "Each side of a Form is a list of options, as in Form([0], [1, '*'])."
        options = core.listed(options, refusal)
    found = {}
    for option in options:
        g = option if isinstance(option, Position) else core.game(option)
        found[g._ident] = g
    return found


@memoised
def _mirrored(g: Form) -> Form:
    return Form([-option for option in g.right], [-option for option in g.left])


class Negative(Position):
    """A position with the players' roles swapped, for a ruleset that has no mirror of its own."""

    def __init__(self, original: Position) -> None:
        self.original = original

    @property
    def key(self) -> Hashable:
        return self.original._ident

    def moves(self, player: Player) -> Iterator[Move]:
        return map(_swapped, self.original.moves(core.checked_player(player).opponent))

    @property
    def noun(self) -> str:
        return self.original.noun

    @property
    def can_be_fuzzy(self) -> bool:
        return self.original.can_be_fuzzy

    def find_value(self) -> Value:
        return -self.original.value

    def find_winning_moves(self, player: Player, rest: Value) -> Iterator[Move]:
        return map(_swapped, self.original.find_winning_moves(player.opponent, -rest))

    def appraise(self) -> Appraisal:
        low, guess, high = self.original.appraise()
        return -high, -guess, -low

    def final_score(self) -> int | None:
        score = self.original.final_score()
        return score and -score

    def separate_parts(self) -> list[Negative]:
        return [Negative(part) for part in self.original.separate_parts()]

    def moves_meant(self, player: Player, text: str) -> list[Move]:
        return [_swapped(move) for move in self.original.moves_meant(player.opponent, text)]

    def move_format(self) -> str:
        return self.original.move_format()

    def position_worth(self, value: Value) -> Position | None:
        return self.original.position_worth(value)

    def _height(self) -> int:
        return self.original.height

    def __neg__(self) -> Position:
        return self.original

    def _recipe(self) -> Recipe:
        return Negative, (self.original,)

    def __repr__(self) -> str:
        return f"-{self.original!r}"


def _swapped(move: Move) -> Move:
    return Move(move.label, -move.to, move.phrase)
