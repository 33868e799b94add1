"""Comparing positions: by value, and by form."""

from collections.abc import Hashable

from cgtlib.core.convert import GameLike, game
from cgtlib.core.engine import ZERO, as_good_for, at_most, from_options
from cgtlib.core.forms import Form
from cgtlib.core.players import LEFT, RIGHT, Player, Relation, checked_player
from cgtlib.core.position import Position
from cgtlib.core.search import memoised, searching
from cgtlib.core.value import Value, options_key, sides_of
from cgtlib.core.winning import by_value_or_search, search_for_win


@searching()
def compare(g: GameLike, h: GameLike) -> Relation:
    """Return how g stands to h, which is who wins g − h.

    >>> compare("{-1|1}", 0), compare("^", "*"), compare("^", "*2")
    ('=', '||', '>')
    """
    first, second = game(g), game(h)
    if isinstance(first, Value) and isinstance(second, Value):
        return _by_values(first, second)
    return by_value_or_search(
        lambda: _by_values(first.value, second.value),
        lambda: _by_search(first - second),
        first,
        second,
    )


def _by_search(difference: Position) -> Relation:
    if search_for_win(difference, LEFT):
        return Relation.CONFUSED if search_for_win(difference, RIGHT) else Relation.GREATER
    return Relation.LESS if search_for_win(difference, RIGHT) else Relation.EQUAL


def _by_values(a: Value, b: Value) -> Relation:
    if a is b:
        return Relation.EQUAL
    if at_most(a, b):
        return Relation.LESS
    return Relation.GREATER if at_most(b, a) else Relation.CONFUSED


@searching()
def wins_moving_first(g: GameLike, player: Player) -> bool:
    """Return whether `player` wins g if she starts."""
    position, rival = game(g), checked_player(player).opponent
    return by_value_or_search(
        lambda: not as_good_for(rival, position.value, ZERO),
        lambda: search_for_win(position, player),
        position,
    )


def winner_of(g: GameLike, first: Player) -> Player:
    """Return who wins g, with best play, when `first` starts."""
    return first if wins_moving_first(g, first) else first.opponent


def identity(g: Position) -> Hashable:
    """Return what tells g from every other position, for a set or a cache: == compares values.

    It costs no search, so positions of different classes differ even if they are `identical`.
    """
    return g._ident


@searching()
def identical(g: GameLike, h: GameLike) -> bool:
    """Return whether g ≡ h: the same sets of options, all the way down.

    >>> identical("{0|0}", "*"), identical("{-1|1}", 0)
    (True, False)
    """
    g, h = game(g), game(h)
    return g._ident == h._ident or (g.value is h.value and _shape(g)._ident == _shape(h)._ident)


@memoised
def _shape(g: Position) -> Value | Form:
    """Return the one position that stands for all those identical to g: a value, if one is."""
    if isinstance(g, Value):
        return g
    left, right = _shapes(g.left), _shapes(g.right)
    values = [tuple(x for x in side if isinstance(x, Value)) for side in (left, right)]
    if sum(map(len, values)) == len(left + right):
        value = from_options(*values)
        if options_key(*sides_of(value)) == options_key(*values):
            return value
    return Form(left, right)


def _shapes(options: tuple[Position, ...]) -> list[Value | Form]:
    shapes = {(type(x) is Form, x.key): x for x in [_shape(option) for option in options]}
    return [shapes[key] for key in sorted(shapes)]
