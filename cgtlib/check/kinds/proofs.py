"""Prove a claim by playing it: answer every opening that it must survive."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cgtlib.check import proof_words as words
from cgtlib.check.claims import Claim
from cgtlib.check.move_reading import called
from cgtlib.check.proof_board import ProofBoard
from cgtlib.check.question import Question
from cgtlib.check.reading import RELATIONS
from cgtlib.check.refutations import WOULD_WIN, difference, refute_winner, winner_if
from cgtlib.check.registry import Trap
from cgtlib.check.verdict import Verdict, right
from cgtlib.check.wording import is_written, minus, shown
from cgtlib.core import LEFT, RIGHT, CgtError, TooLarge, listed, searching, within
from cgtlib.matches.proof import Goal, Proof
from cgtlib.pictures.positions import position
from cgtlib.pictures.render import Drawing

LONGEST = 20  # Answers, in a proof that may be set.
EFFORT = 300_000  # Steps of search, to find one.

Known = Iterable[Claim] | Mapping[str, Claim]


def proof(
    claim: Claim,
    answer: object = ...,
    *,
    known: Known = (),
    name: str | None = None,
    traps: Iterable[Trap] = (),
) -> Verdict:
    """Ask for a proof of a `claim`, which the learner makes by answering every opening on a board.

    As text, the answer is her moves in the order of the cases, with semicolons between. A line may
    close on the `known` claims; a dict of them gives the words that follow "We know that".

    >>> from cgtlib import check
    >>> print(proof(check.claim("* + *", "=", 0), answer="* to 0").question.solution())
    Claim: ∗ + ∗ = 0.
    Proof. We show that whoever starts in ∗ + ∗ loses.
    ...
    That covers every case, so ∗ + ∗ = 0. ∎
    """
    question = ProofQuestion(claim, known, name=name, traps=traps)
    question.begun = answer if isinstance(answer, str) else ""
    return question.mark(answer)


@dataclass(frozen=True, eq=False)
class Fact:
    """What a line cites when it closes on a known claim."""

    words: str

    def __str__(self) -> str:
        return self.words


@dataclass(frozen=True)
class Played:
    """How a proof is answered: on its own board."""

    question: "ProofQuestion"

    def widget(self, stored: str, submit: Callable[[str], None]) -> ProofBoard:
        question = self.question
        start = words.replayed(question.blank, stored or question.begun).proof
        return ProofBoard(start, question.statement, question.aim, submit)


class ProofQuestion(Question):
    kind = "proof"
    wanted = "your move in each case, in order, with semicolons between"
    entry: Any
    begun = ""  # An unfinished `answer=`, from which the board carries on.

    @searching()
    def __init__(self, claim: Claim, known: Known = (), **common: Any) -> None:
        goals, self.statement = _goals(claim), _statement(claim)
        super().__init__(claim.g, _sign(claim), claim.h, **common)
        g, h = _names(claim)
        self.aim = _present(WOULD_WIN[_sign(claim)]).format(minus(g, h))
        self.prompt, self.entry = f"Prove that {self.statement}.", Played(self)
        start = difference(claim.g, claim.h)
        try:
            with within(EFFORT):
                if not claim:
                    raise CgtError(f"It is false that {self.statement}, so it has no proof.")
                self.facts = _facts(known)
                halves = {
                    Fact(said): (difference(fact.g, fact.h), goal.hero)
                    for said, fact in self.facts
                    for goal in _goals(fact)
                    if goal.hero is not goal.first
                }
                self.blank = Proof.of(start, goals, halves)
                self.truth = next(self.blank.endings(LONGEST), None)
        except TooLarge:
            self.truth = None
        if self.truth is None:
            raise TooLarge(
                f"The claim {self.statement} is too large to prove by play: no proof of at most "
                f"{LONGEST} answers was found in {EFFORT:,} steps. Claim something smaller, or "
                "give the facts that it rests on as known=[check.claim(...)]."
            )
        if self.blank.finished:
            raise CgtError(f"There is nothing to play: {self.statement} has no opening to answer.")

    def identity(self) -> tuple[Any, ...]:
        return *self.given, [(fact.g, _sign(fact), fact.h) for _, fact in self.facts]

    def read(self, answer: Any) -> tuple[words.Replay, str]:
        if isinstance(answer, list | tuple) and all(isinstance(x, str) for x in answer):
            answer = ";".join(answer)
        if not isinstance(answer, str):
            raise CgtError(f"A proof is text, and not {shown(answer)}: {self.wanted}.")
        replay = words.replayed(self.blank, answer)
        if replay.refusal:
            raise CgtError(replay.refusal)
        return replay, ""

    def judge(self, said: words.Replay) -> Verdict:
        so_far, slip, _ = said
        if so_far.finished:
            used, fewest = len(so_far.answered), len(self.shortest.answered)
            more = f" You gave {used} answers, where {fewest} would do." if used > fewest else ""
            return right(f"You have proved that {self.statement}.{more}")
        case = so_far.case
        if slip is None:
            state = f"The proof is not finished. Case {words.number(case)} has no answer yet."
            return Verdict("unattempted", f"{state} {words.opening(case)}".strip())
        hero, rival = case.hero, case.hero.opponent
        premise = f"If that answer won, {rival} would now lose whatever she did."
        moral = f"So case {words.number(case)} needs another answer."
        act = words.act(case.position, slip)
        blame = f"In case {words.number(case)}, {hero} loses if her answer is to {act}."
        return self.wrong(slip, blame, refute_winner(slip.to, rival, hero, premise, moral))

    @cached_property
    def shortest(self) -> Proof:
        return self.blank.shortest(LONGEST) or self.truth

    def right_answer(self) -> str:
        return words.transcript(self.shortest)

    def solution(self) -> str:
        if self.written.solution:
            return self.written.solution.renamed().text
        return words.written(self.shortest, self.statement, self.aim)

    def figure(self) -> Drawing:
        return position(self.blank.start)

    def solution_figures(self) -> list[Drawing]:
        return [] if is_written(self.blank.start) else [self.figure()]


def _sign(claim: Claim) -> str:
    if not isinstance(claim, Claim):
        raise CgtError(f'A claim is made as check.claim("*", "||", 0), and {shown(claim)} is none.')
    sign = next((sign for sign in WOULD_WIN if RELATIONS[sign] == claim.relations), None)
    if sign is None:
        raise CgtError(f"A proof needs a claim that names a winner: {', '.join(WOULD_WIN)}.")
    return sign


def _goals(claim: Claim) -> list[Goal]:
    """Return who the claim says wins G − H, for each starter of whom it says anything."""
    relations = RELATIONS[_sign(claim)]
    winners = {first: {winner_if(r, first) for r in relations} for first in (LEFT, RIGHT)}
    return [Goal(found.pop(), first) for first, found in winners.items() if len(found) == 1]


def _names(claim: Claim) -> tuple[str, str]:
    return called(claim.g) or "G", called(claim.h) or "H"


def _statement(claim: Claim) -> str:
    return f" {_sign(claim)} ".join(_names(claim))


def _present(would: str) -> str:
    """Turn "Ruby would lose if she started" into "Ruby loses if she starts"."""
    return re.sub(r"would (\w+)", r"\1s", would).replace("started", "starts")


def _facts(known: Known) -> list[tuple[str, Claim]]:
    """Return each known claim with its words, if all are true and can close a line."""
    advice = "known= is a list of claims, or a dict from words to claims."
    if isinstance(known, Mapping):
        facts = [(str(said), fact) for said, fact in known.items()]
    else:
        facts = [(_statement(fact), fact) for fact in listed(known, advice)]
    for _, fact in facts:
        if all(hero is first for hero, first in _goals(fact)):
            raise CgtError(
                f"Knowing that {_statement(fact)} closes no line, since it says only who wins "
                "going first. A known claim has =, <, >, ≤ or ≥."
            )
        if not fact:
            raise CgtError(f"It is false that {_statement(fact)}, so it cannot be known.")
    return facts
