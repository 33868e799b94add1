"""How to win."""

from cgtlib.core import ZERO, GameLike, Move, Player, checked_player, game, searching

__all__ = ["winning_moves"]


@searching()
def winning_moves(g: GameLike, player: Player) -> list[Move]:
    """Return the moves of `player` after which her opponent, moving first, loses.

    >>> from cgtlib import LEFT
    >>> winning_moves("{-1, 0, * | 0}", LEFT)
    [<Move 1: move to 0>]
    """
    return list(game(g)._moves_to_win(checked_player(player), ZERO))
