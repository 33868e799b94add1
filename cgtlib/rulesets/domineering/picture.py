"""Domineering boards, with a place to click for every domino that fits."""

from collections.abc import Callable
from itertools import cycle
from string import ascii_uppercase

from cgtlib.core import LEFT, RIGHT, Player
from cgtlib.pictures.grid import MOST_MOVES, SIDE, GridPicture
from cgtlib.pictures.palette import COLOUR, PAPER, TINT
from cgtlib.pictures.sketch import Box, Piece, Sketch
from cgtlib.rulesets.domineering.rules import FILLED, FREE, HALF, Domineering
from cgtlib.rulesets.grid import Square

REGION_TINTS = ["#fff0bf", "#d9f0dd", "#eadff7", "#d5eef3", "#fbe0cb", "#e6e8eb"]
MOST_REGIONS = 12


def paint(g: Domineering) -> Sketch:
    grid = bare_board(g, {})
    for player in LEFT, RIGHT:
        _add_places(grid, player, g.places(player)[:MOST_MOVES])
    return grid.sketch


def bare_board(g: Domineering, tints: dict[Square, str]) -> GridPicture:
    """Return the squares, their numbers, and the dominoes that have been played."""
    rows, columns = g.shape
    played = [(player, square) for player in (LEFT, RIGHT) for square in g.dominoes(player)]
    light = {*g.free, *[half for player, square in played for half in _halves(player, square)]}
    letters = [[FREE if (r, c) in light else FILLED for c in range(columns)] for r in range(rows)]
    grid = GridPicture(letters, tints)
    for player, square in played:
        _domino(grid, grid.sketch.piece(), player, square, COLOUR[player], PAPER)
    return grid


def lettered_regions(
    board: Domineering, caption: Callable[[Domineering], str]
) -> tuple[Sketch, list[str]]:
    """Return the board with its regions tinted and lettered, and the lines written beside it."""
    found = board.regions()
    shown = list(zip(ascii_uppercase, found[:MOST_REGIONS], cycle(REGION_TINTS)))
    grid = bare_board(board, {square: tint for _, region, tint in shown for square in region.free})
    squares = grid.sketch
    for letter, region, _ in shown:
        first = region.free[0]
        squares.piece().text(grid.cover(first).centre, letter, size=0.4, bold=True)
    lines = [f"{letter} = {caption(r)}" for letter, r, _ in shown]
    if len(found) > len(shown):
        lines.append(f"… and {len(found) - len(shown):,} more")
    sketch = Sketch()
    sketch.fit(squares, Box(-7, 0, 0, 7))
    box = sketch.bounds()
    for n, line in enumerate(lines or ["No domino fits: the value is 0"]):
        at = box.right + 0.5, max(box.top - 0.7, 0.55 * len(lines) - 0.2) - 0.55 * n
        sketch.piece().text(at, line, size=0.34, align="left")
    return sketch, lines


def _add_places(grid: GridPicture, player: Player, places: list[Square]) -> None:
    """Mark each move: its target is the middle of the domino, and its preview the whole."""
    sketch, (down, across) = grid.sketch, HALF[player]
    ghosts = [sketch.piece(hidden=True) for _ in places]
    for (row, column), ghost in zip(places, ghosts, strict=True):
        _domino(grid, ghost, player, (row, column), TINT[player], COLOUR[player])
        left, bottom, right, top = grid.cover(*_halves(player, (row, column)))
        # Half of a square goes to the next place along, if there is one to share it with.
        before = SIDE / 2 * ((row - down, column - across) in places)
        after = SIDE / 2 * ((row + down, column + across) in places)
        box = Box(
            left + before * across,
            bottom + after * down,
            right - after * across,
            top - before * down,
        )
        target = sketch.piece(hidden=True).box(box.padded(-0.12), TINT[player])
        sketch.mark(player, (row, column), target, shows=[ghost])


def _domino(
    grid: GridPicture, piece: Piece, player: Player, square: Square, fill: str, pips: str
) -> None:
    halves = _halves(player, square)
    piece.box(grid.cover(*halves).padded(-0.09), fill, COLOUR[player], 0.05, rounding=0.16)
    for half in halves:
        piece.disc(grid.cover(half).centre, 0.08, pips)


def _halves(player: Player, square: Square) -> tuple[Square, Square]:
    return square, (square[0] + HALF[player][0], square[1] + HALF[player][1])
