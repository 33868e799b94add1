"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from fractions import Fraction

from cgtlib.core import Form, Position


def heat(g: Position, t: Fraction) -> Position:
    """Leave a number alone. Otherwise heat each option, and pay t to whoever moves there."""
    if g.value.is_number:
        return g
    return Form([heat(to, t) + t for to in g.left], [heat(to, t) - t for to in g.right])
