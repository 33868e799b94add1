"""Mistakes that one exercise each is given, with `traps=`."""

from fractions import Fraction

from cgtlib.check.registry import Attempt
from cgtlib.check.wording import shown
from cgtlib.core import LEFT, RIGHT, Position
from cgtlib.theory.numbers import number_tree


def _number(answer: object) -> Fraction | None:
    if isinstance(answer, Position):
        return answer.value.as_fraction() if answer.value.is_number else None
    return Fraction(answer) if isinstance(answer, int | float | Fraction) else None


def does_not_fit(attempt: Attempt) -> str | None:
    """For the value of a form with any options: name the option that rules a number out."""
    g, x = attempt.g, _number(attempt.answer)
    if x is None:
        return None
    for option in g.left:
        if option >= x:
            return f"{shown(x)} is too low to fit: {LEFT} has {shown(option)} ≥ {shown(x)}."
    for option in g.right:
        if option <= x:
            return f"{shown(x)} is too high to fit: {RIGHT} has {shown(option)} ≤ {shown(x)}."
    return (
        f"{shown(x)} does fit, but so does a simpler number. Remember that an option does not rule "
        "out a number that it is only confused with."
    )


def nothing_fits(attempt: Attempt) -> str | None:
    """For a choice of the forms that are worth a number: say how the walk fails."""
    if attempt.answer is None:
        return None
    g = attempt.answer
    for x in (x for born in number_tree(g.height) for x in born):
        if any(option >= x for option in g.left) and any(option <= x for option in g.right):
            return f"{shown(x)} is both too low and too high, so nothing fits."
    return f"Its height is {g.height}, and each number born by that day is too low or too high."


def fails_the_test(attempt: Attempt) -> str | None:
    """For a choice of the forms that pass the test for a number: name the pair that fails."""
    if attempt.answer is None:
        return None
    a, b = next((a, b) for a in attempt.answer.left for b in attempt.answer.right if not a < b)
    return f"It fails the test: {LEFT}'s {shown(a)} is not less than {RIGHT}'s {shown(b)}."


def legs_as_one_trunk(attempt: Attempt) -> str | None:
    """For a tower on two legs: spot the value of the stalk that one cut leaves."""
    if attempt.answer in attempt.g.left:
        return (
            f"That is the value of the tower on one leg. On two, {LEFT} can cut a leg and nothing "
            "falls, so this is no stalk. Value it by its options."
        )
    return None
