"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from cgtlib.core import Form, Position


def product(g: Position, h: Position) -> Position:
    """Two options of one player make an option for LEFT, and a mixed pair makes one for RIGHT."""
    left, right = [], []
    for of_g, same, other in (g.left, h.left, h.right), (g.right, h.right, h.left):
        for a in of_g:
            left += [product(a, h) + product(g, b) - product(a, b) for b in same]
            right += [product(a, h) + product(g, b) - product(a, b) for b in other]
    return Form(left, right)
