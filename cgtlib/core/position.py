"""A position is whatever offers each player some moves. Everything else follows from that."""

from __future__ import annotations

import warnings
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from importlib import import_module
from math import inf
from numbers import Integral, Number
from typing import TYPE_CHECKING, Any, ClassVar, Self, SupportsIndex

from cgtlib import core
from cgtlib.core.errors import CgtError
from cgtlib.core.move_words import moves_said
from cgtlib.core.phrases import read_call
from cgtlib.core.pickling import flatten, rebuild
from cgtlib.core.players import LEFT, RIGHT, Outcome, Player
from cgtlib.core.search import memoised, searching, solve, spend

if TYPE_CHECKING:
    from cgtlib.core.sums import Sum
    from cgtlib.core.value import Value
    from cgtlib.pictures import Sketch

Appraisal = tuple[float, float, float]
Recipe = tuple[Callable[..., "Position"], tuple[Any, ...]]


class Move:
    """One move: a `label` that tells it from the player's other moves, and the position it leads
    `to`. Moves are equal when their labels are. `str(move)` is a phrase."""

    __slots__ = ("label", "phrase", "to")

    def __init__(self, label: Any, to: Position, phrase: str = "") -> None:
        self.label, self.to, self.phrase = label, to, phrase

    def __eq__(self, other: object) -> bool:
        return self.label == other.label if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.label)

    def __str__(self) -> str:
        return self.phrase or f"move to {core.brief(self.to)}"

    def __repr__(self) -> str:
        return f"<Move {self.label!r}: {self}>"


class Position:
    """One state of a game. A subclass supplies `moves` and `key`, and never changes afterwards.

    `+`, `-` and `n * g` put positions side by side, and never simplify. `.value` simplifies.
    `==`, `<` and `<=` compare values; `identical` compares forms.

    The methods from `find_value` to `value_working` are optional: a game overrides those that it
    can do better. docs/your-own-game.md describes them together.

    >>> from cgtlib import game
    >>> g = game("{-1|1}")
    >>> g.left, g.value, g.outcome, g.height, g.birthday
    ((−1,), 0, zero, 2, 0)
    """

    __slots__ = ()
    __array_ufunc__ = None  # so that a NumPy number leaves `n * g` to us

    text_format = "a position"  # Words that finish "Answer with", to say what `from_text` reads.
    text_remark = ""  # A sentence on how typed text was read, if that may surprise.
    weight_remark = ""  # A sentence on how to read off an atomic weight.
    text_letters = ""  # What spells small positions, if not the example in `text_format`.
    stand_in_noun = ""  # What to call the result of `position_worth`, if not by its text.
    move_words: ClassVar[Mapping[str, str]] = {}  # Patterns in a typed move, and what each means.

    def __new__(cls, *_: Any, **__: Any) -> Self:
        if cls.__eq__ is not Position.__eq__:
            raise CgtError(
                f"{cls.__name__} replaces ==, which must compare values. "
                "Remove its __eq__; with @dataclass, write @dataclass(eq=False)."
            )
        return object.__new__(cls)

    @abstractmethod
    def moves(self, player: Player) -> Iterable[Move]:
        """Yield the moves that `player` can make."""
        raise CgtError(f"{type(self).__name__} needs a moves(self, player) method.")

    @property
    @abstractmethod
    def key(self) -> Hashable:
        """What tells this position from the others of its class."""
        raise CgtError(f"{type(self).__name__} needs a key property: its state, as a hashable.")

    @property
    def _ident(self) -> Hashable:
        """What tells this position from all others. Caches use it, because == compares values."""
        kind: type = type(self)
        return kind, self.key

    @property
    def _impartial(self) -> bool | None:
        """Whether both players always have the same options, or None if only a search can tell."""
        return None

    def _altered(self, **attributes: object) -> Self:
        """Return a copy with some attributes replaced, without reading any input again."""
        after = object.__new__(type(self))
        vars(after).update(vars(self), **attributes)
        return after

    def options(self, player: Player) -> tuple[Position, ...]:
        """Return the positions that `player` can move to."""
        return solve(_options, self, core.checked_player(player))

    @property
    def left(self) -> tuple[Position, ...]:
        """Lazuli's options."""
        return self.options(LEFT)

    @property
    def right(self) -> tuple[Position, ...]:
        """Ruby's options."""
        return self.options(RIGHT)

    @property
    def value(self) -> Value:
        """The simplest position that is equal to this one."""
        return _value(self)

    @property
    def outcome(self) -> Outcome:
        """Who wins with best play."""
        return _OUTCOMES[core.compare(self, 0)]

    @property
    def birthday(self) -> int:
        """The day on which the value is born: the height of the simplest equal position."""
        with searching():
            return self.value.height

    @property
    def height(self) -> int:
        """The number of moves in the longest run of moves, by either player in any order."""
        return _height(self)

    @property
    def noun(self) -> str:
        """What a sentence calls this. Any other noun than "position" is used in place of braces."""
        return "position"

    @property
    def can_be_fuzzy(self) -> bool:
        """False if a theorem says that the first player never wins a position of this sort."""
        return True

    def find_value(self) -> Value:
        """Work out the value, which `.value` then remembers. Override it to use a theorem.

        By default it is the sum of the values of the separate parts, and a part's value comes
        from those of its options.
        """
        parts = self.separate_parts()
        if len(parts) != 1:
            return reduce(core.add, [part.value for part in parts], core.ZERO)
        part = parts[0].normalised()
        return _by_options(self) if part is self else _shared_value(part)

    def _height(self) -> int:
        return max([g.height + 1 for g in self.left + self.right], default=0)

    def find_winning_moves(self, player: Player, rest: Value) -> Iterator[Move]:
        """Yield the moves here that win for `player` when `rest` is played alongside.

        By default every move is tried. Override it if a theorem finds them sooner.
        """
        balance = core.negate(rest)
        for move in self.moves(player):
            spend(2)
            if core.as_good_for(player, move.to.value, balance):
                yield move

    def separate_parts(self) -> Sequence[Position]:
        """Return the games that this one is the sum of. Their moves keep its labels.

        A part in which nobody can move may be left out. A part has itself as its only part.
        """
        return [self]

    def normalised(self) -> Position:
        """Return an equal position that stands for all those like it, so that one is solved.

        A region might be slid into a corner, say. Its moves need not keep their labels.
        """
        return self

    def _unlabelled_parts(self) -> Sequence[Position]:
        """Return parts whose sum is identical to this, not merely equal. Like ones share a key."""
        return [self]

    def appraise(self) -> Appraisal:
        """Return, with no search, a number ≤ the value, a guess at it, and a number ≥ it.

        The guess guides the search for a win, and the computer's play in a position too large to
        solve. By default there are no bounds, and the guess is Lazuli's moves less Ruby's.
        """
        return -inf, len(self.left) - len(self.right), inf

    def final_score(self) -> int | None:
        """Return the points, Lazuli's less Ruby's, if this game counts points and is settled.

        The score must be the value. A board stops and counts once nothing is left to settle.
        """
        return None

    def to_sketch(self) -> Sketch | None:
        """Return a picture that stands on y = 0 with each move marked, or None for braces."""
        return None

    @classmethod
    def from_text(cls, text: str) -> Position:
        """Return the position of this game that a person means, or raise `CgtError` with why not.

        By default it reads a call of the class with literal arguments, and runs none of the text.
        """
        return read_call(text, cls.__name__, cls)

    def moves_meant(self, player: Player, text: str) -> list[Move]:
        """Return every legal move that `text` could mean in this game's own words.

        By default it reads each move's phrase and `move_sayings`, with the help of `move_words`.
        """
        return moves_said(self, player, text, self.moves(player))

    def move_sayings(self, player: Player, move: Move) -> Iterable[str]:
        """Yield ways to say a move, besides its phrase. What is in [brackets] may be left out."""
        return ()

    def move_format(self) -> str:
        """Return words that finish "Answer with", to say how a move is typed."""
        return "the position to move to"

    def position_worth(self, value: Value) -> Position | None:
        """Return a position of this game that plainly has this value, if a small one does.

        It stands beside this one on a board, where otherwise the value's braces would.
        """
        return None

    def why_not_worth(self, value: Value) -> str:
        """Say where this game's own method first shows that it is not worth `value`, if it can."""
        return ""

    def value_working(self) -> list[str]:
        """Return a few sentences that find the value by this game's own method, if it has one."""
        return []

    def __neg__(self) -> Position:
        return self if self._impartial else core.Negative(self)

    def __pos__(self) -> Self:
        return self

    def __add__(self, other: Position | int | float | Fraction) -> Sum:
        return core.Sum([self, _operand(other)])

    def __radd__(self, other: int | float | Fraction) -> Sum:
        starts_sum = type(other) is int and other == 0
        return core.Sum([self] if starts_sum else [_operand(other), self])

    def __sub__(self, other: Position | int | float | Fraction) -> Sum:
        return self + -_operand(other)

    def __rsub__(self, other: int | float | Fraction) -> Sum:
        return other + -self

    def __mul__(self, copies: int) -> Sum:
        if not isinstance(copies, Integral):
            raise CgtError(
                "n * g is n copies of g, so n must be an int. For Conway's product, use product()."
            )
        return core.Sum._of_copies(int(copies), self)

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            warnings.warn("Text never equals a position: write game(...) round it.", stacklevel=2)
        if isinstance(other, Number):
            try:
                other = _operand(other)
            except CgtError:
                return False
        if not isinstance(other, Position):
            return NotImplemented
        return self is other or core.compare(self, other) == "="

    def __le__(self, other: Position | int | float | Fraction) -> bool:
        return core.compare(self, _operand(other)) in ("<", "=")

    def __ge__(self, other: Position | int | float | Fraction) -> bool:
        return core.compare(self, _operand(other)) in (">", "=")

    def __lt__(self, other: Position | int | float | Fraction) -> bool:
        return core.compare(self, _operand(other)) == "<"

    def __gt__(self, other: Position | int | float | Fraction) -> bool:
        return core.compare(self, _operand(other)) == ">"

    def __hash__(self) -> int:
        raise _Unhashable(
            "A position cannot go in a set or be a dict key, because == compares values. "
            "Use its .key to tell forms apart, or its .value to tell values apart."
        )

    def __bool__(self) -> bool:
        raise CgtError("A position is neither true nor false. Ask g == 0, g > 0 or g.outcome.")

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _recipe(self) -> Recipe | None:
        """For a position made of others: a function and the arguments that make it again."""
        return None

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        if self._recipe() is None:
            return super().__reduce_ex__(protocol)
        return rebuild, (flatten(self),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.key!r})"

    def __format__(self, spec: str) -> str:
        return core.STYLES[spec](self) if spec in core.STYLES else format(str(self), spec)

    @property
    def _is_notation(self) -> bool:
        """Whether this position is written in book notation, rather than pictured."""
        return False

    def _repr_mimebundle_(self, **_: object) -> Any:
        if self._is_notation:
            return {"text/latex": f"${core.latex(self)}$"}
        data, sizes = import_module("cgtlib.pictures.positions").position(self)._repr_mimebundle_()
        del data["text/plain"]  # That is the position's own.
        return data, sizes


class _Unhashable(CgtError, TypeError):
    """A `TypeError` too, as Python expects of `hash`."""


_OUTCOMES = {">": Outcome.POSITIVE, "<": Outcome.NEGATIVE, "=": Outcome.ZERO, "||": Outcome.FUZZY}


def _operand(other: Any) -> Position:
    if isinstance(other, str):
        raise CgtError('An operator does not read text: write game("...") round it.')
    return core.game(other)


def _options(position: Position, player: Player) -> tuple[Position, ...]:
    found = []
    for move in position.moves(player):
        spend(2)
        found.append(move.to)
    return tuple(found)


def _by_options(g: Position) -> Value:
    return core.from_options([x.value for x in g.left], [x.value for x in g.right])


_shared_value = memoised(_by_options)


@memoised
def _value(position: Position) -> Value:
    return position.find_value()


@memoised
def _height(position: Position) -> int:
    return position._height()
