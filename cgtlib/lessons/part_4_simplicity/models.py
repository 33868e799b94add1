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
