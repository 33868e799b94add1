"""Mistakes with the simplicity rule, and its code exercise."""

from fractions import Fraction
from functools import wraps
from itertools import combinations

from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.wording import shown
from cgtlib.core import LEFT, RIGHT, Form, Outcome, Position, exact, game, parts_of
from cgtlib.theory.numbers import number_tree, simplest_between


def _intervals() -> list[tuple[Fraction, Fraction]]:
    ends = [x for born in number_tree(4) for x in born]
    ends += map(Fraction, ["-10", "100", "1/3", "2/5", "-2/3", "1/64", "33/64"])
    pairs = sorted(combinations(range(len(ends)), 2), key=max)
    return [(min(ends[i], ends[j]), max(ends[i], ends[j])) for i, j in pairs]


@wraps(simplest_between)
def _simplest_fraction(a: Fraction, b: Fraction) -> Fraction:
    return simplest_between(a, b).as_fraction()


task("simplest_between", _simplest_fraction, _intervals)


def _ends(g: object) -> tuple[Fraction | None, Fraction | None] | None:
    """Return each player's best option in a form whose options are all numbers."""
    if not isinstance(g, Form) or not all(option.value.is_number for option in g.left + g.right):
        return None
    left, right = ([option.value.as_fraction() for option in side] for side in (g.left, g.right))
    return max(left, default=None), min(right, default=None)


def _has_a_gap(g: Position) -> bool:
    return _ends(g) is not None and g.value.is_number


def _is_crossed(g: Position) -> bool:
    low, high = _ends(g) or (None, None)
    return low is not None and high is not None and low > high


def _is_crossed_less_a_number(g: Position) -> bool:
    """Return whether this is like {1|0} − 1/2: a crossed form, less a number between its ends."""
    if len(parts_of(g)) != 2:
        return False
    form, x = parts_of(g)
    if not (_is_crossed(form) and x.value.is_number):
        return False
    return any(-x < option for option in form.left) and any(-x > option for option in form.right)


def _gap(attempt: Attempt) -> tuple[Fraction | None, Fraction | None]:
    """Return the ends of the gap whose simplest number was asked for."""
    if attempt.about is simplest_between:
        low, high = attempt.given
        return (None if low is None else exact(low), None if high is None else exact(high))
    return _ends(attempt.g) or (None, None)


def _number(answer: object) -> Fraction | None:
    if isinstance(answer, Position):
        return answer.value.as_fraction() if answer.value.is_number else None
    return Fraction(answer) if isinstance(answer, int | float | Fraction) else None


def _fits(attempt: Attempt) -> bool:
    (low, high), x = _gap(attempt), _number(attempt.answer)
    return x is not None and (low is None or low < x) and (high is None or x < high)


@spots("value", "canonical", of=_has_a_gap)
@spots("number", "function", about=simplest_between)
def average_of_options(attempt: Attempt) -> str | None:
    low, high = _gap(attempt)
    if low is None or high is None or _number(attempt.answer) != (low + high) / 2:
        return None
    said = f"{(low + high) / 2} is the average of {low} and {high}, ".replace("-", "−")
    if attempt.about is simplest_between:
        return said + "but a simpler number fits between them."
    return said + "but a position is not worth the average of its options."


@spots("number", "function", about=simplest_between)
@spots("value", of=_has_a_gap)
def not_the_simplest(attempt: Attempt) -> str | None:
    if attempt.about is simplest_between:
        if _number(attempt.answer) in {*_gap(attempt)} - {None}:
            return "The ends do not count: the number must lie strictly between them."
        return born_too_late(attempt)
    if _fits(attempt):  # Such forms are valued before the rule is met, so it is not named.
        return (
            f"Like the true value, that number is greater than any option of {LEFT}'s and less "
            f"than any of {RIGHT}'s. But so are many others, and only one of them is the value."
        )
    return None


def born_too_late(attempt: Attempt) -> str | None:
    """For a question on the value of a number, asked once the simplicity rule is known."""
    if _fits(attempt) and not average_of_options(attempt):
        return "That number does fit, but a simpler one fits too: one that is born earlier."
    return None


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


@spots("number", about="birthday")
def miscounted_birthday(attempt: Attempt) -> str | None:
    if not game(attempt.g).value.is_number:
        return None
    return (
        "Walk down the number tree from 0, which is born on day 0. Each step takes a day: the "
        "whole steps as well as the halving ones."
    )


@spots("value", "canonical", of=_is_crossed)
@spots("outcome", of=_is_crossed_less_a_number)
def options_in_the_wrong_order(attempt: Attempt) -> str | None:
    """Spot a form such as {1|0} being taken for a number. A choice of the numbers may pass it."""
    if attempt.kind == "outcome":
        g, taken = parts_of(attempt.g)[0], attempt.answer is Outcome.ZERO
    elif attempt.kind == "choice":
        g, taken = attempt.answer, True
    else:  # An answer in braces may equal a number without the learner having meant one.
        g = attempt.g
        taken = not isinstance(attempt.answer, Form) and _number(attempt.answer) is not None
    if taken and _is_crossed(g):
        return (
            f"{shown(g)} is not a number. In a number, each of {LEFT}'s options is less than "
            f"each of {RIGHT}'s. Here hers is the greater, so both players gain by moving."
        )
    return None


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


def costs_too_much(attempt: Attempt) -> str | None:
    """For a move in a sum of numbers: give the total before and after."""
    if attempt.answer is None:
        return None
    before, after = attempt.g.value, attempt.answer.to.value
    return (
        f"The total was {shown(before)}, and your move makes it {shown(after)}, which favours "
        "your opponent. Look for a move that costs less."
    )
