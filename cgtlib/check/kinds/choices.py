"""Which of these? The library judges each option."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from string import ascii_lowercase as LETTERS
from typing import Any

from cgtlib.check.asked_about import finding
from cgtlib.check.claims import Claim
from cgtlib.check.figures import line_up
from cgtlib.check.question import Buttons, Question
from cgtlib.check.reading import Ambiguous, plain, read_items, read_position
from cgtlib.check.registry import Trap
from cgtlib.check.solutions import winning
from cgtlib.check.solutions.lines import Lines, Reader, listing, words
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import is_written, name, shown
from cgtlib.core import CgtError, Position, game, identical, listed
from cgtlib.pictures.render import Drawing

LONGEST_CASE = 200  # Characters of working for one option.


def choice(
    options: Iterable[Any],
    answer: object = ...,
    such_that: Callable[[Any], object] | None = None,
    every: bool = False,
    *,
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask for an option that is right, or for `every` such option. They are lettered a, b, c.

    The options are things to be judged by `such_that`, or a dict from statements to facts. A
    judgement or a fact is a computed truth value, or a `claim`, which a board can refute.

    >>> choice(["1", "*", "-1"], such_that=lambda g: game(g) > 0, answer="a").status
    'right'
    """
    return ChoiceQuestion(options, such_that, every, name=name, traps=traps).mark(answer)


class ChoiceQuestion(Question):
    kind = "choice"

    def __init__(
        self,
        options: Iterable[Any],
        such_that: Callable[[Any], object] | None = None,
        every: bool = False,
        **common: Any,
    ) -> None:
        things = listed(options, "The options are a list, or a dict from statements to facts.")
        super().__init__(*things, **common)
        if callable(such_that):
            self.facts = [such_that(thing) for thing in things]
        elif such_that is None and isinstance(options, Mapping):
            self.facts = list(options.values())
        else:
            raise CgtError("A list of options needs such_that=, a function that judges each one.")
        self.true = [i for i, fact in enumerate(self.facts) if fact]
        if not 0 < len(things) <= len(LETTERS) or not (self.true or every):
            raise CgtError("A choice needs at most 26 options, of which at least one is right.")
        self.about, self.every, self.truth = such_that, every, [things[i] for i in self.true]
        self.letters = tuple(f"({letter})" for letter in LETTERS[: len(things)])
        self.labels = tuple(map(_label, things, LETTERS))
        self.entry = Buttons(self.letters, self.labels, several=every)
        self.wanted = "the letters of all that are right" if every else "one of these letters"

    def in_python(self) -> str:
        return "\n".join([f"Replace the three dots with {self.wanted}, in quotes.", *self.labels])

    def read(self, answer: Any) -> tuple[list[int], str]:
        if not self.every:
            return [self._pick(answer)], ""
        with suppress(CgtError):  # One option in full may have commas, or look like letters.
            if isinstance(answer, str) and len(plain(answer)) > 1:
                return [self._pick(answer)], ""
        items = read_items(answer)
        if isinstance(answer, str):
            text, letter = plain(answer), f"[a-{LETTERS[len(self.given) - 1]}]"
            if re.fullmatch(rf"(\(?{letter}\)(,| |and\b)*)+", text):
                items = [f"({x})" for x in re.findall(r"(.)\)", text)]
            elif re.fullmatch(f"{letter}+", text) and len(set(text)) == len(text):
                items = [f"({x})" for x in text] if text[1:] else [answer]
        return sorted(set(map(self._pick, items))), ""

    def _pick(self, answer: object) -> int:
        """Return the place of the option that an answer gives, by its letter or in full."""
        text = plain(answer) if isinstance(answer, str) else ""
        for i, label in enumerate(self.labels):
            if text in (self.letters[i], plain(label)):
                return i
        found = [i for i, x in enumerate(self.given) if text and isinstance(x, str) and x == answer]
        found = (found or [i for i, thing in enumerate(self.given) if _is(thing, answer)])[:1]
        letter = re.fullmatch(r"(?:option |letter |picture )?[(\[]?([a-z])[)\]]?", text)
        found += [i for i in range(len(self.given)) if letter and LETTERS[i] == letter[1]]
        if len(set(found)) > 1:
            raise Ambiguous(answer, {self.letters[i]: self.labels[i] for i in found})
        if not found:
            letters = f'"a" to "{LETTERS[len(self.given) - 1]}"'
            raise CgtError(f"{shown(answer)} is not an option. Write a letter from {letters}.")
        return found[0]

    def judge(self, picked: list[int]) -> Verdict:
        for i in picked:
            if i not in self.true:
                fact = self.facts[i]
                refutation = fact.refutation() if isinstance(fact, Claim) else None
                ruled_out = f"Look again at {self.labels[i].rstrip('.')}."
                if refutation:
                    return self.wrong(self.given[i], ruled_out, refutation)
                false = "It is false: look for a case that it gets wrong."
                why = self._reason(i) or ("It fails the question's test." if self.about else false)
                verdict = self.wrong(self.given[i], "", None, why)
                return replace(verdict, words=f"{ruled_out} {verdict.words}")
        others = [i for i in range(len(self.given)) if i not in picked]
        if self.every and picked != self.true:
            start = "What you chose is right, but there is more" if picked else "There are some"
            if not picked and len(self.true) == 1:
                start = "There is one"
            count = f"{len(self.true) - len(picked)} of the {'other ' * bool(picked)}{len(others)}"
            hint = f"{start}: {count} should be chosen."
            for i in (picked or [i for i in others if i not in self.true])[:1]:
                hint += f" {self.letters[i]} is {'one' if picked else 'not'}. {self._reason(i)}"
            return self.wrong(None, hint.strip())
        chosen = listing([self.letters[i] for i in picked])
        return right(f"It is {chosen}." if chosen else "It is none of them.")

    def _reason(self, place: int) -> str:
        return finding(self.about, (self.given[place],), self.facts[place])

    def steps(self, reader: Reader) -> Lines:
        for i, fact in enumerate(self.facts):
            why = self._reason(i)
            if isinstance(fact, Claim):
                in_full = " ".join(words(winning.relation(fact.g, fact.h, reader)))
                why = in_full if 0 < len(in_full) < LONGEST_CASE else why
            yield f"{self.labels[i].rstrip('.')}: {'yes' if fact else 'no'}. {why}".strip()
        letters = [self.letters[i] for i in self.true]
        yield f"So {listing(letters) or 'none'} {'are' if len(letters) > 1 else 'is'} right."

    def right_answer(self) -> str:
        return ", ".join(self.letters[i] for i in self.true[: None if self.every else 1]) or "none"

    def figure(self) -> Drawing | None:
        return line_up(list(self.given), list(self.letters)) if self._is_drawn() else None

    def shows_figure(self, verdict: Verdict) -> bool:
        return self._is_drawn() and not verdict.refutation

    def _is_drawn(self) -> bool:
        positions = all(isinstance(thing, Position) for thing in self.given)
        return positions and not all(map(is_written, self.given))

    def identity(self) -> tuple[Any, ...]:
        return self.given, self.true, self.every


def _label(thing: Any, letter: str) -> str:
    if isinstance(thing, Position):
        thing = shown(thing) if is_written(thing) else name(thing, f"the picture marked {letter}")
    return f"({letter}) {thing if isinstance(thing, str) else shown(thing)}"


def _is(thing: Any, answer: Any) -> bool:
    if isinstance(thing, str) and isinstance(answer, str) and plain(thing) == plain(answer):
        return True
    with suppress(CgtError):
        return identical(game(thing), read_position(answer)[0])
    return not isinstance(thing, Position) and type(thing) is type(answer) and thing == answer
