"""A small search for a position that meets some conditions."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations, combinations_with_replacement, islice, product

from cgtlib.core import CgtError, Form, Position, Value, game

MOST_TEXTS = 2500  # Of one length.


def example(
    kind: type[Position] | None, worth: Value | None, will_do: Callable[[Position], bool]
) -> Position | None:
    """Return a small position of this game, or in notation, that will do, if one is found.

    >>> example(None, None, lambda g: g.value.is_number and 0 < g < 1)
    {0|1}
    """
    for g in _typed(kind, worth) if kind else _forms(worth):
        with suppress(CgtError):  # A condition need not make sense of every position.
            if will_do(g):
                return g
    return None


def _forms(worth: Value | None) -> Iterator[Position]:
    if worth is not None:
        yield worth
        yield Form([*worth.left, (worth - 2).value], worth.right)
    numbers = [game(n) for n in (0, 1, -1, 2, -2, 3, -3, 4, 5)]
    leaves = [*numbers, game("*"), game("1/2")]
    yield from leaves[:5]
    sides = [side for size in (1, 0, 2) for side in combinations(leaves[:3], size)]
    yield from (Form(left, right) for left, right in product(sides, repeat=2))
    yield from (Form([a], [b]) for a, b in product(leaves, repeat=2))
    for a, b, c in product(numbers, repeat=3):
        yield from (Form([Form([a], [b])], [c]), Form([a], [Form([b], [c])]))


def _typed(kind: type[Position], worth: Value | None) -> Iterator[Position]:
    """Yield what short texts spell: in two of the game's letters, as sums, and in more."""
    typed = re.findall('"(.+?)"', kind.text_format)
    letters = kind.text_letters or "".join(dict.fromkeys("".join(typed).replace(" ", "")))
    first = list(islice(_spelt(kind, letters[:2]), 14))
    if first and worth is not None and (plain := first[0].position_worth(worth)) is not None:
        yield plain
    yield from _spelt(kind, letters[:2])
    yield from (g + h for g, h in combinations_with_replacement(first, 2))
    yield from (g + h + k for g, h, k in combinations_with_replacement(first[:6], 3))
    yield from _spelt(kind, letters[:4])


def _spelt(kind: type[Position], letters: str) -> Iterator[Position]:
    for length in range(1, 10):
        if 0 < len(letters) ** length <= MOST_TEXTS:
            for text in product(letters, repeat=length):
                with suppress(CgtError):
                    yield kind.from_text("".join(text))
