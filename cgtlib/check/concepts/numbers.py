"""Numbers: birthdays and the simplicity rule."""

from fractions import Fraction
from itertools import accumulate
from typing import Any

from cgtlib.check.concepts.forms import first_valued
from cgtlib.check.concepts.records import Attempt, Concept, Given, Scope
from cgtlib.check.refutations import Refutation, refute_worth
from cgtlib.check.solutions.lines import MOST_CASES, Lines, Reader
from cgtlib.check.solutions.worth import between
from cgtlib.check.wording import counted, shown
from cgtlib.core import LEFT, RIGHT, Form, GameLike, Position, braces, exact, game
from cgtlib.theory.numbers import simplest_between, stalk_of, stalk_value


def _birthday_steps(reader: Reader, g: GameLike) -> Lines:
    yield from first_valued(game(g))
    value = game(g).value
    if value.is_number and 0 < value.birthday <= 2 * MOST_CASES:
        path = [shown(stalk_value(stalk)) for stalk in accumulate(stalk_of(value))]
        yield f"Walk down the number tree from 0, which is born on day 0: {', then '.join(path)}."
        yield f"Each step takes a day, so {shown(value)} is born on day {value.birthday}."
    else:
        yield (
            f"The longest run of moves in the canonical form {braces(value, 80)} has length "
            f"{value.birthday:,}, and that is its birthday."
        )


def _birthday_fails(given: Given, said: Fraction, truth: int) -> str:
    g, day = game(given[0]).value, int(said)
    if g.is_number and day < truth:
        reached = stalk_value(stalk_of(g)[:day])
        return f"By day {day} the path to {shown(g)} has got only as far as {shown(reached)}."
    if g.is_number:
        return f"Day {day} would take {counted(day, 'step')}, and the path to {shown(g)} has fewer."
    start = f"A value is born the day after the youngest option of its canonical form, {shown(g)}."
    if day > truth:
        return f"{start} For day {day}, an option would be born on day {day - 1}. All are older."
    late = next(option for option in g.left + g.right if option.birthday >= day)
    return f"{start} Its option {shown(late)} is not born before day {day}."


def _simplest_steps(reader: Reader, a: Any, b: Any) -> Lines:
    yield from between(*(None if end is None else exact(end) for end in (a, b)))


def _simplest_fails(given: Given, said: Any, _: object) -> str:
    x = game(said).value
    if not x.is_number:
        return f"{shown(x)} is not a number."
    for end, sign, word in zip(given, (1, -1), ("greater", "less"), strict=True):
        if end is not None and sign * (exact(x) - exact(end)) <= 0:
            return f"{shown(x)} does not fit: it is not {word} than {shown(end)}."
    return f"{shown(x)} does fit, but a simpler number fits too: one that is born earlier."


def _refute_simplest(given: Given, said: Any, _: object) -> Refutation | None:
    left, right = ([] if end is None else [game(end)] for end in given)
    return refute_worth(Form(left, right), game(said))


CONCEPTS = (
    Concept(
        "birthday",
        "the birthday",
        _birthday_steps,
        _birthday_fails,
        is_count=True,
    ),
    Concept(
        simplest_between,
        "the simplest number between them",
        _simplest_steps,
        _simplest_fails,
        _refute_simplest,
    ),
)


def _has_number_options(g: Position) -> bool:
    return isinstance(g, Form) and all(option.value.is_number for option in g.left + g.right)


def average_of_options(attempt: Attempt) -> str | None:
    g, x = attempt.g, attempt.answer
    if not (g.left and g.right and x.value.is_number):
        return None
    low, high = max(g.left), min(g.right)
    if low < high and x + x == low + high:
        return (
            f"{shown(x.value)} is the average of {shown(low.value)} and {shown(high.value)}, "
            "but a position is not worth the average of its options."
        )
    return None


def not_the_simplest(attempt: Attempt) -> str | None:
    g, x = attempt.g, attempt.answer
    if x.value.is_number and all(a < x for a in g.left) and all(x < b for b in g.right):
        return (
            f"That number is greater than any option of {LEFT}'s and less than any of {RIGHT}'s. "
            "But so is a simpler number."
        )
    return None


def options_in_the_wrong_order(attempt: Attempt) -> str | None:
    """Spot a form such as {1|0} being taken for a number."""
    g, x = attempt.g, attempt.answer
    # An answer in braces may equal a number without the learner having meant one.
    if (
        not isinstance(x, Form)
        and x.value.is_number
        and any(a > b for a in g.left for b in g.right)
    ):
        return (
            f"{shown(g)} is not a number. In a number, each of {LEFT}'s options is less than "
            f"each of {RIGHT}'s. Here hers is the greater, so both players gain by moving."
        )
    return None


TRAPS = (
    Scope(average_of_options, ("value", "canonical"), _has_number_options),
    Scope(not_the_simplest, ("value",), _has_number_options),
    Scope(options_in_the_wrong_order, ("value", "canonical"), _has_number_options),
)
