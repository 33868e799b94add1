"""What stands on a square or a node: a stone, a counter, chocolate, or any other letter."""

from cgtlib.pictures.palette import BLUE, COUNTER, GREEN, INK, PALE_GOLD, PAPER, RED
from cgtlib.pictures.sketch import Box, Piece, Point

CHOCOLATE, CHOCOLATE_TOP = "#6b4226", "#8d5c38"


def token(piece: Piece, letter: str, at: Point, radius: float) -> Piece:
    """Draw the token for a letter. The stones `x` and `o` bear their letters, as a second cue."""
    x, y = at
    if letter == "x":
        arm = 0.36 * radius
        piece.disc(at, radius, BLUE, INK, 0.02)
        for slope in arm, -arm:
            piece.line([(x - arm, y - slope), (x + arm, y + slope)], PAPER, 0.17 * radius)
    elif letter == "o":
        piece.disc(at, radius, RED, INK, 0.02).disc(at, 0.45 * radius, None, PAPER, 0.17 * radius)
    elif letter == "●":
        piece.disc(at, radius, COUNTER, GREEN, 0.04)
    elif letter == "■":
        slab = Box(x, y, x, y).padded(1.17 * radius)
        piece.box(slab, CHOCOLATE, rounding=0.1 * radius)
        piece.box(slab.padded(-0.3 * radius), CHOCOLATE_TOP, rounding=0.1 * radius)
    else:
        piece.disc(at, radius, PALE_GOLD, INK, 0.02)
        piece.text(at, letter, INK, 1.45 * radius, room=1.5 * radius)
    return piece
