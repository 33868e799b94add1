"""Questions whose answer is a position, built to order."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from cgtlib.check.claims import Claim
from cgtlib.check.kinds.values import refute_worth
from cgtlib.check.kinds.winners import refute_outcome
from cgtlib.check.reading import read_outcome, read_position
from cgtlib.check.registry import Attempt
from cgtlib.check.verdict import Verdict, mark, right, wrong
from cgtlib.check.wording import colours, is_picture, is_written, sentence, shown
from cgtlib.core import CgtError, GameLike, Position, game, parts_of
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
) -> Verdict:
    """Ask for any position that meets every condition given. The answer may be a drawing pad.

    `kind` is its ruleset, and `branches` is how many it has if that is Hackenbush. Each key of
    `such_that` finishes the words "a position that", and its function tests for it.

    >>> position(worth="3/4", kind=Hackenbush, branches=3, answer="BRB").status
    'right'
    """
    target = None if worth is None else game(worth)
    wanted = None if outcome is None else read_outcome(outcome, "one of the four outcomes.")[0]
    kind = Hackenbush if branches is not None else kind
    tests = such_that or {}
    if not (isinstance(tests, Mapping) and all(map(callable, tests.values()))):
        raise CgtError('such_that= is a dict of tests, as in {"is hot": lambda g: ...}.')
    if isinstance(drawn := getattr(answer, "position", None), Position):
        if is_picture(drawn) and not colours(drawn):
            return Verdict("unattempted", "Draw on the pad, then run this cell again.")
        answer = drawn

    def judge(g: Position) -> Verdict:
        called = "your picture" if is_picture(g) else "your position"
        attempt = Attempt("position", () if target is None else (target,), g, target)
        if kind and not all(isinstance(part, kind) for part in parts_of(g)):
            return Verdict("wrong", f"The question asks for a {kind.__name__} position.")
        if target is not None and g != target:
            denial = sentence(f"{called} is not worth {shown(target)}.")
            return wrong(attempt, "", refute_worth(g, target, called), denial)
        if wanted and g.outcome is not wanted:
            return wrong(attempt, "", refute_outcome(g, wanted, called))
        met = [] if target is None else [f"is worth {shown(target)}"]
        met += [f"is {wanted}"] if wanted else []
        so_far = sentence(f"{called} {_listed(met)}, as asked. ") if met else ""
        if branches is not None:
            if (count := len(colours(g))) != branches:
                return wrong(attempt, f"{so_far}It needs {_branches(branches)}, and has {count}.")
            met.append(f"has {_branches(branches)}")
        for words, test in tests.items():
            if not (fact := test(g)):
                refutation = fact.refutation() if isinstance(fact, Claim) else None
                return wrong(
                    attempt, f"{so_far}The question asks for one that {words}.", refutation
                )
        return right(sentence(f"{called} {_listed([*met, *tests]) or 'will do'}."))

    def judge_and_draw(g: Position) -> Verdict:
        verdict = judge(g)
        if is_written(g) or verdict.refutation:
            return verdict
        return replace(verdict, picture=lambda: draw_position(g))

    how = 'a stalk such as "RRB", or any picture.' if kind is Hackenbush else "a position."
    return mark(answer, how, lambda answer: _read(answer, kind), judge_and_draw)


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


def _listed(phrases: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))
