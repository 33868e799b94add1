"""The reduced canonical form: the simplest value that differs from a given one infinitesimally."""

from cgtlib.core import (
    LEFT,
    RIGHT,
    GameLike,
    Player,
    Value,
    add,
    closed,
    from_options,
    game,
    memoised,
    searching,
    value_stops,
)


@searching()
def reduced(g: GameLike) -> Value:
    """Return the value of `g` with its infinitesimals dropped, at every depth.

    It is found by deleting and bypassing, with ≥ read as "at least, but for an infinitesimal".

    >>> print(reduced("{3^|1*}"), reduced("{2|{2|0}}"))
    {3|1} 2
    """
    return _reduced(game(g).value)


@memoised
def _reduced(g: Value) -> Value:
    left_stop, right_stop = value_stops(g)
    if left_stop == right_stop:
        return closed(left_stop)
    return from_options(_worth_keeping(g, LEFT), _worth_keeping(g, RIGHT))


def _worth_keeping(g: Value, player: Player) -> list[Value]:
    waiting, kept = [_reduced(option) for option in g.options(player)], list[Value]()
    for option in waiting:
        replies = option.options(player.opponent)
        reversal = next((d for d in replies if _nearly_as_good(player, g, d)), None)
        if reversal is not None and not option.is_number:
            waiting += reversal.options(player)
        elif not any(_nearly_as_good(player, other, option) for other in kept):
            kept = [other for other in kept if not _nearly_as_good(player, option, other)]
            kept.append(option)
    return kept


def _nearly_as_good(player: Player, g: Value, h: Value) -> bool:
    """Return whether, with her opponent starting in g − h, the player loses nothing countable."""
    left_stop, right_stop = value_stops(add(g, -h))
    return right_stop >= 0 if player is LEFT else left_stop <= 0
