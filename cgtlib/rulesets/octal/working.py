"""The value of some rows: each by mex or by the period, and then their nim-sum."""

from cgtlib.rulesets.octal.rules import MOST_LISTED, Octal
from cgtlib.rulesets.octal.sequence import sequence, ways
from cgtlib.theory.adding import add_up
from cgtlib.theory.impartial import grundy

MOST_PINS = 20


def working(g: Octal) -> list[str]:
    """Return a table of the short rows' Grundy values, and how this position's follows.

    >>> print(*working(Octal("0.77", 4))[3:], sep="\\n")
    A move leaves 3 (value 3), 1 and 2 (1 ⊕ 2 = 3), 2 (value 2), or 1 and 1 (1 ⊕ 1 = 0).
    The mex of those values is 1, so a row of 4 is worth ∗.
    """
    if not 0 < len(g.heaps) <= MOST_LISTED:
        return []
    short, lines = [size for size in g.heaps if size <= MOST_PINS], []
    if short:
        sizes = range(max(short) + (len(g.heaps) > 1))
        lines = [
            "Work upwards. Each row's Grundy value is the mex of those of its options.",
            "  pins " + "".join(f"{n:>3}" for n in sizes),
            "  value" + "".join(f"{grundy(Octal(g.code, n)):>3}" for n in sizes),
        ]
    lines += [_by_period(Octal(g.code, size)) for size in g.heaps if size > MOST_PINS]
    if len(g.heaps) > 1:
        values = [row.value for row in g.separate_parts()]
        lines.append(f"The rows are worth {', '.join(map(str, values[:-1]))} and {values[-1]}.")
        lines += [step.reason for step in add_up(values)]
        return [*lines, f"So together they are worth {g.value}."]
    if short:
        *most, last = [_valued(g.code, rows) for rows in leavings(g)] or [""]
        either = ", or ".join(filter(None, [", ".join(most), last]))
        lines.append(f"A move leaves {either}." if either else "This row has no move.")
        lines.append(
            f"The mex of those values is {grundy(g)}, so a row of {short[0]} is worth {g.value}."
        )
    return lines


def leavings(row: Octal) -> list[tuple[int, int]]:
    """Return the pins that each move leaves to its left and its right, without mirror images."""
    size = sum(row.heaps)
    pairs = [(before, size - before - take) for before, take in ways(row._rule, size)]
    return [(left, right) for left, right in pairs if left <= right]


def _valued(code: str, rows: tuple[int, int]) -> str:
    a, b = (grundy(Octal(code, size)) for size in rows)
    if not rows[0]:
        return f"{rows[1] or 'nothing'} (value {b})"
    return f"{rows[0]} and {rows[1]} ({a} ⊕ {b} = {a ^ b})"


def _by_period(row: Octal) -> str:
    (size,), value = row.heaps, row.value
    known = sequence(row._rule).period  # Only if finding the value has proved one.
    if not known or size < sum(known):
        return f"Carrying the mex rule on to a row of {size} gives {value}."
    periods, over = divmod(size - known.start, known.length)
    return (
        f"From row {known.start} on, the values repeat with period {known.length}. "
        f"Take {periods} × {known.length} from {size}: that row is worth the same as a row of "
        f"{known.start + over}, which is {value}."
    )
