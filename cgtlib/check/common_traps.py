"""Mistakes that can come up in any lesson, and what the traps of several lessons share."""

from fractions import Fraction

from cgtlib.check.registry import Attempt, spots
from cgtlib.check.wording import is_written, shown
from cgtlib.core import LEFT, RIGHT, STAR, ZERO, Form, Outcome, Position, Sum, identical, parts_of
from cgtlib.theory.temperature import temperature

SIGNS = {">": 1, "<": -1, Outcome.POSITIVE: 1, Outcome.NEGATIVE: -1}


def is_switch(g: Position) -> bool:
    options = g.value.left + g.value.right
    return len(options) == 2 and all(x.is_number for x in options) and temperature(g) > 0


def is_simple(g: Position) -> bool:
    """Return whether each part of a position is a number or a switch."""
    return all(part.value.is_number or is_switch(part) for part in parts_of(g))


def temperatures(attempt: Attempt) -> tuple[Fraction, Fraction]:
    """Return the temperatures of the part of a sum that was played in, and of the hottest part."""
    if not isinstance(attempt.g, Sum) or attempt.answer is None:
        return Fraction(0), Fraction(0)
    heats = [temperature(part) for part in attempt.g.parts]
    return heats[attempt.answer.label[0]], max(heats)


@spots("form")
def equal_is_not_identical(attempt: Attempt) -> str | None:
    if attempt.answer == attempt.g:
        return "That is worth the same, but it is not the same form. List the moves as they stand."
    return None


@spots("value", "canonical", "outcome", "relation", of=is_written)
def star_is_not_zero(attempt: Attempt) -> str | None:
    if attempt.kind == "outcome":
        missed = attempt.answer is Outcome.ZERO and attempt.g == STAR
    elif attempt.kind == "relation":
        missed = attempt.answer == "=" and attempt.g - attempt.given[1] == STAR
    else:
        missed = attempt.answer == ZERO and attempt.truth == STAR
    if missed:
        return "Treating both players alike is not the same as being 0. In 0, whoever starts loses."
    return None


@spots("relation")
def same_outcome(attempt: Attempt) -> str | None:
    g, h = attempt.given
    if attempt.answer == "=" and g.outcome is h.outcome:
        return f"Both are {g.outcome}, but the same outcome is not the same value."
    return None


@spots("form")
def sides_not_swapped(attempt: Attempt) -> str | None:
    g = attempt.g
    if identical(attempt.answer, Form(g.right, g.left)):
        return (
            "Those options are on the wrong sides. "
            f"{LEFT}'s go before the bar, and {RIGHT}'s after."
        )
    return None


@spots("value", "canonical", of=Form)
def value_is_an_option(attempt: Attempt) -> str | None:
    g, x = attempt.g, attempt.answer
    options: tuple[Position, ...] = g.left + g.right
    twins = [option for option in options if option == x]
    if not twins:
        return None
    said = f"{shown(x)} is an option"
    if shown(x) not in map(shown, twins):
        said = f"{shown(x)} is equal to the option {shown(twins[0])}"
    if g.value.is_number and all(option.value.is_number for option in options):
        return f"{said}, and a value lies strictly between the options when it is a number."
    return f"{said}, and no position is equal to one of its own options."


@spots("value")
def wrong_sign(attempt: Attempt) -> str | None:
    if attempt.answer == -attempt.truth:
        return f"Mind the sign: good for {LEFT} is positive, and good for {RIGHT} is negative."
    return None
