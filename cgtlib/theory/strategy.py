"""How to win, and how to play hottest first, which does not always win."""

from fractions import Fraction

from cgtlib.core import (
    ZERO,
    GameLike,
    Move,
    Player,
    Position,
    Sum,
    as_good_for,
    by_value_or_search,
    checked_player,
    game,
    parts_of,
    search_for_win,
    searching,
)
from cgtlib.theory.temperature import temperature
from cgtlib.theory.thermographs import thermograph


@searching()
def winning_moves(g: GameLike, player: Player) -> list[Move]:
    """Return the moves of `player` after which her opponent, moving first, loses.

    >>> from cgtlib import LEFT
    >>> winning_moves("{-1, 0, * | 0}", LEFT)
    [<Move 1: move to 0>]
    """
    position, rival = game(g), checked_player(player).opponent
    return by_value_or_search(
        lambda: list(position.find_winning_moves(player, ZERO)),
        lambda: [move for move in position.moves(player) if not search_for_win(move.to, rival)],
        position,
    )


@searching()
def hottest_move(g: GameLike, player: Player) -> Move | None:
    """Return the move of a `player` who always plays in the hottest part, or None if she has none.

    Each region of a board, and each plant of a picture, counts as a part. Of equally hot parts she
    takes the first. There she picks the move that scores best under a tax of that part's
    temperature. This is good advice, but it can lose a won position.

    >>> from cgtlib.core import LEFT
    >>> print(hottest_move("{1|0} + {4|-4}", LEFT).to)
    {1|0} + 4
    """
    position = game(g)
    pieces = [
        (i, piece) for i, part in enumerate(parts_of(position)) for piece in part.separate_parts()
    ]
    playable = [(i, piece) for i, piece in pieces if piece.options(player)]
    if not playable:
        return None
    index, hottest = max(playable, key=lambda pair: temperature(pair[1]))
    choice = _best_under_tax(hottest, player)
    label = (index, choice.label) if isinstance(position, Sum) else choice.label
    return next(move for move in position.moves(player) if move.label == label)


def _best_under_tax(g: Position, player: Player) -> Move:
    tax = max(temperature(g), Fraction(0))

    def score(move: Move) -> Fraction:
        return player.sign * thermograph(move.to).wall(player.opponent, tax)

    best, *others = sorted(g.moves(player), key=score, reverse=True)
    for move in others:
        # Walls cannot see infinitesimals, so a tie may hide a move that is simply better.
        if move.to != best.to and as_good_for(player, move.to.value, best.to.value):
            best = move
    return best
