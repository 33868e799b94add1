"""Mistakes about who wins a picture. The feedback uses no braces."""

from cgtlib.check.registry import Attempt, spots
from cgtlib.core import LEFT, RIGHT, Position, closed
from cgtlib.rulesets.hackenbush.samples import colours, is_blue_red


@spots("value", "outcome", "winner", of=is_blue_red)
def counting_branches(attempt: Attempt) -> str | None:
    found = colours(attempt.g)
    blue, red = found.count("blue"), found.count("red")
    if attempt.kind == "winner":
        counted = blue != red and attempt.answer is (LEFT if blue > red else RIGHT)
    elif attempt.kind == "outcome":
        counted = attempt.answer is closed(blue - red).outcome
    else:
        counted = attempt.answer == blue - red
    if not counted:
        return None
    return (
        f"Counting gives {blue} blue against {red} red, but a picture's worth is not its blue "
        "branches minus its red ones. A branch can fall before its owner gets to cut it."
    )


def _has_more_red(g: Position) -> bool:
    return len(g.right) > len(g.left)  # In blue and red, each branch is one move.


MORE_RED = {"has more red branches than blue ones": _has_more_red}
