"""Domineering boards, with a place to click for every domino that fits."""

from itertools import cycle
from string import ascii_uppercase

from matplotlib.axes import Axes

from cgtlib.core import LEFT, RIGHT, WHO_WINS, CgtError, Player, TooLarge, brief, searching
from cgtlib.pictures.canvas import COLOUR, GREY, INK, OUTCOME_COLOUR, PAPER, TINT
from cgtlib.pictures.chart import fraction
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Piece, Sketch
from cgtlib.rulesets.domineering.rules import Domineering, Square
from cgtlib.theory.temperature import temperature

__all__ = ["empty_board", "regions"]

SIDE = 0.9  # Of a square.
FREE, FILLED, GRID = "#fffdf6", "#7b818a", "#a9aeb6"
REGION_TINTS = ["#fff0bf", "#d9f0dd", "#eadff7", "#d5eef3", "#fbe0cb", "#e6e8eb"]
MOST_PLACES = 300  # For each player. On a larger board they would be too small to click.
MOST_NUMBERED = 20
MOST_REGIONS = 12
HALF = {LEFT: (1, 0), RIGHT: (0, 1)}  # From a domino's first square to its second.


def paint(g: Domineering) -> Sketch:
    sketch = _board(g, {})
    _add_places(sketch, g)
    return sketch


@searching()
def empty_board(rows: int = 2, columns: int = 2, ax: Axes | None = None) -> Drawing:
    """Draw an empty Domineering board beside its value, in a frame that suits boards up to 3×5.

    >>> empty_board(2, 5)
    The 2×5 board is worth 1/2: Lazuli wins, whoever starts
    """
    board = Domineering.empty(rows, columns)
    name, value, winner = f"The {rows}×{columns} board", brief(board.value), WHO_WINS[board.outcome]
    sketch = Sketch(frame=Box(-5, 0, 6, 3.2))
    sketch.fit(_board(board, {}), Box(-5, 0, 0, 3.2))
    piece = sketch.piece().text((3.2, 2.4), f"{name} is worth", size=0.34)
    piece.text((3.2, 1.5), value, size=0.6, room=5.4)
    piece.text((3.2, 0.6), winner, OUTCOME_COLOUR[board.outcome], 0.34)
    return render(sketch, f"{name} is worth {value}: {winner}", ax)


@searching()
def regions(board: Domineering, ax: Axes | None = None) -> Drawing:
    """Draw a Domineering board with its regions lettered, and each one's value and temperature.

    >>> regions(Domineering("..#.|..#."))
    The regions of Domineering("..#.|..#."); A = ±1, temperature 1; B = 1, temperature −1
    """
    if not isinstance(board, Domineering):
        raise CgtError(f"Only a Domineering board has regions, not a {type(board).__name__}.")
    found = board.regions()
    shown = list(zip(ascii_uppercase, found[:MOST_REGIONS], cycle(REGION_TINTS)))
    squares = _board(board, {square: tint for _, region, tint in shown for square in region.free})
    for letter, region, _ in shown:
        first = region.free[0]
        squares.piece().text(_cover(board, first, first).centre, letter, size=0.4, bold=True)
    lines = [f"{letter} = {_caption(r)}" for letter, r, _ in shown]
    if len(found) > len(shown):
        lines.append(f"… and {len(found) - len(shown):,} more")
    sketch = Sketch()
    sketch.fit(squares, Box(-7, 0, 0, 7))
    box = sketch.bounds()
    for n, line in enumerate(lines or ["No domino fits: the value is 0"]):
        at = box.right + 0.5, max(box.top - 0.7, 0.55 * len(lines) - 0.2) - 0.55 * n
        sketch.piece().text(at, line, size=0.34, align="left")
    return render(sketch, "; ".join([f"The regions of {brief(board)}", *lines]), ax)


def _caption(region: Domineering) -> str:
    try:
        return f"{brief(region.value, limit=28)}, temperature {fraction(temperature(region))}"
    except TooLarge:
        return "too large to work out"


def _board(g: Domineering, tints: dict[Square, str]) -> Sketch:
    """Return the squares, their numbers, and the dominoes that have been played."""
    rows, columns = g.shape
    sketch = Sketch()
    piece = sketch.piece().box(_cover(g, (0, 0), (rows - 1, columns - 1)), FILLED)
    played = [(player, square) for player in (LEFT, RIGHT) for square in g.dominoes(player)]
    covered = [half for player, square in played for half in _halves(player, square)]
    for square in g.free + covered:
        piece.box(_cover(g, square, square), tints.get(square, FREE), GRID, 0.025)
    piece.box(_cover(g, (0, 0), (rows - 1, columns - 1)), None, INK, 0.04)
    if max(g.shape) <= MOST_NUMBERED:
        for row in range(rows):
            piece.text((-0.24, (rows - row - 0.5) * SIDE), str(row), GREY, 0.25)
        for column in range(columns):
            piece.text(((column + 0.5) * SIDE, rows * SIDE + 0.24), str(column), GREY, 0.25)
    for player, square in played:
        _domino(piece, g, player, square, COLOUR[player], PAPER)
    return sketch


def _add_places(sketch: Sketch, g: Domineering) -> None:
    """Mark each move: its target is the middle of the domino, and its preview the whole."""
    for player in LEFT, RIGHT:
        places = g.places(player)[:MOST_PLACES]
        ghosts = [sketch.piece(hidden=True) for _ in places]
        down, across = HALF[player]
        for (row, column), ghost in zip(places, ghosts, strict=True):
            _domino(ghost, g, player, (row, column), TINT[player], COLOUR[player])
            left, bottom, right, top = _cover(g, *_halves(player, (row, column)))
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
    piece: Piece, g: Domineering, player: Player, square: Square, fill: str, pips: str
) -> None:
    halves = _halves(player, square)
    piece.box(_cover(g, *halves).padded(-0.09), fill, COLOUR[player], 0.05, rounding=0.16)
    for half in halves:
        piece.disc(_cover(g, half, half).centre, 0.08, pips)


def _halves(player: Player, square: Square) -> tuple[Square, Square]:
    return square, (square[0] + HALF[player][0], square[1] + HALF[player][1])


def _cover(g: Domineering, first: Square, last: Square) -> Box:
    """Return the rectangle from one square down and across to another."""
    rows = g.shape[0]
    edges = first[1], rows - last[0] - 1, last[1] + 1, rows - first[0]
    return Box(*(edge * SIDE for edge in edges))
