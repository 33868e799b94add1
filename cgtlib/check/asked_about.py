"""The function that a question asks about: calling it, and what is known of its result."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from fractions import Fraction
from operator import attrgetter
from typing import Any, NamedTuple

from cgtlib.check.claims import claim
from cgtlib.check.refutations import Refutation, refute_worth
from cgtlib.check.wording import shown
from cgtlib.core import CgtError, Form, closed, game, simplest
from cgtlib.theory.impartial import grundy, mex, nim_sum
from cgtlib.theory.infinitesimals import atomic_weight
from cgtlib.theory.numbers import simplest_between
from cgtlib.theory.temperature import mean, stops, temperature


def work_out(f: Callable[..., Any] | str, given: tuple[Any, ...]) -> Any:
    """Return the result of a function. Text names an attribute of a position."""
    if isinstance(f, str):
        if len(given) != 1 or not hasattr(type(g := game(given[0])), f.partition(".")[0]):
            raise CgtError(
                f'{shown(f)} must name an attribute, such as "birthday", of one position.'
            )
        return attrgetter(f)(g)
    if not callable(f):
        raise CgtError(f"Give the function to ask about first, and not {shown(f)}.")
    return f(*given)


def as_positions(given: tuple[Any, ...]) -> tuple[Any, ...]:
    """Return a question's arguments with any notation among them read, for the traps to see."""

    def read(thing: Any) -> Any:
        try:
            return game(thing) if isinstance(thing, str) else thing
        except CgtError:
            return thing

    return tuple(map(read, given))


class Result(NamedTuple):
    """What a function's result is `called`, and whether ∗n may be written for n.

    `refute(given, said, truth)` returns the game that a wrong result loses, if it names a winner.
    """

    called: str = "the answer"
    refute: Callable[[tuple[Any, ...], Any, Any], Refutation | None] = lambda *_: None
    is_heap: bool = False


def _refute_grundy(given: tuple[Any, ...], said: Fraction, _: int) -> Refutation | None:
    if said < 0 or said.denominator != 1:
        return None
    return refute_worth(game(given[0]), closed(star=int(said)))


def _refute_simplest(given: tuple[Any, ...], said: Any, _: object) -> Refutation | None:
    try:
        left, right = ([] if end is None else [game(end)] for end in given)
    except CgtError:  # An end such as 1/3 is no position.
        return None
    return refute_worth(Form(left, right), said)


def _refute_stops(given: tuple[Any, ...], said: Any, truth: Any) -> Refutation | None:
    # A number that lies between the stop claimed and the true one compares the wrong way.
    signs = (("left", "<=", "|>"), ("right", "<|", ">="))
    for stop, true, (side, above, below) in zip(said, truth, signs, strict=True):
        if stop != true:
            x = closed(simplest(min(stop, true), max(stop, true)))
            refutation = claim(game(given[0]), above if stop < true else below, x).refutation()
            return refutation and replace(
                refutation,
                premise=f"Test those stops against {shown(x)}. {refutation.premise}",
                moral=f"So you have the {side} stop on the wrong side of {shown(x)}.",
            )
    return None


_RESULTS: dict[object, Result] = {
    "birthday": Result("the birthday"),
    "height": Result("the height"),
    atomic_weight: Result("the atomic weight"),
    grundy: Result("the Grundy value", _refute_grundy, is_heap=True),
    mean: Result("the mean"),
    mex: Result("the mex", is_heap=True),
    nim_sum: Result("the nim-sum", is_heap=True),
    simplest_between: Result("the simplest number between them", _refute_simplest),
    stops: Result("the pair of stops", _refute_stops),
    temperature: Result("the temperature"),
}


def result_of(f: object) -> Result:
    """Return what is known of a function's result.

    >>> result_of(mex).called, result_of(len).called
    ('the mex', 'the answer')
    """
    return _RESULTS.get(f, Result()) if isinstance(f, Hashable) else Result()
