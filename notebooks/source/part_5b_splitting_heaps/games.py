"""The games of Part 5b, and the quantities that its exercises ask for."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Any, TypeVar

from cgtlib.check.tasks import bite, queen_moves
from cgtlib.core import Move, Player
from cgtlib.rulesets.custom import ruleset
from cgtlib.rulesets.octal.rules import Octal
from cgtlib.theory.impartial import grundy

Square = tuple[int, int]
Asked = TypeVar("Asked", bound=Callable[..., Any])
KAYLES, DAWSON = "0.77", "0.07"
PERIODS = {code: Octal(code, 0).period for code in (KAYLES, DAWSON)}
SIDE = 8


def queen_board(at: Square) -> list[list[str]]:
    side = max(SIDE, max(at) + 1)
    return [["♛" if (r, c) == at else "." for c in range(side)] for r in range(side)]


@ruleset(grid=queen_board)
def wythoff(at: Square, player: Player) -> Iterator[Move]:
    """A queen on this row and column, who moves towards the top left corner."""
    for to in sorted(queen_moves(*at)):
        yield Move(to, wythoff(to), f"move the queen to {to}")


def chocolate(rows: tuple[int, ...]) -> list[str]:
    return ["☠" + "■" * (rows[0] - 1), *["■" * length for length in rows[1:]]]


@ruleset(grid=chocolate)
def chomp(rows: tuple[int, ...], player: Player) -> Iterator[Move]:
    """A bar with rows of these lengths. Nobody may eat its top left corner."""
    for r, length in enumerate(rows):
        for c in range(r == 0, length):
            yield Move((r, c), chomp(tuple(bite(list(rows), r, c))), f"bite at {r, c}")


@ruleset(grid=lambda heaps: ["●" * size + "." * (size == 0) for size in heaps])
def misere_nim(heaps: tuple[int, ...], player: Player) -> Iterator[Move]:
    """Nim in which the last counter is never taken, so whoever would have to take it loses."""
    for r, size in enumerate(heaps):
        for left in range(size == sum(heaps), size):
            after = misere_nim((*heaps[:r], left, *heaps[r + 1 :]))
            yield Move((r, left), after, f"take {size - left} from row {r}")


def worked(working: Callable[..., list[str]]) -> Callable[[Asked], Asked]:
    """Give a function the lines of its worked solution."""

    def attach(f: Asked) -> Asked:
        vars(f)["working"] = working
        return f

    return attach


def values(code: str, sizes: range) -> list[int]:
    return [grundy(Octal(code, size)) for size in sizes]


def _in_lines(code: str, first: int) -> list[str]:
    length = PERIODS[code].length
    runs = [range(n, n + length) for n in range(first, first + 3 * length, length)]
    return [
        f"Write the values in lines of {length}. The length at which each starts is on its left.",
        *(f"  {run[0]:>3}:  {' '.join(map(str, values(code, run)))}" for run in runs),
    ]


def _repeating(code: str) -> list[str]:
    start, length = PERIODS[code]
    lines = _in_lines(code, (start // length + 2) * length)
    return [*lines, "Each line is the same as the next, and no narrower width does that."]


def _settling(code: str) -> list[str]:
    start, length = PERIODS[code]
    lines = _in_lines(code, (start - 1) // length * length)
    return [*lines, f"Length {start - 1} is out of step with its column, and no greater one is."]


@worked(_repeating)
def period_of(code: str) -> int:
    return PERIODS[code].length


@worked(_settling)
def last_exception(code: str) -> int:
    return PERIODS[code].start - 1


def zeros() -> Iterator[Square]:
    """Yield the zeros of Wythoff's game, from the corner on, without their mirror images."""
    used: set[int] = set()
    for gap in count():
        row = next(n for n in count() if n not in used)
        used |= {row, row + gap}
        yield row, row + gap


def _listed(row: int) -> list[str]:
    found = [zero for zero in islice(zeros(), row + 1) if zero[0] < row]
    return [
        f"The zeros so far are {', '.join(map(str, found))}.",
        f"The least number not yet used is {row}, and the next difference is {len(found)}.",
    ]


@worked(_listed)
def zero_column(row: int) -> int:
    """Return the column of the zero that has this row as its smaller number."""
    return dict(islice(zeros(), row + 1))[row]
