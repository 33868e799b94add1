"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from cgtlib.core import Position


def mex(values: list[int]) -> int:
    """Count up from 0 until a number is missing."""
    n = 0
    while n in values:
        n += 1
    return n


def grundy(g: Position) -> int:
    """Take the mex of the options' Grundy values. With no options, that is 0."""
    return mex([grundy(option) for option in g.left])
