"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from cgtlib.core import Player, Position


def wins_moving_first(g: Position, player: Player) -> bool:
    """She wins if some option is lost for her opponent. With no options, `any` gives False."""
    return any(not wins_moving_first(to, player.opponent) for to in g.options(player))
