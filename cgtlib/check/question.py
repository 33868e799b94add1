"""An exercise as an object: what is wanted, how it is answered, and how an answer is marked."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from functools import cached_property
from hashlib import sha256
from typing import Any, ClassVar

from cgtlib.check.figures import line_up
from cgtlib.check.reading import MOST_READINGS, Ambiguous, about_g, powers_and_ups
from cgtlib.check.refutations import Refutation
from cgtlib.check.registry import Attempt, Trap, diagnose, log
from cgtlib.check.solutions.lines import Line, Lines, Reader, abridged, drawn
from cgtlib.check.solutions.lines import words as words_of
from cgtlib.check.verdict import Verdict, as_text
from cgtlib.check.wording import is_written, shown
from cgtlib.check.written import Written, written_for
from cgtlib.core import CgtError, Player, Position, Sum, brief, identical, latex_text, listed
from cgtlib.pictures.positions import own_picture
from cgtlib.pictures.render import Drawing

# How a question is answered, as plain data. Whatever is given there is marked as text.


@dataclass(frozen=True)
class Buttons:
    """Each button shows its label and answers with its text.

    If `several` may be pressed, the answer is their texts with commas between, or "none".
    """

    texts: tuple[str, ...]
    labels: tuple[str, ...]
    several: bool = False


@dataclass(frozen=True)
class TextBox:
    """A box for a number, or for `notation`; or for `several`, with commas between."""

    notation: bool
    several: bool = False


@dataclass(frozen=True, eq=False)
class MoveOn:
    """One of a player's moves, as the question's `text_of(move)`, or "none"."""

    position: Position
    player: Player


@dataclass(frozen=True)
class PositionOf:
    """A position of this game, or of any if that is None, as its `from_text` reads it."""

    game: type[Position] | None


@dataclass(frozen=True)
class Code:
    """A Python function, which can be given only as `answer=`."""


Entry = Buttons | TextBox | MoveOn | PositionOf | Code


class Question(ABC):
    """An exercise. A kind of question supplies `wanted`, `entry`, `read`, `judge` and `steps`.

    Making one works out the `truth`, so a faulty question is refused as it is set. Figures and
    refutations wait until they are asked for.

    >>> from cgtlib import check
    >>> question = check.outcome("*", name="star").question
    >>> question.key, question.entry.texts, question.mark(question.right_answer()).status
    ('star', ('positive', 'negative', 'zero', 'fuzzy'), 'right')
    """

    kind: ClassVar[str]  # Part of the key of a stored answer, so it must never change.
    about: Any = None  # The function asked about, or the name of an attribute.
    truth: Any
    wanted: str  # Finishes "Answer with", and says nothing of Python.
    entry: Entry
    prompt: str = ""  # The question in words, where no lesson's text puts it.

    def __init__(self, *given: Any, name: str | None = None, traps: Iterable[Trap] = ()) -> None:
        if name is not None and not (isinstance(name, str) and name.strip()):
            raise CgtError(f'name= is text, such as "first-stalk", and not {shown(name)}.')
        advice = "traps= is a list of functions, each of which takes an attempt."
        self.given, self.name, self.traps = given, name, tuple(listed(traps, advice))
        if not all(map(callable, self.traps)):
            raise CgtError(advice)

    @abstractmethod
    def read(self, answer: Any) -> tuple[Any, str]:
        """Return what an answer means and a remark on how it was read, or raise a `CgtError`."""

    @abstractmethod
    def judge(self, said: Any) -> Verdict:
        """Return the verdict on an answer that has been read."""

    def right_answer(self) -> str | None:
        """Return one right answer as text, or None if the library cannot give one."""
        return str(self.truth)

    def steps(self, reader: Reader) -> Lines:
        """Yield the working that leads to the answer, by methods that the reader knows.

        A step is a sentence, or a function that draws a figure.
        """
        return iter(())

    def solution(self) -> str | None:
        """Return the worked solution, a line a step, or None if there is none."""
        steps = words_of(self._worked)
        if not steps and (answer := self.right_answer()):
            return f"There is no short way by hand. The answer is {answer[:200]}."
        return "\n".join(steps) or None

    def solution_html(self) -> str:
        """Return the worked solution as HTML, or "" if there is none."""
        if self.written.solution:
            return self.written.solution.renamed().html
        if not (steps := (self.solution() or "").splitlines()):
            return ""
        fixed = ' style="font-family:monospace"'
        lines = (f"<div{fixed * x.startswith(' ')}>{as_text(x)}</div>" for x in steps)
        return f'<div style="white-space:pre-wrap">{"".join(lines)}</div>'

    def __format__(self, spec: str) -> str:
        """`f"{question:latex}"` is the worked solution, without figures, for a mark scheme."""
        if spec != "latex":
            return format(str(self), spec)
        if self.written.solution and self.written.solution.latex:
            return self.written.solution.renamed().latex
        return "\n\n".join(
            # An indented step is a row of a table, so its spaces count.
            rf"\texttt{{{latex_text(x).replace(' ', '~')}}}" if x[:1] == " " else latex_text(x)
            for x in (self.solution() or "").splitlines()
        )

    def solution_figures(self) -> list[Drawing]:
        """Draw the pictures that go with the worked solution."""
        return drawn(self._worked)

    @cached_property
    def written(self) -> Written:
        """What its author wrote under it, which takes the place of computed words."""
        return written_for(self.key, self.digest)

    @cached_property
    def _worked(self) -> list[Line]:
        if self.written.solution:
            return [self.written.solution.renamed().text]
        return abridged(self.steps(Reader(self.lesson)))

    @cached_property
    def lesson(self) -> str:
        """The number of the lesson that asks it, which starts its name. Practice sets it."""
        return (self.name or "").partition("-")[0]

    def figure(self) -> Drawing | None:
        """Draw the positions given, if any of them has a picture of its own."""
        positions = [g for g in self.given if isinstance(g, Position)]
        if all(is_written(g) or not own_picture(g) for g in positions):
            return None
        return line_up(positions, ["G", "H"] if len(positions) == 2 else [" "] * len(positions))

    def mark(self, answer: object) -> Verdict:
        """Read an answer and judge it, without ever raising."""
        try:
            if (verdict := self.unanswered(answer)) is None:
                verdict = self._in_every_reading(answer)
        except CgtError as refusal:
            verdict = Verdict("unreadable", str(refusal))
        except Exception as error:  # An answer may run the learner's own code, as a ruleset does.
            log.debug("Marking an answer raised.", exc_info=True)
            verdict = Verdict("unreadable", f"Looking at it raised {type(error).__name__}: {error}")
        if self.shows_figure(verdict):
            verdict = replace(verdict, picture=self.figure)
        return replace(verdict, question=self, answer=answer)

    def _as_read(self, answer: object) -> Verdict:
        said, reading = self.read(answer)
        verdict = replace(self.judge(said), reading=reading)
        return self._as_foreseen(said, verdict) if verdict.status == "wrong" else verdict

    def _as_foreseen(self, said: Any, verdict: Verdict) -> Verdict:
        """Put the verdict on a wrong answer in the author's words, if she wrote some for it."""
        for answer, passage in self.written.mistakes.items():
            with suppress(CgtError):  # Too large to compare, or the players have other names.
                if self.same(said, self.read(answer)[0]):
                    invitation = f"\n{verdict.refutation.challenge}" if verdict.refutation else ""
                    words = passage.renamed()
                    text, trap = words.text + invitation, f"mistake {answer}"
                    return replace(verdict, words=text, html=words.html, trap=trap)
        return verdict

    def same(self, x: Any, y: Any) -> bool:
        """Return whether two wrong answers, as they were read, are spellings of one."""
        if isinstance(self.truth, set | frozenset):
            return all(item in y for item in x) and all(item in x for item in y)
        if isinstance(x, Position) and x == y == self.truth:  # Only their forms are wrong.
            return identical(x, y)
        return bool(x == y)

    def _in_every_reading(self, answer: object) -> Verdict:
        """Judge an answer. If it has several readings, they must agree or it is refused."""
        g, *others = self.given or [None]
        if isinstance(answer, str) and isinstance(g, Position) and not (others or self.about):
            answer = about_g(answer, g)
        if isinstance(answer, str) and isinstance(self.entry, TextBox | MoveOn | PositionOf):
            power, ups = powers_and_ups(answer)
            if power != ups:
                return self._with_carets(answer, power, ups)
        try:
            return self._as_read(answer)
        except Ambiguous as doubt:
            if doubt.answer is not answer or len(doubt.readings) > MOST_READINGS:
                raise
            return self._agreed(doubt)

    def _with_carets(self, answer: str, power: str, ups: str) -> Verdict:
        with suppress(CgtError):  # What :ascii prints for a right answer is right.
            if verdict := self._as_read(answer):
                return verdict
        if isinstance(self.entry, TextBox) and not self.entry.notation:
            return self._as_read(power)
        return self._agreed(Ambiguous(answer, {power: "a power", ups: "an arrow"}))

    def _agreed(self, doubt: Ambiguous) -> Verdict:
        """Return the verdict that the readings share. One that makes no sense does not count."""
        verdicts = {}
        for text in doubt.readings:
            with suppress(CgtError):
                verdicts[text] = self._as_read(text)
        if not verdicts:
            return self._as_read(next(iter(doubt.readings)))
        (text, first), *others = verdicts.items()
        if any(other.status != first.status for _, other in others):
            raise doubt
        if not others:
            return first
        said = first.reading or f"Your answer was read as {doubt.readings[text]}."
        rest = " or ".join(doubt.readings[other] for other, _ in others)
        return replace(first, reading=f"{said} Read as {rest}, it is also {first.status}.")

    def unanswered(self, answer: object) -> Verdict | None:
        """Return what to say to an answer that has been left blank, or None if it has not."""
        if answer is ... or (isinstance(answer, str) and answer.strip() in ("", "...", "…")):
            return Verdict("unattempted", self.in_python())
        return None

    def in_python(self) -> str:
        """Say how to fill in `answer=`."""
        return f"Replace the three dots with {self.wanted}."

    def shows_figure(self, verdict: Verdict) -> bool:
        """Return whether this verdict needs the question's figure under it."""
        return False

    def wrong(
        self,
        said: Any,
        words: str = "",
        refutation: Refutation | None = None,
        otherwise: str = "Go back to the definition, and try again.",
        **case: Any,
    ) -> Verdict:
        """Name the mistake if a trap knows it, say `words`, and offer the game; or say `otherwise`.

        `case` has the `given` and `truth` for the traps to see, if they are not the question's.
        """
        attempt = Attempt(self.kind, self.given, said, self.truth, about=self.about)
        trap, diagnosis = diagnose(attempt._replace(**case), self.traps) or (None, "")
        text = " ".join(filter(None, [diagnosis, words]))
        if refutation:
            text += ("\n" if text else "") + refutation.challenge
        return Verdict("wrong", text or otherwise, trap, refutation)

    @cached_property
    def key(self) -> str:
        """The question's name, or else text that it has in every process and others do not."""
        if self.name:
            return self.name
        return f"{self.kind}-{sha256(_spelt(self.identity()).encode()).hexdigest()[:12]}"

    @cached_property
    def digest(self) -> str:
        """Which question this is, whatever its name. A stored try carries it, so it must not drift.

        >>> from cgtlib import check
        >>> check.outcome("*", name="a").question.digest == check.outcome("*").question.digest
        True
        """
        return sha256(_declared((self.kind, self.identity())).encode()).hexdigest()[:12]

    def identity(self) -> tuple[Any, ...]:
        """Return what tells this question from the others of its kind."""
        return self.given

    def __repr__(self) -> str:
        return f"<Question {self.key}>"


def ask(kind: type[Question], *given: Any, answer: object = ..., **more: Any) -> Verdict:
    """Ask a question of your own `kind`, a subclass of `Question`, which is made from the rest."""
    return kind(*given, **more).mark(answer)


def _declared(thing: Any) -> str:
    """Write a thing as its author gave it, with nothing of where or how the library defines it."""
    if isinstance(thing, Enum):
        return thing.name
    if isinstance(thing, str | int | Fraction):
        return str(thing)
    if isinstance(thing, Mapping):
        return _declared(list(thing.items()))
    if isinstance(thing, tuple | list):
        return "(" + ", ".join(map(_declared, thing)) + ")"
    return getattr(thing, "__name__", None) or _spelt(thing)


def _spelt(thing: Any) -> str:
    """Write a thing with nothing that varies between processes: no address, and no set's order."""
    if isinstance(thing, Sum):
        return " + ".join(map(_spelt, thing.parts))
    if isinstance(thing, Position):
        text = brief(thing, limit=5000)
        return text if is_written(thing) else _in_order(text)
    if isinstance(thing, Mapping):
        return _spelt(list(thing.items()))
    if isinstance(thing, set | frozenset):
        return "{" + ", ".join(sorted(map(_spelt, thing))) + "}"
    if isinstance(thing, tuple | list):
        return "(" + ", ".join(map(_spelt, thing)) + ")"
    return getattr(thing, "__qualname__", None) or _in_order(repr(thing))


def _in_order(text: str) -> str:
    """Drop the addresses from a repr, and sort the items of its sets, the innermost first."""

    def sort(found: re.Match[str]) -> str:
        return "<" + ";".join(sorted(re.split(r", (?![^()]*\))", found[1]))) + ">"

    text, count = re.sub(r" at 0x\w+", "", text), 1
    while count:
        text, count = re.subn(r"\{([^{}]*)\}", sort, text)
    return text
