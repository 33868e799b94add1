"""The function that a question asks about: calling it, and seeing what it asks of the library."""

import sys
from collections.abc import Callable, Iterator
from inspect import getargvalues
from operator import attrgetter
from types import FrameType
from typing import Any, NamedTuple

from cgtlib.check.wording import shown
from cgtlib.core import CgtError, game

_LIBRARY = ("cgtlib.core.", "cgtlib.theory.", "cgtlib.rulesets.")
_PLUMBING = "cgtlib.core.search"  # Its decorators stand between a caller and the function.


class Call(NamedTuple):
    """A function, or the name of a method or attribute; its arguments; and its result."""

    about: Any
    given: tuple[Any, ...]
    truth: Any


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


def watch(f: Callable[..., Any] | str, given: tuple[Any, ...]) -> list[Call]:
    """Work out a function, and return the calls that it made on the library, and last its own.

    So feedback can speak of a temperature, however a question's author has wrapped it up.

    >>> from cgtlib import temperature
    >>> inner, own = watch(lambda g: temperature(g) > 0, ("{4|0}",))
    >>> inner.about is temperature, inner.given, own.truth
    (True, ({4|0},), True)
    """
    calls: list[Call] = []
    entered: FrameType | None = None

    def note(frame: FrameType, event: str, result: Any) -> None:
        nonlocal entered
        if event == "call" and entered is None:
            module, code = frame.f_globals.get("__name__", ""), frame.f_code
            if module.startswith(_LIBRARY) and module != _PLUMBING:
                names, more, _, scope = getargvalues(frame)
                entered, arguments = frame, (*map(scope.get, names), *scope.get(more or "", ()))
                is_method = "." in code.co_qualname
                about = code.co_name if is_method else frame.f_globals.get(code.co_name)
                calls.append(Call(about, arguments, None))
        elif event == "return" and frame is entered:
            entered, calls[-1] = None, calls[-1]._replace(truth=result)

    before = sys.getprofile()
    if before is None:  # A profiler that is running must be left in place.
        sys.setprofile(note)
    try:
        calls.append(Call(f, given, work_out(f, given)))
    finally:
        if before is None:
            sys.setprofile(None)
    # An iterator has been used up, so nothing true can be said of its items.
    known = [c for c in calls[:-1] if c.about and not any(isinstance(x, Iterator) for x in c.given)]
    return [call._replace(given=as_positions(call.given)) for call in [*known, calls[-1]]]


def source(calls: list[Call]) -> Call:
    """Return the call that `watch` saw give the result: the last, if that was just handed on.

    A function that was called more than once may have been picked from, and does not count.
    """
    *inner, own = calls
    if inner and inner[-1].truth is own.truth:
        last = inner[-1]
        if sum(call.about == last.about for call in inner) == 1:
            return last
    return own


def as_positions(given: tuple[Any, ...]) -> tuple[Any, ...]:
    """Return a question's arguments with any notation among them read, for the traps to see."""

    def read(thing: Any) -> Any:
        try:
            return game(thing) if isinstance(thing, str) else thing
        except CgtError:
            return thing

    return tuple(map(read, given))
