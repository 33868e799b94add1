"""Build one. The answer is any position that meets the conditions."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cgtlib.check.asked_about import finding
from cgtlib.check.claims import Claim
from cgtlib.check.figures import line_up
from cgtlib.check.question import PositionOf, Question
from cgtlib.check.reading import read_outcome, read_position
from cgtlib.check.refutations import MEANING, SIGN, refute_outcome, refute_worth
from cgtlib.check.registry import Trap
from cgtlib.check.solutions import winning
from cgtlib.check.solutions import worth as valuing
from cgtlib.check.solutions.examples import example
from cgtlib.check.solutions.lines import Lines, Reader
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import counted, in_a_list, is_written, name, sentence, shown
from cgtlib.core import CgtError, GameLike, Outcome, Position, Value, game, identical, parts_of
from cgtlib.pictures.positions import position as draw_position
from cgtlib.rulesets.custom.rules import Ruleset
from cgtlib.rulesets.hackenbush.rules import Hackenbush


def position(
    answer: object = ...,
    *,
    worth: GameLike | None = None,
    outcome: str | None = None,
    kind: type[Position] | Ruleset | None = None,
    branches: int | None = None,
    such_that: Mapping[str, Callable[[Any], object]] | None = None,
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask for any position that meets every condition given. The answer may be a drawing pad.

    `kind` is its ruleset, and `branches` is how many it has if that is Hackenbush. Each key of
    `such_that` finishes the words "a position that", and its function tests for it.

    >>> from cgtlib import Hackenbush
    >>> position(worth="3/4", kind=Hackenbush, branches=3, answer="BRB").status
    'right'
    """
    return PositionQuestion(worth, outcome, kind, branches, such_that, name=name, traps=traps).mark(
        answer
    )


class PositionQuestion(Question):
    kind = "position"

    def __init__(
        self,
        worth: GameLike | None = None,
        outcome: str | None = None,
        ruleset: Any = None,  # A `Ruleset` does all that is asked here of a class.
        branches: int | None = None,
        such_that: Mapping[str, Callable[[Any], object]] | None = None,
        **common: Any,
    ) -> None:
        self.truth = None if worth is None else game(worth)
        super().__init__(*([] if self.truth is None else [self.truth]), **common)
        self.outcome = None
        if outcome is not None:
            self.outcome = read_outcome(outcome, "one of the four outcomes.")[0]
        self.ruleset = ruleset if branches is None else Hackenbush
        is_class = isinstance(ruleset, type) and issubclass(ruleset, Position)
        if not (ruleset is None or is_class or isinstance(ruleset, Ruleset)):
            raise CgtError(f"kind= is the class of a game or a @ruleset, and not {shown(ruleset)}.")
        self.branches, self.tests = branches, such_that or {}
        if not (isinstance(self.tests, Mapping) and all(map(callable, self.tests.values()))):
            raise CgtError('such_that= is a dict of tests, as in {"is hot": lambda g: ...}.')
        self.entry = PositionOf(self.ruleset)
        self.wanted = (self.ruleset or Position).text_format

    def unanswered(self, answer: object) -> Verdict | None:
        drawn = getattr(answer, "position", None)
        if isinstance(drawn, Position) and not drawn.height:
            return Verdict("unattempted", "Draw on the pad, then run this cell again.")
        return super().unanswered(answer)

    def read(self, answer: Any) -> tuple[Position, str]:
        drawn = getattr(answer, "position", None)
        return _read(drawn if isinstance(drawn, Position) else answer, self.ruleset)

    def judge(self, g: Position) -> Verdict:
        verdict = self._against_conditions(g)
        if is_written(g) or verdict.refutation:
            return verdict
        return replace(verdict, picture=lambda: draw_position(g))

    def _against_conditions(self, g: Position) -> Verdict:
        kind, target, wanted, branches = self.ruleset, self.truth, self.outcome, self.branches
        called = f"your {g.noun}"
        if kind and not all(isinstance(part, kind) for part in parts_of(g)):
            return Verdict(
                "wrong",
                f"The question asks for a {kind.__name__} position, and {name(g, 'yours')} is not.",
            )
        if target is not None and g != target:
            words = f"{self._worth(g)} The question asks for {shown(target)}."
            return self.wrong(g, words, refute_worth(g, target, called))
        if wanted and g.outcome is not wanted:
            fuzzy = g.outcome is Outcome.FUZZY  # A reader can draw one before she has the word.
            found = f"Whoever starts wins {called}" if fuzzy else f"{called} is {g.outcome}"
            words = sentence(f"{found}. The question asks for one that is {wanted}.")
            return self.wrong(g, words, refute_outcome(g, wanted, called))
        met = [] if target is None else [f"is worth {shown(target)}"]
        met += [f"is {wanted}"] if wanted else []
        so_far = sentence(f"{called} {in_a_list(met)}, as asked. ") if met else ""
        if branches is not None:
            if (count := g.height) != branches:
                return self.wrong(g, f"{so_far}It needs {_branches(branches)}, and has {count}.")
            met.append(f"has {_branches(branches)}")
        for words, test in self.tests.items():
            if not (fact := test(g)):
                refutation = fact.refutation() if isinstance(fact, Claim) else None
                found = finding(test, (g,), fact) or (self._worth(g) if target is None else "")
                words = f"{so_far}The question asks for one that {words}. {found}"
                return self.wrong(g, words.strip(), refutation)
        return right(sentence(f"{called} {in_a_list([*met, *self.tests]) or 'will do'}."))

    def _worth(self, g: Position) -> str:
        """Say what an answer is worth, in numbers alone if the question might come before ∗."""
        numeric = self.outcome != "fuzzy" and (self.truth is None or self.truth.value.is_number)
        in_numbers = numeric and (is_written(g) or g.noun != "position")
        if g.value.is_number or not in_numbers:
            return f"Your {g.noun} is worth {shown(g.value)}."
        return f"Your {g.noun} is not worth any number, and {MEANING[SIGN[g.outcome]]}."

    def right_answer(self) -> str | None:
        """Try the plainest position of each value that might do. Others need a search."""
        worths = map(game, ("0", "1", "-1", "*")) if self.truth is None else [self.truth]
        plainest = (_plainest(self.ruleset, g.value) for g in worths)
        return next((repr(g) for g in plainest if g is not None and self.mark(repr(g))), None)

    def same(self, x: Position, y: Position) -> bool:
        return identical(x, y)

    def steps(self, reader: Reader) -> Lines:
        target = None if self.truth is None else self.truth.value
        if (g := example(self.ruleset, target, self._will_do)) is None:
            tried = "" if isinstance(self.ruleset, Ruleset) else ", and none of the smallest does"
            yield f"Any position that meets the conditions is right{tried}."
            return
        calls = " + ".join(map(repr, parts_of(g)))
        plain = re.sub(r'[\w.]+\("([^"]+)"\)', r"\1", calls)  # With no Python, if that reads back.
        typed = f'"{plain}"' if plain != calls and self.mark(plain) else calls
        yield f"One that will do is {typed}."
        if not is_written(g):
            yield lambda: line_up([g], [" "])
        if self.outcome:
            yield from winning.outcome(g, reader)
        elif target is not None and not isinstance(g, Value):
            yield from valuing.worth(g, reader)
        if self.tests:
            yield f"It {in_a_list([*self.tests])}."

    def _will_do(self, g: Position) -> bool:
        return (
            self.branches in (None, g.height)
            and (self.truth is None or g == self.truth)
            and self.outcome in (None, g.outcome)
            and all(test(g) for test in self.tests.values())
        )

    def figure(self) -> None:
        return None

    def identity(self) -> tuple[Any, ...]:
        return self.given, self.outcome, self.ruleset, self.branches, list(self.tests)


def _read(answer: Any, kind: type[Position] | None) -> tuple[Position, str]:
    """Read a position of this kind, or else notation. With no kind, notation is tried first."""
    state = isinstance(kind, Ruleset) and isinstance(answer, int)
    if kind and (state or isinstance(answer, str | tuple | list)):
        try:
            return _read_typed(answer, kind)
        except CgtError:
            with suppress(CgtError):
                return read_position(answer)
            raise
    try:
        return read_position(answer)
    except CgtError:
        if isinstance(answer, str):
            with suppress(CgtError):
                return _read_typed(answer, Hackenbush)
        raise


def _read_typed(answer: object, kind: type[Position]) -> tuple[Position, str]:
    text = str(answer)
    return kind.from_text(text), "" if "(" in text else kind.text_remark


def _plainest(kind: type[Position] | None, value: Value) -> Position | None:
    """Return a position worth this value, found from the example in the game's `text_format`."""
    if kind is None:
        return value
    example = re.search('"(.+?)"', kind.text_format)
    return kind.from_text(example[1]).position_worth(value) if example else None


def _branches(count: int) -> str:
    return counted(count, "branch", "branches")
