"""Impartial games: the mex, the nim-sum, Grundy values, and misère play."""

from fractions import Fraction
from typing import Any

from cgtlib.check.concepts.records import Attempt, Concept, Given, Scope
from cgtlib.check.refutations import Refutation, refute_worth, unplayed_outcome
from cgtlib.check.solutions.lines import Lines, Reader, listing
from cgtlib.check.solutions.worth import worth
from cgtlib.check.wording import name, shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    STAR,
    Form,
    GameLike,
    Outcome,
    Player,
    Position,
    closed,
    game,
    parts_of,
)
from cgtlib.rulesets.nim.rules import Nim
from cgtlib.rulesets.octal.rules import Octal
from cgtlib.rulesets.octal.working import MOST_PINS, leavings
from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.adding import add_up
from cgtlib.theory.impartial import grundy, heap_size, is_impartial, mex, nim_sum, nimber
from cgtlib.theory.misere import misere_outcome

LONGEST_GAME = 40  # Nobody learns from being sent to play more moves than this.


def _mex_steps(reader: Reader, values: Any) -> Lines:
    gap = mex(values)
    there = f"{listing(range(gap))} {'is' if gap == 1 else 'are'} there, but " * (0 < gap < 1000)
    yield f"Count up from 0: {there}{gap} is missing."


def _mex_fails(given: Given, said: Fraction, _: int) -> str:
    if said in given[0]:
        return f"The mex is a number that is missing, and {shown(said)} is in the list."
    return f"{shown(said)} is missing from the list, but so is a smaller number. Count up from 0."


def _nim_sum_steps(reader: Reader, *sizes: int) -> Lines:
    yield from (line.reason for line in add_up([nimber(size) for size in sizes]))


def _nim_sum_fails(_: Given, said: Fraction, truth: int) -> str:
    column = 1 << (int(said) ^ truth).bit_length() - 1
    return (
        f"If {shown(said)} were the nim-sum, then writing it under the others in binary would "
        f"make every column even. But the column of {shown(column)}s would be odd."
    )


def _grundy_steps(reader: Reader, g: GameLike) -> Lines:
    yield from worth(game(g), reader)


def _grundy_fails(given: Given, said: Fraction, truth: int) -> str:
    g = game(given[0])
    if words := g.why_not_worth(closed(star=int(said))):
        return words
    start = f"A Grundy value of {shown(said)} would mean that"
    if said > truth:
        return (
            f"{start} each smaller value is one move away. Here one of them is not: "
            "list the options' values, and count up from 0 to the first gap."
        )
    move = next(move for move in g.moves(Player.LEFT) if grundy(move.to) == said)
    twin = name(move.to, "?")
    found = f"{twin} has" if twin != "?" else f"you can {move}, and that leaves one that has"
    return f"{start} no option has that value. But {found}."


def _refute_grundy(given: Given, said: Fraction, _: int) -> Refutation | None:
    g = game(given[0])
    return refute_worth(g, closed(star=int(said))) if g.height <= LONGEST_GAME else None


def _misere_steps(reader: Reader, g: Any) -> Lines:
    yield "In misère play whoever moves last loses, so values are no guide."
    g = game(g)
    for first in LEFT, RIGHT:
        lost = Outcome.ZERO, Outcome.POSITIVE if first is LEFT else Outcome.NEGATIVE
        if not g.options(first):
            yield f"If {first} starts, she has no move, and so she wins."
        elif best := next((m for m in g.moves(first) if misere_outcome(m.to) in lost), None):
            yield f"If {first} starts, she can {best}, and then {first.opponent} loses."
        else:
            yield f"If {first} starts, each of her moves leaves {first.opponent} a win."


def _heap_claimed(attempt: Attempt) -> Any:
    """Return n if the answer is the number n, or says that the position is worth ∗n."""
    said = attempt.answer
    return heap_size(said.value) if isinstance(said, Position) else said


def _heaps(g: Position) -> list[int]:
    """Return the heaps that the parts of a sum equal, or none if a part is not a nimber."""
    heaps: list[int | None] = []
    for part in parts_of(g):
        heaps += part.heaps if isinstance(part, Nim) else [heap_size(part.value)]
    return [] if None in heaps else [heap for heap in heaps if heap]


def nimbers_added_as_integers(attempt: Attempt) -> str | None:
    heaps = attempt.given if attempt.about is nim_sum else _heaps(game(attempt.g))
    if len(heaps) > 1 and _heap_claimed(attempt) == sum(heaps):
        return (
            "You added the sizes as integers, but nimbers do not add that way: ∗ + ∗ is 0, not "
            "∗2. Split each size into powers of two, and let equal powers cancel in pairs."
        )
    return None


def rows_added_as_integers(attempt: Attempt) -> str | None:
    if not isinstance(g := attempt.g, Octal):
        return None
    if len(g.heaps) > 1:
        slip = sum(map(grundy, g.separate_parts()))
    elif sum(g.heaps) <= MOST_PINS:
        slip = mex(sum(grundy(Octal(g.code, n)) for n in rows) for rows in leavings(g))
    else:
        return None
    if _heap_claimed(attempt) == slip:
        return (
            "That is what you get by adding the rows' values as integers. "
            "Rows side by side are a sum, so take the nim-sum of their values."
        )
    return None


def _sizes_for_mex(attempt: Attempt) -> list[int]:
    """Return the list whose mex is asked for, or none if the question is of another sort."""
    if attempt.about is mex:
        return list(attempt.g)
    if isinstance(attempt.g, Form | Subtraction) and all(map(is_impartial, attempt.g.left)):
        return [grundy(option) for option in attempt.g.left]
    return []


def nim_sum_for_mex(attempt: Attempt) -> str | None:
    values = _sizes_for_mex(attempt)
    if len(values) > 1 and _heap_claimed(attempt) == nim_sum(*values):
        return (
            "That is the nim-sum, which is for heaps that lie side by side. For a choice between "
            "options, take the mex: the first size that is missing."
        )
    return None


def mex_is_not_the_maximum_plus_one(attempt: Attempt) -> str | None:
    values = _sizes_for_mex(attempt)
    if values and _heap_claimed(attempt) == max(values) + 1:
        return (
            f"{max(values) + 1} is the largest plus one, but the mex is the first gap. "
            "Count up from 0, and stop at the first number that is missing."
        )
    return None


def nimber_is_not_a_number(attempt: Attempt) -> str | None:
    said = attempt.answer.value
    if attempt.truth == 0 or not said.is_number or said == 0:
        return None
    words = f"{said} is a number, which favours one player, and this position treats both alike."
    if attempt.truth == STAR and not isinstance(attempt.g, Nim):  # ∗ is met away from heaps too.
        return words
    return f"{words} A heap of n counters is worth ∗n, typed with a star in front."


CONCEPTS = (
    Concept(
        mex,
        "the mex",
        _mex_steps,
        _mex_fails,
        traps=(mex_is_not_the_maximum_plus_one, nim_sum_for_mex),
        is_heap=True,
        is_count=True,
    ),
    Concept(
        nim_sum,
        "the nim-sum",
        _nim_sum_steps,
        _nim_sum_fails,
        traps=(nimbers_added_as_integers,),
        is_heap=True,
        is_count=True,
    ),
    Concept(
        grundy,
        "the Grundy value",
        _grundy_steps,
        _grundy_fails,
        _refute_grundy,
        traps=(nimbers_added_as_integers, mex_is_not_the_maximum_plus_one, rows_added_as_integers),
        is_heap=True,
        is_count=True,
    ),
    Concept(
        misere_outcome,
        "the misère outcome",
        _misere_steps,
        lambda _, said, truth: unplayed_outcome(truth, said, "the misère game"),
    ),
)

TRAPS = (
    Scope(nimbers_added_as_integers, ("value", "canonical")),
    Scope(mex_is_not_the_maximum_plus_one, ("value", "canonical"), is_impartial),
    Scope(nim_sum_for_mex, ("value", "canonical"), is_impartial),
    Scope(nimber_is_not_a_number, ("value", "canonical"), is_impartial),
    Scope(rows_added_as_integers, ("value", "canonical")),
)
