"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from fractions import Fraction

from cgtlib.core import Position


def stops(g: Position) -> tuple[Fraction, Fraction]:
    """Play stops at a number. Otherwise the mover picks her best option, and the other goes on."""
    if g.value.is_number:
        return g.value.as_fraction(), g.value.as_fraction()
    return max(stops(to)[1] for to in g.left), min(stops(to)[0] for to in g.right)
