"""From whatever a caller has to what the library needs."""

from fractions import Fraction

from cgtlib.core.dyadic import to_fraction
from cgtlib.core.errors import CgtError
from cgtlib.core.notation.names import plain_number
from cgtlib.core.notation.reading import read
from cgtlib.core.players import Player
from cgtlib.core.position import Position
from cgtlib.core.value import closed

GameLike = Position | str | int | float | Fraction


def game(x: GameLike) -> Position:
    """Return the position that text or a number stands for. A position is returned as it is.

    Braces keep the form as written, a name gives a value, and `+` gives a sum.

    >>> game("{0,1/8 | 1/4}"), game("^*"), game("1 + 1"), game(0.75)
    ({0, 1/8 | 1/4}, ↑∗, 1 + 1, 3/4)
    """
    if isinstance(x, Position):
        return x
    return read(x) if isinstance(x, str) else closed(x if type(x) is int else to_fraction(x))


def exact(x: GameLike) -> Fraction:
    """Return a number, given in any way, as a `Fraction`. It need not be dyadic.

    >>> exact("1/3"), exact(0.5), exact("{0|3}")
    (Fraction(1, 3), Fraction(1, 2), Fraction(1, 1))
    """
    if isinstance(x, str) and (number := plain_number(x)) is not None:
        return number
    return game(x).value.as_fraction() if isinstance(x, str | Position) else to_fraction(x)


def checked_player(player: object) -> Player:
    if type(player) is not Player:
        raise CgtError("The player must be LEFT (Lazuli) or RIGHT (Ruby), imported from cgtlib.")
    return player
