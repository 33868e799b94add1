"""Toppling Dominoes: push a domino over, and every one on that side of it falls too."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Move,
    Player,
    Position,
    TooLarge,
    checked_player,
    game,
)
from cgtlib.core.phrases import is_call, unpunctuated

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

LONGEST = 1000
OWN = {LEFT: "BG", RIGHT: "RG"}


class TopplingDominoes(Position):
    """A row of blue, red and green dominoes, spelt from the left with B, R and G.

    A player topples one of her own or a green one to the left or right. It goes, and so does
    every domino on that side. A move's label is the domino's place, from 0, and "left" or "right".
    L, R and E, for Left, Right and either, are read too.

    >>> print(TopplingDominoes("BBBRR").value, TopplingDominoes("GBR").value)
    {2|−1} ∗2
    """

    move_words: ClassVar = {"topple|push|domino|to": ""}
    text_format = 'a row of dominoes from the left, such as "BBRG"'
    _fallen = (0, 0)  # How many have gone at each end. Only the picture cares.

    def __init__(self, row: str) -> None:
        if not isinstance(row, str):
            raise CgtError(f'A row of dominoes is text such as "BBRG", not {type(row).__name__}.')
        self._row = re.sub(r"(B)LUE|(R)ED|(G)REEN|[\s,]", r"\1\2\3", row.upper())
        self._row = self._row.replace("L", "B").replace("E", "G")
        if stray := re.search("[^BRG]", self._row):
            raise CgtError(
                f"Domino {stray.start()} (the first is domino 0) is written {stray[0]!r}. "
                "Write B for blue, R for red and G for green."
            )
        if len(self._row) > LONGEST:
            raise TooLarge(f"A row has at most {LONGEST:,} dominoes.")

    @property
    def row(self) -> str:
        """The colours of the dominoes that stand, from the left."""
        return self._row

    @property
    def key(self) -> str:
        return self._row

    def moves(self, player: Player) -> Iterator[Move]:
        own, size = OWN[checked_player(player)], len(self._row)
        for place, colour in enumerate(self._row):
            if colour in own:
                for way, kept in ("left", (place + 1, size)), ("right", (0, place)):
                    phrase = f"topple domino {place} to the {way}"
                    yield Move((place, way), self._between(*kept), phrase)

    def _between(self, start: int, end: int) -> TopplingDominoes:
        after = object.__new__(type(self))
        after._row = self._row[start:end]
        after._fallen = self._fallen[0] + start, self._fallen[1] + len(self._row) - end
        return after

    def normalised(self) -> TopplingDominoes:
        return self if self._row <= self._row[::-1] else TopplingDominoes(self._row[::-1])

    def _height(self) -> int:
        return len(self._row)

    def value_working(self) -> list[str]:
        if re.fullmatch("B+R+|R+B+", self._row):
            blue, red = (self._row.count(colour) - 1 for colour in "BR")
            return [
                f"{LEFT} can push the blue domino that is next to a red one, so that all the red "
                f"fall. That leaves {blue} blue, worth {game(blue)}.",
                "Her other pushes keep fewer blue or leave the red standing, and are dominated.",
                f"In the same way, {RIGHT} does best to leave {red} red, worth {game(-red)}.",
                f"So the row is worth {self.value}.",
            ]
        if re.fullmatch("(BR)+|(RB)+", self._row):
            return [
                f"The row has {len(self._row) // 2} pairs. Pushing one way, a player can leave any "
                "smaller number of pairs. By induction, k pairs are worth ∗k.",
                "Pushing the other way leaves her opponent's colour at both ends. That is a win "
                "for her opponent, so it is dominated by the move to 0.",
                f"So by the mex rule the row is worth {self.value}.",
            ]
        return []

    @classmethod
    def from_text(cls, text: str) -> Position:
        return super().from_text(text) if is_call(text) else cls(unpunctuated(text))

    def move_format(self) -> str:
        return 'the place of the domino, counted from 0, and the way it falls: "2 left"'

    def __neg__(self) -> TopplingDominoes:
        return TopplingDominoes(self._row.translate(str.maketrans("BR", "RB")))

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.toppling_dominoes.picture import paint

        return paint(self, *self._fallen)

    def __repr__(self) -> str:
        return f'TopplingDominoes("{self._row}")'
