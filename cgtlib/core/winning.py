"""Who wins, when the value is out of reach: one search for a win, which serves every game.

A position is held as its large parts, which are searched, and the sum of the values of all the
rest. The most promising moves go first, and bounds on a part's value end most lines early.
"""

from collections.abc import Callable, Iterator
from itertools import count, islice
from math import floor, isfinite
from operator import itemgetter
from typing import TypeVar

from cgtlib.core.engine import ZERO, add, as_good_for
from cgtlib.core.players import LEFT, RIGHT, Player
from cgtlib.core.position import Appraisal, Move, Position
from cgtlib.core.search import attempt, memoised, spend, steps_left
from cgtlib.core.sums import Sum, parts_of
from cgtlib.core.value import Value, closed, value_stops

SMALL = 10  # A part with no more moves than this, for both players together, is valued.
FIRST_TRY = 40_000  # Steps for the value, before the search has a turn.
A_PART = 20_000  # Steps to see whether a theorem values one part of a sum.

_meetings = count()

T = TypeVar("T")
Digest = tuple[tuple[Position, ...], Value]  # The large parts, and the value of the rest.


def by_value_or_search(
    by_value: Callable[[], T], by_search: Callable[[], T], *about: Position
) -> T:
    """Return the result of whichever method gets there. Nobody can tell beforehand which will.

    They take turns, and both keep their results, so a turn resumes the last. The search has most
    of the steps if the positions that it is `about` offer bounds, and otherwise the value has.
    """
    if steps_left() < 2 * FIRST_TRY:
        return by_value()
    if found := attempt(FIRST_TRY, by_value):
        return found[0]
    parts = [part for g in about for part in parts_of(g)]
    bounded = attempt(A_PART, lambda: any(isfinite(g.appraise()[0]) for g in parts)) == (True,)
    likely, unlikely = (by_search, by_value) if bounded else (by_value, by_search)
    steps = FIRST_TRY
    while steps_left() > 5 * steps:
        if found := attempt(3 * steps, likely) or attempt(steps, unlikely):
            return found[0]
        steps += steps // 2
    return likely()


def search_for_win(g: Position, player: Player) -> bool:
    """Return whether `player` wins g if she starts, without finding its value."""
    parts, large, rest = parts_of(g), list[Position](), ZERO
    for part in parts:
        pieces, value = _digest(part) if len(parts) == 1 else _digest_of_one_among_many(part)
        large, rest = [*large, *pieces], add(rest, value)
    return _wins(_in_order(large), rest, player)


def best_first(g: Position, player: Player) -> list[Move]:
    """Return the player's moves, with those first that look best for her."""
    return sorted(g.moves(player), key=lambda move: -player.sign * move.to.appraise()[1])


def searched_wins(g: Position, player: Player) -> Iterator[Move]:
    """Yield the player's winning moves, the most promising first, without finding any value."""
    return (move for move in best_first(g, player) if not search_for_win(move.to, player.opponent))


@memoised
def _digest(g: Position) -> Digest:
    large, rest = [], ZERO
    for part in parts_of(g):
        for piece in part.separate_parts():
            spend(4)
            if isinstance(piece, Value) or _is_small(piece):
                rest = add(rest, piece.value)
            else:
                large.append(piece.normalised())
    return tuple(large), rest


@memoised
def _digest_of_one_among_many(g: Position) -> Digest:
    found = attempt(A_PART, lambda: g.value)
    return ((), found[0]) if found else _digest(g)


@memoised
def _is_small(g: Position) -> bool:
    moves = (move for player in (LEFT, RIGHT) for move in g.moves(player))
    spend(SMALL)
    return next(islice(moves, SMALL, None), None) is None


def _in_order(parts: list[Position]) -> Sum:
    """Return the sum with its parts in the order first met, however play has led to them."""
    return Sum._of_parts(tuple(sorted(parts, key=_first_met) if len(parts) > 1 else parts))


@memoised
def _first_met(g: Position) -> int:
    return next(_meetings)


@memoised
def _needed(rest: Value, player: Player) -> int:
    """Return the fewest spare moves with which `player` wins `rest` when her opponent starts."""
    worst = min(player.sign * stop for stop in value_stops(rest))
    spare = floor(-worst)
    while not as_good_for(player, add(rest, closed(player.sign * spare)), ZERO):
        spare += 1
    return spare


def _for(player: Player, appraisal: Appraisal) -> Appraisal:
    low, guess, high = appraisal
    return appraisal if player is LEFT else (-high, -guess, -low)


@memoised
def _wins(large: Sum, rest: Value, player: Player) -> bool:
    parts, rival = large.parts, player.opponent
    if not parts:
        return not as_good_for(rival, rest, ZERO)
    needed, tries = _needed(rest, player), []
    before = [_for(player, part.appraise()) for part in parts] if len(parts) > 1 else [(0, 0, 0)]
    for i, part in enumerate(parts):
        others_low, others_guess, others_high = map(
            sum, zip((0, 0, 0), *before[:i], *before[i + 1 :], strict=True)
        )
        for option in part.options(player):
            low, guess, high = _for(player, option.appraise())
            if low + others_low >= needed:
                return True
            if high + others_high >= needed:
                tries.append((guess + others_guess, i, option))
    for _, i, option in sorted(tries, key=itemgetter(0), reverse=True):
        pieces, value = _digest(option)
        if not _wins(_in_order([*parts[:i], *pieces, *parts[i + 1 :]]), add(rest, value), rival):
            return True
    return not all(_wins(large, option, rival) for option in rest.options(player))
