"""The Grundy values of an octal game's heaps, and the proof that they repeat."""

from collections.abc import Iterator
from functools import lru_cache
from operator import xor

from cgtlib.core import spend
from cgtlib.definitions import mex
from cgtlib.theory.impartial import GrundySequence, Period

Digits = tuple[int, ...]  # The kth is for taking k pins, so the one before the point is first.
NO_HEAP, ONE_HEAP, TWO_HEAPS = 1, 2, 4  # What a move may leave. A digit adds up those allowed.


def ways(digits: Digits, heap: int) -> Iterator[tuple[int, int]]:
    """Yield each move in a row of pins, as how many it leaves on the left and how many it takes."""
    for take, digit in enumerate(digits[: heap + 1]):
        rest = heap - take
        if digit & (ONE_HEAP if rest else NO_HEAP):
            yield from ((before, take) for before in sorted({0, rest}))
        if digit & TWO_HEAPS:
            yield from ((before, take) for before in range(1, rest))


class Sequence(GrundySequence):
    """The values of the octal game whose digits are the `rule`."""

    def grow(self) -> None:
        """Work out an eighth as many values again by the mex rule, and look for a repeat."""
        for _ in range(len(self.values) // 8 + 8):
            self.values.append(mex(self._options(len(self.values))))
        self.period = self._proved_period()

    def _options(self, heap: int) -> set[int]:
        values, found = self.values, set()
        for take, digit in enumerate(self.rule[: heap + 1]):
            rest = heap - take
            spend(2)
            if digit & (ONE_HEAP if rest else NO_HEAP):
                found.add(values[rest])
            if digit & TWO_HEAPS and rest > 1:
                spend(rest // 32)
                found.update(map(xor, values[1 : rest // 2 + 1], values[rest - 1 :: -1]))
        return found

    def _proved_period(self) -> Period | None:
        """Apply Guy and Smith's theorem, where k is the most that a move takes.

        If G(n + p) = G(n) for every n from s ≥ 1 up to 2s + p + k − 1, then it is so for ever.
        """
        values = self.values
        for length in range(1, len(values) // 2):
            start = len(values) - length
            while start and values[start - 1] == values[start - 1 + length]:
                start -= 1
            spend(1 + (len(values) - length - start) // 8)
            if 2 * max(start, 1) + 2 * length + len(self.rule) - 1 <= len(values):
                return Period(start, length)
        return None


sequence = lru_cache(maxsize=16)(Sequence)
