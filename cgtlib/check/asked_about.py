"""The function that a question asks about: calling it, and saying why its result holds."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from cgtlib.check.claims import Claim, comparison
from cgtlib.check.concepts.records import Given
from cgtlib.check.registry import concept_of
from cgtlib.check.solutions.lines import Lines, Reader, abridged, words
from cgtlib.check.wording import shown
from cgtlib.core import CgtError, game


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
