"""Domineering boards, with a place to click for every domino that fits."""

from cgtlib.core import LEFT, RIGHT, Player
from cgtlib.pictures.grid import MOST_MOVES, SIDE, GridPicture
from cgtlib.pictures.palette import COLOUR, PAPER, TINT
from cgtlib.pictures.sketch import Box, Piece, Sketch
from cgtlib.rulesets.domineering.rules import FILLED, FREE, HALF, Domineering
from cgtlib.rulesets.grid import Square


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
