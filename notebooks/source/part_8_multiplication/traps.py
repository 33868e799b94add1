"""Mistakes about products and reciprocals, and the code exercise of Part 8."""

from fractions import Fraction
from inspect import isfunction

from cgtlib.check.asked_about import watch
from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.wording import shown
from cgtlib.core import LEFT, RIGHT, Position, exact, game, parts_of
from cgtlib.theory.impartial import heap_size
from cgtlib.theory.products import Product, product
from cgtlib.theory.reciprocals import reciprocal

FACTORS = ("{|}", "{0|}", "{|0}", "{0|0}", "{1|}", "{0|1}", "{0,1|}")


def _pairs() -> list[tuple[Position, Position]]:
    pairs = [(game(g), game(h)) for g in FACTORS for h in FACTORS[:6]]
    return sorted(pairs, key=lambda pair: pair[0].height + pair[1].height)


task("product", product, _pairs)

_EQUALS = (
    "That would follow if a factor could be replaced by an equal one, but here it cannot, since "
    "one factor is not a number. Every option as written, even a dominated one, makes options of "
    "the product."
)


@spots("value", "canonical", of=Product)
def equals_replaced_in_a_product(attempt: Attempt) -> str | None:
    p = attempt.g
    if attempt.answer == product(p.g.value, p.h.value) != p:
        return _EQUALS
    return None


@spots("relation", of=Product)
def equal_factors_unequal_products(attempt: Attempt) -> str | None:
    p, q = attempt.given
    return _EQUALS if attempt.answer == "=" and p.g == q.g and p.h == q.h else None


@spots("value", "canonical", of=Product)
def nimbers_multiplied_as_integers(attempt: Attempt) -> str | None:
    p = attempt.g
    a, b, claimed = (heap_size(g.value) for g in (p.g, p.h, attempt.answer))
    if a and b and claimed == a * b and attempt.answer != p:
        return (
            "You multiplied the sizes as integers. Nimbers multiply in their own way: "
            "work out each option of the product with nim-sums, then take the mex."
        )
    return None


def _is_estimate(g: Position) -> bool:
    """Return whether this is an option of a product of numbers, which has three terms."""
    parts = parts_of(g)
    return len(parts) == 3 and all(isinstance(p, Product) and p.value.is_number for p in parts)


@spots("number", about="value", of=_is_estimate)
def estimate_miscounted(attempt: Attempt) -> str | None:
    first, second, third = (exact(part.value) for part in parts_of(attempt.g))
    if attempt.answer in (first + second, first + second - third):
        return "The first two terms count one corner twice, so the third is taken away."
    a, b = [part for part in parts_of(attempt.g) if isinstance(part, Product)][:2]
    if attempt.answer == exact(b.g.value) * exact(a.h.value):
        return "That is the true product, xy. An estimate always misses it, by one corner."
    how = "large" if attempt.answer > attempt.truth else "small"
    if not attempt.answer.value.is_number:
        return "Each of the three terms is a product of numbers, so the estimate is a number too."
    return (
        f"{shown(attempt.answer)} is too {how}. Replacing the first factor gives {shown(first)}. "
        "Now add the product with the second replaced, and take away the one with both replaced."
    )


def two_negative_gaps(_: Attempt) -> str:
    """For comparing xy with the estimate from Ruby's options of both factors."""
    return (
        f"{RIGHT}'s options are greater than x and y, so both gaps are negative. Their product is "
        "xy less the estimate. What is the sign of that?"
    )


@spots("number")
def misbred_option(attempt: Attempt) -> str | None:
    """Speak of any number that a question picks out of the rounds of a reciprocal."""
    calls = watch(attempt.about, attempt.given) if isfunction(attempt.about) else []
    if len(calls) != 2 or calls[0].about is not reciprocal or type(attempt.truth) is not Fraction:
        return None
    x, said, found = exact(calls[0].given[0]), attempt.answer, calls[0].truth[-1]
    if attempt.truth not in found.left + found.right:
        return None
    owner, side, sign = (
        (str(LEFT), "below", 1) if attempt.truth in found.left else (str(RIGHT), "above", -1)
    )
    start = f"An option of {owner}'s lies {side} {shown(1 / x)}, and {shown(said)} does"
    if sign * (1 / x - said) <= 0:
        return f"{start} not: {shown(x)} times it is {shown(x * said)}."
    near = "nearer to" if sign * (attempt.truth - said) > 0 else "further from"
    return f"{start}. But the one that the formula breeds here is {near} {shown(1 / x)} than that."


def read_the_wrong_panel(attempt: Attempt) -> str | None:
    if attempt.answer < attempt.truth:
        return (
            f"{RIGHT}'s option is an estimate that is too large, and yours is smaller than hers. "
            "Read the bold number under a panel on the right-hand side of the figure."
        )
    return None
