"""What games on squares share: reading boards and squares, regions, symmetry, and `StoneGame`.

A set of squares is a bitboard: one integer, in which bit `row * stride + column` is set for each
square. The stride is one more than the width, so a column of nothing keeps each row from the next.
A shift by 1 then moves every square sideways at once, and a shift by the stride up or down.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Self

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Move,
    Player,
    Position,
    TooLarge,
    Value,
    forgettable,
    negate,
    spend,
)

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

MOST_SQUARES = 10_000
EMPTY, BLOCKED = ".", "#"
STONE = {LEFT: "x", RIGHT: "o"}

Square = tuple[int, int]
Rows = tuple[str, ...]


def read_rows(
    board: str | Sequence[str], game: str, legend: Mapping[str, str], advice: str = ""
) -> Rows:
    """Return the rows of a board as people give it: listed, indented, spaced, or between bars.

    `legend` says what each letter stands for. `advice` is for one who gives no board at all.

    >>> read_rows(["X .", "..  "], "Go", {"x": "a stone", ".": "a point"})
    ('x.', '..')
    """
    letters = [f"{letter} for {meaning}" for letter, meaning in legend.items()]
    how = f"Write {', '.join(letters[:-1])} and {letters[-1]}."
    text = _as_text(board)
    if text is None:
        raise CgtError(
            f"A {game} board is text with | between its rows, or a list of rows of text, "
            f"and this {type(board).__name__} is neither. {advice or how}"
        )
    lines = ["".join(line.split()).strip("|") for line in _plain(text).strip().splitlines()]
    rows = "|".join(lines).split("|")
    for index, row in enumerate(rows):
        name = f"Row {index} of the board (the top one is row 0)"
        for column, letter in enumerate(row):
            if letter.lower() not in legend:
                raise CgtError(f"{name} contains {letter!r}, in column {column}. {how}")
        if len(row) != len(rows[0]):
            raise CgtError(
                f"{name} has length {len(row)}, but row 0 has length {len(rows[0])}. "
                + (f"Pad the shorter rows with {BLOCKED}." if row else "Remove the empty row.")
            )
    check_size(len(rows), len(rows[0]), game)
    return tuple(row.lower() for row in rows)


def _as_text(board: object) -> str | None:
    if isinstance(board, list | tuple):
        rows = [_as_row(row) for row in board]
        return None if None in rows else "\n".join(map(str, rows))
    return board if isinstance(board, str) else None


def _as_row(row: object) -> str | None:
    if isinstance(row, list | tuple) and all(isinstance(letter, str) for letter in row):
        return "".join(row)
    return row.strip() if isinstance(row, str) else None


def _plain(text: str) -> str:
    """Word processors turn three dots into one "…", and web pages add invisible marks."""
    return "".join(
        c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf"
    )


def check_size(rows: int, columns: int, game: str) -> None:
    """Refuse a board with no squares, or too many."""
    if not rows or not columns:
        raise CgtError(f"A {game} board needs at least one row and one column.")
    if rows * columns > MOST_SQUARES:
        raise TooLarge(f"A {game} board may have at most {MOST_SQUARES:,} squares.")


def board_in(text: str, game: str) -> str:
    """Return the rows in a typed board, without the call, list or quotes that may be round them.

    >>> board_in('Go(["x.", ".."])', "Go")
    'x.| ..'
    """
    call = re.fullmatch(rf"(?is){re.escape(game)}\s*\((.*)\)", text.strip())
    return re.sub(r"""["'“”‘’`\[\]]""", "", call[1] if call else text).replace(",", "|")


_ROW, _COLUMN = "(?:r|row) ", "(?:c|col|column) "
SQUARE_WORDS = {
    "place|put|play|move|an?|my|stone|piece|squares?|cells?|at|on|in|from|to|onto|and|then|=": "",
    # A row comes first, unless the words say not.
    rf"(?:{_ROW})?(\d+) (?:{_COLUMN})?(\d+)|(?:{_COLUMN})?(\d+) (?:{_ROW})?(\d+)": r"\1\4 \2\3",
}


def bits_of(rows: Sequence[str], letters: str) -> int:
    """Return the bitboard of the squares that hold one of these letters."""
    return int("".join(["01"[c in letters] for c in "\n".join(rows)[::-1]]), 2)


def squares_of(bits: int, stride: int) -> list[Square]:
    """Return the squares of a bitboard, in reading order."""
    return [divmod(i, stride) for i, digit in enumerate(reversed(f"{bits:b}")) if digit == "1"]


def beside(bits: int, stride: int) -> int:
    """Return the squares that share a side with one of these. Some may be off the board."""
    return bits << 1 | bits >> 1 | bits << stride | bits >> stride


def region_of(bits: int, stride: int) -> int:
    """Return the squares that are joined, side to side, to the first one."""
    region, before = bits & -bits, 0
    while before != region != bits:
        before = region
        region |= bits & (region << 1 | region >> 1 | region << stride | region >> stride)
    return region


def regions_of(bits: int, stride: int) -> Iterator[int]:
    """Yield each patch of squares that are joined side to side."""
    while bits:
        region = region_of(bits, stride)
        bits ^= region
        yield region


def outline(stride: int, left: int, right: int, neutral: int = 0) -> tuple[str, bool]:
    """Return a name that a region shares with its shifts, reflections, turns and negatives.

    With it comes whether the players had to be swapped to reach that name.

    >>> outline(4, left=0b001, right=0b110), outline(2, left=0b00101, right=0b10000)
    (('112', True), ('112', False))
    """
    # Reading binary digits as hexadecimal spreads them out, so that one digit holds one square.
    spread = int(f"{left:b}", 16) + 2 * int(f"{right:b}", 16) + 3 * int(f"{neutral:b}", 16)
    text = f"{spread:x}"[::-1]
    text = text[((len(text) - len(text.lstrip("0"))) // stride) * stride :]
    text += "0" * (-len(text) % stride)
    height = len(text) // stride
    columns = [text[column::stride] for column in range(stride)]
    used = [i for i, column in enumerate(columns) if column.strip("0")]
    columns = columns[used[0] : used[-1] + 1]
    ways = [columns] if height >= len(columns) else []
    if height <= len(columns):
        ways.append([text[i + used[0] : i + used[-1] + 1] for i in range(0, len(text), stride)])
    images = ["|".join(order) for lines in ways for order in (lines, lines[::-1])]
    images += [image[::-1] for image in images]
    own, swapped = min(images), min([image.translate(_SWAP) for image in images])
    return min(own, swapped), swapped < own


_SWAP = str.maketrans("12", "21")


def shared_by_symmetry(solve: Callable[..., Value]) -> Callable[..., Value]:
    """Make `solve(stride, left, right[, neutral])` value each `outline` of a region only once.

    It suits a game whose rules treat all four directions alike, and both players alike.
    """
    known: dict[str, tuple[Value, bool]] = forgettable({})

    def value(stride: int, *layers: int) -> Value:
        name, swapped = outline(stride, *layers)
        if name not in known:
            known[name] = solve(stride, *layers), swapped
        found, was_swapped = known[name]
        return found if swapped == was_swapped else negate(found)

    return value


class StoneGame(Position):
    """A board on which `x` is Lazuli's, `o` is Ruby's, `.` is empty and `#` is blocked.

    A subclass supplies `moves`, and labels each with the squares to click for it, in order. It is
    then read, written, negated, drawn, clicked and typed. Its rules must treat both players alike.
    """

    move_words = SQUARE_WORDS
    text_format = 'a board, with x for blue, o for red, . for empty and | between rows: "xo|.x"'
    legend: ClassVar[Mapping[str, str]] = {
        STONE[LEFT]: "a blue stone",
        STONE[RIGHT]: "a red stone",
        EMPTY: "an empty square",
        BLOCKED: "a blocked one",
    }

    def __init__(self, text: str | Sequence[str]) -> None:
        self._rows = read_rows(text, type(self).__name__, self.legend)

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(board_in(text, cls.__name__))

    @property
    def rows(self) -> Rows:
        """The rows as text, from the top down."""
        return self._rows

    @property
    def key(self) -> Hashable:
        return self._rows

    def at(self, row: int, column: int) -> str:
        """Return the letter on a square. Everywhere off the board is blocked."""
        inside = 0 <= row < len(self._rows) and 0 <= column < len(self._rows[0])
        return self._rows[row][column] if inside else BLOCKED

    def squares(self, letter: str) -> list[Square]:
        """Return the squares that hold this letter, in reading order."""
        return squares_of(bits_of(self._rows, letter), self._stride)

    def changed(self, letters: Mapping[Square, str]) -> Self:
        """Return the board with other letters on some squares."""
        rows = list(self._rows)
        for (row, column), letter in letters.items():
            rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
        return self._with(rows)

    @property
    def _stride(self) -> int:
        return len(self._rows[0]) + 1

    def _with(self, rows: Iterable[str]) -> Self:
        spend(3 + len(self._rows) * self._stride // 100)  # Rows of text are dear to make.
        return self._altered(_rows=tuple(rows))

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        yield f"[{move.phrase.partition(' ')[0]}] {move.label}"  # A phrase starts with its verb.

    def move_format(self) -> str:
        return "the squares of the move in order, each as (row, column) counted from 0"

    def to_sketch(self) -> Sketch:
        from cgtlib.pictures.grid import stone_board

        moves = {
            player: ((move.label, getattr(move.to, "rows", None)) for move in self.moves(player))
            for player in (LEFT, RIGHT)
        }
        return stone_board(self._rows, moves)

    def __neg__(self) -> Self:
        """Return the board with the colours of the stones swapped."""
        return self._with(row.translate(str.maketrans("xo", "ox")) for row in self._rows)

    def __repr__(self) -> str:
        return f'{type(self).__name__}("{"|".join(self._rows)}")'
