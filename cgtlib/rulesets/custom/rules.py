"""Your own game: `@ruleset` turns a function that lists the next states into positions."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import partial, update_wrapper
from inspect import signature
from itertools import count, starmap
from typing import TYPE_CHECKING, Any, NoReturn, overload

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Move,
    Player,
    Position,
    brief,
    checked_player,
    identity,
    memoised,
    parts_of,
    spend,
)
from cgtlib.core.phrases import read_call, unquoted
from cgtlib.rulesets.custom.slips import checked_state, next_states, reads, written
from cgtlib.rulesets.custom.typed_moves import means_states

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

Rule = Callable[[Any, Player], Iterable[Any]]
Picture = Callable[[Any], Any] | None


@overload
def ruleset(
    rule: Rule, *, picture: Picture = None, grid: Picture = None, graph: Picture = None
) -> Ruleset: ...
@overload
def ruleset(
    *, picture: Picture = None, grid: Picture = None, graph: Picture = None
) -> Callable[[Rule], Ruleset]: ...
def ruleset(
    rule: Rule | None = None,
    *,
    picture: Picture = None,
    grid: Picture = None,
    graph: Picture = None,
) -> Any:
    """Turn `def rule(state, player)`, which yields the next states, into a maker of positions.

    A state is anything hashable, such as a number, a string or a tuple. A move that splits the
    game in two yields a sum of positions instead of a state. With `@ruleset(picture=f)`, boards
    and drawings show the text `f(state)`, which may have several lines. With `grid=f` they show the
    rows `f(state)` as a board, and with `graph=f` the graph `f(state)`. There a move is made by
    clicking, if the rule yields `Move(place, next_state)`, or `Move([place, place], next_state)`.

    >>> @ruleset
    ... def kayles(pins, player):
    ...     for hit in (1, 2):
    ...         for left in range(pins - hit + 1):
    ...             yield kayles(left) + kayles(pins - hit - left)
    >>> kayles(5), kayles(5).value
    (kayles(5), ∗4)
    """
    make = partial(Ruleset, picture=picture, grid=grid, graph=graph)
    return make if rule is None else make(rule)


class Ruleset:
    """What `@ruleset` makes of a rule. Call it with a state to get a position."""

    running = 0  # How many rules are in the middle of listing their moves.
    calls = 0  # How many positions have been made from outside any rule.
    text_letters = stand_in_noun = ""  # With `from_text`, it is a kind of answer.

    def __init__(
        self, rule: Rule, picture: Picture = None, grid: Picture = None, graph: Picture = None
    ) -> None:
        self.rule, self.picture, self.grid, self.graph = rule, picture, grid, graph
        self.name = getattr(rule, "__name__", "<").partition("<")[0] or "rule"
        try:
            signature(rule).bind("state", "player")
        except TypeError:
            raise CgtError(
                f"A rule takes two things: write `def {self.name}(state, player):`."
            ) from None
        if [picture, grid, graph].count(None) < 2:
            raise CgtError("A game has one picture: give only one of picture=, grid= and graph=.")
        update_wrapper(self, rule)
        self.text_format = f"a state of {self.name}, or a call such as {self.name}(state)"
        self.text_remark = f"Your answer was read as a state of {self.name}."
        self._edition, self._read, self._looked = object(), reads(rule), Ruleset.calls

    def __call__(self, *state: Hashable, **named: object) -> Custom:
        if len(state) != 1 or named:
            raise CgtError(
                f"{self.name}(state) takes the state alone, with no player. "
                f"Put several things in one tuple, as in {self.name}((3, 4))."
            )
        return Custom(self, self._current_edition(), checked_state(state[0], self.name))

    def __instancecheck__(self, g: object) -> bool:
        return isinstance(g, Custom) and g.rules is self

    def from_text(self, text: str) -> Custom:
        """Read a call or its state. What the rule cannot play as a literal is a state of text."""
        if re.match(rf"(?i){re.escape(self.name)}\s*\(", unquoted(text)):
            return read_call(text, self.name, self)
        with suppress(Exception):  # The rule is the author's, and may raise anything.
            g = read_call(f"{self.name}(({text}))", self.name, self)
            if g.state is not ...:
                g.options(LEFT), g.options(RIGHT)
                return g
        return self(unquoted(text))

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
    """A position of a game made with `@ruleset`. A move's label is its index or its clicks."""

    def __init__(self, rules: Ruleset, edition: object, state: Hashable) -> None:
        self.rules, self._edition, self._state = rules, edition, state
        self.first_state = state  # Where play began. Only the layout of a graph cares.

    @property
    def state(self) -> Hashable:
        """The state that this position was made from."""
        return self._state

    @property
    def key(self) -> Hashable:
        return self._edition, self._state

    def moves(self, player: Player) -> Iterator[Move]:
        options, given = _listed(self, checked_player(player))
        for move in given or starmap(Move, enumerate(options)):
            after = move.to
            if self.rules.graph and isinstance(after, Custom) and after.rules is self.rules:
                after = Custom(self.rules, after._edition, after.state)
                after.first_state = self.first_state
            yield Move(move.label, after, move.phrase)

    def clicks(self, player: Player) -> dict[Hashable, tuple[Hashable, ...]]:
        """Return the places to click for each move that the rule gave some, by its label."""
        return {move.label: move.clicks for move in _listed(self, player)[1] if move.clicks}

    def options(self, player: Player) -> tuple[Position, ...]:
        return _listed(self, checked_player(player))[0]

    @classmethod
    def from_text(cls, text: str) -> NoReturn:
        raise CgtError("A position of a @ruleset game is made by calling its rule, not from text.")

    def moves_meant(self, player: Player, text: str) -> list[Move]:
        """Read text as the state that a move leaves, and then as its label or phrase."""
        moves = list(self.moves(player))
        leading = {identity(m.to): m for m in reversed(moves) if self._is_typed(m.to, text)}
        labelled = super().moves_meant(player, text)
        for move in labelled:  # Two moves to one state are not two readings.
            leading.pop(identity(move.to), None)
        return [*reversed(leading.values()), *labelled]

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        label = written(move.label)
        yield from (label, label.replace("), (", ") to ("), label.replace(", ", " to "))

    def _is_typed(self, option: Position, text: str) -> bool:
        parts = parts_of(option)
        states = [g.state for g in parts if isinstance(g, Custom) and g.rules is self.rules]
        return len(states) == len(parts) and means_states(text, states, self.rules.name)

    def move_format(self) -> str:
        return f"the state to move to, written as this one is: {written(self._state)[:60]}"

    def __reduce_ex__(self, protocol: object) -> Any:
        return self.rules, (self._state,)

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.custom.picture import paint

        return paint(self)

    def __repr__(self) -> str:
        return f"{self.rules.name}({written(self._state)})"


class _Given(Move):
    """A move as a rule gave it, with the places that are clicked to make it."""

    __slots__ = ("clicks",)
    clicks: tuple[Hashable, ...]


@memoised
def _listed(g: Custom, player: Player) -> tuple[tuple[Position, ...], tuple[_Given, ...]]:
    """Return the different options and, if the rule labelled any of its moves, all the moves."""
    rules = g.rules
    options: dict[Hashable, Position] = {}
    labelled: list[_Given] = []
    unlabelled: dict[Hashable, Position] = {}
    Ruleset.running += 1
    try:
        for given in next_states(rules.rule, rules.name, g.state, player):
            spend(4)
            after = given.to if isinstance(given, Move) else given
            if not isinstance(after, Position):
                after = Custom(rules, g._edition, checked_state(after, rules.name))
            key = identity(after)
            after = options.setdefault(key, after)
            if isinstance(given, Move):
                labelled.append(_with_clicks(given, after, rules.name))
            else:
                unlabelled[key] = after
    finally:
        Ruleset.running -= 1
    return tuple(options.values()), _all_moves(g, labelled, unlabelled.values()) if labelled else ()


def _with_clicks(move: Move, after: Position, name: str) -> _Given:
    clicks = tuple(move.label) if isinstance(move.label, list) else (move.label,)
    try:
        hash(clicks)
    except TypeError:
        clicks = ()
    if not clicks:
        raise CgtError(
            f"{name} gave a Move the places {move.label!r}. Give one place, such as (0, 1), or a "
            "list of them, such as [(0, 1), (2, 1)]."
        )
    given = _Given(clicks if len(clicks) > 1 else clicks[0], after, move.phrase)
    given.clicks = clicks
    return given


def _all_moves(g: Custom, labelled: list[_Given], rest: Iterable[Position]) -> tuple[_Given, ...]:
    """Return the moves with each label once. Those with none get the numbers that are free."""
    moves: dict[Hashable, _Given] = {}
    for move in labelled:
        if (other := moves.setdefault(move.label, move)).to is not move.to:
            raise CgtError(
                f"In {brief(g)}, two moves are made by clicking {move.label!r}: one to "
                f"{brief(other.to)} and one to {brief(move.to)}. Give each its own places, with a "
                "list of them if one is not enough."
            )
    for after, label in zip(rest, (n for n in count() if n not in moves), strict=False):
        moves[label] = _Given(label, after)
        moves[label].clicks = ()
    return tuple(moves.values())
