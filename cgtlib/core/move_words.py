"""The one reader of moves in words. A game gives it `move_words` and `move_sayings`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import TYPE_CHECKING

from cgtlib.core.phrases import words

if TYPE_CHECKING:
    from cgtlib.core.players import Player
    from cgtlib.core.position import Move, Position

_TOKEN = r"(?<![\w)])-\d+|\d+(?:th)?|[^\W\d]+|[^\s()\[\]'\"“”‘’\u200b\ufeff]"
_DASH = r"(?<=[\d)\]])(?:-(?!>)| -(?![>\d]))"  # Between two numbers, and not a minus sign.
COUNTERS = {"counters?|stones?|away|a": "", "remove|subtract": "take", "leaving": "leave"}


def moves_said(g: Position, player: Player, text: str, moves: Iterable[Move]) -> list[Move]:
    """Return those of the moves that text says: by a saying, or else by a phrase cut short.

    A phrase may lose the words that every phrase has, since they tell no move from another.
    """

    @cache
    def tokens(phrase: str) -> tuple[str, ...]:
        phrase = unicodedata.normalize("NFKC", phrase).replace("−", "-")
        phrase = " ".join(re.findall(_TOKEN, words(re.sub(_DASH, " to ", phrase))))
        for pattern, word in g.move_words.items():
            phrase = " ".join(re.sub(rf"(?<!\S)(?:{pattern})(?!\S)", word, phrase).split())
        return tuple(phrase.split())

    def spellings(move: Move) -> Iterator[tuple[str, ...]]:
        yield tokens(move.phrase)
        for saying in g.move_sayings(player, move):
            pieces = enumerate(map(tokens, re.split(r"[\[\]]", saying)))
            for kept in product(*[(piece, ()) if i % 2 else (piece,) for i, piece in pieces]):
                yield sum(kept, ())

    if not (said := tokens(text)):
        return []
    moves = list(moves)
    if (found := [move for move in moves if said in spellings(move)]) or not moves:
        return found
    phrases = [tokens(move.phrase) for move in moves]
    shared = {word for word in set(phrases[0]).intersection(*phrases) if word.isalpha()}
    return [m for m, full in zip(moves, phrases, strict=True) if _is_short(said, full, shared)]


def _is_short(said: tuple[str, ...], phrase: tuple[str, ...], spare: set[str]) -> bool:
    """Return whether a phrase has lost only `spare` words, and has kept more than numbers."""
    rest = list(said)
    for word in phrase:
        if rest[:1] == [word]:
            del rest[0]
        elif word not in spare:
            return False
    return not rest and any(word.isalpha() and word not in ("to", "from", "at") for word in said)
