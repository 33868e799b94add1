"""Mistakes that can come up in any lesson, and Part 3's code exercise."""

from itertools import product

from cgtlib.check.claims import claim
from cgtlib.check.registry import Attempt, small_forms, task, trap
from cgtlib.check.wording import is_written, shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    STAR,
    ZERO,
    Form,
    Outcome,
    Position,
    Sum,
    identical,
    wins_moving_first,
)

task(
    "wins_moving_first",
    wins_moving_first,
    lambda: product(small_forms(), (LEFT, RIGHT)),
    claim=lambda g, player: claim(g, "|>" if player is LEFT else "<|", 0),
)


@trap("function")
def no_move_loses(attempt: Attempt) -> str | None:
    if attempt.topic == "wins_moving_first" and attempt.answer is True:
        g, player = attempt.given
        return None if g.options(player) else "A player who has no move loses."
    return None


@trap("function")
def one_good_move_is_enough(attempt: Attempt) -> str | None:
    if attempt.topic != "wins_moving_first":
        return None
    g, player = attempt.given
    if attempt.truth and any(wins_moving_first(to, player.opponent) for to in g.options(player)):
        return "One good move is enough: the others may all be bad."
    return None


@trap("whether", "form")
def equal_is_not_identical(attempt: Attempt) -> str | None:
    if attempt.kind == "whether":
        if attempt.topic == "identical" and attempt.answer and attempt.g == attempt.given[1]:
            return "They are equal, but equal is not identical. Compare their options, one by one."
    elif attempt.answer == attempt.g:
        return "That is equal to it, but equal is not identical. List the moves as they stand."
    return None


@trap("value", "canonical", "outcome", "relation")
def star_is_not_zero(attempt: Attempt) -> str | None:
    if not all(map(is_written, attempt.given)):
        return None
    if attempt.kind == "outcome":
        missed = attempt.answer is Outcome.ZERO and attempt.g == STAR
    elif attempt.kind == "relation":
        missed = attempt.answer == "=" and attempt.g - attempt.given[1] == STAR
    else:
        missed = attempt.answer == ZERO and attempt.truth == STAR
    if missed:
        return "Treating both players alike is not the same as being 0. In 0, whoever starts loses."
    return None


@trap("relation")
def same_outcome(attempt: Attempt) -> str | None:
    g, h = attempt.given
    if attempt.answer == "=" and g.outcome is h.outcome:
        return f"Both are {g.outcome}, but the same outcome is not the same value."
    return None


@trap("form", "value", "canonical")
def shallow_negation(attempt: Attempt) -> str | None:
    """Spot the answer to −H that swaps the sides of H and leaves its options as they were."""
    g, x = attempt.g, attempt.answer
    if not is_written(g) or isinstance(g, Sum) or not isinstance(x, Form):
        return None
    swapped = Form([-option for option in g.left], [-option for option in g.right])
    if identical(x, swapped):
        return (
            "The options are on the right sides, but each is the negative of what it should be. "
            "Negation goes all the way down: the players swap roles in every option too."
        )
    return None


@trap("form")
def sides_not_swapped(attempt: Attempt) -> str | None:
    g = attempt.g
    if identical(attempt.answer, Form(g.right, g.left)):
        return "Those options are on the wrong sides. Lazuli's go before the bar, and Ruby's after."
    return None


@trap("value", "canonical")
def value_is_an_option(attempt: Attempt) -> str | None:
    g, x = attempt.g, attempt.answer
    if not isinstance(g, Form):
        return None
    options: tuple[Position, ...] = g.left + g.right
    if not any(option == x for option in options):
        return None
    if g.value.is_number and all(option.value.is_number for option in options):
        return f"{shown(x)} is an option, and a value lies strictly between the options."
    return f"{shown(x)} is an option, and no position is equal to one of its own options."


@trap("value")
def wrong_sign(attempt: Attempt) -> str | None:
    if attempt.answer == -attempt.truth:
        return "Mind the sign: good for Lazuli is positive, and good for Ruby is negative."
    return None
