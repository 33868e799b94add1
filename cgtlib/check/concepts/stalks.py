"""Blue and red Hackenbush. The feedback comes before braces do, and uses none."""

from fractions import Fraction

from cgtlib.check.concepts.records import Attempt, Scope
from cgtlib.core import LEFT, RIGHT, Position, closed
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.hackenbush.samples import colours, is_blue_red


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


def spelling(g: object) -> str:
    """Return the spelling of a blue and red stalk, or nothing for any other position."""
    if not isinstance(g, Hackenbush) or "green" in colours(g):
        return ""
    letters = "".join(colour[0].upper() for colour in colours(g))
    return letters if [*g.branches.values()] == [*Hackenbush.stalk(letters).original] else ""


def _is_stalk(g: Position) -> bool:
    return bool(spelling(g))


def _signs(letters: str) -> list[int]:
    return [1 if letter == "B" else -1 for letter in letters]


def halving_too_soon(attempt: Attempt) -> str | None:
    signs = _signs(spelling(attempt.g))
    if attempt.answer == sum(Fraction(sign, 2**n) for n, sign in enumerate(signs)):
        return "You began halving too soon. Every branch counts 1 until the colour first changes."
    return None


def halving_only_at_changes(attempt: Attempt) -> str | None:
    """Spot a total in which the step stays the same for as long as the colour does."""
    signs = _signs(spelling(attempt.g))
    step, total = Fraction(1), Fraction(0)
    for below, sign in zip(signs[:1] + signs, signs, strict=False):
        step /= 1 if sign == below else 2
        total += sign * step
    if attempt.answer == total:
        return "After the first change of colour every branch halves, even if the colour repeats."
    return None


TRAPS = (
    Scope(counting_branches, ("value", "outcome", "winner"), is_blue_red),
    Scope(halving_too_soon, ("value",), _is_stalk),
    Scope(halving_only_at_changes, ("value",), _is_stalk),
)
