"""What a board says: the moves just made, the values of the parts, and where a win was lost."""

from collections.abc import Hashable
from contextlib import suppress
from string import ascii_uppercase
from typing import NamedTuple

from cgtlib.core import (
    LEFT,
    RIGHT,
    Position,
    Sum,
    TooLarge,
    Value,
    attempt,
    brief,
    number_name,
    parts_of,
)
from cgtlib.matches.match import Match
from cgtlib.matches.opponents import Choice
from cgtlib.theory.temperature import temperature

# Steps for one value: when it is asked for, and in passing while the computer replies.
VALUING, IN_PASSING = 700_000, 40_000


def last_moves(match: Match) -> str:
    """Say what was last played, by each player in turn, and how far the computer can see."""
    played = " ".join(
        f"{'You' if _is_you(match, turn.player) else turn.player}: {turn.move}."
        for turn in match.history[-2:]
    )
    computer = match.side.opponent
    guesses = [turn.guessed for turn in match.history if turn.player is computer]
    if match.winner is not None or not any(guesses):
        return played
    if guesses[-1]:
        return f"{played}\n{computer} cannot see to the end yet, so she is playing by judgement."
    solved = f"\n{computer} has solved the position, and now plays perfectly."
    return played + solved * (match.opponent == "perfect")


def hinted(match: Match, advice: Choice) -> str:
    """Put advice into words that claim no more than is known."""
    if not advice.sure:
        return f"It is too early to be sure who wins. This looks good: {advice.move}."
    if advice.move:
        return f"A winning move: {advice.move}."
    return f"There is no winning move here, unless {match.turn.opponent} slips."


def replayed(match: Match, index: int) -> str:
    """Say which move of a finished game is lit up."""
    player, move, *_ = match.history[index]
    who = "You" if _is_you(match, player) else player
    return f"Move {index + 1} of {len(match.history)}. {who}: {move}."


def _is_you(match: Match, player: object) -> bool:
    return match.opponent != "human" and player is match.side


def review(match: Match) -> str:
    """Say of a finished game whether the loser ever had a win, and which move let it go."""
    assert match.winner is not None
    loser, (slip, since) = match.winner.opponent, match.review()
    who = "You" if _is_you(match, loser) else str(loser)
    if slip is not None:
        return f"{who} could have won. The win was lost at move {slip + 1}."
    if since:
        return (
            f"{who} had no winning move after move {since}. "
            "Before that, the game is too large to be sure."
        )
    if _is_you(match, match.winner) and match.score != 0:
        return "You had a win from the start, and never let it go."
    return f"{who} never had a winning move, with {match.first} starting."


def worth(g: Position, hot: bool = False, steps: int = VALUING) -> str:
    """Return the value of `g` in a few symbols, with its temperature if `hot`.

    >>> from cgtlib import game
    >>> worth(game("1/4 + 1/4"), hot=True)
    '1/2, temperature −1/2'
    """

    def words() -> str:
        value = brief(g.value, limit=48)
        if "…" in value:
            value = f"{g.outcome} (too long to write)"
        return f"{value}, temperature {number_name(temperature(g))}" if hot else value

    with suppress(TooLarge):
        if found := attempt(steps, words):
            return found[0]
    return "too large to work out"


def under_part(g: Position, hot: bool, steps: int = VALUING) -> str:
    """Return the words to write under one part of a sum, where room is short."""
    value, _, heat = worth(g, hot, steps).partition(", temperature ")
    if not heat:
        return value
    return f"temperature {heat}" if isinstance(g, Value) else f"{value},  t = {heat}"


class Patch(NamedTuple):
    """A piece of one picture that is a game by itself, and the labels of the moves in it."""

    badge: str
    legend: str
    labels: set[Hashable]


def patches(g: Position, hot: bool, steps: int = VALUING) -> list[Patch]:
    """Return the regions of each picture in `g` that has fallen into several."""
    found: list[Patch] = []
    letters = iter(ascii_uppercase)
    for i, part in enumerate(parts_of(g)):
        pieces = part.separate_parts()
        for piece in pieces if len(pieces) > 1 else ():
            own = [move.label for player in (LEFT, RIGHT) for move in piece.moves(player)]
            labels = {(i, label) if isinstance(g, Sum) else label for label in own}
            badge, legend = worth(piece, hot, steps), ""
            lettered = len(set(own)) == 1 and isinstance(own[0], str) and len(own[0]) == 1
            if lettered:  # The picture names this piece, and a second name would confuse.
                badge, legend = own[0], badge
            elif len(badge) > 7 and (letter := next(letters, None)):
                badge, legend = letter, badge
            found.append(Patch(badge, legend, labels))
    return found
