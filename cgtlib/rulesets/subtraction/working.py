"""The value of a heap in a subtraction game: work upwards by mex, and use the period."""

from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.impartial import grundy

MOST_HEAPS = 20


def working(g: Subtraction) -> list[str]:
    """Return a table of the small heaps' Grundy values, and how this heap's is read from it.

    >>> working(Subtraction({1, 2}, 100))[-1]
    'A heap of 100 is 1 and 33 whole periods, so it is worth the same as a heap of 1: ∗.'
    """
    if g.heap < MOST_HEAPS:
        last, ending = g.heap, [f"So a heap of {g.heap} is worth {g.value}."]
    else:
        start, length = g.period
        last = start + length + g.takes[-1] - 1  # A run as long as the largest take has come back.
        periods, over = divmod(g.heap - start, length)
        if last >= 2 * MOST_HEAPS or periods < 1:
            return []
        ending = [
            f"From heap {start} on, they repeat with period {length}.",
            f"A heap of {g.heap} is {start + over} and {periods} whole period{'s' * (periods > 1)}"
            f", so it is worth the same as a heap of {start + over}: {g.value}.",
        ]
    heaps = range(last + 1)
    return [
        "Work upwards. Each heap's Grundy value is the mex of those of the heaps it can reach.",
        "  heap " + "".join(f"{n:>3}" for n in heaps),
        "  value" + "".join(f"{grundy(Subtraction(g.takes, n)):>3}" for n in heaps),
        *ending,
    ]
