"""Boards of squares: the squares, what stands on them, and the moves that are clicked on them."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import islice
from numbers import Real
from typing import Any

from cgtlib.core import CgtError, Player
from cgtlib.pictures.palette import COLOUR, GREY, INK, TINT
from cgtlib.pictures.sketch import Box, Piece, Point, Sketch
from cgtlib.pictures.tokens import token

SIDE = 0.9  # Of a square.
FREE, FILLED, LINES = "#fffdf6", "#7b818a", "#a9aeb6"
MOST_MOVES = 300  # For each player. On a larger board they would be too small to click.
MOST_NUMBERED = 20
BARE = ".# "  # An empty square, a blocked one, and no square at all.

Square = tuple[int, int]
Rows = Sequence[Sequence[str]]


class GridPicture:
    """The `sketch` of a board, with numbered rows and columns, on which moves can be marked.

    In `rows`, `.` is an empty square, `#` a blocked one and a space no square; anything else is
    drawn by `token`. `tints` gives some squares another colour.

    >>> from cgtlib.core import LEFT
    >>> board = GridPicture(["xo"])
    >>> board.mark(LEFT, "take", [(0, 0), (0, 1)], after=[".x"])
    >>> move = board.sketch.targets[LEFT, "take"]
    >>> len(move.via), len(move.drops), len(move.shows)
    (1, 2, 1)
    """

    def __init__(
        self,
        rows: Rows,
        tints: Mapping[Square, str] | None = None,
        token: Callable[[Piece, str, Point, float], Piece] = token,
    ) -> None:
        self.sketch, self._rows, self._draw_token = Sketch(), rows, token
        self.height, self.width = len(rows), max(map(len, rows), default=0)
        self._hidden: dict[Hashable, Piece] = {}
        letters = {
            (r, c): letter
            for r, row in enumerate(rows)
            for c, letter in enumerate(row)
            if letter != " "
        }
        ground = self.sketch.piece()
        for square, letter in letters.items():
            fill = FILLED if letter == "#" else (tints or {}).get(square, FREE)
            ground.box(self.cover(square), fill, LINES, 0.025)
        if letters and len(letters) == self.height * self.width:
            ground.box(self.cover((0, 0), (self.height - 1, self.width - 1)), None, INK, 0.04)
        if max(self.height, self.width) <= MOST_NUMBERED:
            for row in range(self.height):
                ground.text((-0.24, (self.height - row - 0.5) * SIDE), str(row), GREY, 0.25)
            for column in range(self.width):
                at = (column + 0.5) * SIDE, self.height * SIDE + 0.24
                ground.text(at, str(column), GREY, 0.25)
        self._tokens = {
            square: self._token(square, letter)
            for square, letter in letters.items()
            if letter not in BARE
        }

    def cover(self, first: tuple[float, float], last: tuple[float, float] | None = None) -> Box:
        """Return the rectangle of one square, or from it down and across to another."""
        last = last or first
        edges = first[1], self.height - last[0] - 1, last[1] + 1, self.height - first[0]
        return Box(*(edge * SIDE for edge in edges))

    def mark(
        self, player: Player, label: Hashable, clicks: Sequence[Any], after: Rows | None = None
    ) -> None:
        """Mark a move that is made by these clicks, and preview the board `after` it.

        A click is a `(row, column)`. A half is the line between two squares, and `...` is all the
        way along: `(0.5, 2)` is under the square `(0, 2)`, and `(0.5, ...)` under all of row 0.
        """
        *via, last = [self._target(player, click) for click in clicks]
        changes = {} if after is None else self._changes(after)
        drops = [self._tokens[square] for square in changes if square in self._tokens]
        shows = [self._ghost(*change) for change in changes.items() if change[1] not in ". "]
        self.sketch.mark(player, label, last, drops, shows, via)

    def _changes(self, after: Rows) -> dict[Square, str]:
        changes: dict[Square, str] = {}
        for r, row in enumerate(self._rows):
            new = after[r] if r < len(after) else ""
            if new != row:
                letters = [*new, *" " * len(row)]
                changes |= {(r, c): letters[c] for c, old in enumerate(row) if letters[c] != old}
        return changes

    def _token(self, square: Square, letter: str, hidden: bool = False) -> Piece:
        piece, box = self.sketch.piece(hidden), self.cover(square)
        if letter == "#":
            return piece.box(box, FILLED)
        return self._draw_token(piece, letter, box.centre, 0.39 * SIDE)

    def _ghost(self, square: Square, letter: str) -> Piece:
        if (square, letter) not in self._hidden:
            self._hidden[square, letter] = self._token(square, letter, hidden=True)
        return self._hidden[square, letter]

    def _target(self, player: Player, click: Any) -> Piece:
        """Return the one piece that stands for this click in all of the player's moves."""
        if not self._has(click):
            raise CgtError(
                f"{click!r} is not a place on this board of {self.height} rows and {self.width} "
                "columns. A square is (row, column), counted from 0 at the top left."
            )
        if click in self._tokens:
            return self._tokens[click]
        if (player, click) not in self._hidden:
            row, column = click
            first = 0 if row is ... else row, 0 if column is ... else column
            last = (
                self.height - 1 if row is ... else row,
                self.width - 1 if column is ... else column,
            )
            left, bottom, right, top = self.cover(first, last)
            down, across = (0.36 if n % 1 else 0.1 for n in first)
            box = Box(left + across, bottom + down, right - across, top - down)
            piece = self.sketch.piece(hidden=True)
            self._hidden[player, click] = piece.box(box, TINT[player], COLOUR[player], 0.02, 0.08)
        return self._hidden[player, click]

    def _has(self, click: Any) -> bool:
        if not (isinstance(click, tuple) and len(click) == 2):
            return False
        return all(
            n is ... or (isinstance(n, Real) and -0.5 <= float(n) < size and float(n) % 0.5 == 0)
            for n, size in zip(click, (self.height, self.width), strict=True)
        )


def stone_board(
    rows: Rows, moves: Mapping[Player, Iterable[tuple[Sequence[Square], Rows | None]]]
) -> Sketch:
    """Return a board with each player's moves, given as the squares to click and the rows after."""
    board = GridPicture(rows)
    for player, own in moves.items():
        for squares, after in islice(own, MOST_MOVES):
            board.mark(player, squares, squares, after)
    return board.sketch
