"""What number does this function give? Or what value, or what list of them?"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from cgtlib.check.asked_about import as_positions, work_out, working
from cgtlib.check.concepts.records import Given
from cgtlib.check.kinds.values import no_such_value, with_names
from cgtlib.check.question import Question, TextBox
from cgtlib.check.reading import read_items, read_number, read_outcome, read_position, read_value
from cgtlib.check.refutations import unplayed_outcome
from cgtlib.check.registry import Trap, concept_of
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import COMPARED, in_a_list, sentence, shown
from cgtlib.core import (
    CgtError,
    Form,
    Outcome,
    Position,
    Value,
    compare,
    exact,
    identical,
    searching,
)
from cgtlib.theory.impartial import heap_size


def number(
    f: Callable[..., Any] | str,
    *given: Any,
    answer: object = ...,
    of: str = "",
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask for `f(*given)`: a number, value or outcome, or a tuple, list or set of them.

    Text for `f` names an attribute of the position. `of` is what the feedback calls the result.

    >>> number("birthday", "3/4", answer=3).status, number(divmod, 7, 2, answer="3, 1").status
    ('right', 'right')
    """
    return NumberQuestion(f, *given, of=of, name=name, traps=traps).mark(answer)


class NumberQuestion(Question):
    kind = "number"
    entry: TextBox

    def __init__(self, f: Callable[..., Any] | str, *given: Any, of: str = "", **common: Any):
        super().__init__(*as_positions(given), **common)
        self.about, self.arguments, self.truth = f, given, work_out(f, given)
        self.concept = concept_of(f, self.given)
        self.called = of or self.concept.called
        several = isinstance(self.truth, tuple | list | set | frozenset)
        self.truths = list(self.truth) if several else [self.truth]
        self.entry = TextBox(any(isinstance(item, Position) for item in self.truths), several)
        noun = "value" if self.entry.notation else "number"
        self.wanted = f"{noun}s, with commas between" if several else f"a {noun}"
        self.takes_outcomes = any(isinstance(item, Outcome) for item in self.truths)
        if self.takes_outcomes:
            choices = in_a_list([shown(str(outcome)) for outcome in Outcome], "or")
            self.wanted = f"{choices} for each, with commas between" if several else choices

    def read(self, answer: Any) -> tuple[Any, str]:
        if not self.entry.several:
            return self._read_one(answer)
        if isinstance(answer, set | frozenset) and not isinstance(self.truth, set | frozenset):
            raise CgtError(
                "Python took those braces for a set, which keeps no order and no repeats. "
                "Use round brackets."
            )
        items, count = tuple(self._read_one(x)[0] for x in read_items(answer)), len(self.truths)
        if isinstance(self.truth, tuple) and len(items) != count:
            raise CgtError(f"Give {count} numbers, with commas between, and not {len(items)}.")
        return items, ""

    def _read_one(self, item: object) -> tuple[Any, str]:
        if self.takes_outcomes:
            return read_outcome(item, f"{self.wanted}.")
        if self.entry.notation:
            return read_value(item)
        with suppress(CgtError):
            nimber = read_position(item)[0] if self.concept.is_heap else None
            if isinstance(nimber, Value) and (n := heap_size(nimber)):
                return Fraction(n), f"Your {shown(item)} was read as {n}."
        return read_number(item)

    def judge(self, said: Any) -> Verdict:
        items, truths = list(said) if self.entry.several else [said], self.truths
        for x in items:
            if self.entry.notation and isinstance(x, Fraction) and x not in truths:
                return no_such_value(x)
        unordered = isinstance(self.truth, set | frozenset)
        alike = all(x in truths for x in items) and all(x in items for x in truths)
        if not (alike if unordered else items == truths):
            return explain(self, self.given, said, self.truth, self.called)
        if any(isinstance(x, Position) and not _is_simplest(with_names(x)) for x in items):
            words = "That has the right value, but it is not in its simplest form."
            return Verdict("wrong", words, trap="not_simplified")
        start = sentence(f"{self.called} is {shown(said)}")
        if isinstance(said, Form) and shown(said.value) != shown(said):
            start += f" = {shown(said.value)}"
        return right(f"{start}.")

    def steps(self, reader: Reader) -> Lines:
        yield from working(self.about, self.arguments, reader)
        yield f"So {self.called} is {self.right_answer().replace('-', '−')}."

    def right_answer(self) -> str:
        items = [x.value if isinstance(x, Position) else x for x in self.truths]
        texts = [str(x if isinstance(x, Position | Outcome) else Fraction(x)) for x in items]
        unordered = isinstance(self.truth, set | frozenset)
        return ", ".join(sorted(texts) if unordered else texts) or "none"

    def identity(self) -> tuple[Any, ...]:
        return self.about, self.given, self.truth  # The truth tells two lambdas apart.


def explain(
    question: Question, given: Given, said: Any, truth: Any, called: str, topic: str = ""
) -> Verdict:
    """Return the verdict on a wrong result of the function that a question is about.

    A trap of the question's own speaks in place of what is known of the function.
    """
    concept, words, refutation = concept_of(question.about, given), "", None
    if concept.is_count and (said < 0 or said != int(said)):
        words = sentence(f"{called} is one of 0, 1, 2 and so on, and {shown(said)} is not.")
    else:
        with suppress(CgtError), searching():  # The answer may be too large, or no position.
            words = concept.fails(given, said, truth)
            refutation = concept.refute(given, said, truth)
    case = {"given": given, "truth": truth, "topic": topic}
    verdict = question.wrong(said, words, refutation, _how_near(said, truth, called), **case)
    if verdict.trap in [getattr(trap, "__name__", "trap") for trap in question.traps]:
        return question.wrong(said, "", refutation, **case)
    if draw := concept.draw:
        return replace(verdict, picture=lambda: draw(given, said))
    return verdict


def _how_near(said: Any, truth: Any, called: str) -> str:
    """Say how an answer stands to the truth, when nothing is known of what either means."""
    if isinstance(truth, set | frozenset):
        stray = [shown(x) for x in said if x not in list(truth)]
        if stray:
            return f"{stray[0]} does not belong in it. Put each of yours to the question's test."
        return "Nothing that you gave is out of place, but at least one more belongs."
    if isinstance(truth, tuple | list):
        if list(said)[::-1] == list(truth):
            return "Those are the right entries, but check their order."
        for n, (x, true) in enumerate(zip(said, truth, strict=False), 1):
            if x != true:
                near = _how_near(x, true, "the true one")
                return f"The first slip is at entry {n} of {len(said)}. {near}"
        more = "more" if len(truth) > len(said) else "fewer"
        return f"Nothing is wrong as far as both go, but {called} has {more} entries than yours."
    if isinstance(truth, Position):
        with suppress(CgtError):
            if truth == said:
                return sentence(f"{called} has the same value, but not the same options.")
            return sentence(f"{called} is {COMPARED[compare(truth, said)]} {shown(said)}.")
    if isinstance(truth, Outcome):
        return unplayed_outcome(truth, said, "the game")
    if isinstance(truth, bool) or not isinstance(truth, int | float | Fraction):
        return ""
    words = f"{shown(said)} is too {'large' if said > truth else 'small'} for {called}"
    if truth * exact(said) < 0:
        return f"{words}: it even has the wrong sign."
    if (truth % 1 == 0) != (exact(said) % 1 == 0):
        return f"{words}, which is {'not ' * (truth % 1 != 0)}a whole number."
    return f"{words}."


def _is_simplest(x: Position) -> bool:
    return isinstance(x, Value) or (isinstance(x, Form) and identical(x, x.value))
