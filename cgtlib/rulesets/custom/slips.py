"""The slips that are easy to make in a rule of one's own, each with a sentence that mends it."""

import reprlib
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from sys import getsizeof
from types import CodeType, FunctionType
from typing import Any

from cgtlib.core import CgtError, Move, Player, Position, TooLarge, spend

LARGEST_STATE = 250_000  # bytes
DEEPEST_STATE = 50  # tuples within tuples

_UNHASHABLE: dict[type, str] = {
    list: "a tuple, such as (3, 4) or tuple(row)",
    set: "a frozenset, such as frozenset({3, 4})",
    dict: "a tuple of its items, such as tuple(sorted(d.items()))",
}


def written(state: object) -> str:
    """Return a state as Python writes it, but with sets in an order that never varies."""
    if type(state) is frozenset and state:
        return f"frozenset({{{', '.join(sorted(map(written, state)))}}})"
    if type(state) is tuple:
        return f"({', '.join(map(written, state))}{',' * (len(state) == 1)})"
    return repr(state)


def checked_state(state: Any, name: str) -> Hashable:
    """Return a state that can be remembered, and charge the budget for its size."""
    size, level = 0, [state]
    for _ in range(DEEPEST_STATE):
        size += sum(map(getsizeof, level))
        if not level or size > LARGEST_STATE:
            break
        for thing in level:
            if type(thing).__hash__ is None or isinstance(thing, Position):
                raise CgtError(_unhashable(thing, name, whole=thing is state))
        level = [item for thing in level if isinstance(thing, tuple | frozenset) for item in thing]
    if level:
        raise TooLarge(
            f"A state of {name} has grown too large to keep. Does the game ever end? "
            "Each move should leave less to play for."
        )
    spend(size // 200)
    return state  # type: ignore[no-any-return]


def _unhashable(thing: object, name: str, whole: bool) -> str:
    if isinstance(thing, Position):
        return (
            f"A state of {name} is plain data, and cannot {'be' if whole else 'hold'} a position. "
            f"To split a game in two, yield a sum, as in `yield {name}(a) + {name}(b)`."
        )
    instead = _UNHASHABLE.get(type(thing), "a number, a string or a tuple")
    return (
        f"A state of {name} cannot {'be' if whole else 'hold'} the {type(thing).__name__} "
        f"{reprlib.repr(thing)}, because that could change after it is remembered. Use {instead}."
    )


def next_states(rule: Callable[..., Any], name: str, state: Any, player: Player) -> Iterator[Any]:
    """Yield what a rule offers `player`. If the rule goes wrong, say in which state."""

    def where() -> str:
        return f"In the state {written(state)[:80]}, with {player} to move, {name}"

    try:
        found = rule(state, player)
        if found is None:
            raise CgtError(
                f"{where()} returned nothing. Give each next state with `yield`, "
                "or return a list of them, which is [] when there is no move."
            )
        if _is_one_state(found, state):
            raise CgtError(
                f"{where()} returned the one state {reprlib.repr(found)}. "
                "Write `yield` in place of `return`, once for each next state."
            )
        yield from sorted(found, key=written) if isinstance(found, set | frozenset) else found
    except (CgtError, RecursionError):
        raise
    except Exception as error:
        raise CgtError(f"{where()} raised {type(error).__name__}: {error}") from error


def _is_one_state(found: object, state: object) -> bool:
    """Return whether a rule's result looks like a state itself, and not a collection of them."""
    if isinstance(found, tuple | frozenset) and isinstance(state, type(found)):
        return bool(found) and not any(
            isinstance(item, type(found) | Position | Move) for item in found
        )
    return isinstance(found, str) or not isinstance(found, Iterable)


def reads(rule: Callable[..., Any]) -> dict[Hashable, object]:
    """Return the outside variables that a rule and its helpers read, keyed by name and identity.

    The result keeps them alive, so two results have the same keys only if nothing has changed.
    """
    found: dict[Hashable, object] = {}
    waiting = [rule]
    for function in waiting:
        if not isinstance(function, FunctionType):
            continue
        for name, thing in _outside(function):
            items = _contents(thing)
            key = name, id(thing), tuple(map(id, items))
            helper = getattr(thing, "__wrapped__", thing) if callable(thing) else None
            if key not in found and getattr(helper, "__globals__", None) is function.__globals__:
                waiting.append(helper)  # type: ignore[arg-type]
            found[key] = thing, items
    return found


def _outside(function: FunctionType) -> Iterator[tuple[str, object]]:
    codes = [function.__code__]
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        yield from (
            (n, function.__globals__[n]) for n in code.co_names if n in function.__globals__
        )
    for name, cell in zip(codes[0].co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # The rule's own name has no value until it is defined.
            yield name, cell.cell_contents


def _contents(thing: object) -> list[object]:
    if isinstance(thing, dict):
        return [*thing, *thing.values()]
    return [*thing] if isinstance(thing, list | set) else []
