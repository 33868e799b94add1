"""The function that a question asks about: calling it, and saying why its result holds."""

from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import Any

from cgtlib.check.claims import Claim, comparison
from cgtlib.check.concepts.records import Given
from cgtlib.check.refutations import MEANING, SIGN
from cgtlib.check.registry import concept_of
from cgtlib.check.solutions.lines import Lines, Reader, abridged, words
from cgtlib.check.wording import name, sentence, shown
from cgtlib.core import CgtError, Position, game


def work_out(f: Callable[..., Any] | str, given: Given) -> Any:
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


def as_positions(given: Given) -> Given:
    """Return a question's arguments with any notation among them read."""

    def read(thing: Any) -> Any:
        try:
            return game(thing) if isinstance(thing, str) else thing
        except CgtError:
            return thing

    return tuple(map(read, given))


def working(f: Any, given: Given, reader: Reader) -> Lines:
    """Yield the steps to `f(*given)`: its own `f.working`, or else its concept's."""
    if own := getattr(f, "working", None):
        yield from own(*given)
    else:
        read = as_positions(given)
        yield from concept_of(f, read).steps(reader, *read)


def finding(test: Any, given: Given, fact: object) -> str:
    """Say why a test gave this fact, if it is a `claim` or the test's working is known."""
    if isinstance(fact, Claim):
        return comparison(fact.g, fact.h)
    return " ".join(words(abridged(working(test, given, Reader()))))


def reason(test: Any, given: Given, fact: object) -> str:
    """Say why a test gave this fact, or else what the positions that it judged are worth."""
    with suppress(CgtError):  # They may be too large to value.
        positions = [g for g in as_positions(given) if isinstance(g, Position)]
        return finding(test, given, fact) or " ".join(map(worth, positions[:2]))
    return ""


def worth(g: Position, called: str = "", in_numbers: bool = True) -> str:
    """Say what a position is worth. `in_numbers` is for a reader who may know no other value."""
    called = called or name(g)
    if g.value.is_number and shown(g.value) == called:
        return f"{called} is a number."
    if g.value.is_number or not in_numbers:
        return sentence(f"{called} is worth {shown(g.value)}.")
    return sentence(f"{called} is not worth any number, and {MEANING[SIGN[g.outcome]]}.")
