"""Misère play, in which whoever moves last loses."""

from cgtlib.core import LEFT, RIGHT, GameLike, Outcome, Player, Position, game, memoised, searching


@searching()
def misere_outcome(g: GameLike) -> Outcome:
    """Return who wins `g` if whoever cannot move *wins*.

    Equal positions can differ here, so the form is searched as it stands, and no value is used.

    >>> misere_outcome(0), misere_outcome("*"), misere_outcome("* + *"), misere_outcome("*2 + *2")
    (fuzzy, zero, fuzzy, zero)
    """
    position = game(g)
    lazuli, ruby = _wins_first(position, LEFT), _wins_first(position, RIGHT)
    if lazuli == ruby:
        return Outcome.FUZZY if lazuli else Outcome.ZERO
    return Outcome.POSITIVE if lazuli else Outcome.NEGATIVE


@memoised
def _wins_first(g: Position, player: Player) -> bool:
    options = g.options(player)
    return not options or not all(_wins_first(option, player.opponent) for option in options)
