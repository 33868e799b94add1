"""What a losing move leaves, in the terms of its position's topic. The right move is kept back.

Each topic returns its words, or "" if the position is not its own or the reader has yet to meet
it. A game with a method of its own, such as Nim, gives that as `why_not_worth`.
"""

from collections.abc import Callable
from typing import NamedTuple

from cgtlib.check.solutions.lines import Reader, pieces
from cgtlib.check.solutions.play import and_then
from cgtlib.check.solutions.points import rounded
from cgtlib.check.solutions.winning import added, can_value, is_hot, sign_of, where_it_stops
from cgtlib.check.wording import counted, name, shown
from cgtlib.core import LEFT, ZERO, Player, Position, TooLarge, identity, within
from cgtlib.theory.chilling import chilled_name, counts_points
from cgtlib.theory.strategy import winning_moves

EFFORT = 400_000  # Steps of search. Who wins may be known long before any value is.


class Slip(NamedTuple):
    """`player` moved from `before` to `after`, where her opponent wins."""

    before: Position
    after: Position
    player: Player
    reader: Reader


def what_it_leaves(slip: Slip) -> str:
    """Explain a losing move by the first topic that has words for it.

    >>> from cgtlib import game
    >>> what_it_leaves(Slip(game("1/2 - 1/4"), game("-1/4"), LEFT, Reader()))
    'The total was 1/4, and your move makes it −1/4. You could afford to spend 1/4, and ... 1/2.'
    """
    try:
        with within(EFFORT):
            return next(filter(None, (topic(slip) for topic in TOPICS)))
    except TooLarge:
        return f"Your move leaves {slip.player.opponent} a winning reply."


def _chilled(slip: Slip) -> str:
    before, after, player, reader = slip
    if not (reader.knows("chilling") and counts_points(before)):
        return ""
    total = chilled_name(pieces(after))
    return f"The chilled total is now {total}, {rounded(after, player.opponent)}."


def _by_its_own_method(slip: Slip) -> str:
    if not (slip.reader.knows("nimbers") and (why := slip.after.why_not_worth(ZERO))):
        return ""
    return f"{_left(slip.after)} {why}"


def _numbers(slip: Slip) -> str:
    before, after, player, reader = slip
    if not all(can_value(g, reader) and g.value.is_number for g in (before, after)):
        return ""
    spare, left = (player.sign * g.value.as_fraction() for g in (before, after))
    totals = f"The total was {shown(before.value)}, and your move makes it {shown(after.value)}."
    cost = f"that move cost {shown(spare - left)}"
    if spare > 0:
        return f"{totals} You could afford to spend {shown(spare)}, and {cost}."
    aim = "more" if player is LEFT else "less"
    return f"{totals} So {cost}, and {player} must leave 0 or {aim}."


def _ups_and_stars(slip: Slip) -> str:
    before, after, player, reader = slip
    if not (can_value(before, reader) and can_value(after, reader)):
        return ""
    totals = f"The total was {shown(before.value)}, and your move leaves {added(after)}."
    return f"{totals} {sign_of(after.value)} So {player.opponent} wins from there."


def _hot(slip: Slip) -> str:
    before, after, player, reader = slip
    if not (reader.knows("stops") and (is_hot(before) or is_hot(after))):
        return ""
    rival = player.opponent
    ending = where_it_stops(after, rival)
    return f"{_left(after)} If {rival} starts there and both do their best, {ending}."


def _by_play(slip: Slip) -> str:
    """Give a winning reply, unless it would show where the player should have gone herself."""
    before, after, player, _ = slip
    rival, good = player.opponent, winning_moves(before, player)
    secret = {*map(str, good), *(identity(move.to) for move in good)}
    for reply in (replies := winning_moves(after, rival)):
        if not secret & {str(reply), identity(reply.to)}:
            return f"{_left(after)} Now {rival} can {and_then(reply, player)}."
    count = counted(len(replies), "winning reply", "winning replies")
    return f"{_left(after)} There {rival} has {count}."


def _left(after: Position) -> str:
    return f"Your move leaves {name(after, f'the {after.noun} below')}."


TOPICS: tuple[Callable[[Slip], str], ...] = (
    _chilled,
    _by_its_own_method,
    _numbers,
    _ups_and_stars,
    _hot,
    _by_play,
)
