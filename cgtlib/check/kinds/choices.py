"""Questions with a few possible answers, each of which the library can judge."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from string import ascii_lowercase as LETTERS
from typing import Any

from cgtlib.check.claims import Claim
from cgtlib.check.figures import line_up
from cgtlib.check.kinds.quantities import as_positions, work_out
from cgtlib.check.reading import plain, read_items, read_position, read_truth
from cgtlib.check.registry import Attempt
from cgtlib.check.verdict import Verdict, mark, right, wrong
from cgtlib.check.wording import is_written, name, shown
from cgtlib.core import CgtError, Position, game, identical, listed


def whether(f: Callable[..., Any] | str | Claim, *given: Any, answer: object = ...) -> Verdict:
    """Ask whether `f(*given)` is true. Text names an attribute, and a `claim` stands by itself.

    >>> whether(identical, "{-1|1}", 0, answer="no").status
    'right'
    """
    topic, fact = ("", f) if isinstance(f, Claim) else work_out(f, given)
    given = (f.g, f.h) if isinstance(f, Claim) else as_positions(given)
    truth = bool(fact)

    def judge(said: bool) -> Verdict:
        if said == truth:
            return right(f"The answer is {'yes' if truth else 'no'}.")
        refutation = None
        if isinstance(fact, Claim):
            refutation = (fact if said else fact.denial()).refutation()
        return wrong(Attempt("whether", given, said, truth, topic), "", refutation)

    return mark(answer, '"yes" or "no".', read_truth, judge)


def choice(
    options: Iterable[Any],
    answer: object = ...,
    such_that: Callable[[Any], object] | None = None,
    every: bool = False,
) -> Verdict:
    """Ask for an option that is right, or for `every` such option. They are lettered a, b, c.

    The options are things to be judged by `such_that`, or a dict from statements to facts. A
    judgement or a fact is a computed truth value, or a `claim`, which a board can refute.

    >>> choice(["1", "*", "-1"], such_that=lambda g: game(g) > 0, answer="a").status
    'right'
    """
    things = listed(options, "The options are a list, or a dict from statements to facts.")
    if callable(such_that):
        facts = [such_that(thing) for thing in things]
    elif such_that is None and isinstance(options, Mapping):
        facts = list(options.values())
    else:
        raise CgtError("A list of options needs such_that=, a function that judges each one.")
    true = [i for i, fact in enumerate(facts) if fact]
    if len(things) > len(LETTERS) or not (true or every):
        raise CgtError("A choice needs at most 26 options, of which at least one is right.")

    def read(answer: object) -> tuple[list[int], str]:
        if not every:
            return [_pick(things, answer)], ""
        if isinstance(answer, str) and re.fullmatch(f"[a-{LETTERS[len(things) - 1]}]+", answer):
            answer = list(answer)
        return sorted({_pick(things, item) for item in read_items(answer)}), ""

    def judge(picked: list[int]) -> Verdict:
        attempt = Attempt("choice", tuple(things), None, [things[i] for i in true])
        for i in picked:
            if i not in true:
                fact = facts[i]
                refutation = fact.refutation() if isinstance(fact, Claim) else None
                words = f"It is not {_entry(things, i).rstrip('.')}."
                return wrong(attempt._replace(answer=things[i]), words, refutation)
        if every and picked != true:
            words = "What you chose is right, but there is more." if picked else "At least one is."
            return wrong(attempt, words)
        return right("; ".join(_entry(things, i) for i in picked) or "None of them is.")

    listing = "".join(f"\n{_entry(things, i)}" for i in range(len(things)))
    wanted = "the letters of all that are right" if every else "one of these letters"
    verdict = mark(answer, f"{wanted}, in quotes.{listing}", read, judge)
    drawn = all(isinstance(thing, Position) for thing in things)
    if drawn and not all(map(is_written, things)) and not verdict.refutation:
        return replace(verdict, picture=lambda: line_up(things, [f"({c})" for c in LETTERS]))
    return verdict


def _entry(things: list[Any], i: int) -> str:
    thing = things[i]
    if isinstance(thing, Position):
        thing = (
            shown(thing) if is_written(thing) else name(thing, f"the picture marked {LETTERS[i]}")
        )
    return f"({LETTERS[i]}) {thing if isinstance(thing, str) else shown(thing)}"


def _pick(things: list[Any], answer: object) -> int:
    """Return the place of the option that an answer gives, by its letter or in full."""
    found = [i for i, thing in enumerate(things) if _is(thing, answer)][:1]
    letter = plain(answer).strip("()") if isinstance(answer, str) else ""
    found += [i for i in range(len(things)) if LETTERS[i] == letter and i not in found]
    if len(found) > 1:
        one, other = (_entry(things, i) for i in found)
        raise CgtError(f"{shown(answer)} could mean {one} or {other}. Put a letter in brackets.")
    if not found:
        last = LETTERS[len(things) - 1]
        raise CgtError(f'{shown(answer)} is not an option. Write a letter from "a" to "{last}".')
    return found[0]


def _is(thing: Any, answer: Any) -> bool:
    if isinstance(thing, str) and isinstance(answer, str) and plain(thing) == plain(answer):
        return True
    with suppress(CgtError):
        return identical(game(thing), read_position(answer)[0])
    return not isinstance(thing, Position) and type(thing) is type(answer) and thing == answer
