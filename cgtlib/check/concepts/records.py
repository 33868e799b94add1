"""The records that a topic's file is made of."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cgtlib.check.refutations import Refutation
from cgtlib.check.solutions.lines import Lines
from cgtlib.core import Position

Given = tuple[Any, ...]


class Attempt(NamedTuple):
    """A wrong answer, as it was read, with what the question gave and what is true.

    `kind` is the name of the check. `about` is the function that it asks about, and `topic` is
    that function's name.
    """

    kind: str
    given: tuple[Any, ...]
    answer: Any
    truth: Any
    topic: str = ""
    about: Any = None

    @property
    def g(self) -> Any:
        """The first thing that the question gave, which is usually a position."""
        return self.given[0] if self.given else None


Trap = Callable[[Attempt], str | None]


class Scope(NamedTuple):
    """A trap, the checks that it watches, and a test that each of their positions must pass.

    It speaks in every lesson that asks such a question, so it must use no word that the first of
    them has not reached.
    """

    trap: Trap
    kinds: tuple[str, ...]
    of: Callable[[Position], bool] | None = None

    def covers(self, attempt: Attempt) -> bool:
        positions = (g for g in attempt.given if isinstance(g, Position))
        return attempt.kind in self.kinds and (self.of is None or all(map(self.of, positions)))


class Concept(NamedTuple):
    """All that is known of the result of one function, or of an attribute given by name."""

    about: Any = None
    called: str = "the answer"
    # The worked solution, from the reader and the arguments.
    steps: Callable[..., Lines] = lambda *_: iter(())
    # From the arguments, a wrong answer and the truth: where it fails, with the truth kept back.
    fails: Callable[[Given, Any, Any], str] = lambda *_: ""
    refute: Callable[[Given, Any, Any], Refutation | None] = lambda *_: None
    draw: Callable[[Given, Any], Any] | None = None  # A figure of a wrong answer.
    traps: tuple[Trap, ...] = ()
    is_heap: bool = False  # ∗n may be written for n.
    is_count: bool = False  # It is one of 0, 1, 2 and so on.
    of: Callable[[Position], bool] | None = None  # A test of the first argument, if not all count.
