"""The games and boards of Part 10."""

from collections.abc import Iterator

from cgtlib.core import LEFT, Move, Player, Sum
from cgtlib.rulesets.amazons import Amazons
from cgtlib.rulesets.custom import ruleset
from cgtlib.rulesets.toppling_dominoes import TopplingDominoes

Size = tuple[int, int]
LAST_TABLE = Sum([TopplingDominoes(row) for row in ("BBBRRR", "BRBRB", "RR", "BRBR")])
ENDGAME = Amazons("x##.#o##|#..###..|o##.#.##|########|o..x#.x#|.######.|.#x..o##")


def cuts(rows: int, columns: int, down: bool) -> list[tuple[Size, Size]]:
    """A cut down the cake shares out its columns, and a cut across it shares out its rows."""
    if down:
        return [((rows, n), (rows, columns - n)) for n in range(1, columns)]
    return [((n, columns), (rows - n, columns)) for n in range(1, rows)]


def slab(size: Size) -> list[str]:
    return ["■" * size[1]] * size[0]


@ruleset(grid=slab)
def cutcake(size: Size, player: Player) -> Iterator[Move]:
    """A cake of so many rows and columns. Lazuli cuts down it, and Ruby across."""
    for n, (a, b) in enumerate(cuts(*size, player is LEFT), 1):
        line, after = ((..., n - 0.5), "column") if player is LEFT else ((n - 0.5, ...), "row")
        yield Move(line, cutcake(a) + cutcake(b), f"cut after {after} {n}")


def cake_value(rows: int, columns: int) -> int:
    return int(cutcake((rows, columns)).value.as_fraction())
