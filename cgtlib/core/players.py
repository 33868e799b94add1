"""The two players, the four outcomes, and the four ways that two positions compare."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from enum import Enum, StrEnum
from typing import Protocol, TypeVar

from cgtlib.core.errors import CgtError

Key = TypeVar("Key")
LONGEST_NAME = 16


class Watcher(Protocol):
    """Sees what a learner's rule does with a player, so that text mistaken for one is caught."""

    def compared(self, text: str) -> None: ...
    def hashed_as(self, name: str) -> str: ...


watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class _Name(str):
    """A player's `name`, "LEFT" or "RIGHT", which a rule may take for what she is called."""

    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        mistaken = {name for names in PLAYER_NAMES.values() for name in names if name[1:]}
        text = str(other) if isinstance(other, str) and not other.isupper() else ""
        if text.casefold() in mistaken and (watching := watcher.get()):
            watching.compared(text)
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return self.__eq__(other) is not True


class Player(Enum):
    """Lazuli (`LEFT`) likes positive values, and Ruby (`RIGHT`) negative ones.

    >>> print(LEFT, LEFT.opponent, RIGHT.sign)
    Lazuli Ruby -1
    """

    LEFT = 1
    RIGHT = -1

    def __init__(self, sign: int) -> None:
        self.sign = sign

    @property
    def name(self) -> str:
        return _Name(self._name_) if watcher.get() else self._name_

    @property
    def opponent(self) -> "Player":
        return RIGHT if self is LEFT else LEFT

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str) and (watching := watcher.get()):
            watching.compared(other)
        return self is other or NotImplemented

    def __hash__(self) -> int:
        watching = watcher.get()
        return hash(watching.hashed_as(self._name_) if watching else self._name_)

    def __str__(self) -> str:
        return _called[self]

    def __repr__(self) -> str:
        return self._name_


LEFT, RIGHT = Player.LEFT, Player.RIGHT
PLAYER_NAMES = {LEFT: ("lazuli", "left", "blue", "l", "b"), RIGHT: ("ruby", "right", "red", "r")}
COURSE_NAMES = {LEFT: "Lazuli", RIGHT: "Ruby"}
# Every sentence takes a name from `str(player)` as it is made, so no text is ever renamed.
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
    if isinstance(name, Player):
        return name
    called = [(player, (str(player).casefold(),)) for player in Player]
    for player, names in [*called, *PLAYER_NAMES.items()]:
        if isinstance(name, str) and name.strip().casefold() in names:
            return player
    raise CgtError(f'The players are "{LEFT}" and "{RIGHT}", not {name!r}.')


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
