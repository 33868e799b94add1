"""How the computer chooses its move. Each opponent picks from the real moves on the board."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from math import inf
from typing import NamedTuple, TypeVar

from cgtlib.core import (
    LEFT,
    ZERO,
    CgtError,
    Move,
    Player,
    Position,
    TooLarge,
    as_good_for,
    attempt,
    best_first,
    by_value_or_search,
    forget_abandoned,
    identical,
    identity,
    parts_of,
    search_for_win,
    searched_wins,
    searching,
    value_stops,
    wins_moving_first,
    within,
)

MOST_MOVES = 5000
LOOK_AHEAD = 400
# Steps, of which 300,000 take about a second. Counting them keeps the clock out of the play.
THINKING, EFFORT, JUDGING = 250_000, 150_000, 50_000
T = TypeVar("T")
Key = TypeVar("Key", bound=Hashable)


def moves_of(position: Position, player: Player) -> list[Move]:
    """Return the player's moves, or refuse if there are more than anyone could choose among."""
    moves = list(islice(position.moves(player), MOST_MOVES + 1))
    if len(moves) > MOST_MOVES:
        raise TooLarge(
            f"{player} has more than {MOST_MOVES:,} moves here, too many for a board. "
            "Play a smaller position, or ask for this one's .value or .outcome."
        )
    return moves


def wins(move: Move, player: Player) -> bool:
    """Return whether `player` wins, with best play, by making `move`."""
    return not wins_moving_first(move.to, player.opponent)


class Choice(NamedTuple):
    """A move, and whether it is `sure`: found by solving the position, and not by judgement."""

    move: Move | None
    sure: bool


def winning_move(position: Position, player: Player) -> Move | None:
    """Return a winning move for the player, if there is one."""

    def by_value() -> Move | None:
        if as_good_for(player.opponent, position.value, ZERO):
            return None
        return next(iter(position.find_winning_moves(player, ZERO)))

    def by_search() -> Move | None:
        return next(searched_wins(position, player)) if search_for_win(position, player) else None

    return by_value_or_search(by_value, by_search, position)


def in_time(patient: bool, method: Callable[[], T]) -> tuple[T] | None:
    """Return `(method(),)`, or None if it would keep a person waiting who is not `patient`."""
    if found := (method(),) if patient else attempt(THINKING, method):
        return found
    forget_abandoned()
    return None


@searching()
def advice(position: Position, player: Player, patient: bool) -> Choice:
    """Return a winning move, or that there is none; or failing both, the move that looks best."""
    found = in_time(patient, lambda: winning_move(position, player))
    return Choice(found[0], True) if found else Choice(judged(position, player), False)


def judged(position: Position, player: Player) -> Move:
    """Return the move that looks best after its best-looking answer, within `JUDGING` steps."""
    best, most = moves_of(position, player)[0], -inf
    with suppress(TooLarge), within(JUDGING):
        moves = best_first(position, player)
        best = moves[0]
        for move in moves:
            worst = inf
            for answer in move.to.options(player.opponent):
                if (worst := min(worst, player.sign * answer.appraise()[1])) <= most:
                    break
            if worst > most:
                best, most = move, worst
    return best


def resisting(position: Position, player: Player) -> Move:
    """Return the move that leaves the opponent the most ways to go wrong, in a lost position.

    The count of ways takes the most promising moves first. So that a large picture answers
    promptly, it settles for the best so far after `LOOK_AHEAD` replies or `EFFORT` steps.
    """
    moves, best, most, seen = moves_of(position, player), None, -1, 0
    with suppress(TooLarge), within(EFFORT):
        moves.sort(key=lambda move: -_promise(move, player))
        best = moves[0]
        for move in moves:
            replies = moves_of(move.to, player.opponent)
            mistakes = sum(not wins(reply, player.opponent) for reply in replies)
            if mistakes > most:
                best, most = move, mistakes
            if (seen := seen + len(replies)) > LOOK_AHEAD:
                break
    return best or judged(position, player)


def counting(position: Position, player: Player) -> Move:
    """Return a move that gets the best score, and of those the one that is hardest to answer."""

    def merit(move: Move) -> tuple[Fraction, bool, int]:
        score, rival = _promise(move, player), player.opponent
        slips = sum(_promise(reply, rival) < -score for reply in moves_of(move.to, rival))
        return score, wins(move, player), slips

    return max(moves_of(position, player), key=merit)


def _promise(move: Move, player: Player) -> Fraction:
    """Return the stop that `player` can count on after `move`, signed so that more is better."""
    left_stop, right_stop = value_stops(move.to.value)
    return Fraction(right_stop if player is LEFT else -left_stop)


def twins(position: Position) -> dict[int, int]:
    """Pair each part of a sum with a part that is its negative."""
    parts = parts_of(position)
    twin: dict[int, int] = {}
    for i, part in enumerate(parts):
        if i not in twin:
            free = {j: parts[j] for j in range(i + 1, len(parts)) if j not in twin}
            j = _negative_among(free, part)
            if j is None:
                raise CgtError(
                    "The mirror opponent needs a position beside its negative: "
                    'play(g - g, opponent="mirror").'
                )
            twin[i], twin[j] = j, i
    return twin


def mirror(before: Position, last: Move, player: Player) -> Move:
    """Answer `last`, which was played in `before`, with the same move in the twin part."""
    assert isinstance(last.label, tuple)
    (played, label), parts = last.label, parts_of(before)
    twin = twins(before)[played]
    made = next(m.to for m in moves_of(parts[played], player.opponent) if m.label == label)
    copy = _negative_among({m.label: m.to for m in moves_of(parts[twin], player)}, made)
    twin += len(parts_of(made)) - 1 if twin > played else 0  # A move can break a part in two.
    return next(move for move in moves_of(last.to, player) if move.label == (twin, copy))


def _negative_among(candidates: Mapping[Key, Position], g: Position) -> Key | None:
    """Return the key of a candidate that is −g, the very same picture if there is one."""
    wanted = -g
    for key, candidate in candidates.items():
        if identity(candidate) == identity(wanted):
            return key
    return next((key for key, other in candidates.items() if identical(other, wanted)), None)
