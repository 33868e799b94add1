"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from cgtlib.core import Form, Position


def ordinal_sum(g: Position, h: Position) -> Position:
    """A move in the base leaves only its option. A move in the top leaves the base under it."""
    left = list(g.left) + [ordinal_sum(g, to) for to in h.left]
    right = list(g.right) + [ordinal_sum(g, to) for to in h.right]
    return Form(left, right)
