"""Questions whose answer is a Python function."""

import dis
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
from functools import partial
from inspect import getsource
from io import StringIO
from math import isfinite
from textwrap import dedent, indent
from time import process_time
from types import FrameType
from typing import Any

from cgtlib.check.asked_about import as_positions, finding
from cgtlib.check.figures import line_up
from cgtlib.check.kinds.quantities import explain
from cgtlib.check.question import Code, Question
from cgtlib.check.registry import Trap
from cgtlib.check.solutions.lines import MOST_CASES, MOST_LINES, Lines, Reader, listing
from cgtlib.check.tasks import TASKS, Task
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import name, shown
from cgtlib.core import CgtError, Position, exact, game, listed
from cgtlib.pictures.render import Drawing

MOST_STEPS = 3_000_000  # Of the learner's own code, on one input.
MOST_SECONDS = 5


class _Endless(BaseException):
    """Not an `Exception`, so that the function's own `except Exception` lets it through."""


def function(
    asked: str | Callable[..., Any],
    answer: object = ...,
    *,
    inputs: Iterable[Any] | None = None,
    same: Callable[[Any, Any], Any] | None = None,
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask for a function: one of the course's by name, or one that agrees with `asked`.

    `inputs` are tuples of arguments, smallest first. `same` compares two results, if `==` will not
    do. A wrong function is shown the first input on which it fails.

    >>> function(abs, inputs=[0, 1, -1], answer=lambda n: n).words.partition(". ")[0]
    'The smallest case that goes wrong is your_function(-1), which returns -1'
    """
    return FunctionQuestion(asked, inputs, same, name=name, traps=traps).mark(answer)


class FunctionQuestion(Question):
    kind = "function"
    wanted = "a Python function"
    entry = Code()

    def __init__(
        self,
        asked: str | Callable[..., Any],
        inputs: Iterable[Any] | None = None,
        same: Callable[[Any, Any], Any] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(**common)
        if isinstance(asked, str):
            if asked not in TASKS:
                known = ", ".join(sorted(TASKS))
                raise CgtError(f"No code exercise is called {asked!r}. Try {known}.")
            task = TASKS[asked]
        elif not callable(asked):
            raise CgtError(f"Give the function to ask about first, and not {shown(asked)}.")
        elif inputs is None:
            raise CgtError("A function of your own needs inputs=, a list of arguments to try.")
        else:
            task = Task(asked, list)
        self.task = task._replace(same=same or task.same)
        self.topic = asked if isinstance(asked, str) else ""
        self.about = self.truth = task.reference
        self.inputs = None if inputs is None else listed(inputs, "inputs= is a list of arguments.")

    def in_python(self) -> str:
        return "Write the function's body in place of the three dots."

    def unanswered(self, answer: object) -> Verdict | None:
        return super().unanswered(... if _is_empty(answer) else answer)

    def read(self, answer: Any) -> tuple[Callable[..., Any], str]:
        if not callable(answer):
            words = "Give the function's name alone, with no quotes and no brackets after it."
            raise CgtError(f"{shown(answer)} is not a function. {words}")
        return answer, ""

    def _cases(self) -> list[tuple[Any, ...]]:
        given = self.task.inputs() if self.inputs is None else self.inputs
        return [case if isinstance(case, tuple) else (case,) for case in given]

    def judge(self, f: Callable[..., Any]) -> Verdict:
        cases = self._cases()
        for case in cases:
            if (verdict := _try(self, f, case)) is not None:
                return replace(verdict, picture=verdict.picture or partial(_draw, case))
        return right(f"Your function gives the right result in all {len(cases)} cases tried.")

    def steps(self, reader: Reader) -> Lines:
        reference = self.task.reference
        with suppress(OSError, TypeError):  # A built-in function has no source.
            source = dedent(getsource(reference))
            own = not reference.__module__.startswith("cgtlib.")
            if own and source.startswith("def ") and source.count("\n") < MOST_LINES - 1:
                yield "This definition is right:"
                yield from indent(source, "  ").splitlines()
                return
        yield "A right function gives these results:"
        for case in self._cases()[:MOST_CASES]:
            result = reference(*deepcopy(case))
            yield f"For {listing(map(shown, case))}, it returns {shown(result)}."

    def right_answer(self) -> None:
        return None

    def identity(self) -> tuple[Any, ...]:
        return self.topic or self.about, self.inputs


def _is_empty(f: object) -> bool:
    """Return whether a function's body is only `...` or `pass`, or returns `...`."""
    if (code := getattr(f, "__code__", None)) is None:
        return False
    idle = ("RESUME", "NOP", "RETURN_VALUE")
    return all(
        step.opname in idle or ("CONST" in step.opname and step.argval in (None, ...))
        for step in dis.get_instructions(code)
    )


def _try(
    question: FunctionQuestion, f: Callable[..., Any], case: tuple[Any, ...]
) -> Verdict | None:
    """Return what is wrong with the function on this input, if anything is."""
    task = question.task
    called = getattr(f, "__name__", "<").partition("<")[0] or "your_function"
    call = f"{called}({', '.join(map(shown, case))})"
    truth, printed = task.reference(*deepcopy(case)), StringIO()
    try:
        with redirect_stdout(printed):
            result = _bounded(f, tuple(map(task.handed, case)))
    except _Endless:
        words = "Look for a loop whose condition never changes."
        return Verdict("wrong", f"{call} was still running when it was stopped. {words}")
    except RecursionError:
        words = "Each call must be on something smaller, and the smallest must need no call."
        return Verdict("wrong", f"{call} calls itself without end. {words}")
    except (Exception, SystemExit) as error:
        return Verdict("wrong", f"{call} raised {type(error).__name__}{_where(error, f)}: {error}")
    if result is ...:
        return Verdict("unattempted", "The function still has three dots to fill in.")
    if result is None and truth is not None:
        words = "It prints: use return instead." if printed.tell() else "Is a return missing?"
        return Verdict("wrong", f"{call} returns nothing. {words}")
    if _agree(task, result, truth):
        return None
    words = f"The smallest case that goes wrong is {call}, which returns {shown(result)}."
    if not _is_like(result, truth):  # No trap knows a result of the wrong kind.
        return Verdict("wrong", f"{words} It should return {_kind_of(truth)}.")
    given, topic = as_positions(case), question.topic
    if isinstance(truth, bool):
        claim = task.claim(*case) if task.claim else None
        refutation = None if claim is None else (claim if result else claim.denial()).refutation()
        if refutation and not refutation.playable:
            refutation = None
        why = finding(task.reference, case, claim)
        verdict = question.wrong(result, "", refutation, why, given=given, truth=truth, topic=topic)
    else:
        verdict = explain(
            question, given, _as_read(result, truth), truth, "the right result", topic
        )
    return replace(verdict, words=f"{words} {verdict.words}".strip())


def _kind_of(truth: Any) -> str:
    if isinstance(truth, tuple | list):
        return f"a {type(truth).__name__} of {len(truth)}" + "".join(
            f", each {_kind_of(item)}" for item in truth[:1]
        )
    kinds = {bool: "True or False", int: "an int", Fraction: "a number", Position: "a position"}
    found = (words for kind, words in kinds.items() if isinstance(truth, kind))
    return next(found, f"a {type(truth).__name__}")


def _as_read(result: Any, truth: Any) -> Any:
    """Return a result as a typed answer would be read: as a position or a fraction, if it can."""
    if isinstance(truth, tuple | list):
        return tuple(map(_as_read, result, truth))
    with suppress(CgtError):
        if isinstance(truth, Position):
            return game(result)
        if isinstance(truth, Fraction):
            return Fraction(result) if isinstance(result, float) else exact(result)
    return result


def _bounded(f: Callable[..., Any], case: tuple[Any, ...]) -> Any:
    """Call a function, and stop it if it runs too long. The library's own steps are free."""
    steps, limit, deadline = 0, MOST_STEPS, process_time() + MOST_SECONDS

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal steps, limit
        if event == "call":
            if frame.f_globals.get("__name__", "").startswith("cgtlib."):
                return None
            frame.f_trace_opcodes = True  # `while True: pass` never starts a new line.
        steps += 1
        if steps % 512 == 0 and process_time() > deadline:
            limit = min(limit, steps)
        # There is only one chance to raise, so wait a little for a place with no `except` round it.
        if steps > limit and (steps > 1.02 * limit or _is_unguarded(frame, f)):
            raise _Endless
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        return f(*case)
    finally:
        sys.settrace(before)


def _is_unguarded(frame: FrameType, f: object) -> bool:
    if frame.f_code is not getattr(f, "__code__", None):
        return False
    guarded = getattr(dis.Bytecode(frame.f_code), "exception_entries", [])
    return not any(block.start <= frame.f_lasti < block.end for block in guarded)


def _where(error: BaseException, f: object) -> str:
    """Say on which line of the function, counted from its `def`, an error came up."""
    code, place, trace = getattr(f, "__code__", None), "", error.__traceback__
    while trace and code:
        if trace.tb_frame.f_code is code:
            place = f" on its line {trace.tb_lineno - code.co_firstlineno + 1}"
        trace = trace.tb_next
    return place


def _agree(task: Task, result: Any, truth: Any) -> bool:
    with suppress(Exception):  # A result that cannot even be compared is wrong.
        if task.same:
            return bool(task.same(result, truth))
        if isinstance(truth, tuple | list) and isinstance(result, tuple | list):
            return list(result) == list(truth)
        is_text = isinstance(result, str) and isinstance(truth, Position)
        return not is_text and bool(result == truth)
    return False


def _is_like(result: Any, truth: Any) -> bool:
    """Return whether a result is the same kind of thing as the right one."""
    if isinstance(truth, tuple | list):
        as_long = isinstance(result, tuple | list) and len(result) == len(truth)
        return as_long and all(map(_is_like, result, truth))
    if isinstance(truth, bool) or isinstance(result, bool):
        return type(result) is type(truth)
    if isinstance(truth, Position):
        return isinstance(result, Position | int)
    if isinstance(truth, Fraction):
        finite = isinstance(result, float) and isfinite(result)
        return finite or isinstance(result, Position | int | Fraction)
    return isinstance(result, type(truth))


def _draw(case: tuple[Any, ...]) -> Drawing | None:
    positions = [thing for thing in case if isinstance(thing, Position)]
    return line_up(positions, [name(g, " ") for g in positions]) if positions else None
