"""What a board says: the moves just made, the values of the parts, and where a win was lost."""

from collections.abc import Hashable
from string import ascii_uppercase
from typing import NamedTuple

from cgtlib.core import LEFT, RIGHT, Position, Sum, TooLarge, Value, brief, number_name, parts_of
from cgtlib.matches.match import Match
from cgtlib.theory.temperature import temperature


def last_moves(match: Match) -> str:
    """Say what was last played, by each player in turn."""
    return " ".join(
        f"{'You' if _is_you(match, turn.player) else turn.player}: {turn.move}."
        for turn in match.history[-2:]
    )


def replayed(match: Match, index: int) -> str:
    """Say which move of a finished game is lit up."""
    player, move, _ = match.history[index]
    who = "You" if _is_you(match, player) else player
    return f"Move {index + 1} of {len(match.history)}. {who}: {move}."


def _is_you(match: Match, player: object) -> bool:
    return match.opponent != "human" and player is match.side


def review(match: Match) -> str:
    """Say of a finished game whether the loser ever had a win, and which move let it go."""
    assert match.winner is not None
    loser, slip = match.winner.opponent, match.slip()
    who = "You" if _is_you(match, loser) else str(loser)
    if slip is not None:
        return f"{who} could have won. The win was lost at move {slip + 1}."
    return f"{who} never had a winning move, with {match.first} starting."


def worth(g: Position, hot: bool = False) -> str:
    """Return the value of `g` in a few symbols, with its temperature if `hot`.

    >>> from cgtlib import game
    >>> worth(game("1/4 + 1/4"), hot=True)
    '1/2, temperature −1/2'
    """
    try:
        value = brief(g.value, limit=48)
        if "…" in value:
            value = f"{g.outcome} (too long to write)"
        return f"{value}, temperature {number_name(temperature(g))}" if hot else value
    except TooLarge:
        return "too large to work out"


def under_part(g: Position, hot: bool) -> str:
    """Return the words to write under one part of a sum, where room is short."""
    value, _, heat = worth(g, hot).partition(", temperature ")
    if not heat:
        return value
    return f"temperature {heat}" if isinstance(g, Value) else f"{value},  t = {heat}"


class Patch(NamedTuple):
    """A piece of one picture that is a game by itself, and the labels of the moves in it."""

    badge: str
    legend: str
    labels: set[Hashable]


def patches(g: Position, hot: bool) -> list[Patch]:
    """Return the regions of each picture in `g` that has fallen into several."""
    found: list[Patch] = []
    letters = iter(ascii_uppercase)
    for i, part in enumerate(parts_of(g)):
        pieces = part.separate_parts()
        for piece in pieces if len(pieces) > 1 else ():
            own = [move.label for player in (LEFT, RIGHT) for move in piece.moves(player)]
            labels = {(i, label) if isinstance(g, Sum) else label for label in own}
            badge, legend = worth(piece, hot), ""
            if len(badge) > 7 and (letter := next(letters, None)):
                badge, legend = letter, badge
            found.append(Patch(badge, legend, labels))
    return found
