"""Questions whose answer is a number that the library can work out, or several."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from operator import attrgetter
from typing import Any

from cgtlib.check.claims import Refutation, claim
from cgtlib.check.kinds.values import refute_worth
from cgtlib.check.reading import read_items, read_number, read_position
from cgtlib.check.registry import Attempt
from cgtlib.check.verdict import Verdict, mark, right, wrong
from cgtlib.check.wording import sentence, shown
from cgtlib.core import CgtError, Form, Position, Value, closed, game, identical, simplest
from cgtlib.theory.impartial import heap_size

_CALLED = {
    "atomic_weight": "the atomic weight",
    "birthday": "the birthday",
    "grundy": "the Grundy value",
    "height": "the height",
    "mean": "the mean",
    "mex": "the mex",
    "nim_sum": "the nim-sum",
    "simplest_between": "the simplest number between them",
    "stops": "the pair of stops",
    "temperature": "the temperature",
}


def work_out(f: Callable[..., Any] | str, given: tuple[Any, ...]) -> tuple[str, Any]:
    """Return the name of a function and its result. Text names an attribute of a position."""
    if isinstance(f, str):
        if len(given) != 1 or not hasattr(type(g := game(given[0])), f.partition(".")[0]):
            raise CgtError(
                f'{shown(f)} must name an attribute, such as "birthday", of one position.'
            )
        return f, attrgetter(f)(g)
    if not callable(f):
        raise CgtError(f"Give the function to ask about first, and not {shown(f)}.")
    return getattr(f, "__name__", ""), f(*given)


def as_positions(given: tuple[Any, ...]) -> tuple[Any, ...]:
    """Return a question's arguments with any notation among them read, for the traps to see."""

    def read(thing: Any) -> Any:
        try:
            return game(thing) if isinstance(thing, str) else thing
        except CgtError:
            return thing

    return tuple(map(read, given))


def number(f: Callable[..., Any] | str, *given: Any, answer: object = ..., of: str = "") -> Verdict:
    """Ask for `f(*given)`: a number or a value, or a tuple, list or set of them.

    Text for `f` names an attribute of the position. `of` is what the feedback calls the result.

    >>> number("birthday", "3/4", answer=3).status, number(divmod, 7, 2, answer="3, 1").status
    ('right', 'right')
    """
    topic, truth = work_out(f, given)
    given, called = as_positions(given), of or _CALLED.get(topic, "the answer")
    several = isinstance(truth, tuple | list | set | frozenset)
    unordered = isinstance(truth, set | frozenset)
    truths = list(truth) if several else [truth]
    as_values = any(isinstance(item, Position) for item in truths)

    def read_one(item: object) -> tuple[Any, str]:
        if as_values:
            return read_position(item)
        if (
            topic in ("grundy", "mex", "nim_sum")
            and isinstance(item, str)
            and item[:1] in ("*", "∗")
        ):
            nimber = game(item)
            if isinstance(nimber, Value) and (n := heap_size(nimber)) is not None:
                return Fraction(n), f"Your {shown(item)} was read as {n}."
        return read_number(item)

    def read(answer: object) -> tuple[Any, str]:
        if not several:
            return read_one(answer)
        items = tuple(read_one(item)[0] for item in read_items(answer))
        if isinstance(truth, tuple) and len(items) != len(truth):
            raise CgtError(f"Give {len(truth)} numbers, with commas between, and not {len(items)}.")
        return items, ""

    def judge(said: Any) -> Verdict:
        items = list(said) if several else [said]
        alike = all(x in truths for x in items) and all(x in items for x in truths)
        attempt = Attempt("number", given, said, truth, topic)
        if not (alike if unordered else items == truths):
            words = "" if unordered else _how_near(items, truths)
            denial = sentence(f"{called} is not {shown(said)}.")
            return wrong(attempt, words, _refutation(attempt), denial)
        if any(isinstance(x, Position) and not _is_simplest(x) for x in items):
            words = "That has the right value, but it is not in its simplest form."
            return Verdict("wrong", words, trap="not_simplified")
        return right(sentence(f"{called} is {shown(said)}."))

    kind = "value" if as_values else "number"
    wanted = f"{kind}s, with commas between." if several else f"a {kind}."
    return mark(answer, wanted, read, judge)


def _is_simplest(x: Position) -> bool:
    return isinstance(x, Value) or (isinstance(x, Form) and identical(x, x.value))


def _how_near(items: list[Any], truths: list[Any]) -> str:
    if len(truths) == 1:
        return ""
    if len(items) != len(truths):
        return f"It has {'more' if len(truths) > len(items) else 'fewer'} entries than that."
    if items[::-1] == truths:
        return "Check their order."
    slip = next(i for i, (x, y) in enumerate(zip(items, truths, strict=True)) if x != y)
    return f"Look again at the {shown(items[slip])}, which is entry {slip + 1} of {len(items)}."


def _refutation(attempt: Attempt) -> Refutation | None:
    """Refute a wrong number, where it says something about who wins."""
    said, topic = attempt.answer, attempt.topic
    if topic == "grundy" and said >= 0 and said.denominator == 1:
        return refute_worth(game(attempt.g), closed(star=int(said)))
    if topic == "simplest_between":
        try:
            left, right = ([] if end is None else [game(end)] for end in attempt.given)
        except CgtError:  # An end such as 1/3 is no position.
            return None
        return refute_worth(Form(left, right), said)
    if topic == "stops":
        # A number that lies between the stop claimed and the true one compares the wrong way.
        signs = (("left", "<=", "|>"), ("right", "<|", ">="))
        for stop, true, (side, above, below) in zip(said, attempt.truth, signs, strict=True):
            if stop != true:
                x = closed(simplest(min(stop, true), max(stop, true)))
                refutation = claim(game(attempt.g), above if stop < true else below, x).refutation()
                return refutation and replace(
                    refutation,
                    premise=f"Test those stops against {shown(x)}. {refutation.premise}",
                    moral=f"So you have the {side} stop on the wrong side of {shown(x)}.",
                )
    return None
