"""Domineering: Lazuli places upright dominoes on a board, and Ruby flat ones."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cgtlib.core import (
    LEFT,
    RIGHT,
    Appraisal,
    CgtError,
    Move,
    Player,
    Position,
    Value,
    checked_player,
    negate,
    spend,
    whole,
)
from cgtlib.core.phrases import is_call, read_call, unquoted
from cgtlib.rulesets.domineering.value import board_value
from cgtlib.rulesets.grid import (
    SQUARE_WORDS,
    Square,
    bits_of,
    board_in,
    check_size,
    read_rows,
    regions_of,
    squares_of,
)

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

FREE, FILLED = ".", "#"
LEGEND = {FREE: "a free square", FILLED: "a filled one"}
HALF = {LEFT: (1, 0), RIGHT: (0, 1)}  # From a domino's first square to its second.
WAY = {LEFT: "upright", RIGHT: "flat"}


class Domineering(Position):
    """A board of squares, `.` for free and `#` for filled; a row ends at a newline or a bar.

    A list of rows will do as well. Lazuli fills two free squares one above the other, and Ruby two
    side by side. A move's label is the `(row, column)` of the domino's top or left square, counted
    from 0 at the top left.

    >>> board = Domineering("...|...")
    >>> print(board.value)
    {2|−1/2}
    >>> board.place(LEFT, 0, 1)
    Domineering(".#.|.#.")
    """

    move_words = (
        {"domino|cover(?:ing)?": ""}
        | SQUARE_WORDS
        | {"vertical(?:ly)?": "upright", "horizontal(?:ly)?": "flat"}
    )
    text_format = 'a board, with . for a free square and # for a filled one: "..#|..."'

    _rows: int
    _columns: int
    _free: int  # A bitboard, as `rulesets.grid` describes.
    _laid = (0, 0)  # Where Lazuli's and Ruby's dominoes begin. Only the picture cares.

    def __init__(self, text: str | Sequence[str]) -> None:
        advice = "For a board with every square free, use Domineering.empty(rows, columns)."
        rows = read_rows(text, "Domineering", LEGEND, advice)
        self._rows, self._columns = len(rows), len(rows[0])
        self._free = bits_of(rows, FREE)

    @classmethod
    def empty(cls, rows: int, columns: int) -> Domineering:
        """Return a board with every square free.

        >>> print(Domineering.empty(3, 4).value)
        −3/2
        """
        rows, columns = whole(rows, "The number of rows"), whole(columns, "The number of columns")
        check_size(rows, columns, "Domineering")
        return cls("|".join([FREE * columns] * rows))

    @classmethod
    def from_text(cls, text: str) -> Domineering:
        """Read a board's rows, a call that makes it, or the size of an empty one, as in "2×3"."""
        if size := re.fullmatch(r"(?i)(\d{1,9}) ?(?:x|×|by) ?(\d{1,9})", unquoted(text)):
            return cls.empty(int(size[1]), int(size[2]))
        if is_call(text) and ".empty" in text:
            return read_call(text, "Domineering.empty", cls.empty)
        return cls(board_in(text, "Domineering"))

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

    def options(self, player: Player) -> tuple[Domineering, ...]:
        """The search for a win asks for very many of these, so they are made without the moves."""
        step, free, (upright, flat) = self._step(player), self._free, self._laid
        places, domino, found = free & free >> step, 1 | 1 << step, []
        spend(places.bit_count())
        while places:
            first = places & -places
            places ^= first
            laid = (upright | first, flat) if player is LEFT else (upright, flat | first)
            found.append(self._with(free ^ first * domino, laid))
        return tuple(found)

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        """Say a domino's first square, or both of its squares in either order."""
        first, (down, across) = move.label, HALF[player]
        second = first[0] + down, first[1] + across
        way = f"[{WAY[player]}]"
        yield f"{way} {first} {way} [{second}] {way}"
        yield f"{way} {second} {way} {first} {way}"

    def move_format(self) -> str:
        return "the domino's first square, as (row, column) counted from 0"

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
        regions = regions_of(self._free, self._stride)
        return [self._with(region) for region in regions if region.bit_count() > 1]

    def separate_parts(self) -> list[Domineering]:
        return self.regions()

    def find_value(self) -> Value:
        if self._columns > self._rows:  # Short rows make small integers, which are quicker.
            return negate((-self).value)
        return board_value(self._free, self._stride)

    def appraise(self) -> Appraisal:
        """Each player gets at least the moves that are safely hers, and at most all that fit."""
        free, stride = self._free, self._columns + 1
        spend(1 + free.bit_length() // 200)
        low = _most(free & ~(free << 1 | free >> 1), stride) - _most(free, 1)
        high = _most(free, stride) - _most(free & ~(free << stride | free >> stride), 1)
        return low, (low + high) / 2, high

    @property
    def _stride(self) -> int:
        return self._columns + 1

    def _step(self, player: Player) -> int:
        """Return how many bits apart the halves of this player's dominoes are."""
        return self._stride if checked_player(player) is LEFT else 1

    def _squares(self, bits: int) -> list[Square]:
        return squares_of(bits, self._stride)

    def _with(self, free: int, laid: tuple[int, int] = (0, 0)) -> Domineering:
        if free >> 500:  # A large board takes more memory than a move pays for.
            spend(free.bit_length() // 500)
        board = object.__new__(type(self))
        board._rows, board._columns = self._rows, self._columns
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


def _most(free: int, step: int) -> int:
    """Return how many dominoes with halves `step` apart fit, laid from the start of each line."""
    count = 0
    while places := free & free >> step:
        firsts = places & ~(places << step)
        count += firsts.bit_count()
        free ^= firsts | firsts << step
    return count
