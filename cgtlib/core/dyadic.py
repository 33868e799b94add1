"""Exact numbers, and the dyadic fractions among them: those with a power of two underneath."""

import math
from bisect import bisect_left
from decimal import Decimal
from fractions import Fraction
from numbers import Rational

from cgtlib.core.errors import CgtError

_FLOAT_BITS = 32


def to_fraction(x: object) -> Fraction:
    """Return a Python number as a `Fraction`, unless it is a float that has been rounded."""
    if isinstance(x, Rational) and not isinstance(x, bool):
        return Fraction(int(x.numerator), int(x.denominator))
    if not isinstance(x, float | Decimal):
        raise CgtError(
            "Expected a position, a number or text such as '{0|1}', "
            f"not {'...' if x is ... else 'something of type ' + type(x).__name__}."
        )
    if not math.isfinite(x):
        raise CgtError(f"{x} is not a finite number, and every position here is finite.")
    exact = Fraction(x)
    if isinstance(x, float) and exact.numerator.bit_length() > _FLOAT_BITS:
        raise CgtError(
            f"The float {x} may have been rounded. Write it as an int, a Fraction or text; a "
            "position needs a power of two as its denominator, as in 3/8."
        )
    return exact


def is_dyadic(x: Fraction) -> bool:
    return x.denominator.bit_count() == 1


def not_dyadic(name: str) -> str:
    return (
        f"{name} is not a dyadic fraction: its denominator is not a power of two, "
        "so no finite position is worth exactly that."
    )


def simplest(low: Fraction | None, high: Fraction | None) -> Fraction:
    """Return the earliest-born number strictly between the ends. `None` is no end.

    >>> simplest(Fraction(1, 4), Fraction(1))
    Fraction(1, 2)
    """
    if low is not None and high is not None and low >= high:
        raise CgtError(
            "No number lies strictly between these ends, because "
            + ("they are equal." if low == high else "the first is greater than the second.")
        )
    if high is not None and high <= 0:
        return -simplest(-high, None if low is None else -low)
    if low is None or low < 0:
        return Fraction(0)
    if high is None:
        return Fraction(math.floor(low) + 1)
    (a, b), (c, d) = low.as_integer_ratio(), high.as_integer_ratio()  # Integers are quicker.

    def first_mark(halvings: int) -> int:
        """Which mark comes first after `low`, on a ruler whose unit is halved so many times."""
        return (a << halvings) // b + 1

    # Take the coarsest ruler with a mark in the gap. The gap is at least 1/bd wide.
    rulers = range((b * d).bit_length() + 1)
    halvings = bisect_left(rulers, True, key=lambda n: first_mark(n) * d < c << n)
    return Fraction(first_mark(halvings), 2**halvings)


def number_birthday(x: Fraction) -> int:
    """Return the day on which x is born: one day per whole step, then one per halving."""
    return math.ceil(abs(x)) + x.denominator.bit_length() - 1
