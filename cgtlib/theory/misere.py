"""Misère play, in which whoever moves last loses."""

from itertools import count

from cgtlib.core import (
    LEFT,
    RIGHT,
    ZERO,
    GameLike,
    Outcome,
    Player,
    Position,
    Value,
    forgettable,
    game,
    memoised,
    searching,
    spend,
)
from cgtlib.theory.impartial import heap_size, nim_sum

# A sum is searched as the sorted numbers of its pieces, so that their order does not count.
Pieces = tuple[int, ...]
_pieces: dict[int, Position] = forgettable({})
_heaps: dict[int, int] = forgettable({})  # the sizes of the pieces that are Nim heaps
_numbers = count()


@searching()
def misere_outcome(g: GameLike) -> Outcome:
    """Return who wins `g` if whoever cannot move *wins*.

    Equal positions can differ here, so the form is searched as it stands, and no value is used.

    >>> misere_outcome(0), misere_outcome("*"), misere_outcome("* + *"), misere_outcome("*2 + *2")
    (fuzzy, zero, fuzzy, zero)
    """
    position = _pieces_of(game(g))
    lazuli, ruby = _wins_first(position, LEFT), _wins_first(position, RIGHT)
    if lazuli == ruby:
        return Outcome.FUZZY if lazuli else Outcome.ZERO
    return Outcome.POSITIVE if lazuli else Outcome.NEGATIVE


def _pieces_of(g: Position) -> Pieces:
    return tuple(sorted([_number(piece) for piece in g._unlabelled_parts() if piece is not ZERO]))


@memoised
def _number(piece: Position) -> int:
    _pieces[number := next(_numbers)] = piece
    if isinstance(piece, Value) and (size := heap_size(piece)) is not None:
        _heaps[number] = size
    return number


@memoised
def _leavings(piece: int, player: Player) -> list[Pieces]:
    return list(dict.fromkeys([_pieces_of(option) for option in _pieces[piece].options(player)]))


@memoised
def _wins_first(pieces: Pieces, player: Player) -> bool:
    if all(piece in _heaps for piece in pieces):  # Bouton: as in Nim, unless no heap is above 1.
        heaps = [_heaps[piece] for piece in pieces]
        return nim_sum(*heaps) != (max(heaps, default=0) <= 1)
    stuck = True
    for piece in dict.fromkeys(pieces):
        others = list(pieces)
        others.remove(piece)
        for left in _leavings(piece, player):
            spend(1 + len(pieces) // 8)
            stuck = False
            if not _wins_first(tuple(sorted([*others, *left])), player.opponent):
                return True
    return stuck
