"""Clobber: a stone moves onto a neighbour of the other colour, which leaves the board."""

from __future__ import annotations

from collections.abc import Iterator

from cgtlib.core import LEFT, RIGHT, Appraisal, Move, Player, Value, checked_player, spend
from cgtlib.rulesets.clobber.value import board_value
from cgtlib.rulesets.grid import (
    EMPTY,
    SQUARE_WORDS,
    STONE,
    StoneGame,
    beside,
    bits_of,
    regions_of,
    squares_of,
)

STEPS = {"up": (-1, 0), "left": (0, -1), "right": (0, 1), "down": (1, 0)}


class Clobber(StoneGame):
    """A board of stones: `x` is Lazuli's, `o` is Ruby's, `.` is empty and `#` is blocked.

    A row ends at a newline or a bar. A player moves one of her stones up, down, left or right onto
    one of the other colour, which is removed. A move's label is the stone's `(row, column)` and
    then its victim's, counted from 0 at the top left.

    >>> print(Clobber("xo").value, Clobber("xxo").value)
    ∗ ↑
    >>> [(move.label, move.to) for move in Clobber("xxo").moves(LEFT)]
    [(((0, 1), (0, 2)), Clobber("x.x"))]
    """

    move_words = {"(?:clobber|capture|take)s?": ""} | SQUARE_WORDS

    def moves(self, player: Player) -> Iterator[Move]:
        own, other = STONE[checked_player(player)], STONE[player.opponent]
        for stone in self.squares(own):
            for down, across in STEPS.values():
                victim = stone[0] + down, stone[1] + across
                if self.at(*victim) == other:
                    after = self.changed({stone: EMPTY, victim: own})
                    yield Move((stone, victim), after, f"move the stone at {stone} onto {victim}")

    def separate_parts(self) -> list[Clobber]:
        """Return each group of touching stones that has both colours, alone on its board.

        No stone ever moves onto an empty square, so groups never join.

        >>> Clobber("xo.xx.oxx").separate_parts()
        [Clobber("xo......."), Clobber("......oxx")]
        """
        blue, red = self._stones()
        bare = self.changed(dict.fromkeys(squares_of(blue | red, self._stride), EMPTY))
        return [
            bare.changed({square: self.at(*square) for square in squares_of(group, self._stride)})
            for group in regions_of(blue | red, self._stride)
            if group & blue and group & red
        ]

    def find_value(self) -> Value:
        return board_value(self._stride, *self._stones())

    def appraise(self) -> Appraisal:
        """The value is infinitesimal. A stone can move only while it touches the other colour."""
        (blue, red), stride = self._stones(), self._stride
        spend(6)
        lazuli, ruby = blue & beside(red, stride), red & beside(blue, stride)
        return -1, (lazuli.bit_count() - ruby.bit_count()) / 100, 1

    def _stones(self) -> tuple[int, int]:
        return bits_of(self.rows, STONE[LEFT]), bits_of(self.rows, STONE[RIGHT])

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        """Say a stone and its victim, or a stone and a direction, as in "(0, 1) down"."""
        stone, victim = move.label
        step = victim[0] - stone[0], victim[1] - stone[1]
        way = next(word for word in STEPS if STEPS[word] == step)
        yield from (f"[{way}] {stone} [{way}] {victim} [{way}]", f"{stone} {way}", f"{way} {stone}")

    def move_format(self) -> str:
        return 'the stone and then its victim, each as (row, column) from 0: "(0, 1) to (0, 2)"'
