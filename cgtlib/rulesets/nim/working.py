"""The value of some heaps, by their binary columns."""

from collections.abc import Sequence

from cgtlib.theory.adding import bundles, terms
from cgtlib.theory.impartial import nim_sum, nimber

MOST_COLUMNS = MOST_ROWS = 10


def working(heaps: Sequence[int]) -> list[str]:
    """Return the table of bundles, and what its odd columns come to.

    >>> print(*working([3, 6])[1:], sep="\\n")
      heap   4   2   1
         3   ·   1   1
         6   1   1   ·
    The odd columns make the nim-sum 4 + 1 = 5, so the heaps are worth ∗5.
    """
    total, width = nim_sum(*heaps), max(heaps, default=0).bit_length()
    if len(heaps) == 1:
        return [f"A heap of {total} is worth {nimber(total)}."]
    if not 0 < width <= MOST_COLUMNS or len(heaps) > MOST_ROWS:
        return [f"Add the heaps in binary without carrying: they are worth {nimber(total)}."]
    sizes = bundles(2**width - 1)
    rows: list[Sequence[object]] = [
        ["heap", *sizes],
        *([n, *("1" if n & size else "·" for size in sizes)] for n in heaps),
    ]
    odd = f"{terms(bundles(total))} = {total}" if total.bit_count() > 1 else total
    return [
        "Split each heap into bundles of 1, 2, 4 and so on, and see which do not pair off.",
        *("  " + "".join(f"{cell:>4}" for cell in row) for row in rows),
        f"The odd columns make the nim-sum {odd}, so the heaps are worth {nimber(total)}."
        if total
        else "Every column is even, so the nim-sum is 0 and the heaps are worth 0.",
    ]
