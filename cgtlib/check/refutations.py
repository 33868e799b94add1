"""Answers as claims about who wins, and the games that refute them.

To say how G compares with H is to say who wins G − H. If that is wrong for some starting player,
the learner is given the side that should win, and perfect play beats her whatever she does.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from cgtlib.check.reading import RELATIONS
from cgtlib.check.wording import minus, name, nouns, shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    WHO_WINS,
    Outcome,
    Player,
    Position,
    Relation,
    Sayings,
    TooLarge,
    Value,
    parts_of,
    winner_of,
)
from cgtlib.matches.match import Match
from cgtlib.widgets.board import Board, play

MOST_ARROWS_AND_STARS = 16  # Of a value on a board. Each one multiplies the search.

SIGN = {Outcome.POSITIVE: ">", Outcome.NEGATIVE: "<", Outcome.ZERO: "=", Outcome.FUZZY: "‖"}
MEANING = Sayings(
    lambda: {sign: WHO_WINS[said].replace("Whoever", "whoever") for said, sign in SIGN.items()}
)
WOULD_WIN = Sayings(
    lambda: {
        ">": f"{LEFT} would win {{}}, whoever started",
        "<": f"{RIGHT} would win {{}}, whoever started",
        "=": "whoever starts in {} would lose",
        "‖": "whoever starts in {} would win",
        "≥": f"{RIGHT} would lose {{}} if she started",
        "≤": f"{LEFT} would lose {{}} if she started",
        "‖>": f"{LEFT} would win {{}} if she started",
        "<‖": f"{RIGHT} would win {{}} if she started",
    }
)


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
        start = "you start" if self.first is self.side else f"{self.first} starts"
        return f"{self.premise} Try it below: you are {self.side}, and {start}."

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
    named = [part.closed for part in parts_of(position) if isinstance(part, Value) and part.closed]
    if any(abs(ups) + star > MOST_ARROWS_AND_STARS for _, ups, star in named):
        return None
    found = []
    with suppress(TooLarge):
        for first in (RIGHT, LEFT):
            winner = winner_of(position, first)
            if all(winner_if(relation, first) is not winner for relation in claimed):
                lesson = moral(winner, first)
                found.append(Refutation(position, winner.opponent, first, premise, lesson))
        # A game in which the learner gets a move is the better lesson.
        return min(found, key=lambda game: not game.playable, default=None)
    return None


def unplayed(true: Relation, claimed: Collection[Relation], played: str) -> str:
    """Say where a claim about a game fails, for when it is too large for a board."""
    for first in (RIGHT, LEFT):
        winner = winner_if(true, first)
        if all(winner_if(relation, first) is not winner for relation in claimed):
            return (
                f"For that, {winner.opponent} would have to win {played} when "
                f"{first if first is winner else 'she'} starts. With best play, she loses."
            )
    return ""


def unplayed_outcome(true: Outcome, claimed: Outcome, played: str) -> str:
    """Say where a wrong outcome fails, for a game that has no board."""
    (relation,) = RELATIONS[SIGN[true]]
    return unplayed(relation, RELATIONS[SIGN[claimed]], played)


def starts(winner: Player, first: Player) -> str:
    """Say who wins, and who started.

    >>> starts(RIGHT, LEFT)
    'Ruby wins when Lazuli starts'
    """
    return f"{winner} wins when {'she' if winner is first else first} starts"


def stand_in(x: Position, beside: Position) -> Position:
    """Return a value as a position of the game that it stands beside, if it can be one."""
    found = beside.position_worth(x) if isinstance(x, Value) else None
    return x if found is None else found


def difference(g: Position, h: Position) -> Position:
    """Return G − H as it should look on a board."""
    return g if isinstance(h, Value) and h == 0 else g + stand_in(-h, beside=g)


def balance(g: Position, x: Position, loses: str) -> str:
    """Say what it means for `g` to be worth `x`."""
    if isinstance(x, Value) and x == 0:
        return f"whoever starts {loses}"
    if isinstance(x, Value) and (noun := stand_in(-x, beside=g).stand_in_noun):
        return f"beside a {noun} worth {shown(-x)}, whoever starts {loses}"
    if name(g, "?") == "?" or name(x, "?") == "?":
        short = isinstance(x, Value) and name(-x, "?") != "?"
        negative = name(-x) if short else f"the negative of {name(x, 'your answer')}"
        return f"beside {negative}, whoever starts {loses}"
    return f"whoever starts in {minus(name(g), name(x))} {loses}"


def refute_worth(g: Position, x: Position, called: str = "") -> Refutation | None:
    """Refute the claim that `g` is worth `x`, with the game G − x."""
    if g.noun in nouns(g) and x.value.is_number and g.position_worth(x.value) is None:
        return None  # The number is too large to show as a position of this game.
    subject, worth = called or name(g), name(x, "the same as your answer")
    premise = f"If {subject} were worth {worth}, then {balance(g, x, 'would lose')}."

    def moral(winner: Player, _: Player) -> str:
        how = "more than" if winner is LEFT else "less than"
        if g.value.is_number and x.value.is_number:
            return f"{winner} wins even when she starts, so {subject} is worth {how} {worth}."
        return f"{winner} wins when she starts, so {subject} is not worth {worth}."

    return refute(difference(g, x), RELATIONS["="], premise, moral)


def refute_outcome(g: Position, said: Outcome, called: str = "") -> Refutation | None:
    """Refute the claim that `g` has this outcome, with `g` itself."""
    sign, subject = SIGN[said], called or name(g)

    def moral(winner: Player, first: Player) -> str:
        return (
            f"{starts(winner, first)}, so {subject} is not {said}. That is half of the outcome. "
            f"For the other half, ask who wins when {first.opponent} starts."
        )

    premise = f"If {subject} were {said}, {WOULD_WIN[sign].replace(' in {}', '').format('it')}."
    return refute(g, RELATIONS[sign], premise, moral)


def refute_winner(
    g: Position, first: Player, said: Player, premise: str, moral: str = ""
) -> Refutation | None:
    """Refute the claim that `said` wins `g` when `first` starts."""
    sign = ("‖>" if first is LEFT else "≥") if said is LEFT else ("≤" if first is LEFT else "<‖")
    moral = moral or f"So {starts(said.opponent, first)}."
    return refute(g, RELATIONS[sign], premise, lambda *_: moral)
