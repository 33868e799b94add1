"""From whatever a caller has to what the library needs."""

import reprlib
from collections.abc import Iterable
from fractions import Fraction
from numbers import Integral
from typing import TypeVar

from cgtlib.core.dyadic import to_fraction
from cgtlib.core.errors import CgtError
from cgtlib.core.notation.reading import read
from cgtlib.core.notation.terms import plain_number
from cgtlib.core.position import Position
from cgtlib.core.value import Value, closed

GameLike = Position | str | int | float | Fraction
T = TypeVar("T")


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


def whole(n: object, what: str, least: int | None = 0, most: int | None = None) -> int:
    """Return an integer from `least` to `most` as an `int`. `what` starts the refusal.

    >>> whole(7, "The day", most=5)
    Traceback (most recent call last):
    cgtlib.core.errors.CgtError: The day must be from 0 to 5, not 7.
    """
    if type(n) is not int:
        if isinstance(n, Integral) and not isinstance(n, bool):
            n = int(n)
        elif isinstance(n, Value) and n.is_number and n.as_fraction().denominator == 1:
            n = int(n.as_fraction())
    if type(n) is int and (least is None or least <= n) and (most is None or n <= most):
        return n
    wanted = "an int, such as 3" if least is None else f"a whole number, {least} or more"
    if most is not None:
        wanted = f"from {least} to {most:,}" if type(n) is int else "a whole number"
    raise CgtError(f"{what} must be {wanted}, not {reprlib.repr(n)}.")


def listed(things: Iterable[T], refusal: str) -> list[T]:
    """Return the items of a collection. Anything else, text included, gets the refusal."""
    if isinstance(things, str) or not isinstance(things, Iterable):
        raise CgtError(refusal)
    return list(things)
