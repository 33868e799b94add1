"""Mistakes about the worth of a blue and red stalk. The feedback uses no braces."""

from fractions import Fraction

from cgtlib.check.registry import Attempt, spots
from cgtlib.core import Position
from cgtlib.draw.hackenbush import worths
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.hackenbush.samples import colours
from cgtlib.theory.numbers import stalk_value


def _letters(g: object) -> str:
    """Return the spelling of a blue and red stalk, or nothing for any other position."""
    if not isinstance(g, Hackenbush) or "green" in colours(g):
        return ""
    letters = "".join(colour[0].upper() for colour in colours(g))
    return letters if [*g.branches.values()] == [*Hackenbush.stalk(letters).original] else ""


def _is_stalk(g: Position) -> bool:
    return bool(_letters(g))


def _signs(letters: str) -> list[int]:
    return [1 if letter == "B" else -1 for letter in letters]


@spots("value", of=_is_stalk)
def halving_too_soon(attempt: Attempt) -> str | None:
    signs = _signs(_letters(attempt.g))
    if attempt.answer == sum(Fraction(sign, 2**n) for n, sign in enumerate(signs)):
        return "You began halving too soon. Every branch counts 1 until the colour first changes."
    return None


@spots("value", of=_is_stalk)
def halving_only_at_changes(attempt: Attempt) -> str | None:
    """Spot a total in which the step stays the same for as long as the colour does."""
    signs = _signs(_letters(attempt.g))
    step, total = Fraction(1), Fraction(0)
    for below, sign in zip(signs[:1] + signs, signs, strict=False):
        step /= 1 if sign == below else 2
        total += sign * step
    if attempt.answer == total:
        return "After the first change of colour every branch halves, even if the colour repeats."
    return None


@spots("value", of=_is_stalk)
def first_colour_stays_whole(attempt: Attempt) -> str | None:
    """Spot a total in which only the second colour is ever halved."""
    signs = _signs(_letters(attempt.g))
    others = signs.count(-signs[0])
    if attempt.answer == signs[0] * (len(signs) - others - 1 + Fraction(1, 2**others)):
        return "Once the halving has begun it never stops, even when the first colour comes back."
    return None


@spots("value", of=_is_stalk)
@spots("position")
def stalk_upside_down(attempt: Attempt) -> str | None:
    stalk, number = attempt.g, attempt.answer
    if attempt.kind == "position":
        stalk, number = attempt.answer, attempt.truth
    if (letters := _letters(stalk)) and stalk != number and stalk_value(letters[::-1]) == number:
        return "That reads the stalk from the top down. Start at the ground."
    return None


def wrong_signs(attempt: Attempt) -> str | None:
    """Spot a total in which the halved steps of a stalk are taken the wrong way."""
    steps = worths(_letters(attempt.g))
    halved = [step for step in steps if abs(step) < 1]
    if attempt.answer == sum(steps) - 2 * sum(halved):
        return "The steps have the right sizes. But blue always counts plus, and red always minus."
    return None


def left_out_a_branch(attempt: Attempt) -> str | None:
    """For a tree worth more than one move to the owner of its trunk."""
    if attempt.answer == attempt.truth - (1 if attempt.truth > 0 else -1):
        return "That is one whole move out. Did you count every branch of the trunk?"
    return None


def miscounted_the_petals(attempt: Attempt) -> str | None:
    if attempt.answer + attempt.answer == attempt.truth or attempt.answer == 2 * attempt.truth:
        return "Count the halvings again. One red loop leaves 1/2, two leave 1/4, and so on."
    return None
