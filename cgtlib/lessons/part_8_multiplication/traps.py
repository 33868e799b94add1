"""Mistakes about products and reciprocals, and the code exercise of Part 8."""

from cgtlib.check.registry import Attempt, spots, task
from cgtlib.core import Position, game
from cgtlib.theory.impartial import heap_size
from cgtlib.theory.products import Product, product

FACTORS = ("{|}", "{0|}", "{|0}", "{0|0}", "{1|}", "{0|1}", "{0,1|}")


def _pairs() -> list[tuple[Position, Position]]:
    pairs = [(game(g), game(h)) for g in FACTORS for h in FACTORS[:6]]
    return sorted(pairs, key=lambda pair: pair[0].height + pair[1].height)


task("product", product, _pairs)

_EQUALS = (
    "That would follow if a factor could be replaced by an equal one, but outside the numbers it "
    "cannot. Every option as written, even a dominated one, makes options of the product."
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
