"""Amazons on a chequered board. Lazuli's crowns are solid, and Ruby's are hollow."""

from itertools import islice, product

from cgtlib.core import LEFT, RIGHT
from cgtlib.pictures.grid import GridPicture
from cgtlib.pictures.palette import BLUE, PAPER, RED
from cgtlib.pictures.sketch import Piece, Point, Sketch
from cgtlib.rulesets.amazons.rules import Amazons

DARK = "#efe2c4"
MOST_MOVES = 3000  # For each player. The full game, on 10 by 10 squares, starts with 2,176.
POINTS = [(-0.85, 0.5), (0, 0.8), (0.85, 0.5)]
OUTLINE = [(-0.62, -0.8), POINTS[0], (-0.36, -0.02), POINTS[1], (0.36, -0.02), POINTS[2]]


def paint(g: Amazons) -> Sketch:
    squares = product(range(len(g.rows)), range(len(g.rows[0])))
    board = GridPicture(g.rows, {square: DARK for square in squares if sum(square) % 2}, _crown)
    for player in LEFT, RIGHT:
        for move in islice(g.moves(player), MOST_MOVES):
            assert isinstance(move.to, Amazons)
            board.mark(player, move.label, move.label, move.to.rows)
    return board.sketch


def _crown(piece: Piece, letter: str, at: Point, radius: float) -> Piece:
    def placed(points: list[tuple[float, float]]) -> list[Point]:
        return [(at[0] + radius * x, at[1] + radius * y) for x, y in points]

    fill, edge = (BLUE, BLUE) if letter == "x" else (PAPER, RED)
    piece.polygon(placed([*OUTLINE, (0.62, -0.8)]), fill, edge, 0.06)
    piece.line(placed([(-0.55, -0.48), (0.55, -0.48)]), PAPER if letter == "x" else RED, 0.04)
    for point in placed(POINTS):
        piece.disc(point, 0.17 * radius, edge)
    return piece
