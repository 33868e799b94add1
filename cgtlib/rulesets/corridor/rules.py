"""Corridors in Go: the owner blocks the mouth and keeps the rest, or the intruder pushes in.

Black is Lazuli and White is Ruby. A point of territory is a free move for its owner.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, ClassVar, Self

from cgtlib.core import (
    LEFT,
    ZERO,
    Move,
    Player,
    Position,
    Value,
    checked_player,
    closed,
    from_options,
    spend,
    whole,
)
from cgtlib.core.phrases import unquoted

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch


class Corridor(Position):
    """Black's corridor in Go, with `length` empty points and then some captive White `stones`.

    Black may "block" its mouth, and keep a point for each other empty place and two for each
    captive. White may "push" in by one, and rescues the captives if she reaches them. So it is
    {length − 1 + 2·stones | the corridor one shorter}, and 0 at length 0. Its negative is White's.

    >>> print(Corridor(2).value, Corridor(2, stones=1).value, (-Corridor(2)).value)
    {1|∗} {3|{2|0}} {∗|−1}
    """

    move_words: ClassVar = {"close|seal": "block", "enter|push in": "push"}
    noun = "corridor"
    text_format = "a corridor such as Corridor(3, stones=1), with a minus sign if it is White's"
    _owner = LEFT
    _pushed = 0  # How far the intruder has come. Only the picture cares.

    def __init__(self, length: int, stones: int = 0) -> None:
        self._length = whole(length, "The length of a corridor")
        self._stones = whole(stones, "The number of captive stones")

    @property
    def length(self) -> int:
        """The number of empty points."""
        return self._length

    @property
    def stones(self) -> int:
        """The number of captives at the far end."""
        return self._stones

    @property
    def key(self) -> Hashable:
        return self._length, self._stones, self._owner

    def moves(self, player: Player) -> Iterator[Move]:
        if checked_player(player) is self._owner and self._length:
            kept = Territory(self._owner.sign * (self._length - 1 + 2 * self._stones))
            kept._corridor = self
            yield Move("block", kept, "block the corridor")
        elif self._length:
            shorter = self._altered(_length=self._length - 1, _pushed=self._pushed + 1)
            yield Move("push", shorter, "push into the corridor")

    def find_value(self) -> Value:
        value = ZERO
        for length in range(1, self._length + 1):
            spend(8)
            value = from_options([closed(length - 1 + 2 * self._stones)], [value])
        return value if self._owner is LEFT else -value

    def final_score(self) -> int | None:
        return None if self._length else 0

    @classmethod
    def from_text(cls, text: str) -> Position:
        call = unquoted(text)
        return -super().from_text(call[1:]) if call[:1] in ("-", "−") else super().from_text(call)

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        yield move.label

    def move_format(self) -> str:
        return '"block" or "push"'

    def __neg__(self) -> Self:
        return self._altered(_owner=self._owner.opponent)

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.corridor.picture import paint

        return paint(self, self._owner, self._pushed, self._length, self._stones)

    def __repr__(self) -> str:
        stones = f", stones={self._stones}" if self._stones else ""
        return f"{'' if self._owner is LEFT else '-'}Corridor({self._length}{stones})"


class Territory(Position):
    """Points that are safely Black's, or White's if negative. Their owner may fill one in."""

    noun = "territory"
    _corridor: Corridor | None = None  # What was blocked to make it. Only the picture cares.

    def __init__(self, points: int) -> None:
        self._points = whole(points, "The number of points", least=None)

    @property
    def key(self) -> int:
        return self._points

    def moves(self, player: Player) -> Iterator[Move]:
        if checked_player(player).sign * self._points > 0:
            yield Move("fill", self._altered(_points=self._points - player.sign), "use a point")

    def find_value(self) -> Value:
        return closed(self._points)

    def _height(self) -> int:
        return abs(self._points)

    def final_score(self) -> int:
        return self._points

    def __neg__(self) -> Territory:
        was = None if self._corridor is None else -self._corridor
        return self._altered(_points=-self._points, _corridor=was)

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.corridor.picture import paint

        was = self._corridor
        if was is None:
            was = Corridor(abs(self._points) + 1)
            was = was if self._points >= 0 else -was
        return paint(self, was._owner, was._pushed, was.length, was.stones)
