"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from cgtlib.core import Position


def is_dicotic(g: Position) -> bool:
    """Both players can move or neither can, and the same goes for every option."""
    return bool(g.left) == bool(g.right) and all(is_dicotic(to) for to in g.left + g.right)
