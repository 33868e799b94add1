"""The two players, the four outcomes, and the four ways that two positions compare."""

import re
from collections.abc import Callable, Iterator, Mapping
from enum import Enum, StrEnum
from typing import TypeVar

from cgtlib.core.errors import CgtError

Key = TypeVar("Key")
LONGEST_NAME = 16


class Player(Enum):
    """Lazuli (`LEFT`) likes positive values, and Ruby (`RIGHT`) negative ones.
    Their `.name` is "LEFT" or "RIGHT", and `str` gives what they are called.

    >>> print(LEFT, LEFT.opponent, RIGHT.sign)
    Lazuli Ruby -1
    """

    LEFT = 1
    RIGHT = -1

    def __init__(self, sign: int) -> None:
        self.sign = sign

    @property
    def opponent(self) -> "Player":
        return RIGHT if self is LEFT else LEFT

    def __eq__(self, other: object) -> bool:
        # A plain False would make `player == "Lazuli"` a rule for some other game, in silence.
        if isinstance(other, str) and _meant_by(other):
            raise CgtError(
                f"A player is never equal to the text {other!r}. Import LEFT from cgtlib, and "
                f"write `player is LEFT` for {LEFT} or `player is not LEFT` for {RIGHT}."
            )
        return self is other or NotImplemented

    def __hash__(self) -> int:
        # That of her name in the course, so that a set or dict of names compares it with her too.
        return hash("Lazuli" if self.sign > 0 else "Ruby")

    def __str__(self) -> str:
        return _called[self]

    def __repr__(self) -> str:
        return self._name_


LEFT, RIGHT = Player.LEFT, Player.RIGHT
PLAYER_NAMES = {LEFT: ("lazuli", "left", "blue", "l", "b"), RIGHT: ("ruby", "right", "red", "r")}
COURSE_NAMES = {LEFT: "Lazuli", RIGHT: "Ruby"}
# The library's sentences take a name from `str(player)` as they are made.
_called = dict(COURSE_NAMES)


def players(left: str | None = None, right: str | None = None) -> None:
    """Name the players in every message, board and figure from now on, or restore their names.

    The new names are read as answers, and so still are the course's.

    >>> players("Left", "Right")
    >>> print(LEFT, RIGHT)
    Left Right
    >>> players()
    >>> print(LEFT, RIGHT)
    Lazuli Ruby
    """
    if left is None and right is None:
        return _called.update(COURSE_NAMES)
    if not (isinstance(left, str) and isinstance(right, str)):
        raise CgtError('Give two names, as in players("Left", "Right"), or none for the usual.')
    names = {LEFT: " ".join(left.split()), RIGHT: " ".join(right.split())}
    if names[LEFT].casefold() == names[RIGHT].casefold():
        raise CgtError("The two players need different names.")
    for player, name in names.items():
        if not (re.fullmatch(f"[^{{|}}]{{1,{LONGEST_NAME}}}", name) and name.isprintable()):
            raise CgtError(f"A name has 1 to {LONGEST_NAME} letters, and no braces or bar.")
        taken = {*PLAYER_NAMES[player.opponent][1:3], *Outcome, "first", "second", "both"}
        if name.casefold() in taken:
            raise CgtError(f'"{name}" already means something else as an answer. Choose another.')
    _called.update(names)


def renamed(text: str, escaped: Callable[[str], str] = str) -> str:
    """Return an author's text, which has the course's names, with those that the players have."""
    called = {name: escaped(str(player)) for player, name in COURSE_NAMES.items()}
    return re.sub(rf"\b({'|'.join(called)})\b", lambda name: called[name[0]], text)


class Sayings(Mapping[Key, str]):
    """A table of sentences that name the players, and so are made afresh at each use."""

    def __init__(self, make: Callable[[], dict[Key, str]]) -> None:
        self._make = make

    def __getitem__(self, key: Key) -> str:
        return self._make()[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._make())

    def __len__(self) -> int:
        return len(self._make())


def player_named(name: object) -> Player:
    """Return the player whom a person means by a name, a side, a colour or an initial.

    >>> player_named(" Blue "), player_named("ruby"), player_named(LEFT)
    (LEFT, RIGHT, LEFT)
    """
    player = _meant_by(name) if isinstance(name, str) else name
    if not isinstance(player, Player):
        raise CgtError(f'The players are "{LEFT}" and "{RIGHT}", not {name!r}.')
    return player


def _meant_by(text: str) -> Player | None:
    called = [(player, (str(player).casefold(),)) for player in Player]
    for player, names in [*called, *PLAYER_NAMES.items()]:
        if text.strip().casefold() in names:
            return player
    return None


def checked_player(player: object) -> Player:
    """Return the argument, if it is a player and not merely the name of one."""
    if type(player) is not Player:
        raise CgtError(
            f"The player must be LEFT ({LEFT}) or RIGHT ({RIGHT}), imported from cgtlib."
        )
    return player


class Outcome(StrEnum):
    """Who wins with best play."""

    POSITIVE = "positive"  # Lazuli, whoever starts
    NEGATIVE = "negative"  # Ruby, whoever starts
    ZERO = "zero"  # whoever moves second
    FUZZY = "fuzzy"  # whoever moves first

    def __repr__(self) -> str:
        return self.value

    def __format__(self, spec: str) -> str:
        return rf"\text{{{self.value}}}" if spec == "latex" else format(self.value, spec)


WHO_WINS = Sayings(
    lambda: {
        Outcome.POSITIVE: f"{LEFT} wins, whoever starts",
        Outcome.NEGATIVE: f"{RIGHT} wins, whoever starts",
        Outcome.ZERO: "Whoever starts loses",
        Outcome.FUZZY: "Whoever starts wins",
    }
)


class Relation(StrEnum):
    """How G stands to H, which is the outcome of G − H."""

    GREATER = ">"
    LESS = "<"
    EQUAL = "="
    CONFUSED = "||"

    def __repr__(self) -> str:
        return repr(self.value)
