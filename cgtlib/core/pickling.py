"""Pickling at any depth: a position becomes a flat list of steps, each using earlier ones."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from cgtlib.core.position import Position

Step = tuple[Callable[..., Any] | None, Any]


class Earlier(NamedTuple):
    """Stands for the result of an earlier step."""

    step: int


def flatten(position: Position) -> list[Step]:
    """Return steps that make `position`, with every shared part made once."""
    steps: list[Step] = []
    made: dict[Hashable, Earlier] = {}
    stack = [position]
    while stack:
        g = stack.pop()
        if g._ident in made:
            continue
        make, arguments = g._recipe() or (None, ())
        if missing := [part for part in _parts(arguments) if part._ident not in made]:
            stack += [g, *missing]
            continue
        made[g._ident] = Earlier(len(steps))
        steps.append((make, _swap(arguments, lambda part: made[part._ident]) if make else g))
    return steps


def rebuild(steps: list[Step]) -> Position:
    """Undo `flatten`. Stored pickles name this function, so it keeps its name and place."""
    made: list[Position] = []
    for make, arguments in steps:
        made.append(make(*_swap(arguments, lambda part: made[part.step])) if make else arguments)
    return made[-1]


def _parts(arguments: tuple[Any, ...]) -> Iterator[Position]:
    for argument in arguments:
        if type(argument) in (tuple, list):
            yield from _parts(argument)
        elif hasattr(argument, "_ident"):
            yield argument


def _swap(argument: Any, replacement: Callable[[Any], Any]) -> Any:
    if type(argument) in (tuple, list):
        return tuple(_swap(inner, replacement) for inner in argument)
    is_part = isinstance(argument, Earlier) or hasattr(argument, "_ident")
    return replacement(argument) if is_part else argument
