"""Mistakes about blue and red pictures, from Parts 1 and 2. The feedback uses no braces."""

from fractions import Fraction

from cgtlib.check.registry import Attempt, trap
from cgtlib.check.wording import colours, is_picture
from cgtlib.core import LEFT, RIGHT, closed
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.theory.numbers import stalk_value


def _letters(g: object) -> str:
    """Return the spelling of a blue and red stalk, or nothing for any other position."""
    if not isinstance(g, Hackenbush) or "green" in colours(g):
        return ""
    letters = "".join(colour[0].upper() for colour in colours(g))
    return letters if [*g.branches.values()] == [*Hackenbush.stalk(letters).original] else ""


def _signs(letters: str) -> list[int]:
    return [1 if letter == "B" else -1 for letter in letters]


@trap("value", "outcome", "winner")
def counting_branches(attempt: Attempt) -> str | None:
    if not is_picture(attempt.g) or "green" in (found := colours(attempt.g)):
        return None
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


@trap("value")
def halving_too_soon(attempt: Attempt) -> str | None:
    signs = _signs(_letters(attempt.g))
    if signs and attempt.answer == sum(Fraction(sign, 2**n) for n, sign in enumerate(signs)):
        return "You began halving too soon. Every branch counts 1 until the colour first changes."
    return None


@trap("value")
def halving_only_at_changes(attempt: Attempt) -> str | None:
    """Spot a total in which the step stays the same for as long as the colour does."""
    signs = _signs(_letters(attempt.g))
    step, total = Fraction(1), Fraction(0)
    for below, sign in zip(signs[:1] + signs, signs, strict=False):
        step /= 1 if sign == below else 2
        total += sign * step
    if signs and attempt.answer == total:
        return "After the first change of colour every branch halves, even if the colour repeats."
    return None


@trap("value")
def first_colour_stays_whole(attempt: Attempt) -> str | None:
    """Spot a total in which only the second colour is ever halved."""
    signs = _signs(_letters(attempt.g))
    if not signs:
        return None
    others = signs.count(-signs[0])
    if attempt.answer == signs[0] * (len(signs) - others - 1 + Fraction(1, 2**others)):
        return "Once the halving has begun it never stops, even when the first colour comes back."
    return None


@trap("value", "position")
def stalk_upside_down(attempt: Attempt) -> str | None:
    stalk, number = attempt.g, attempt.answer
    if attempt.kind == "position":
        stalk, number = attempt.answer, attempt.truth
    if (letters := _letters(stalk)) and stalk != number and stalk_value(letters[::-1]) == number:
        return "That reads the stalk from the top down. Start at the ground."
    return None
