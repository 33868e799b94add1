"""The worked solution of each kind of question."""

import re
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from inspect import getdoc, getsource, signature
from itertools import islice
from textwrap import dedent, indent
from typing import Any

from cgtlib.check.asked_about import work_out
from cgtlib.check.claims import Claim
from cgtlib.check.question import Question
from cgtlib.check.refutations import MEANING
from cgtlib.check.solutions import winning
from cgtlib.check.solutions.lines import (
    MOST_CASES,
    MOST_LINES,
    Lines,
    Reader,
    headed,
    is_named,
    listing,
    words,
)
from cgtlib.check.solutions.quantities import calls_made
from cgtlib.check.solutions.worth import worth
from cgtlib.check.syllabus import lessons
from cgtlib.check.wording import is_written, minus, names, shown
from cgtlib.core import CgtError, Position, compare


def solve(question: Question, reader: Reader) -> Lines:
    """Yield the steps of a kind that has no `steps` of its own."""
    if method := _KINDS.get(question.kind):
        yield from method(question, reader)


def _traced(f: Any, given: tuple[Any, ...], reader: Reader) -> Lines:
    """Work out each function of the course that `f(*given)` calls, or use `f.working`."""
    if own := getattr(f, "working", None):
        yield from own(*given)
        return
    calls = calls_made(work_out, f, given)
    yield from dict.fromkeys(x for working, arguments in calls for x in working(reader, *arguments))


def _working(f: Any, given: tuple[Any, ...], reader: Reader) -> Lines:
    yield from _traced(f, given, reader)
    if isinstance(claim := work_out(f, given), Claim):
        yield from winning.relation(claim.g, claim.h, reader)


def _in_short(claim: Claim) -> str:
    g, h = claim.g, claim.h
    (a, b), sign = names(g, h), compare(g, h).replace("||", "‖")
    if a == b:
        return f"That is {b}."
    return f"In {minus(a, b)}, {MEANING[sign]}, so {a} {sign} {b}."


def _raw(question: Any) -> tuple[Any, ...]:
    """Return the arguments as the function takes them, which may be as text."""
    try:
        work_out(question.about, question.given)
    except (CgtError, TypeError, ValueError, AttributeError):
        return tuple(str(x) if isinstance(x, Position) else x for x in question.given)
    return tuple(question.given)


def _applied(question: Any, reader: Reader) -> Lines:
    lines = list(_working(question.about, _raw(question), reader))
    called = getattr(question.about, "__name__", "<")
    if not words(lines) and called[0] != "<":
        yield f"Work out {called}({', '.join(map(shown, question.given))})."
    yield from lines


def _number(question: Any, reader: Reader) -> Lines:
    yield from _applied(question, reader)
    answer = question.right_answer().replace("-", "−")
    yield f"So {question.called} is {answer}."


def _whether(question: Any, reader: Reader) -> Lines:
    if question.about is None:
        yield from winning.relation(question.fact.g, question.fact.h, reader)
    else:
        yield from _applied(question, reader)
    yield f"So the answer is {question.right_answer()}."


def _choice(question: Any, reader: Reader) -> Lines:
    cases = list(zip(question.given, question.labels, question.facts, strict=True))
    room = max(2, 12 // len(cases))
    against = {shown(fact.h): fact.h for fact in question.facts if isinstance(fact, Claim)}
    for text, h in against.items() if len(against) == 1 and reader.knows("simplifying") else ():
        if is_written(h) and not is_named(h):
            yield from headed(text, worth(h, reader))
    for thing, label, fact in cases:
        steps = [] if question.about is None else words(_traced(question.about, (thing,), reader))
        if isinstance(fact, Claim):
            in_full = [] if steps else words(winning.relation(fact.g, fact.h, reader))
            steps += in_full if 0 < len(" ".join(in_full)) < 200 else [_in_short(fact)]
        yield " ".join([f"{label.rstrip('.')}: {'yes' if fact else 'no'}.", *steps[-room - 1 :]])
    letters = [question.letters[i] for i in question.true]
    yield f"So {listing(letters) or 'none'} {'are' if len(letters) > 1 else 'is'} right."


def _function(question: Any, reader: Reader) -> Lines:
    task = question.task
    models = (getattr(lesson.module("models"), task.name, None) for lesson in lessons())
    if model := next(filter(None, models), None):
        body = getsource(model).split('"""')[2].strip("\n")
        yield " ".join((getdoc(model) or "").split())
        yield from indent(
            f"def {task.name}({', '.join(signature(model).parameters)}):\n{body}", "  "
        ).splitlines()
        return
    with suppress(OSError, TypeError):  # A built-in function has no source.
        source = dedent(getsource(task.reference))
        own = not task.reference.__module__.startswith("cgtlib.")
        if own and re.match("def ", source) and source.count("\n") < MOST_LINES - 1:
            yield "This definition is right:"
            yield from indent(source, "  ").splitlines()
            return
    yield "A right function gives these results:"
    for case in islice(task.inputs() if question.inputs is None else question.inputs, MOST_CASES):
        given = case if isinstance(case, tuple) else (case,)
        yield (
            f"For {listing(map(shown, given))}, it returns "
            f"{shown(task.reference(*deepcopy(given)))}."
        )


_KINDS: dict[str, Callable[[Any, Reader], Lines]] = {
    "choice": _choice,
    "function": _function,
    "number": _number,
    "whether": _whether,
}
