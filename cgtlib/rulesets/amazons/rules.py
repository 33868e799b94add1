"""Amazons: an amazon moves like a chess queen, and then shoots an arrow that burns a square."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cgtlib.core import Appraisal, Move, Player, Value, checked_player
from cgtlib.rulesets.amazons.value import appraisal, board_value, rooms_of
from cgtlib.rulesets.grid import BLOCKED, EMPTY, STONE, Square, StoneGame, bits_of, squares_of

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

DIRECTIONS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


class Amazons(StoneGame):
    """A board of amazons: `x` is Lazuli's, `o` is Ruby's, `.` is empty and `#` is blocked.

    An amazon moves like a chess queen, over empty squares only. From where she lands she shoots an
    arrow in the same way, and its square is blocked for good. A move's label is the `(row, column)`
    of the amazon, of her new square and of her arrow, counted from 0 at the top left.

    >>> print(Amazons("x..").value, Amazons("x.o").value, Amazons(".##|#x.").value)
    2 ∗ 1
    """

    def moves(self, player: Player) -> Iterator[Move]:
        own = STONE[checked_player(player)]
        for start in self.squares(own):
            for end in self._seen_from(start):
                moved = self.changed({start: EMPTY, end: own})
                for arrow in moved._seen_from(end):
                    phrase = f"move the amazon at {start} to {end} and shoot at {arrow}"
                    yield Move((start, end, arrow), moved.changed({arrow: BLOCKED}), phrase)

    def _seen_from(self, square: Square) -> Iterator[Square]:
        for down, across in DIRECTIONS:
            row, column = square
            while self.at(row := row + down, column := column + across) == EMPTY:
                yield row, column

    def separate_parts(self) -> list[Amazons]:
        """Return each room that has an amazon and a free square, alone on its board.

        >>> Amazons("x.#o.#.").separate_parts()
        [Amazons("x.#####"), Amazons("###o.##")]
        """
        blue, red, free = self._layers()
        everywhere = blue | red | free
        return [
            self.changed(dict.fromkeys(squares_of(everywhere ^ room, self._stride), BLOCKED))
            for room in rooms_of(self._stride, blue | red, free)
        ]

    def find_value(self) -> Value:
        return board_value(self._stride, *self._layers())

    def _height(self) -> int:
        rooms = self.separate_parts()
        return sum(room.height for room in rooms) if len(rooms) > 1 else super()._height()

    def appraise(self) -> Appraisal:
        return appraisal(self._stride, *self._layers())

    def _layers(self) -> list[int]:
        return [bits_of(self.rows, letter) for letter in (*STONE.values(), EMPTY)]

    def move_format(self) -> str:
        return 'the amazon, her square and her arrow, each as (row, column): "(0,0) (0,1) (1,1)"'

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.amazons.picture import paint

        return paint(self)
