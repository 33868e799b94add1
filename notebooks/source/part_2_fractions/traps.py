"""Mistakes that one exercise each is given, with `traps=`."""

from cgtlib.check.concepts.stalks import spelling
from cgtlib.check.registry import Attempt
from cgtlib.draw.hackenbush import worths


def wrong_signs(attempt: Attempt) -> str | None:
    """Spot a total in which the halved steps of a stalk are taken the wrong way."""
    steps = worths(spelling(attempt.g))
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
