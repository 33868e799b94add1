"""Mistakes that one exercise each is given, with `traps=`."""

from cgtlib.check.registry import Attempt
from cgtlib.core import RIGHT
from cgtlib.rulesets.octal.rules import Octal
from cgtlib.theory.impartial import grundy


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
