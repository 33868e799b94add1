"""Model answers to the code exercises. A worked solution shows the docstring and the body."""

from cgtlib.core import Position


def at_least(g: Position, h: Position) -> bool:
    """G ≥ H unless Ruby has a good first move in G − H. She can try either part."""
    good_in_g = any(at_least(h, to) for to in g.right)
    good_in_h = any(at_least(to, g) for to in h.left)
    return not (good_in_g or good_in_h)
