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


def solutions() -> dict[str, list[str]]:
    """Return the solutions that are worded here, by the exercise's name."""
    return {
        "8-below-a-hundredth": [
            "Each red branch on top of a blue one halves its worth: BR is 1/2, and BRR is 1/4.",
            "Six red branches give 1/64, which is too large. Seven give 1/128, which is positive "
            "and less than 1/100.",
            'One that will do is "BRRRRRRR".',
        ]
    }
