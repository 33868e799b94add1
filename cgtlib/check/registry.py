"""Known mistakes and code exercises. Each lesson's traps.py signs its own up here.

A trap belongs to one question, which is given it with `traps=`; or to a function, or to a kind of
question on a class of positions, which it declares with `spots`.
"""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from functools import cache
from importlib import import_module
from inspect import unwrap
from typing import Any, NamedTuple

from cgtlib.check.syllabus import lessons
from cgtlib.core import CgtError, Position, TooLarge, searching


class Attempt(NamedTuple):
    """A wrong answer, as it was read, with what the question gave and what is true.

    `kind` is the name of the check. `about` is the function that it asks about, and `topic` is
    that function's name.
    """

    kind: str
    given: tuple[Any, ...]
    answer: Any
    truth: Any
    topic: str = ""
    about: Any = None

    @property
    def g(self) -> Any:
        """The first thing that the question gave, which is usually a position."""
        return self.given[0] if self.given else None


class Task(NamedTuple):
    """A function to write. If it returns True or False, `claim(*input)` is what True claims.

    `handed` turns each argument into what the learner's function gets.
    """

    name: str
    reference: Callable[..., Any]
    inputs: Callable[[], Iterable[tuple[Any, ...]]]
    same: Callable[[Any, Any], Any] | None = None
    claim: Callable[..., Any] | None = None
    handed: Callable[[Any], Any] = deepcopy


log = logging.getLogger("cgtlib.check")  # Errors that a verdict hides. The tests fail on any.

Trap = Callable[[Attempt], str | None]


class _Scope(NamedTuple):
    """A trap, and the questions that it belongs to."""

    spot: Trap
    kinds: tuple[str, ...]
    about: object = None
    of: type | Callable[[Position], bool] | None = None

    def covers(self, attempt: Attempt) -> bool:
        if attempt.kind not in self.kinds or self.about not in (None, attempt.about):
            return False
        if (of := self.of) is None:
            return True
        positions = [g for g in attempt.given if isinstance(g, Position)]
        belong = (isinstance(g, of) if isinstance(of, type) else of(g) for g in positions)
        return bool(positions) and all(belong)


_traps: dict[tuple[str, str], _Scope] = {}  # Instructors' traps. A cell run again replaces its own.
_declared: dict[str, list[_Scope]] = {}  # The course's traps, by module.
_tasks: dict[str, Task] = {}


def trap(*kinds: str) -> Callable[[Trap], Trap]:
    """Sign up a function that names one mistake in answers to these checks, or returns None."""

    def sign_up(spot: Trap) -> Trap:
        _traps[spot.__module__, spot.__name__] = _Scope(spot, kinds)
        return spot

    return sign_up


def spots(
    *kinds: str, about: object = None, of: type | Callable[[Position], bool] | None = None
) -> Callable[[Trap], Trap]:
    """Give a lesson's trap to these checks, when they ask `about` a function, or `of` a class.

    `of` is a type or a test, which each position in the question must pass. The trap speaks in
    every lesson that asks such a question, so it must use no word that the first has not reached.
    """

    def declare(spot: Trap) -> Trap:
        _declared.setdefault(spot.__module__, []).append(_Scope(spot, kinds, about, of))
        return spot

    return declare


def task(
    name: str,
    reference: Callable[..., Any],
    inputs: Callable[[], Iterable[tuple[Any, ...]]],
    same: Callable[[Any, Any], Any] | None = None,
    claim: Callable[..., Any] | None = None,
    handed: Callable[[Any], Any] = deepcopy,
) -> None:
    """Sign up a code exercise: to agree with `reference` on `inputs()`, given smallest first."""
    _tasks[name] = Task(name, reference, inputs, same, claim, handed)


@cache
def _load() -> list[_Scope]:
    """Return the course's traps: those of each lesson in turn, and then the common ones."""
    modules = [lesson.module("traps") for lesson in lessons()]
    modules.append(import_module("cgtlib.check.common_traps"))
    return [scope for module in modules if module for scope in _declared.get(module.__name__, [])]


def diagnose(attempt: Attempt, own: Iterable[Trap] = ()) -> tuple[str, str] | None:
    """Return the name and the words of the first trap that recognises this mistake.

    The question's `own` traps are asked first, then an instructor's, then the course's.
    """
    scopes = [*(_Scope(spot, (attempt.kind,)) for spot in own), *_traps.values(), *_load()]
    known = [scope.about for scope in _load()]
    about = unwrap(attempt.about, stop=known.__contains__)  # Sees through `functools.wraps`.
    attempt = attempt._replace(about=about, topic=attempt.topic or _name(attempt.about))
    with suppress(TooLarge), searching():  # The traps share one budget.
        for scope in scopes:
            name = getattr(scope.spot, "__name__", "trap")
            try:
                if scope.covers(attempt) and (words := scope.spot(attempt)):
                    return name, words
            except TooLarge:
                raise
            except Exception:  # A broken trap must not cost the learner her verdict.
                log.debug("The trap %s raised.", name, exc_info=True)
    return None


def _name(f: object) -> str:
    """Return the name of the code exercise, attribute or function that was asked about."""
    own = f if isinstance(f, str) else getattr(f, "__name__", "")
    return next((task.name for task in _tasks.values() if task.reference is f), own)


def find_task(name: str) -> Task:
    _load()
    if name not in _tasks:
        raise CgtError(f"No code exercise is called {name!r}. Try {', '.join(sorted(_tasks))}.")
    return _tasks[name]
