"""The games and boards of Part 10, and the quantities that its exercises ask for."""

from collections.abc import Iterator
from itertools import count

import networkx as nx

from cgtlib.check.tasks import Size, cuts, jumps
from cgtlib.check.wording import shown
from cgtlib.core import LEFT, GameLike, Move, Player, Value
from cgtlib.rulesets.amazons import Amazons
from cgtlib.rulesets.custom import ruleset
from cgtlib.rulesets.grid import STONE
from cgtlib.rulesets.snort import Snort
from cgtlib.theory.incentives import incentives
from cgtlib.theory.temperature import stops

ENDGAME = Amazons("x##.#o##|#..###..|o##.#.##|########|o..x#.x#|.######.|.#x..o##")


def slab(size: Size) -> list[str]:
    return ["■" * size[1]] * size[0]


@ruleset(grid=slab)
def cutcake(size: Size, player: Player) -> Iterator[Move]:
    """A cake of so many rows and columns. Lazuli cuts down it, and Ruby across."""
    for n, (a, b) in enumerate(cuts(*size, player is LEFT), 1):
        line, after = ((..., n - 0.5), "column") if player is LEFT else ((n - 0.5, ...), "row")
        yield Move(line, cutcake(a) + cutcake(b), f"cut after {after} {n}")


@ruleset(grid=lambda board: board)
def konane(board: str, player: Player) -> Iterator[Move]:
    """Rows of stones with bars between. A stone jumps enemies in one line, once or more."""
    width = len(board.partition("|")[0]) + 1
    for start in (i for i, letter in enumerate(board) if letter == STONE[player]):
        for step in 1, -1, width, -width:
            for n, after in enumerate(jumps(board, start, step), 1):
                here, there = divmod(start, width), divmod(start + 2 * n * step, width)
                yield Move([here, there], konane(after), f"jump from {here} to {there}")


def snort_path(nodes: int) -> Snort:
    return Snort(nx.path_graph(nodes))


def first_path_not_hot() -> int:
    return next(nodes for nodes in count(2) if len(set(stops(snort_path(nodes)))) == 1)


def incentive(g: GameLike) -> Value:
    """Return what Lazuli gains by her one good move."""
    (gain,) = incentives(g, LEFT)
    return gain


def cake_value(rows: int, columns: int) -> int:
    return int(cutcake((rows, columns)).value.as_fraction())


def _by_blocks(rows: int, columns: int) -> list[str]:
    side = 1 << rows.bit_length() - 1
    starts = ", ".join(f"{n - 1} at column {n * side}" for n in range(1, columns // side + 1))
    return [
        f"Rows {side} to {2 * side - 1} share blocks of width {side}. Row {rows} is one of them.",
        f"The blocks begin like this: {starts}. Column {columns} is in the last of those.",
    ]


def _path_by_path() -> list[str]:
    paths = {n: stops(snort_path(n)) for n in range(2, first_path_not_hot() + 1)}
    return [
        f"A path of {n} nodes has stops {shown(left)} and {shown(right)}, so it is "
        f"{'hot' if left > right else 'not hot'}."
        for n, (left, right) in paths.items()
    ]


vars(cake_value)["working"] = _by_blocks
vars(first_path_not_hot)["working"] = _path_by_path
