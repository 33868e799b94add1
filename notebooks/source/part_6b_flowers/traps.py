"""Mistakes about gardens and ordinal sums, and the code exercise on the colon."""

from functools import wraps
from itertools import product

from cgtlib.check.common_traps import SIGNS
from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.samples import small_forms
from cgtlib.core import Form, Position, identical, parts_of
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.hackenbush.samples import colours, is_picture
from cgtlib.theory.infinitesimals import atomic_weight
from cgtlib.theory.ordinal import OrdinalSum, ordinal_sum


def _as_form(g: Position) -> Form:
    return Form(map(_as_form, g.left), map(_as_form, g.right))


def _heights(pair: tuple[Position, ...]) -> int:
    return sum(g.height for g in pair)


@wraps(ordinal_sum)
def _colon(g: Position, h: Position) -> Form:
    return _as_form(ordinal_sum(g, h))


task(
    "ordinal_sum",
    _colon,
    lambda: sorted(product(small_forms()[:60:4] + small_forms()[1:4], repeat=2), key=_heights),
    same=identical,
)


def _is_garden(g: Position) -> bool:
    """Return whether this is green Hackenbush with petals, which are loops off the ground."""
    pictures = [part for part in parts_of(g) if isinstance(part, Hackenbush)]
    edges = [edge for picture in pictures for edge in picture.branches.values()]
    petals = [(u, v) for u, v, colour in edges if colour != "green"]
    return is_picture(g) and bool(petals) and all(u == v != 0 for u, v in petals)


@spots("outcome", of=_is_garden)
@spots("number", about=atomic_weight, of=_is_garden)
def petals_outweigh_flowers(attempt: Attempt) -> str | None:
    petals = colours(attempt.g).count("blue") - colours(attempt.g).count("red")
    if attempt.kind == "number":
        counted = attempt.answer == petals != 0
    else:
        sign = SIGNS.get(attempt.answer, 0)
        counted = sign * petals > 0 and sign * atomic_weight(attempt.g) < 0
    if counted:
        return (
            "You have counted petals, but more petals do not outweigh more flowers. "
            "One cut through a stem drops them all."
        )
    return None


@spots("number", about=atomic_weight, of=_is_garden)
def flowers_miscounted(attempt: Attempt) -> str | None:
    return "Count +1 for each blue flower, −1 for each red one, and nothing for a bare stalk."


@spots("value", "canonical", of=OrdinalSum)
def equals_left_of_colon(attempt: Attempt) -> str | None:
    *bases, top = attempt.g.layers
    if attempt.answer == OrdinalSum([*[base.value for base in bases], top]):
        return (
            "You have replaced the base by its value, but equals cannot replace each other on "
            "the left of a colon. A move in the base that nobody wanted now drops the top."
        )
    return None


@spots("function", about=ordinal_sum)
def top_survives_the_base(attempt: Attempt) -> str | None:
    if identical(attempt.answer, attempt.g + attempt.given[1]):
        return "That is the ordinary sum. After a move in G, nothing of H is left."
    return None
