"""Mistakes about rows that split and patterns that repeat, and the code exercises."""

from itertools import islice, product

from cgtlib.check.registry import Attempt, spots, task
from cgtlib.core import RIGHT
from cgtlib.rulesets.octal.rules import Octal
from cgtlib.rulesets.octal.working import MOST_PINS, leavings
from cgtlib.theory.impartial import grundy, heap_size, mex

from . import games, models


def _bites() -> list[tuple[list[int], int, int]]:
    bars = [2], [2, 2], [3, 1], [3, 3, 3], [4, 3, 1]
    found = [(bar, r, c) for bar in bars for r, length in enumerate(bar) for c in range(length)]
    return [(bar, r, c) for bar, r, c in found if r or c]


task(
    "queen_moves",
    models.queen_moves,
    lambda: sorted(product(range(5), repeat=2), key=sum),
    same=lambda result, truth: set(map(tuple, result)) == truth,
)
task(
    "bite",
    models.bite,
    _bites,
    same=lambda result, truth: [*filter(None, result)] == [*filter(None, truth)],
)


@spots("value", "canonical", of=Octal)
@spots("number", about=grundy, of=Octal)
def rows_added_as_integers(attempt: Attempt) -> str | None:
    g, said = attempt.g, attempt.answer
    said = said if attempt.about is grundy else heap_size(said.value)
    if len(g.heaps) > 1:
        slip = sum(map(grundy, g.separate_parts()))
    elif sum(g.heaps) <= MOST_PINS:
        slip = mex(sum(grundy(Octal(g.code, n)) for n in rows) for rows in leavings(g))
    else:
        return None
    if said == slip:
        return (
            "That is what you get by adding the rows' values as integers. "
            "Rows side by side are a sum, so take the nim-sum of their values."
        )
    return None


@spots("number", about=grundy, of=Octal)
def pattern_trusted_too_early(attempt: Attempt) -> str | None:
    g = attempt.g
    if len(g.heaps) != 1 or g.heaps[0] <= MOST_PINS:
        return None
    (size,), (start, length) = g.heaps, g.period
    for early in range(size % length, min(start, size), length):
        if grundy(Octal(g.code, early)) == attempt.answer:
            return (
                f"That is the value of a row of {early}, which is a whole number of periods "
                "shorter. But the pattern has not settled by then, so stop at a longer row."
            )
    return None


@spots("number", about=games.period_of)
def values_differ(attempt: Attempt) -> str | None:
    code, said = attempt.g, attempt.answer
    if said < 1 or said % 1:
        return "A period is a whole number of pins, and at least 1."
    start, length = games.PERIODS[code]
    for size in range(start + length, start + 2 * length):
        early, late = (grundy(Octal(code, n)) for n in (size, size + int(said)))
        if early != late:
            return (
                f"With period {said}, rows of {size} and {size + said} would have the same value. "
                f"They have {early} and {late}, and such clashes never stop."
            )
    return f"The values do repeat every {said} pins, but they also repeat sooner."


@spots("number", about=games.last_exception)
def not_the_last_exception(attempt: Attempt) -> str | None:
    code, said = attempt.g, attempt.answer
    if said < 0 or said % 1:
        return "A row has a whole number of pins."
    later = int(said) + games.period_of(code)
    early, late = (grundy(Octal(code, n)) for n in (int(said), later))
    if early == late:
        return (
            f"Rows of {said} and {later} pins both have value {late}. Look for the last gold "
            "square, and add the number above its column to the number on the left of its line."
        )
    return (
        f"Rows of {said} and {later} pins do differ. But do not trust the pattern yet: "
        "it breaks again further on."
    )


@spots("number", about=games.zero_column)
def queen_reaches_a_zero(attempt: Attempt) -> str | None:
    row, said = attempt.g, attempt.answer
    if said < 0 or said % 1:
        return "The columns are numbered 0, 1, 2 and so on."
    for a, b in islice(games.zeros(), row + 1):
        for r, c in (a, b), (b, a):
            if r < row and (c == said or c - r == said - row):
                return f"No zero can move to another, but ({row}, {said}) can move to {r, c}."
    return f"From ({row}, {said}) the queen can move left to a zero. The difference is too large."


def misread_the_code(attempt: Attempt) -> str:
    return (
        "First read back the rules that the figure spells out for your three digits. One pin may "
        "go only as the whole row, two in all three ways, and three never. Then find the bar "
        f"over {attempt.g.heaps[0]}."
    )


def last_counter_loses(attempt: Attempt) -> str | None:
    """Say what the theorem on misère Nim makes of a losing move."""
    if attempt.answer is None:
        return "With just one heap larger than one, the starter chooses how many counters remain."
    heaps = attempt.answer.to.state
    if max(heaps) > 1:
        return (
            f"A heap larger than one is left, and the nim-sum is not 0. So {RIGHT} takes control."
        )
    return f"That wins in normal play. But of {sum(heaps)} single counters, the last falls to you."


def early_row_in_a_sum(attempt: Attempt) -> str | None:
    """For the Grundy value of something beside one long row: spot a row from before the pattern."""
    other, row = attempt.g.parts
    (size,), (start, length) = row.heaps, row.period
    for early in reversed(range(size % length, start, length)):
        if grundy(other + Octal(row.code, early)) == attempt.answer:
            return (
                f"That is what you get if the row of {size} is valued like a row of {early}. "
                "But the pattern has not settled by then, so stop at a longer row."
            )
    return None
