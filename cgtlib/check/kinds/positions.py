"""Build one. The answer is any position that meets the conditions."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from cgtlib.check.claims import Claim
from cgtlib.check.question import PositionOf, Question
from cgtlib.check.reading import (
    read_outcome,
    read_position,
)
from cgtlib.check.refutations import (
    refute_outcome,
    refute_worth,
)
from cgtlib.check.registry import Trap
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import (
    colours,
    in_a_list,
    is_picture,
    is_written,
    sentence,
    shown,
)
from cgtlib.core import (
    CgtError,
    GameLike,
    Position,
    game,
    parts_of,
)
from cgtlib.pictures.positions import position as draw_position
from cgtlib.rulesets.hackenbush.rules import Hackenbush


def position(
    answer: object = ...,
    *,
    worth: GameLike | None = None,
    outcome: str | None = None,
    kind: type[Position] | None = None,
    branches: int | None = None,
    such_that: Mapping[str, Callable[[Any], object]] | None = None,
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask for any position that meets every condition given. The answer may be a drawing pad.

    `kind` is its ruleset, and `branches` is how many it has if that is Hackenbush. Each key of
    `such_that` finishes the words "a position that", and its function tests for it.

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
        ruleset: type[Position] | None = None,
        branches: int | None = None,
        such_that: Mapping[str, Callable[[Any], object]] | None = None,
        **common: Any,
    ) -> None:
        self.truth = None if worth is None else game(worth)
        super().__init__(*([] if self.truth is None else [self.truth]), **common)
        self.outcome = None
        if outcome is not None:
            self.outcome = read_outcome(outcome, "one of the four outcomes.")[0]
        self.ruleset = Hackenbush if branches is not None else ruleset
        self.branches, self.tests = branches, such_that or {}
        if not (isinstance(self.tests, Mapping) and all(map(callable, self.tests.values()))):
            raise CgtError('such_that= is a dict of tests, as in {"is hot": lambda g: ...}.')
        self.entry = PositionOf(self.ruleset)
        self.wanted = (
            'a stalk such as "RRB", or any picture' if self.ruleset is Hackenbush else "a position"
        )

    def unanswered(self, answer: object) -> Verdict | None:
        drawn = getattr(answer, "position", None)
        if isinstance(drawn, Position) and is_picture(drawn) and not colours(drawn):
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
        called = "your picture" if is_picture(g) else "your position"
        if kind and not all(isinstance(part, kind) for part in parts_of(g)):
            return Verdict("wrong", f"The question asks for a {kind.__name__} position.")
        if target is not None and g != target:
            denial = sentence(f"{called} is not worth {shown(target)}.")
            return self.wrong(g, "", refute_worth(g, target, called), denial)
        if wanted and g.outcome is not wanted:
            return self.wrong(g, "", refute_outcome(g, wanted, called))
        met = [] if target is None else [f"is worth {shown(target)}"]
        met += [f"is {wanted}"] if wanted else []
        so_far = sentence(f"{called} {in_a_list(met)}, as asked. ") if met else ""
        if branches is not None:
            if (count := len(colours(g))) != branches:
                return self.wrong(g, f"{so_far}It needs {_branches(branches)}, and has {count}.")
            met.append(f"has {_branches(branches)}")
        for words, test in self.tests.items():
            if not (fact := test(g)):
                refutation = fact.refutation() if isinstance(fact, Claim) else None
                return self.wrong(g, f"{so_far}The question asks for one that {words}.", refutation)
        return right(sentence(f"{called} {in_a_list([*met, *self.tests]) or 'will do'}."))

    def right_answer(self) -> str | None:
        return None

    def figure(self) -> None:
        return None

    def identity(self) -> tuple[Any, ...]:
        return self.given, self.outcome, self.ruleset, self.branches, list(self.tests)


def _read(answer: Any, kind: Any) -> tuple[Position, str]:
    """Read a position, or what would make one of this kind."""
    if kind in (Hackenbush, None) and isinstance(answer, str):
        letters = re.sub(r"(b)lue|(r)ed|(g)reen", r"\1\2\3", answer.lower())
        if re.fullmatch(r"[brg][brg\s,+]*", letters.strip()):
            stalks = [re.sub(r"[\s,]", "", stalk).upper() for stalk in letters.split("+")]
            first, *rest = map(Hackenbush.stalk, stalks)
            return sum(rest, start=first), "A stalk is read from the ground up."
        if kind and answer.isidentifier():
            raise CgtError(
                f"{shown(answer)} does not spell a stalk. If it is the name of your pad or "
                "picture, leave out the quotation marks."
            )
    ruleset = getattr(kind, "__name__", "")
    if ruleset == "Nim" and isinstance(answer, tuple | list):
        return kind(*answer), ""
    if ruleset == "Hackenbush" and isinstance(answer, list):
        return kind(answer), ""
    if ruleset in ("Domineering", "ToadsAndFrogs") and isinstance(answer, str):
        return kind(answer), ""
    return read_position(answer)


def _branches(count: int) -> str:
    return "1 branch" if count == 1 else f"{count} branches"
