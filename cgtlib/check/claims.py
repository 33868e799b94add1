"""Answers as claims about who wins, and the games that refute them.

To say how G compares with H is to say who wins G − H. If that is wrong for some starting player,
the learner is given the side that should win, and perfect play beats her whatever she does.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import islice
from types import EllipsisType
from typing import Any, overload

from cgtlib.check.reading import RELATIONS, read_relations
from cgtlib.check.wording import is_picture, minus, names
from cgtlib.core import (
    LEFT,
    RIGHT,
    GameLike,
    Player,
    Position,
    Relation,
    TooLarge,
    Value,
    compare,
    game,
    parts_of,
    winner_of,
)
from cgtlib.matches.match import Match
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.nim.rules import Nim
from cgtlib.theory.numbers import stalk_of
from cgtlib.widgets.board import Board, play

LONGEST_STALK = 300
MOST_MOVES = 500

WOULD_WIN = {
    ">": "Lazuli would win {}, whoever started",
    "<": "Ruby would win {}, whoever started",
    "=": "whoever starts in {} would lose",
    "‖": "whoever starts in {} would win",
    "≥": "Ruby would lose {} if she started",
    "≤": "Lazuli would lose {} if she started",
    "‖>": "Lazuli would win {} if she started",
    "<‖": "Ruby would win {} if she started",
}


@dataclass(frozen=True, eq=False)
class Refutation:
    """A game that `side` would win, with `first` starting, if the `premise` held. She loses it.

    The `moral` is what follows from that, and is said only when the game is over.
    """

    position: Position
    side: Player
    first: Player
    premise: str
    moral: str

    @property
    def challenge(self) -> str:
        if self.first is self.side:
            return f"{self.premise} So play {self.side} below: go first, and try to win."
        return f"{self.premise} So play {self.side} below: let {self.first} start, and beat her."

    @property
    def ending(self) -> str:
        if self.playable:
            return f"Not your fault: every way of playing that side loses. {self.moral}"
        if self.first is self.side:
            return f"There was not even a move to start with. {self.moral}"
        return f"One move, and {self.first} left you with none. {self.moral}"

    @property
    def playable(self) -> bool:
        """Whether the learner gets a move before she loses."""
        return self.match().winner is None

    def match(self) -> Match:
        """Return the game as a plain object, with the computer's opening move made."""
        return Match(self.position, side=self.side, first=self.first)

    def board(self) -> Board:
        """Return the game as a board to play."""
        return play(
            self.position, side=self.side, first=self.first, locked=True, ending=self.ending
        )


def winner_if(relation: Relation, first: Player) -> Player:
    """Return who wins G − H when `first` starts, given how G compares with H."""
    return {">": LEFT, "<": RIGHT, "=": first.opponent, "||": first}[relation]


def refute(
    position: Position,
    claimed: Collection[Relation],
    premise: str,
    moral: Callable[[Player, Player], str],
) -> Refutation | None:
    """Refute the claim that a position stands to 0 in one of the `claimed` relations.

    `moral(winner, first)` words the lesson. There is no refutation if the claim names no winner
    that is false, or if the game is too large to play.
    """
    found = []
    try:
        for first in (RIGHT, LEFT):
            if any(_has_too_many_moves(part, first) for part in parts_of(position)):
                return None
            winner = winner_of(position, first)
            if all(winner_if(relation, first) is not winner for relation in claimed):
                lesson = moral(winner, first)
                found.append(Refutation(position, winner.opponent, first, premise, lesson))
        # A game in which the learner gets a move is the better lesson.
        return min(found, key=lambda game: not game.playable, default=None)
    except TooLarge:
        return None


def _has_too_many_moves(g: Position, player: Player) -> bool:
    if isinstance(g, Value) and g.closed:  # Even to begin on a large nimber's moves is slow.
        return g.closed[2] > MOST_MOVES
    return next(islice(g.moves(player), MOST_MOVES, None), None) is not None


def starts(winner: Player, first: Player) -> str:
    """Say who wins, and who started.

    >>> starts(RIGHT, LEFT)
    'Ruby wins when Lazuli starts'
    """
    return f"{winner} wins when {'she' if winner is first else first} starts"


def stand_in(x: Position, beside: Position) -> Position:
    """Return a value as a stalk beside Hackenbush, or as a heap beside Nim, if it can be one."""
    if isinstance(x, Value) and x.closed and x.birthday <= LONGEST_STALK:
        number, ups, star = x.closed
        if is_picture(beside) and not ups and not (number and star):
            return Hackenbush.stalk(stalk_of(number) + "G" * star)
        if all(isinstance(part, Nim) for part in parts_of(beside)) and not (number or ups):
            return Nim(star)
    return x


def difference(g: Position, h: Position) -> Position:
    """Return G − H as it should look on a board."""
    return g if isinstance(h, Value) and h == 0 else g + stand_in(-h, beside=g)


@dataclass(frozen=True, eq=False)
class Claim:
    """The statement that G stands to H in one of these relations. `bool` says if it is true."""

    g: Position
    relations: frozenset[Relation]
    h: Position

    def __bool__(self) -> bool:
        return compare(self.g, self.h) in self.relations

    def denial(self) -> "Claim":
        return Claim(self.g, frozenset(Relation) - self.relations, self.h)

    def refutation(self) -> Refutation | None:
        sign = next((s for s in WOULD_WIN if RELATIONS[s] == self.relations), None)
        if sign is None:  # "Not equal" and its like name no winner.
            return None
        g, h = names(self.g, self.h)
        played = minus(g, h)

        def moral(winner: Player, first: Player) -> str:
            return (
                f"In {played}, {starts(winner, first)}, so {g} {sign} {h} is false. "
                f"Now ask who wins when {first.opponent} starts."
            )

        premise = f"If {g} {sign} {h}, {WOULD_WIN[sign].format(played)}."
        return refute(difference(self.g, self.h), self.relations, premise, moral)


@overload
def claim(g: EllipsisType, relation: str, h: GameLike) -> Callable[[GameLike], Claim]: ...
@overload
def claim(g: GameLike, relation: str, h: GameLike) -> Claim: ...
def claim(g: Any, relation: str, h: GameLike) -> Claim | Callable[[GameLike], Claim]:
    """Return a statement for `choice` or `whether` that a board can refute.

    The relation is one of `=  <  >  ||  >=  <=  |>  <|`. With `...` for `g`, the result is a test
    to apply to each option of a choice.

    >>> bool(claim("*", "||", 0)), bool(claim(..., ">", 0)("*"))
    (True, False)
    """
    if g is ...:
        return lambda option: claim(option, relation, h)
    return Claim(game(g), read_relations(relation), game(h))
