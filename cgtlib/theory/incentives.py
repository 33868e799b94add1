"""What a move gains: incentives, and Norton's product, which is built from them."""

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Player,
    Value,
    add,
    at_most,
    closed,
    from_options,
    game,
    memoised,
    multiple,
    player_named,
    searching,
)


@searching()
def incentives(g: GameLike, player: Player | str) -> tuple[Value, ...]:
    """Return what the player's best moves gain: each undominated Gᴸ − G, or G − Gᴿ, of g's value.

    In a sum, a move is at least as good as any other whose incentive is no greater.

    >>> incentives("{3|1}", LEFT), incentives("^", RIGHT), incentives("1/2", LEFT)
    (({2|0},), (↑∗,), (−1/2,))
    """
    value, mover = game(g).value, player_named(player)
    changes = [add(option, -value) for option in value.options(mover)]
    # The options of a canonical form do not dominate one another, so neither do their gains.
    return tuple(change if mover is LEFT else -change for change in changes)


@searching()
def norton(g: GameLike, unit: GameLike) -> Value:
    """Return Norton's product: g counted in a positive `unit`, U, in place of 1.

    An integer n becomes n copies of U. Anything else becomes {Gᴸ·U + (U + I) | Gᴿ·U − (U + I)},
    where I runs over both players' incentives in U. With 1∗ as the unit, this is warming in Go.

    >>> print(norton(2, "^"), norton("1/2", "1*"))
    ⇑ {1|∗}
    """
    u = game(unit).value
    if at_most(u, closed(0)) or not at_most(closed(0), u):
        raise CgtError(f"The unit of Norton's product must be positive, and {u!r} is not.")
    return _norton(game(g).value, u)


@memoised
def _norton(g: Value, unit: Value) -> Value:
    if g.is_number and g.as_fraction().denominator == 1:
        return multiple(int(g.as_fraction()), unit)
    steps = [add(unit, gain) for player in (LEFT, RIGHT) for gain in incentives(unit, player)]
    return from_options(
        [add(_norton(option, unit), step) for option in g.left for step in steps],
        [add(_norton(option, unit), -step) for option in g.right for step in steps],
    )
