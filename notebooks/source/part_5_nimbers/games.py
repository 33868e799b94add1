"""A game that looks nothing like Nim."""

from collections.abc import Iterator

from cgtlib.core import Move, Player
from cgtlib.rulesets.custom import ruleset

Square = tuple[int, int]
SIDE = 5
STEPS = {"up": (1, 0), "left": (0, 1), "diagonally": (1, 1)}


def _board(at: Square) -> list[list[str]]:
    return [["♚" if (r, c) == at else "." for c in range(SIDE)] for r in range(SIDE)]


@ruleset(grid=_board)
def king(at: Square, player: Player) -> Iterator[Move]:
    """A king on this row and column, who steps towards the top left corner."""
    for way, (up, left) in STEPS.items():
        if min(to := (at[0] - up, at[1] - left)) >= 0:
            yield Move(to, king(to), f"move the king {way}")
