"""The way to canonical form, one deletion or bypass at a time, each with its reason."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from html import escape
from math import prod
from typing import Any, Literal, NamedTuple

from cgtlib.core import (
    LEFT,
    RIGHT,
    Form,
    GameLike,
    Player,
    Position,
    Sum,
    Value,
    as_good_for,
    braces,
    brief,
    game,
    identical,
    identity,
    memoised,
    searching,
    spend,
)
from cgtlib.theory.adding import Shortcut, add_up

Path = tuple[tuple[Player, int], ...]  # From the root: whose option, and which of hers.
MOST_SHOWN = 40
LINE = 40  # The characters in which a sum must fit, written out, to be simplified that way.
AT_LEAST_AS_GOOD = {LEFT: "≥", RIGHT: "≤"}


class Flaw(NamedTuple):
    """An option of `form` that keeps it from being canonical.

    The `witness` is the option that dominates it, or the answer that reverses it.
    """

    form: Position
    player: Player
    place: int
    kind: Literal["dominated", "reversible"]
    witness: Position

    @property
    def option(self) -> Position:
        return self.form.options(self.player)[self.place]

    @property
    def comparison(self) -> tuple[Position, str, Position]:
        """The fact that justifies the step, as (g, "≥" or "≤", h)."""
        if self.kind == "dominated":
            return self.witness, AT_LEAST_AS_GOOD[self.player], self.option
        return self.witness, AT_LEAST_AS_GOOD[self.player.opponent], self.form

    @property
    def replacements(self) -> tuple[Position, ...]:
        """The options that take this one's place."""
        return self.witness.options(self.player) if self.kind == "reversible" else ()

    def mended(self) -> Position:
        """Return the form with the option deleted or bypassed."""
        sides = {player: list(self.form.options(player)) for player in (LEFT, RIGHT)}
        sides[self.player][self.place : self.place + 1] = self.replacements
        return Form(_distinct(sides[LEFT]), _distinct(sides[RIGHT]))


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    """One deletion or bypass. `path` leads from `before` to the option in question."""

    before: Position
    after: Position
    path: Path
    flaw: Flaw

    @property
    def reason(self) -> str:
        """Why the step keeps the value, in words."""
        flaw, player = self.flaw, self.flaw.player
        witness, sign, other = flaw.comparison
        fact = f"{_text(witness)} {sign} {_text(other)}"
        said = f"{player}'s move to {_text(flaw.option)} is {flaw.kind}, because "
        if flaw.kind == "dominated":
            said += f"{_text(witness)} is at least as good for her ({fact})."
        else:
            said += f"{player.opponent} can answer it by moving to {_text(witness)}, and {fact}. "
            new = ", ".join(map(_text, flaw.replacements[:6])) + ", …" * bool(flaw.replacements[6:])
            said += (
                f"It gives way to {player}'s options from there: {new}."
                if new
                else f"{player} has no move from there, so nothing takes its place."
            )
        if len(self.path) == 1:
            return said
        said = f"Inside {_text(flaw.form)}, {said}"
        if isinstance(name := _named(mended := flaw.mended()), Value):
            said += f" That leaves {opened(mended)}, which is {_text(name)}."
        return said

    def __repr__(self) -> str:
        return f"{opened(self.before)} = {opened(self.after)}. {self.reason}"


class Derivation(tuple[Step, ...]):
    """The steps from the form `start` to the canonical form `end`. It shows as a table.

    If theorems about sums were used first, `shortcuts` lead from the `given` position to `start`.
    """

    start: Position
    given: Position
    shortcuts: tuple[Shortcut, ...] = ()

    @property
    def end(self) -> Position:
        return self[-1].after if self else self.start

    @property
    def conclusion(self) -> str:
        """A sentence to say that the last form is canonical, and what it is called."""
        name = _text(self.end.value)
        if self.shortcuts and not self:
            return f"So the value is {name}, and no more is needed to make it canonical."
        return (
            f"Nothing is {'left ' if self else 'there '}to delete or bypass, so "
            f"{opened(self.end)} is {'' if self else 'already '}canonical."
        ) + ("" if name.startswith("{") else f" Its name is {name}.")

    def _rows(self) -> list[tuple[str, str, str]]:
        """Return each line's sign, form and reason, without the middle of a long derivation."""
        half, hidden = MOST_SHOWN // 2, len(self) - MOST_SHOWN
        shown = self[:half] + self[-half:] if hidden > 1 else self
        rows = [("=", opened(step.after), step.reason) for step in shown]
        if hidden > 1:
            rows.insert(half, ("", "…", f"{hidden:,} more steps. Loop over the steps to see all."))
        if not self.shortcuts:
            return [("", opened(self.start), ""), *rows]
        lines = [
            ("=", brief(result, 160).replace("+ ±", "± "), why) for result, why in self.shortcuts
        ]
        return [("", brief(self.given, limit=160), ""), *lines, *rows]

    def __repr__(self) -> str:
        lines = [
            f"{sign:1} {form}" + (why and f"\n      {why}") for sign, form, why in self._rows()
        ]
        return "\n".join([*lines, self.conclusion])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_html_(self) -> str:
        cell = '<td style="text-align: left; vertical-align: top; {}">{}</td>'.format
        rows = "".join(
            f"<tr>{cell('', sign)}{cell('font-weight: bold; min-width: 12em', escape(form))}"
            f"{cell('max-width: 48em', escape(why))}</tr>"
            for sign, form, why in self._rows()
        )
        return (
            f'<table style="font-size: inherit; margin-left: 0; table-layout: auto">{rows}</table>'
            f"<p>{escape(self.conclusion)}</p>"
        )


@searching()
def simplify(g: GameLike) -> Derivation:
    """Return the steps that take `g` to its canonical form, as a sequence.

    Inner options come first, and deleting comes before bypassing. Each step has the whole position
    `before` and `after` it, and a `reason`. A form that occurs in several places is mended in all
    of them at once. For the result alone, `g.value` is much faster.

    A sum is expanded only if it then fits on a line. A larger one is first added up by the
    theorems, in lines that are shown but are not steps: they are the result's `shortcuts`.

    >>> simplify("{0 | 1/2, 1}")
      {0 | 1/2, 1}
    = {0|1/2}
          Ruby's move to 1 is dominated, because 1/2 is at least as good for her (1/2 ≤ 1).
    Nothing is left to delete or bypass, so {0|1/2} is canonical. Its name is 1/4.
    """
    given = game(g)
    shortcuts = _shortcuts(given)
    start = whole = _written_out(shortcuts[-1].result if shortcuts else given)
    steps = []
    while found := _innermost_flaw(whole):
        path, flaw = found
        after = _replaced(whole, flaw.form, _named(flaw.mended()))
        steps.append(Step(whole, after, path, flaw))
        whole = after
    derivation = Derivation(steps)
    derivation.given, derivation.shortcuts, derivation.start = given, shortcuts, start
    return derivation


def _shortcuts(g: Position) -> tuple[Shortcut, ...]:
    if isinstance(g, Sum) and _is_long(g):
        return tuple(add_up(g.parts))
    if identity(added := _added_inside(g)) != identity(g):
        return (Shortcut(added, "An option that is a sum may be replaced by its value."),)
    return ()


def _is_long(g: Sum) -> bool:
    # The first test spares us from writing out a sum that has no hope of fitting.
    if prod(part.height + 1 for part in g.parts) > LINE // 2:
        return len(g.parts) > 1
    return len(g.parts) > 1 and len(opened(_written_out(g))) > LINE


@memoised
def _added_inside(g: Position) -> Position:
    """Return a form with each long sum in it replaced by its value."""
    if isinstance(g, Form):
        return Form(map(_added_inside, g.left), map(_added_inside, g.right))
    return g.value if isinstance(g, Sum) and _is_long(g) else g


@memoised
def _own_flaw(g: Position) -> Flaw | None:
    """Return a dominated option of `g`, or failing that a reversible one, if there is one."""
    for player in (LEFT, RIGHT):
        options = g.options(player)
        for place, option in reversed(list(enumerate(options))):  # Of equals, the first stays.
            for other in options[:place] + options[place + 1 :]:
                if _as_good(player, other, option):
                    return Flaw(g, player, place, "dominated", other)
    for player in (LEFT, RIGHT):
        for place, option in enumerate(g.options(player)):
            for answer in option.options(player.opponent):
                if _as_good(player.opponent, answer, g):
                    return Flaw(g, player, place, "reversible", answer)
    return None


def _as_good(player: Player, g: Position, h: Position) -> bool:
    spend(1)
    return as_good_for(player, g.value, h.value)


@memoised
def _innermost_flaw(g: Position) -> tuple[Path, Flaw] | None:
    if isinstance(g, Value):
        return None
    for player in (LEFT, RIGHT):
        for place, option in enumerate(g.options(player)):
            if found := _innermost_flaw(option):
                return ((player, place), *found[0]), found[1]
    flaw = _own_flaw(g)
    return flaw and (((flaw.player, flaw.place),), flaw)


@memoised
def _written_out(g: Position) -> Position:
    """Return the form that is identical to `g`, in braces and names all the way down."""
    if isinstance(g, Value):
        return g
    left, right = (_distinct([_written_out(o) for o in side]) for side in (g.left, g.right))
    return _named(Form(left, right))


@memoised
def _replaced(g: Position, old: Position, new: Position) -> Position:
    if identity(g) == identity(old):
        return new
    if not _innermost_flaw(g):
        return g
    left, right = (_distinct([_replaced(o, old, new) for o in side]) for side in (g.left, g.right))
    return _named(Form(left, right))


def _distinct(options: list[Position]) -> list[Position]:
    """Return the options without repeats, however they are spelt: options are sets."""
    spend(4 * len(options))
    kept, equals = [], defaultdict[Value, list[Position]](list)
    for option in options:
        if not any(identical(option, other) for other in equals[option.value]):
            equals[option.value].append(option)
            kept.append(option)
    return kept


def _named(g: Position) -> Position:
    """Return the canonical form of a number or nimber by its name, and any other form as it is."""
    match g.value.closed:
        case (_, 0, 0) | (0, 0, _) if not _innermost_flaw(g):
            return g.value
    return g


def _text(g: Position) -> str:
    return brief(g, limit=80)


def opened(g: Position) -> str:
    """Return `g` in braces, even if it has a name."""
    return braces(g) if isinstance(g, Value) else brief(g, limit=160)
