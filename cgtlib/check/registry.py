"""Known mistakes and code exercises. The files in `traps/` sign theirs up here."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import combinations, product
from pkgutil import walk_packages
from random import Random
from typing import Any, NamedTuple

from cgtlib.core import CgtError, Form, Position, TooLarge, game, searching


class Attempt(NamedTuple):
    """A wrong answer, as it was read, with what the question gave and what is true.

    `kind` is the name of the check, and `topic` that of the function which it asks about.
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
    """A function to write. If it returns True or False, `claim(*input)` is what True claims."""

    name: str
    reference: Callable[..., Any]
    inputs: Callable[[], Iterable[tuple[Any, ...]]]
    same: Callable[[Any, Any], Any] | None = None
    claim: Callable[..., Any] | None = None


log = logging.getLogger("cgtlib.check")  # Errors that a verdict hides. The tests fail on any.

Trap = Callable[[Attempt], str | None]

_GENERAL = "cgtlib.check.common_traps"
_traps: dict[tuple[str, str], tuple[tuple[str, ...], Trap]] = {}
_tasks: dict[str, Task] = {}


def trap(*kinds: str) -> Callable[[Trap], Trap]:
    """Sign up a function that names one mistake in answers to these checks, or returns None."""

    def sign_up(spot: Trap) -> Trap:
        _traps[spot.__module__, spot.__name__] = kinds, spot
        return spot

    return sign_up


def task(
    name: str,
    reference: Callable[..., Any],
    inputs: Callable[[], Iterable[tuple[Any, ...]]],
    same: Callable[[Any, Any], Any] | None = None,
    claim: Callable[..., Any] | None = None,
) -> None:
    """Sign up a code exercise: to agree with `reference` on `inputs()`, given smallest first."""
    _tasks[name] = Task(name, reference, inputs, same, claim)


@cache
def _load() -> None:
    import_module(_GENERAL)
    for module in walk_packages(import_module("cgtlib.lessons").__path__, "cgtlib.lessons."):
        if module.name.endswith(".traps"):
            import_module(module.name)


def _precedence(module: str) -> tuple[bool, bool, str]:
    """An instructor's own traps come first and the general ones last, whatever was imported."""
    return module.startswith("cgtlib."), module == _GENERAL, module


def diagnose(attempt: Attempt, own: Iterable[Trap] = ()) -> tuple[str, str] | None:
    """Return the name and the words of the first trap that recognises this mistake."""
    _load()
    with suppress(TooLarge), searching():  # The traps share one budget.
        ranked = [_traps[key] for key in sorted(_traps, key=lambda key: _precedence(key[0]))]
        for kinds, spot in [*(((attempt.kind,), spot) for spot in own), *ranked]:
            name = spot.__name__
            try:
                if attempt.kind in kinds and (words := spot(attempt)):
                    return name, words
            except TooLarge:
                raise
            except Exception:  # A broken trap must not cost the learner her verdict.
                log.debug("The trap %s raised.", name, exc_info=True)
    return None


def find_task(name: str) -> Task:
    _load()
    if name not in _tasks:
        raise CgtError(f"No code exercise is called {name!r}. Try {', '.join(sorted(_tasks))}.")
    return _tasks[name]


def _size(g: Position) -> int:
    return 1 + sum(map(_size, g.left + g.right))


@cache
def small_forms() -> tuple[Form, ...]:
    """Return some 150 forms of height 3 or less, those with the smallest trees first.

    >>> len(small_forms()), small_forms()[0].height, small_forms()[-1].height
    (150, 0, 3)
    """
    first = [game(name) for name in (0, 1, -1, "*")]
    sides = [side for size in range(3) for side in combinations(first, size)]
    forms = [Form(left, right) for left, right in product(sides, repeat=2)]
    forms.sort(key=_size)
    pick = Random(0)
    while len(forms) < 150:
        left, right = (pick.sample([*first, *forms[4:40]], pick.randint(1, 2)) for _ in range(2))
        if max(option.height for option in left + right) == 2:
            forms.append(Form(left, right))
    return tuple(sorted(forms, key=_size))
