"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from cgtlib.core import Form, Position


def warm(g: Position) -> Position:
    """An integer n becomes n copies of 1∗ = {1|1}. Otherwise warm each option, and pay 1."""
    if g.value.is_number and g.value.as_fraction().denominator == 1:
        return int(g.value.as_fraction()) * Form([1], [1])
    return Form([warm(to) + 1 for to in g.left], [warm(to) - 1 for to in g.right])
