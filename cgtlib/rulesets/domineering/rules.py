"""Domineering: Lazuli places upright dominoes on a board, and Ruby flat ones."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING

from cgtlib.core import (
    LEFT,
    CgtError,
    Move,
    Player,
    Position,
    TooLarge,
    Value,
    checked_player,
    negate,
    spend,
    whole,
)
from cgtlib.rulesets.domineering.value import board_value, region_of

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

__all__ = ["Domineering"]

FREE, FILLED = ".", "#"
MOST_SQUARES = 10_000

Square = tuple[int, int]


class Domineering(Position):
    """A board of squares, `.` for free and `#` for filled; a row ends at a newline or a bar.

    Lazuli fills two free squares one above the other, and Ruby two side by side. A move's label is
    the `(row, column)` of the domino's top or left square, counted from 0 at the top left.

    >>> board = Domineering("...|...")
    >>> print(board.value)
    {2|−1/2}
    >>> board.place(LEFT, 0, 1)
    Domineering(".#.|.#.")
    """

    _rows: int
    _columns: int
    _free: int  # A bitboard, as domineering_search describes.
    _laid = (0, 0)  # Where Lazuli's and Ruby's dominoes begin. Only the picture cares.

    def __init__(self, text: str) -> None:
        rows = _read_rows(text)
        self._rows, self._columns = len(rows), len(rows[0])
        self._free = int(FILLED.join(rows)[::-1].replace(FREE, "1").replace(FILLED, "0"), 2)

    @classmethod
    def empty(cls, rows: int, columns: int) -> Domineering:
        """Return a board with every square free.

        >>> print(Domineering.empty(3, 4).value)
        −3/2
        """
        rows, columns = whole(rows, "The number of rows"), whole(columns, "The number of columns")
        _check_size(rows, columns)
        return cls("|".join([FREE * columns] * rows))

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._rows, self._columns

    @property
    def free(self) -> list[Square]:
        """The free squares as `(row, column)`, in reading order."""
        return self._squares(self._free)

    def places(self, player: Player) -> list[Square]:
        """Return the labels of the moves that `player` could make."""
        return self._squares(self._free & self._free >> self._step(player))

    def dominoes(self, player: Player) -> list[Square]:
        """Return the labels of the moves that `player` has made since the board was set out."""
        return self._squares(self._laid[checked_player(player) is not LEFT])

    @property
    def key(self) -> tuple[int, int, int]:
        return self._rows, self._columns, self._free

    def moves(self, player: Player) -> Iterator[Move]:
        lie = "an upright" if player is LEFT else "a flat"
        for row, column in self.places(player):
            phrase = f"place {lie} domino at row {row}, column {column}"
            yield Move((row, column), self.place(player, row, column), phrase)

    def place(self, player: Player, row: int, column: int) -> Domineering:
        """Return the board after `player` puts a domino with its top or left half on a square."""
        if row in range(self._rows) and column in range(self._columns):
            first = 1 << int(row * self._stride + column)
            domino = first | first << self._step(player)
            if self._free & domino == domino:
                upright, flat = self._laid
                laid = (upright | first, flat) if player is LEFT else (upright, flat | first)
                return self._with(self._free ^ domino, laid)
        raise CgtError(f"{player} has no room for a domino at row {row!r}, column {column!r}.")

    def regions(self) -> list[Domineering]:
        """Return the patches of free squares that no domino can join, each alone on its board.

        The board equals their sum. A square on its own is left out, since nobody can use it.

        >>> Domineering("..#.|###.|.###").regions()
        [Domineering("..##|####|####"), Domineering("###.|###.|####")]
        """
        found, rest = [], self._free
        while rest:
            region = region_of(rest, self._stride)
            rest ^= region
            if region.bit_count() > 1:
                found.append(self._with(region))
        return found

    def separate_parts(self) -> list[Domineering]:
        return self.regions()

    def find_value(self) -> Value:
        if self._columns > self._rows:  # Short rows make small integers, which are quicker.
            return negate((-self).value)
        return board_value(self._free, self._stride)

    @property
    def _stride(self) -> int:
        return self._columns + 1

    def _step(self, player: Player) -> int:
        """Return how many bits apart the halves of this player's dominoes are."""
        return self._stride if checked_player(player) is LEFT else 1

    def _squares(self, bits: int) -> list[Square]:
        digits = reversed(f"{bits:b}")
        return [divmod(i, self._stride) for i, digit in enumerate(digits) if digit == "1"]

    def _with(self, free: int, laid: tuple[int, int] = (0, 0)) -> Domineering:
        spend(free.bit_length() // 500)  # A large board takes more memory than a move pays for.
        board = object.__new__(type(self))
        board._rows, board._columns = self.shape
        board._free, board._laid = free, laid
        return board

    def _lines(self) -> list[str]:
        size = self._rows * self._stride
        text = f"{self._free:0{size}b}"[::-1].replace("1", FREE).replace("0", FILLED)
        return [text[start : start + self._columns] for start in range(0, size, self._stride)]

    def __neg__(self) -> Domineering:
        """Return the board with rows and columns swapped, which swaps the players."""
        return Domineering("|".join(map("".join, zip(*self._lines(), strict=True))))

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.domineering.picture import paint

        return paint(self)

    def __repr__(self) -> str:
        text = "|".join(self._lines())
        return f'Domineering("{text}")' if FILLED in text else f"Domineering.empty{self.shape}"


def _read_rows(text: str) -> list[str]:
    """Return the rows of a board as people paste it: indented, spaced out, or between bars."""
    if not isinstance(text, str):
        raise CgtError(
            f'A Domineering board is text such as "..#|...", not a {type(text).__name__}. '
            "For a board with every square free, use Domineering.empty(rows, columns)."
        )
    if len(text) > 10 * MOST_SQUARES:
        raise TooLarge(f"That text is too long for a board of at most {MOST_SQUARES:,} squares.")
    # Word processors turn three dots into one "…", and web pages add invisible marks.
    plain = "".join(
        c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf"
    )
    lines = ["".join(line.split()).strip("|") for line in plain.strip().splitlines()]
    rows = "|".join(lines).split("|")
    for index, row in enumerate(rows):
        name = f"Row {index} of the board (the top one is row 0)"
        if strays := row.replace(FREE, "").replace(FILLED, ""):
            raise CgtError(
                f"{name} contains {strays[0]!r}. Write . for a free square and # for a filled one."
            )
        if len(row) != len(rows[0]):
            raise CgtError(
                f"{name} has length {len(row)}, but row 0 has length {len(rows[0])}. "
                + ("Pad the shorter rows with #." if row else "Remove the empty row.")
            )
    _check_size(len(rows), len(rows[0]))
    return rows


def _check_size(rows: int, columns: int) -> None:
    if not rows or not columns:
        raise CgtError("A Domineering board needs at least one row and one column.")
    if rows * columns > MOST_SQUARES:
        raise TooLarge(f"A Domineering board may have at most {MOST_SQUARES:,} squares.")
