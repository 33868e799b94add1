"""What number does this function give? Or what value, or what list of them?"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from typing import Any

from cgtlib.check.asked_about import as_positions, source, watch
from cgtlib.check.facts import measurements
from cgtlib.check.kinds.values import no_such_value, with_names
from cgtlib.check.meanings import explain, meaning_of
from cgtlib.check.question import Question, TextBox
from cgtlib.check.reading import (
    read_items,
    read_number,
    read_outcome,
    read_player,
    read_position,
    read_value,
)
from cgtlib.check.registry import Trap
from cgtlib.check.syllabus import model_solution
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import in_a_list, sentence, shown
from cgtlib.core import CgtError, Form, Outcome, Player, Position, Value, identical
from cgtlib.theory.impartial import heap_size


def number(
    f: Callable[..., Any] | str,
    *given: Any,
    answer: object = ...,
    of: str = "",
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask for `f(*given)`: a number, value, outcome or player, or a tuple, list or set of them.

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
        self.about, self.calls = f, watch(f, given)
        self.call = self.calls[-1] if meaning_of(f).because else source(self.calls)
        self.truth, self.result = self.call.truth, meaning_of(self.call.about)
        self.called = of or self.result.called
        several = isinstance(self.truth, tuple | list | set | frozenset)
        self.truths = list(self.truth) if several else [self.truth]
        self.entry = TextBox(any(isinstance(item, Position) for item in self.truths), several)
        noun = "value" if self.entry.notation else "number"
        self.wanted = f"{noun}s, with commas between" if several else f"a {noun}"
        self.named = next((type(x) for x in self.truths if isinstance(x, Outcome | Player)), None)
        if self.named:
            choices = in_a_list([shown(str(x)) for x in self.named], "or")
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
        if self.named:
            return (
                read_player(item) if self.named is Player else read_outcome(item, f"{self.wanted}.")
            )
        if self.entry.notation:
            return read_value(item)
        with suppress(CgtError):
            nimber = read_position(item)[0] if self.result.is_heap else None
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
            return explain(self, self.call, said, self.called)
        if any(isinstance(x, Position) and not _is_simplest(with_names(x)) for x in items):
            words = "That has the right value, but it is not in its simplest form."
            return Verdict("wrong", words, trap="not_simplified")
        start = sentence(f"{self.called} is {shown(said)}")
        if isinstance(said, Form) and shown(said.value) != shown(said):
            start += f" = {shown(said.value)}"
        if self.result.because:
            return right(f"{start}: {self.result.because}.")
        if model := model_solution(self.key):
            return right(f"{start}. {model[-1]}")
        if working := getattr(self.about, "working", None):
            return right(f"{start}. {working(*self.given)[-1]}")
        tested = ", ".join(map(shown, self.given))
        reason = measurements(self.calls) or (
            f"That is what the question's rule gives{f' for {tested}' if tested else ''}."
        )
        return right(f"{start}. {reason}")

    def right_answer(self) -> str:
        items = [x.value if isinstance(x, Position) else x for x in self.truths]
        texts = [str(x if self.named or isinstance(x, Position) else Fraction(x)) for x in items]
        unordered = isinstance(self.truth, set | frozenset)
        return ", ".join(sorted(texts) if unordered else texts) or "none"

    def identity(self) -> tuple[Any, ...]:
        return self.about, self.given, self.truth  # The truth tells two lambdas apart.


def _is_simplest(x: Position) -> bool:
    return isinstance(x, Value) or (isinstance(x, Form) and identical(x, x.value))
