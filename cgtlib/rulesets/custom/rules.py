"""Your own game: `@ruleset` turns a function that lists the next states into positions."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial, update_wrapper
from typing import TYPE_CHECKING, Any, NoReturn, overload

from cgtlib.core import CgtError, Move, Player, Position, checked_player, memoised, spend
from cgtlib.rulesets.custom.slips import (
    checked_state,
    next_states,
    reads,
    takes,
    text_compared_with_player,
    written,
)

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

__all__ = ["ruleset"]

Rule = Callable[[Any, Player], Iterable[Any]]
Picture = Callable[[Any], object]


@overload
def ruleset(rule: Rule, *, picture: Picture | None = None) -> Ruleset: ...
@overload
def ruleset(*, picture: Picture | None = None) -> Callable[[Rule], Ruleset]: ...
def ruleset(rule: Rule | None = None, *, picture: Picture | None = None) -> Any:
    """Turn `def rule(state, player)`, which yields the next states, into a maker of positions.

    A state is anything hashable, such as a number, a string or a tuple. A move that splits the
    game in two yields a sum of positions instead of a state. With `@ruleset(picture=f)`, boards
    and drawings show the text `f(state)`, which may have several lines.

    >>> @ruleset
    ... def kayles(pins, player):
    ...     for hit in (1, 2):
    ...         for left in range(pins - hit + 1):
    ...             yield kayles(left) + kayles(pins - hit - left)
    >>> kayles(5), kayles(5).value
    (kayles(5), ∗4)
    """
    return partial(Ruleset, picture=picture) if rule is None else Ruleset(rule, picture)


class Ruleset:
    """What `@ruleset` makes of a rule. Call it with a state to get a position."""

    running = 0  # How many rules are in the middle of listing their moves.
    calls = 0  # How many positions have been made from outside any rule.

    def __init__(self, rule: Rule, picture: Picture | None = None) -> None:
        if not callable(rule) or isinstance(rule, Ruleset):
            raise CgtError("Write @ruleset once, on the line above `def rule(state, player):`.")
        self.rule, self.picture = rule, picture
        self.name = getattr(rule, "__name__", "<").partition("<")[0] or "rule"
        if not takes(rule, 2):
            raise CgtError(f"A rule takes two things: write `def {self.name}(state, player):`.")
        if (text := text_compared_with_player(rule)) is not None:
            raise CgtError(
                f"A player is never equal to the text {text!r}. Import LEFT from cgtlib, and "
                "write `player is LEFT` for Lazuli or `player is not LEFT` for Ruby."
            )
        if picture is not None and not takes(picture, 1):
            raise CgtError("picture= is a function that takes a state and returns text to show.")
        update_wrapper(self, rule)
        self._edition, self._read, self._looked = object(), reads(rule), Ruleset.calls

    def __call__(self, *state: Hashable, **named: object) -> Custom:
        if len(state) != 1 or named:
            raise CgtError(
                f"{self.name}(state) takes the state alone, with no player. "
                f"Put several things in one tuple, as in {self.name}((3, 4))."
            )
        return Custom(self, self._current_edition(), checked_state(state[0], self.name))

    def _current_edition(self) -> object:
        """Cached values belong to an edition, which ends when anything the rule reads changes."""
        Ruleset.calls += not Ruleset.running
        if self._looked != Ruleset.calls:
            self._looked, read = Ruleset.calls, reads(self.rule)
            if read.keys() != self._read.keys():
                self._edition, self._read = object(), read
        return self._edition

    @property
    def value(self) -> NoReturn:
        raise AttributeError(f"{self.name} is a whole game. Ask for {self.name}(state).value.")

    def __reduce__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<the ruleset {self.name}: {self.name}(state) is a position>"


class Custom(Position):
    """A position of a game made with `@ruleset`. A move's label is its index."""

    def __init__(self, rules: Ruleset, edition: object, state: Hashable) -> None:
        self.rules, self._edition, self._state = rules, edition, state

    @property
    def state(self) -> Hashable:
        """The state that this position was made from."""
        return self._state

    @property
    def key(self) -> Hashable:
        return self._edition, self._state

    def moves(self, player: Player) -> Iterator[Move]:
        return (Move(index, option) for index, option in enumerate(self.options(player)))

    def options(self, player: Player) -> tuple[Position, ...]:
        return _options(self, checked_player(player))

    def __reduce_ex__(self, protocol: object) -> Any:
        return self.rules, (self._state,)

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.custom.picture import paint

        return paint(self)

    def __repr__(self) -> str:
        return f"{self.rules.name}({written(self._state)})"


@memoised
def _options(g: Custom, player: Player) -> tuple[Position, ...]:
    options: dict[Hashable, Position] = {}
    Ruleset.running += 1
    try:
        for after in next_states(g.rules.rule, g.rules.name, g.state, player):
            spend(4)
            if not isinstance(after, Position):
                after = Custom(g.rules, g._edition, checked_state(after, g.rules.name))
            options.setdefault(after._ident, after)
    finally:
        Ruleset.running -= 1
    return tuple(options.values())
