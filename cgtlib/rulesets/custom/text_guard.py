"""Catch a rule that takes its `player` for text, as in `player == "Lazuli"`, while it runs.

A comparison is seen directly. A set or a dict compares only keys whose hashes agree, so when a line
of a rule first hashes a player, the rule is run again with her hashing as each name in turn.
Only `is` leaves no trace as it runs, so that alone is looked for in the rule's code.
"""

import dis
import io
import itertools
import re
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import redirect_stdout
from typing import Any

from cgtlib.core import LEFT, PLAYER_NAMES, RIGHT, CgtError, Player
from cgtlib.core.players import watcher

_NAMES = [name for names in PLAYER_NAMES.values() for name in names]
_SPELLINGS = sorted({case(name) for name in _NAMES for case in (str.lower, str.title, str.upper)})
_DONE = object()


class TextGuard:
    """Watches the runs of one rule."""

    def __init__(self, rule: object) -> None:
        if (text := _text_after_is(rule)) is not None:
            raise _mistaken_for(text)
        self._tried: set[Hashable] = set()  # The lines that hash a player, with whom they hash.
        self._holds_players = False

    def run(self, rule: Callable[[], Iterable[Any]], state: object) -> Iterator[Any]:
        """Yield what `rule()` yields, unless it mistakes a player for text."""
        run = _Run(self, state)
        results = run.watching(rule)
        for count in itertools.count(1):
            try:
                result = next(results, _DONE)
            finally:  # If the rule has failed, a dict with names for keys may be the cause.
                for line in run.new_lines:
                    self._try_names(rule, state, line, count)
                    self._tried.add(line)
                run.new_lines.clear()
            if result is _DONE:
                return
            yield result

    def _try_names(
        self, rule: Callable[[], Iterable[Any]], state: object, line: Hashable, count: int
    ) -> None:
        for name in _SPELLINGS:
            run = _Run(self, state, (line, name))
            try:
                with redirect_stdout(io.StringIO()):
                    list(itertools.islice(run.watching(rule), count))
            except (
                CgtError
            ):  # With a false hash a sound rule may well fail, which tells us nothing.
                if run.mistake:
                    raise


class _Run:
    """One run of a rule. In a `disguise`, players hash as that name on that line."""

    def __init__(
        self, guard: TextGuard, state: object, disguise: tuple[Hashable, str] | None = None
    ) -> None:
        self.guard, self.state, self.disguise = guard, state, disguise
        self.new_lines: list[Hashable] = []
        self.mistake: CgtError | None = None

    def watching(self, rule: Callable[[], Iterable[Any]]) -> Iterator[Any]:
        """Yield the rule's results, and watch only while its own code is running."""
        results = iter(rule())
        while True:
            before = watcher.set(self)
            try:
                result = next(results, _DONE)
            finally:
                watcher.reset(before)
            if self.mistake:  # The rule itself may have caught it.
                raise self.mistake
            if result is _DONE:
                return
            yield result

    def compared(self, text: str) -> None:
        if text.strip().casefold() not in [*_NAMES, *(str(each).casefold() for each in Player)]:
            # A board may hold players beside text for its empty squares, and compare the two.
            self.guard._holds_players = self.guard._holds_players or _has_player(self.state)
            if self.guard._holds_players or not any(map(str.isalnum, text)):
                return
        self.mistake = _mistaken_for(text)
        raise self.mistake

    def hashed_as(self, name: str) -> str:
        frame = sys._getframe(2)  # Past this method and Player.__hash__.
        if frame.f_globals.get("__name__", "").startswith("cgtlib."):
            return name
        line = frame.f_code, frame.f_lineno, name
        if self.disguise:
            return self.disguise[1] if line == self.disguise[0] else name
        if line not in self.guard._tried and line not in self.new_lines:
            self.new_lines.append(line)
        return name


def _mistaken_for(text: str) -> CgtError:
    return CgtError(
        f"A player is never equal to the text {text!r}. Import LEFT from cgtlib, and "
        f"write `player is LEFT` for {LEFT} or `player is not LEFT` for {RIGHT}."
    )


def _text_after_is(rule: object) -> str | None:
    """Return the text in `player is "Lazuli"`, unless the rule gives `player` another value."""
    if (code := getattr(rule, "__code__", None)) is None or code.co_argcount != 2:
        return None
    player, steps = code.co_varnames[1], list(dis.get_instructions(code))
    # From Python 3.13, one step may load or store two variables.
    names = [s.argval if isinstance(s.argval, tuple) else (s.argval,) for s in steps]
    if any("STORE" in s.opname and player in n for s, n in zip(steps, names, strict=True)):
        return None
    for load, name, text, test in zip(steps, names, steps[1:], steps[2:], strict=False):
        is_player = re.search("LOAD_(FAST|DEREF)", load.opname) and name[-1] == player
        is_text = text.opname == "LOAD_CONST" and isinstance(text.argval, str)
        if is_player and is_text and test.opname == "IS_OP":
            return str(text.argval)
    return None


def _has_player(state: object) -> bool:
    if isinstance(state, tuple | frozenset):
        return any(map(_has_player, state))
    return isinstance(state, Player)
