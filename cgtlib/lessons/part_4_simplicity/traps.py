"""The mistakes and code exercises of Parts 3b and 4: simplifying, and the simplicity rule."""

from fractions import Fraction
from itertools import combinations, product

from cgtlib.check.claims import claim
from cgtlib.check.registry import Attempt, small_forms, task, trap
from cgtlib.check.wording import shown
from cgtlib.core import LEFT, RIGHT, Form, Outcome, Player, Position, Sum, as_good_for, exact
from cgtlib.theory.numbers import number_tree, simplest_between
from cgtlib.theory.simplify import simplify


def _intervals() -> list[tuple[Fraction, Fraction]]:
    ends = [x for born in number_tree(4) for x in born]
    ends += map(Fraction, ["-10", "100", "1/3", "2/5", "-2/3", "1/64", "33/64"])
    pairs = sorted(combinations(range(len(ends)), 2), key=max)
    return [(min(ends[i], ends[j]), max(ends[i], ends[j])) for i, j in pairs]


task(
    "at_least",
    lambda g, h: g >= h,
    lambda: sorted(product(small_forms()[:30], repeat=2), key=lambda p: p[0].height + p[1].height),
    claim=lambda g, h: claim(g, ">=", h),
)
task("simplest_between", lambda a, b: simplest_between(a, b).as_fraction(), _intervals)


def _with(g: Position, player: Player, options: list[Position]) -> Form:
    """Return `g` with these options for one player."""
    return Form(options, g.right) if player is LEFT else Form(g.left, options)


def _ends(g: object) -> tuple[Fraction | None, Fraction | None] | None:
    """Return each player's best option in a form whose options are all numbers."""
    if not isinstance(g, Form) or not all(option.value.is_number for option in g.left + g.right):
        return None
    left, right = ([option.value.as_fraction() for option in side] for side in (g.left, g.right))
    return max(left, default=None), min(right, default=None)


def _gap(attempt: Attempt) -> tuple[Fraction | None, Fraction | None] | None:
    """Return the ends of the gap whose simplest number was asked for, if one was."""
    if attempt.topic == "simplest_between":
        low, high = attempt.given
        return (None if low is None else exact(low), None if high is None else exact(high))
    return _ends(attempt.g) if not attempt.topic and attempt.truth.is_number else None


def _number(answer: object) -> Fraction | None:
    if isinstance(answer, Position):
        return answer.value.as_fraction() if answer.value.is_number else None
    return Fraction(answer) if isinstance(answer, int | float | Fraction) else None


@trap("value", "canonical", "number", "function")
def average_of_options(attempt: Attempt) -> str | None:
    low, high = _gap(attempt) or (None, None)
    if low is None or high is None or _number(attempt.answer) != (low + high) / 2:
        return None
    said = f"{(low + high) / 2} is the average of {low} and {high}, ".replace("-", "−")
    if attempt.topic:
        return said + "but a simpler number fits between them."
    return said + "but a position is not worth the average of its options."


@trap("value", "canonical")
def deleted_a_reversible_move(attempt: Attempt) -> str | None:
    if not isinstance(attempt.g, Form):
        return None
    for step in simplify(attempt.g):
        g, player, option = step.before, step.flaw.player, step.flaw.option
        if len(step.path) == 1 and step.flaw.replacements:
            rest = [other for i, other in enumerate(g.options(player)) if i != step.flaw.place]
            if attempt.answer == _with(g, player, rest):
                return (
                    f"{player}'s move to {shown(option)} is reversible, but a reversible move is "
                    f"bypassed, not deleted. Find {player.opponent}'s answer to it, and put "
                    f"{player}'s options from there in its place."
                )
    return None


@trap("value", "canonical")
def deleted_too_much(attempt: Attempt) -> str | None:
    """Spot a form that has lost both of two equal options, or one of two that are confused."""
    g, x = attempt.g, attempt.answer
    if not isinstance(g, Form) or not isinstance(x, Form):
        return None
    for player in (LEFT, RIGHT):
        kept = x.options(player)
        if any(option not in g.options(player) for option in kept):  # `in` compares values.
            return None
        for a, b in combinations(g.options(player), 2):
            if a == b and not any(as_good_for(player, k.value, a.value) for k in kept):
                return f"{shown(a)} and {shown(b)} are equal. Of two equal options, only one goes."
            both_needed = all(option in attempt.truth.options(player) for option in (a, b))
            if both_needed and (a in kept) != (b in kept):
                return f"{shown(a)} and {shown(b)} are confused, so neither dominates the other."
    return None


@trap("value", "canonical")
def kept_the_worse_option(attempt: Attempt) -> str | None:
    g, x = attempt.g, attempt.answer
    if not isinstance(g, Form) or x in g.left + g.right:  # An option as the answer is another slip.
        return None
    for player, likes, keeps in (RIGHT, "small", "smaller"), (LEFT, "large", "larger"):
        options = g.options(player)
        for option in options:
            worse = any(other > option if player is LEFT else other < option for other in options)
            if worse and x == _with(g, player, [option]):
                return (
                    f"It looks as if {player} kept her move to {shown(option)}. But {player} "
                    f"likes {likes} values, so of two options she keeps the {keeps}."
                )
    return None


@trap("value", "number", "function")
def not_the_simplest(attempt: Attempt) -> str | None:
    gap, x = _gap(attempt), _number(attempt.answer)
    if gap is None or x is None:
        return None
    low, high = gap
    if attempt.topic and x in gap:
        return "The ends do not count: the number must lie strictly between them."
    if (low is not None and x <= low) or (high is not None and x >= high):
        return None
    return "That number does fit, but a simpler one fits too: one that is born earlier."


@trap("number")
def miscounted_birthday(attempt: Attempt) -> str | None:
    if attempt.topic != "birthday" or not attempt.g.value.is_number:
        return None
    return (
        "Walk down the number tree from 0, which is born on day 0. Each step takes a day: the "
        "whole steps as well as the halving ones."
    )


@trap("value", "canonical", "outcome", "choice")
def options_in_the_wrong_order(attempt: Attempt) -> str | None:
    """Spot a form such as {1|0} being taken for a number."""
    if attempt.kind == "outcome":
        taken = attempt.answer is Outcome.ZERO and isinstance(attempt.g, Sum)
        suspects = attempt.g.parts if taken and len(attempt.g.parts) == 2 else ()
    elif attempt.kind == "choice":
        suspects = (attempt.answer,) if _asks_for_numbers(attempt) else ()
    else:  # An answer in braces may equal a number without the learner having meant one.
        named = not isinstance(attempt.answer, Form) and _number(attempt.answer) is not None
        suspects = (attempt.g,) if named else ()
    for g in suspects:
        low, high = _ends(g) or (None, None)
        if low is not None and high is not None and low > high:
            return (
                f"{shown(g)} is not a number. In a number, each of Lazuli's options is less than "
                "each of Ruby's. Here hers is the greater, so both players gain by moving."
            )
    return None


def _asks_for_numbers(attempt: Attempt) -> bool:
    numbers = [g for g in attempt.given if isinstance(g, Position) and g.value.is_number]
    return bool(numbers) and numbers == attempt.truth
