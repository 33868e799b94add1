"""Go diagrams. A corridor stands upright, with its mouth at the bottom."""

from collections.abc import Hashable, Mapping, Sequence

from cgtlib.core import LEFT, RIGHT, Player, Position
from cgtlib.pictures.palette import COLOUR, GREY, INK, PAPER
from cgtlib.pictures.sketch import Box, Piece, Point, Sketch, shortened

APART, RADIUS = 0.62, 0.29
WOOD, LINES = "#ecc981", "#6d5528"
TINT, OUTSIDE = {LEFT: "#9cc4f7", RIGHT: "#f7a3ad"}, "#d5d5d2"
LONGEST = 24  # Of a corridor that is drawn in full.
LETTER = {LEFT: "x", RIGHT: "o"}
SIDES = Box._fields

Square = tuple[int, int]


class GoDiagram:
    """The `sketch` of part of a Go board. In `rows`, x is Black, o is White and . is empty.

    A b or a w is an empty point that is marked as Black's or White's territory, and a capital X or
    O is a stone that is marked as dead. A comma is greyed out. The lines run on past each side that
    is not named in `edges`, which may hold "top", "bottom", "left" and "right". The points of open
    corridors are tinted for their `owners`, and a stone on one is marked as a captive.
    """

    def __init__(
        self,
        rows: Sequence[str],
        edges: Sequence[str] = (),
        owners: Mapping[Square, Player] | None = None,
    ) -> None:
        self._tints = {point: TINT[owner] for point, owner in (owners or {}).items()}
        letters = {(r, c): x for r, line in enumerate(rows) for c, x in enumerate(line)}
        self.sketch, self._height = Sketch(), len(rows)
        room = Box(0, 0, APART * len(rows[0]), APART * len(rows))
        left, bottom, right, top = (
            end + APART / 2 * inward * (side in edges)
            for end, inward, side in zip(room, (1, 1, -1, -1), SIDES, strict=True)
        )
        board = self.sketch.piece().box(room.padded(0.04), WOOD)
        outside = {point: OUTSIDE for point in letters if letters[point] == ","}
        for point, fill in (outside | self._tints).items():
            board.box(Box(*self.at(point), *self.at(point)).padded(APART / 2 + 0.005), fill)
        for row in range(len(rows)):
            y = self.at((row, 0))[1]
            board.line(
                [(left, y), (right, y)], LINES, 0.05 if min(y - bottom, top - y) < 0.01 else 0.02
            )
        for column in range(len(rows[0])):
            x = self.at((0, column))[0]
            board.line(
                [(x, bottom), (x, top)], LINES, 0.05 if min(x - left, right - x) < 0.01 else 0.02
            )
        for point, letter in letters.items():
            captive = point in self._tints and letter in "xoXO"
            self._draw(board, point, letter.lower() if captive else letter)
            if captive:
                x, y = self.at(point)
                corners = [(x, y + 0.18), (x - 0.16, y - 0.1), (x + 0.16, y - 0.1)]
                board.line([*corners, *corners[:2]], PAPER if letter in "xX" else INK, 0.04)

    def at(self, point: Square) -> Point:
        return APART * (point[1] + 0.5), APART * (self._height - point[0] - 0.5)

    def _draw(self, piece: Piece, point: Square, letter: str) -> Piece:
        x, y = self.at(point)
        if letter in "xoXO":
            piece.disc((x, y), RADIUS, INK if letter in "xX" else PAPER, INK, 0.025)
        if letter in "bwXO":
            piece.box(Box(x, y, x, y).padded(0.1), INK if letter in "bO" else PAPER, INK, 0.015)
        return piece

    def name(self, point: Square, letter: str) -> None:
        """Write a letter on an empty point, as the Go books do."""
        at, fill = self.at(point), self._tints.get(point, WOOD)
        self.sketch.piece().disc(at, 0.24, fill).text(at, letter, INK, 0.46, bold=True)

    def mark(self, player: Player, label: Hashable, point: Square) -> None:
        """Mark the move in which the player puts a stone on this point."""
        fill = self._tints.get(point, WOOD)
        target = self.sketch.piece(hidden=True).disc(self.at(point), 0.24, fill, COLOUR[player])
        stone = self._draw(self.sketch.piece(hidden=True), point, LETTER[player])
        self.sketch.mark(player, label, target, shows=[stone])


def rows_of(owner: Player, pushed: int, length: int, stones: int, blocked: bool) -> list[str]:
    """Return a corridor as a whole board, three points wide, on which both groups have two eyes."""
    wall, rival = LETTER[owner], LETTER[owner.opponent]
    own, other = "bw" if owner is LEFT else "wb"
    inside = rival * stones + "." * length
    if blocked:
        captives = rival.upper() if length > 1 else own  # With no liberty, they are lifted off.
        inside = captives * stones + own * (length - 1) + wall
    middle = [wall + letter + wall for letter in inside + rival * pushed]
    return [own + wall + own, wall * 3, *middle, rival * 3, other + rival + other]


def paint(g: Position, owner: Player, pushed: int, length: int, stones: int) -> Sketch:
    """Draw a corridor or, if `g` is a score above none, the territory that it has become."""
    points = g.final_score()
    if pushed + length + stones > LONGEST:
        pushed, length, stones = min(pushed, 2), min(length, 3), min(stones, 2)
        note = shortened(repr(g), 30)
    else:
        whose = f"for {'White' if points < 0 else 'Black'}" if points else "points"
        note = "" if points is None else f"{abs(points)} {whose}"
    blocked = points is not None and length > 0
    rows = rows_of(owner, pushed, length, stones, blocked)
    for end in 0, -1:  # The eyes are no part of the score, so they are not marked.
        rows[end] = f".{rows[end][1]}."
    inside = range(2, 2 + stones + length) if points is None else ()
    diagram = GoDiagram(rows, SIDES, {(row, 1): owner for row in inside})
    room = diagram.sketch.bounds()
    caption = diagram.sketch.piece().text((room.centre[0], -0.3), note, GREY, 0.28, room=2.4)
    for player in LEFT, RIGHT:
        for move in g.moves(player):
            if points is None:
                diagram.mark(player, move.label, (stones + length + 1, 1))
            else:
                diagram.sketch.mark(player, move.label, caption)
    diagram.sketch.frame = room._replace(bottom=-0.5)
    return diagram.sketch
