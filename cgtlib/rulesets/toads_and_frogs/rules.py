"""Toads and Frogs: two families on a strip of squares, each trying to get past the other."""

import re
import reprlib
from collections.abc import Iterator
from functools import reduce
from typing import TYPE_CHECKING, ClassVar

from cgtlib.core import (
    LEFT,
    RIGHT,
    ZERO,
    CgtError,
    Move,
    Player,
    Position,
    TooLarge,
    Value,
    add,
    checked_player,
    closed,
    from_options,
    memoised,
    spend,
)
from cgtlib.core.phrases import NUMBER, is_call, unquoted

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

LONGEST = 1000
LETTER = {LEFT: "T", RIGHT: "F"}
ANIMAL = {LEFT: "toad", RIGHT: "frog"}
LONGEST_STAND_IN = 15
EMPTY = re.compile(r"[_\-·⋅∙•□☐◻▢]|\\(?:BOX|SQUARE|CDOT)")
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
EXPONENT = rf"\^{NUMBER}|\^\{{{NUMBER}\}}|[{RAISED}]{{1,9}}"
POWER = re.compile(rf"([TF.]|\([TF.]+\))({EXPONENT})(?![0-9^{RAISED}])")
MIRROR = str.maketrans("TF", "FT")
# Nobody hops over two animals or off the end, so these runs can never move or be passed.
JAM = re.compile(r"(?:^|TT)[TF]*(?:FF|$)|^F|T$")


class ToadsAndFrogs(Position):
    """A strip of toads `T`, frogs `F` and empty squares `.`.

    Lazuli's toads move right, and Ruby's frogs left. An animal steps to the next square if that is
    empty, or hops over one animal of the other kind to an empty square. A move's label is the
    square that it starts from, counting from 0. A run may be written as a power, as in `T^3□^2F^2`.

    >>> strip = ToadsAndFrogs("T.TFF")
    >>> strip.left, strip.right, strip.value
    ((ToadsAndFrogs(".TTFF"),), (ToadsAndFrogs("TFT.F"),), ↑)
    """

    move_words: ClassVar = {"slide": "step", "jump": "hop", "a|from|on|at|in|square": ""}
    text_format = 'a strip such as "TT.FF"'

    def __init__(self, strip: str) -> None:
        if not isinstance(strip, str):
            raise CgtError('A strip is text, as in ToadsAndFrogs("TT.FF").')
        self._strip = _read_strip(strip)

    @property
    def strip(self) -> str:
        """The squares from left to right."""
        return self._strip

    @property
    def key(self) -> str:
        return self._strip

    def moves(self, player: Player) -> Iterator[Move]:
        for start, end in hops(self._strip, checked_player(player)):
            after = self._altered(_strip=_after(self._strip, start, end))
            verb = "step" if abs(end - start) == 1 else "hop"
            yield Move(start, after, f"{verb} the {ANIMAL[player]} from square {start} to {end}")

    def find_value(self) -> Value:
        return _strip_value(self._strip)

    @classmethod
    def from_text(cls, text: str) -> Position:
        if is_call(text) and not re.match(r"[TFtf._]+\s*\(", unquoted(text)):
            return super().from_text(text)
        if not unquoted(text):
            raise CgtError(f"There are no squares here. Give {cls.text_format}.")
        return cls(unquoted(text))

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        end = dict(hops(self._strip, player))[move.label]
        for verb in "move", "step" if abs(end - move.label) == 1 else "hop":
            yield f"[{verb}] [{ANIMAL[player]}] [{move.label}] [to {end}]"

    def move_format(self) -> str:
        return "the square to move from, counted from 0"

    def position_worth(self, value: Value) -> "ToadsAndFrogs | None":
        if value is closed(star=1):
            return ToadsAndFrogs("T.F")
        steps = value.as_fraction() if value.is_number else None
        if steps is None or steps.denominator > 1 or abs(steps) > LONGEST_STAND_IN:
            return None
        lone_toad = ToadsAndFrogs("T" + "." * int(abs(steps)))
        return lone_toad if steps >= 0 else -lone_toad

    def __neg__(self) -> "ToadsAndFrogs":
        return type(self)(self._strip[::-1].translate(MIRROR))

    def to_sketch(self) -> "Sketch":
        from cgtlib.rulesets.toads_and_frogs.picture import paint

        return paint(self)

    def __repr__(self) -> str:
        return f'ToadsAndFrogs("{self._strip}")'


def _read_strip(text: str) -> str:
    """Return a strip in `T`, `F` and `.` alone, however its squares and runs were written."""
    spaced = EMPTY.sub(".", text.upper().replace("…", "..."))
    strip = "".join(spaced.split())
    while len(strip) <= 9 * LONGEST and (power := POWER.search(strip)):
        count = int(power[2].strip("^{}").translate(str.maketrans(RAISED, "0123456789")))
        run = power[1].strip("()") * min(count, LONGEST + 1)
        strip = strip[: power.start()] + run + strip[power.end() :]
    if len(strip) > LONGEST:
        raise TooLarge(f"A strip has at most {LONGEST:,} squares.")
    if stranger := re.search(r"[^TF.]", strip):
        raise CgtError(
            f"Square {stranger.start()} (counting from 0) holds {stranger[0]!r}. "
            "Write T for a toad, F for a frog and a dot for an empty square."
        )
    if " " in spaced.strip() and "." not in strip:
        dotted = reprlib.repr(spaced.strip().replace(" ", "."))
        raise CgtError(
            f"A space may or may not be a square, so this could be {dotted} or "
            f"{reprlib.repr(strip)}. Write the one that you mean."
        )
    return strip


def hops(strip: str, player: Player) -> Iterator[tuple[int, int]]:
    """Yield the squares on which each of the player's moves starts and ends."""
    spend(len(strip) // 8)
    for start, animal in enumerate(strip):
        if animal == LETTER[player]:
            end = start + player.sign
            if 0 <= end < len(strip) and strip[end] == LETTER[player.opponent]:
                end += player.sign
            if 0 <= end < len(strip) and strip[end] == ".":
                yield start, end


def _after(strip: str, start: int, end: int) -> str:
    spend(2 + len(strip) // 32)
    squares = list(strip)
    squares[start], squares[end] = ".", strip[start]
    return "".join(squares)


@memoised
def _strip_value(strip: str) -> Value:
    if len(stretches := JAM.split(strip)) > 1:
        return reduce(add, [_strip_value(stretch) for stretch in stretches if stretch], ZERO)
    if "T" not in strip or "F" not in strip[strip.index("T") :]:
        # The families have passed each other, so each animal has the empty squares ahead of it.
        toads = sum(strip.count(".", i) for i, animal in enumerate(strip) if animal == "T")
        frogs = sum(strip.count(".", 0, i) for i, animal in enumerate(strip) if animal == "F")
        return closed(toads - frogs)
    left, right = (
        [_strip_value(_after(strip, start, end)) for start, end in hops(strip, player)]
        for player in (LEFT, RIGHT)
    )
    return from_options(left, right)
