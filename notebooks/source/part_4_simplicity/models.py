"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from fractions import Fraction
from math import floor


def simplest_between(a: Fraction, b: Fraction) -> Fraction:
    """Try 0, and then the integer nearest to 0. If none fits, double both ends and halve after."""
    if a < 0 < b:
        return Fraction(0)
    if b <= 0:
        return -simplest_between(-b, -a)
    if floor(a) + 1 < b:
        return Fraction(floor(a) + 1)
    return simplest_between(2 * a, 2 * b) / 2


def solutions() -> dict[str, list[str]]:
    """Return the worked solutions that the lesson writes for itself, by exercise."""
    return {
        "4-walk-or-give-up": [
            "(a) In {∗|0}, 0 is too high, −1 is too low, and −1/2 is too low. Its height is 2, "
            "and that was day 2, so nothing fits.",
            "(b) In {∗|1}, 0 is only confused with ∗, and is less than 1. It fits, so {∗|1} = 0.",
            "(c) In {1|1}, 0 is too low, and 1 is both too low and too high. Nothing fits.",
            "(d) In {1∗|1∗}, 0 is too low, but 1 is only confused with 1∗. So {1∗|1∗} = 1.",
            "So (b) and (d) are right.",
        ]
    }
