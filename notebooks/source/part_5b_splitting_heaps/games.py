"""The games of Part 5b."""

from collections.abc import Iterator
from itertools import count

from cgtlib.core import Move, Player
from cgtlib.rulesets.custom import ruleset
from cgtlib.rulesets.octal.rules import Octal
from cgtlib.theory.impartial import grundy

Square = tuple[int, int]
KAYLES, DAWSON, THREES = "0.77", "0.07", "0.007"
SIDE = 8


def queen_moves(row: int, column: int) -> set[tuple[int, int]]:
    """Try every distance in each of the three directions, and keep what is on the board."""
    found = set()
    for n in range(1, max(row, column) + 1):
        for r, c in (row - n, column), (row, column - n), (row - n, column - n):
            if r >= 0 and c >= 0:
                found.add((r, c))
    return found


def queen_board(at: Square) -> list[list[str]]:
    side = max(SIDE, max(at) + 1)
    return [["♛" if (r, c) == at else "." for c in range(side)] for r in range(side)]


@ruleset(grid=queen_board)
def wythoff(at: Square, player: Player) -> Iterator[Move]:
    """A queen on this row and column, who moves towards the top left corner."""
    for to in sorted(queen_moves(*at)):
        yield Move(to, wythoff(to), f"move the queen to {to}")


def bite(rows: list[int], row: int, column: int) -> list[int]:
    """Keep the rows above the bite. Cut the others back to its column, if they reach so far."""
    return rows[:row] + [min(length, column) for length in rows[row:]]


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


def values(code: str, sizes: range) -> list[int]:
    return [grundy(Octal(code, size)) for size in sizes]


def p_positions() -> Iterator[Square]:
    """Yield the P-positions of Wythoff's game, from the corner on, without their mirror images."""
    used: set[int] = set()
    for gap in count():
        row = next(n for n in count() if n not in used)
        used |= {row, row + gap}
        yield row, row + gap
