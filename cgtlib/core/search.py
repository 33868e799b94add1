"""Bounded search: the budget, the progress bar, and recursion that never runs out of stack.

Almost everything in the theory is defined by recursion on options. `@memoised` lets such a
function be written just as it is defined. When Python's stack fills up, the unfinished calls are
written on a list, and `solve` finishes them one at a time, deepest first. Each then finds the
answers of its options in the cache.
"""

import gc
import os
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from cgtlib.core.errors import CgtError, Loopy, TooLarge

DEFAULT_BUDGET = 8_000_000
_STRIDE = 20_000  # steps between looks at the budget and the clock
_PATIENCE = 1.0  # seconds before a progress bar appears
_RESUMING = 15  # steps charged for putting a call aside: it costs that much memory
_ENDLESS = 20_000  # a search that fails this many calls deep may be in a game with no end
_HOARD = 1_000_000  # a search that fails after this many steps gives its memory back

P = ParamSpec("P")
T = TypeVar("T")
Key = TypeVar("Key")
Call = tuple[Callable[..., Any], tuple[Any, ...]]


class _Meter:
    """The state of the one search that runs at a time."""

    def __init__(self) -> None:
        self.lock = threading.RLock()  # a widget may call from another thread than the cell
        self.limit = DEFAULT_BUDGET
        self.running = False
        self.abandoned = 0  # steps spent on attempts that failed, since the caches were emptied
        self.solver: int | None = None  # the thread that is inside `solve`
        self.unfinished: list[Call] = []
        self.bar: Any = None
        self.start()

    def start(self) -> None:
        self.granted = self.fuel = min(_STRIDE, self.limit)
        self.started = time.monotonic()

    def refuel(self) -> None:
        """Grant the next stride of steps, or end the search."""
        spent = self.granted - self.fuel
        if spent > self.limit:
            if not self.running:
                self.start()
            raise TooLarge(
                f"This is too large to work out within the budget of {self.limit:,} steps. Try a "
                f"smaller position, or allow more with `with budget({4 * self.limit:_}):`."
            )
        if not self.running:
            return self.start()
        self.fuel = min(_STRIDE, self.limit - spent)
        self.granted = spent + self.fuel
        if self.bar is not None:
            self.bar.update(spent - self.bar.n)
        elif time.monotonic() - self.started > _PATIENCE and _bars_are_on():
            self.bar = _bar(desc="Searching", total=self.limit, initial=spent, unit=" steps")


meter = _Meter()
SEARCH_LOCK = meter.lock  # held by whichever thread is searching
forgetters: list[Callable[[], None]] = []  # each empties one cache


def forgettable(cache: dict[Key, T]) -> dict[Key, T]:
    """Return the cache, which from now on is emptied whenever a large search fails."""
    forgetters.append(cache.clear)
    return cache


def spend(steps: int = 1) -> None:
    """Charge the budget. A step is about one comparison's worth of time and memory."""
    meter.fuel -= steps
    if meter.fuel < 0:
        meter.refuel()


@contextmanager
def searching() -> Iterator[None]:
    """Count everything inside as one request, which has one budget."""
    with meter.lock:
        if meter.running:
            yield
            return
        # A search keeps nearly all that it makes, so looking for garbage meanwhile is wasted time.
        collecting = gc.isenabled()
        try:
            gc.disable()
            meter.running = True
            meter.start()
            yield
        except (TooLarge, KeyboardInterrupt):
            if meter.granted > _HOARD:
                _forget()
            raise
        finally:
            if collecting:
                gc.enable()
            meter.running = False
            meter.start()
            bar, meter.bar = meter.bar, None
            if bar is not None:
                bar.close()


@contextmanager
def budget(steps: int) -> Iterator[None]:
    """Allow each request inside the `with` block this many steps of search.

    >>> from cgtlib import game
    >>> with budget(10):
    ...     game("{9|{4|-17}} + {8|{1|-23}} + {{31|2}|-5}").value
    Traceback (most recent call last):
    cgtlib.core.errors.TooLarge: This is too large to work out within the budget of 10 steps. ...
    """
    if not isinstance(steps, int | float) or isinstance(steps, bool) or not 1 <= steps < 1e30:
        raise CgtError("A budget is a positive number of steps, such as budget(20_000_000).")
    before = meter.limit
    try:
        meter.limit = int(steps)
        yield
    finally:
        meter.limit = before


def within(steps: int) -> AbstractContextManager[None]:
    """Give the `with` block at most this many steps, out of what its request has left."""
    return budget(min(meter.limit, meter.granted - meter.fuel + steps))


def steps_left() -> int:
    """Return how many more steps the present request may take."""
    return meter.limit - meter.granted + meter.fuel


def attempt(steps: int, method: Callable[[], T]) -> tuple[T] | None:
    """Return `(method(),)`, or None if that needs more than this many steps."""
    with searching():
        floor = steps_left() - steps
        try:
            with within(steps):
                return (method(),)
        except TooLarge:
            if not 0 <= steps_left() < floor:  # The request's own budget, or some other limit.
                raise
            meter.abandoned += steps
            return None


def forget_abandoned() -> None:
    """Give back the memory of failed attempts, if there have been many."""
    if meter.abandoned > 2 * _HOARD:
        _forget()


def _forget() -> None:
    meter.abandoned = 0
    for forget in forgetters:
        forget()


def _key(arguments: tuple[Any, ...]) -> tuple[Hashable, ...]:
    """Positions count by structure, not by value: {−1|1} is not 0 here."""
    if len(arguments) == 1:  # The usual case, without the cost of a loop.
        return (getattr(arguments[0], "_ident", arguments[0]),)
    return tuple([getattr(argument, "_ident", argument) for argument in arguments])


def solve(function: Callable[..., T], *arguments: Any) -> T:
    """Call a cached recursive function, however deep it goes.

    The function must add itself to `meter.unfinished` when a `RecursionError` passes through it.
    """
    if meter.solver == threading.get_ident():
        return function(*arguments)
    waiting: dict[Hashable, Call] = {None: (function, arguments)}
    with searching():
        try:
            meter.solver = threading.get_ident()
            try:
                return function(*arguments)
            except RecursionError:
                pass
            return cast(T, _finish(waiting))
        except TooLarge as error:
            if len(waiting) < _ENDLESS:
                raise
            raise TooLarge(
                f"{error} But first, if the game is your own, check that it ends: play went on for "
                "thousands of moves. Is a test such as `if n > 0` missing?"
            ) from None
        finally:
            meter.solver = None
            meter.unfinished.clear()


def _finish(waiting: dict[Hashable, Call]) -> Any:
    """Work through the unfinished calls, each of which waits for the one after it."""
    while True:
        calls = [((call[0], _key(call[1])), call) for call in reversed(meter.unfinished)]
        meter.unfinished.clear()
        if calls and calls[0][0] == next(reversed(waiting)):
            del calls[0]
        if not calls:
            raise TooLarge("This is nested too deeply to work out. Does a function call itself?")
        spend(_RESUMING * len(calls))
        for key, call in calls:
            if key in waiting:
                cycle = list(waiting.values())[list(waiting).index(key) :]
                raise Loopy([args[0] for function, args in [*cycle, call] if function is call[0]])
            waiting[key] = call
        try:
            while True:
                function, arguments = waiting[next(reversed(waiting))]
                result = function(*arguments)
                waiting.popitem()
                if not waiting:
                    return result
        except RecursionError:
            continue


def memoised(function: Callable[P, T]) -> Callable[P, T]:
    """Cache a pure recursive function, charge it to the budget, and let it go to any depth.

    Its arguments are positions or hashable, and are passed by position.
    """
    cache: dict[Hashable, T] = forgettable({})
    body: Callable[..., T] = function

    @wraps(function)
    def remembered(*arguments: Any) -> T:
        key = _key(arguments)
        if key in cache:
            return cache[key]
        if meter.solver != threading.get_ident():
            return solve(remembered, *arguments)
        spend(2)
        try:
            result = cache[key] = body(*arguments)
        except RecursionError:
            meter.unfinished.append((remembered, arguments))
            raise
        return result

    return cast(Callable[P, T], remembered)


def _kernel() -> Any:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None


def _bars_are_on() -> bool:
    # A click on a widget has no cell to show a bar in, and the widget says that it is busy.
    clicked = _kernel() and _kernel().get_parent().get("msg_type") == "comm_msg"
    return os.environ.get("CGTLIB_PROGRESS") != "0" and not clicked


class _CellLine:
    """Where a bar is written in a notebook: one output, which ends up empty.

    tqdm's own widget would be saved with the notebook, and turns red if it stops short.
    """

    encoding = "utf-8"

    def __init__(self) -> None:
        self.output = sys.modules["IPython"].display.display(display_id=True)

    def write(self, text: str) -> None:
        self.output.update({"text/plain": text.strip()} if text.strip() else {}, raw=True)


def _bar(iterable: Iterable[T] | None = None, **style: Any) -> Any:
    from tqdm import tqdm

    if _kernel():
        style |= {"file": _CellLine(), "ncols": 88, "position": 0}
    # With disable=None, tqdm writes nothing to a file or a pipe.
    return tqdm(iterable, disable=None, leave=False, unit_scale=True, **style)


def progress(iterable: Iterable[T], description: str) -> Iterable[T]:
    """Show a bar while `iterable` is used up, unless CGTLIB_PROGRESS is 0."""
    return _bar(iterable, desc=description) if _bars_are_on() else iterable
