"""A proof in words: its cases written out, and its answers as text that reads back."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from cgtlib.check.move_reading import called, label_text, move_meant, step, stepped
from cgtlib.check.wording import in_a_list, shown
from cgtlib.core import LEFT, CgtError, Move, Position, Sum, Written, parts_of, searching
from cgtlib.core.phrases import unpunctuated, unquoted
from cgtlib.matches.closing import parts
from cgtlib.matches.opponents import wins
from cgtlib.matches.proof import MOST_ANSWERS, Case, Goal, Proof

HANDY = 16  # A picture with a longer name than this is not named in a case.
_TIMES = {1: "", 2: " (used twice)", 3: " (used three times)"}


def _short(before: Position, move: Move) -> str:
    """Return a move as "part to option", if it is in notation or in one part of a sum."""
    names = [called(g, HANDY) for g in step(before, move)]
    return " to ".join(names) if all(names) and isinstance(before, Sum | Written) else ""


def read_answer(proof: Proof, text: str) -> Move:
    """Return the answer to the present case that is meant by "part to option", or by any move."""
    g, hero, legal = proof.case.position, proof.case.hero, proof.moves()
    named = stepped(g, legal, text)
    if not (move := named[0] if named else move_meant(g, hero, legal, text)):
        raise CgtError(
            f"In case {number(proof.case)}, {shown(text)} could not be read as one of "
            f"{hero}'s moves in {called(g) or f'the {g.noun}'}."
        )
    return move


class Replay(NamedTuple):
    """A proof as far as some text takes it. A losing `slip` or a `refusal` may have stopped it."""

    proof: Proof
    slip: Move | None = None
    refusal: str = ""


@searching()
def replayed(proof: Proof, text: str) -> Replay:
    """Give the answers in some text, one after another."""
    answers = [said for piece in re.split(r"[;\n]", unquoted(text)) if (said := piece.strip())]
    for said in filter(unpunctuated, answers):
        try:
            if proof.finished:
                raise CgtError(f"The proof is finished before {shown(said)}. Leave that out.")
            if len(proof.answered) == MOST_ANSWERS:
                raise CgtError(f"A proof may have at most {MOST_ANSWERS} answers.")
            if not wins(move := read_answer(proof, said), proof.case.hero):
                return Replay(proof, move)
            proof = proof.after(move)
        except CgtError as refusal:
            return Replay(proof, refusal=str(refusal))
    return Replay(proof)


def transcript(proof: Proof) -> str:
    """Return the answers given so far, in order, with semicolons between."""
    said: list[str] = []
    while proof.previous:
        case, proof = proof.answered[-1], proof.previous
        assert case.answer
        text = f"label {label_text(case.answer.label)}"
        for plainer in (str(case.answer), _short(case.position, case.answer)):
            with suppress(CgtError):
                if re.fullmatch(r"[^;\n]+", plainer) and read_answer(proof, plainer) == case.answer:
                    text = plainer
        said.insert(0, text)
    return "; ".join(said)


def number(case: Case) -> str:
    return ".".join(map(str, case.number))


def act(before: Position, move: Move) -> str:
    """Return words that finish "She can", with what the move leaves."""
    short, left = _short(before, move), called(move.to, HANDY)
    if short and len(parts_of(before)) == 1:
        return f"move to {left}"
    return (f"move {short}" if short else str(move)) + (f", leaving {left}" if left else "")


def opening(case: Case) -> str:
    """Say how a case begins."""
    if not case.opening:
        return ""
    then = "then " if len(case.number) > 1 else ""
    others = "One other move is" if case.alike == 1 else f"{case.alike} other moves are"
    said = f"{case.hero.opponent} may {then}{act(case.before, case.opening)}."
    return f"{said} ({others} just like it.)" if case.alike else said


def answer(case: Case) -> str:
    """Say how a case that is done was answered, and why that is enough or what must follow."""
    if same := case.same_as:
        cancels = any(parts(c.position, c.hero).pairs for c in (case, same))
        aside = "Apart from parts that cancel, that" if cancels else "That"
        return f"{aside} is case {number(same)} again{_swapped(case, same)}."
    assert case.answer
    verb = "'s answer is to" if case.opening else " can"
    return f"{case.hero}{verb} {act(case.position, case.answer)}. {why(case)}"


def _swapped(case: Case, other: Case) -> str:
    return "" if case.hero is other.hero else ", with the players swapped"


def why(case: Case) -> str:
    """Say why a case's answer closes it, or else what must follow."""
    assert case.answer
    g, hero, rival = case.answer.to, case.hero, case.hero.opponent
    if not g.options(rival):
        stuck = "has no move" if g.options(hero) else "finds nothing left to move"
        return f"{rival} {stuck}, so {hero} wins."
    split = parts(g, hero)
    cancels = _cancelling(split.pairs)
    if not split.rest:
        return f"There {cancels}, so {hero} wins by copying."
    aside, rest = (f"There {cancels}. ", " in the rest") if cancels else ("", "")
    if case.reason is None:
        return f"{aside}Now each of {rival}'s moves{rest} needs an answer."
    cites, (mine, theirs), idle = case.reason
    if not cites and not theirs:
        return f"{aside}{rival} has no move{rest}, so {hero} wins."
    if not cites:
        spare = f"{mine} spare move{'s' * (mine > 1)}{rest}"
        other = " and no other" if idle else ""
        if mine == theirs:
            level = f"{hero} has {spare}, and {rival} has as many{other}"
            return f"{aside}{level}. It is {rival}'s turn, so she runs out first, and {hero} wins."
        return f"{aside}{hero} has {spare}, and {rival} only {theirs}{other}, so {hero} wins."
    over = f" What is over is no help to {rival}." if mine or idle else ""
    if isinstance(first := cites[0], Case):
        subject = "The rest" if cancels else "That"
        verb = "holds" if over else "is"
        seen = f"{subject} {verb} what the answer in case {number(first)} left"
        return f"{aside}{seen}{_swapped(case, first)}.{over} So {hero} wins."
    facts = in_a_list([f"{fact}{_TIMES[n]}" for fact, n in Counter(map(str, cites)).items()])
    adding = "Adding these shows" if len(cites) > 1 else "It follows"
    sign = "≥" if hero is LEFT else "≤"
    shown = f"{adding} that the {'rest' if cancels else 'position'} is {sign} 0"
    return f"{aside}We know that {facts}. {shown}, so {hero} wins."


def _cancelling(pairs: list[tuple[Position, Position]]) -> str:
    """Say which parts cancel, or return "" if none do."""
    names = [[called(parts_of(part)[-1].normalised(), HANDY) for part in pair] for pair in pairs]
    if len(names) <= 2 and all(map(all, names)):
        return in_a_list([f"{a} cancels {b}" for a, b in names])
    return "one part cancels another" if len(pairs) == 1 else f"{len(pairs)} pairs of parts cancel"


def heading(proof: Proof, goal: Goal) -> str:
    """Say what the cases of one goal show."""
    hero, first = goal
    if proof.mirrored and goal != proof.goals[0]:
        return (
            f"{first} starts. The position is identical to its negative, so swap the players above."
        )
    if not proof.start.options(first):
        return f"{first} starts. She has no move, so {hero} wins."
    return f"{first} starts, and {'wins' if hero is first else f'{hero} wins'}."


def cases_of(proof: Proof, goal: Goal) -> list[Case]:
    """Return a goal's cases in order, those that are done and then those left."""
    cases = [*proof.done, *proof.left]
    tops = [c for c in cases if len(c.number) == 1 and (c.hero, c.first) == goal]
    return [case for case in cases if any(top.holds(case) for top in tops)]


def written(proof: Proof, claim: str, aim: str) -> str:
    """Write out a finished proof, with a line for each case."""
    lines = [f"Claim: {claim}.", f"Proof. We show that {aim}."]
    for goal in proof.goals:
        lines.append(heading(proof, goal))
        for case in cases_of(proof, goal):
            words = filter(None, [f"Case {number(case)}.", opening(case), answer(case)])
            lines.append("\N{EM SPACE}" * len(case.number) + " ".join(words))
    return "\n".join([*lines, f"That covers every case, so {claim}. ∎"])
