"""The value of an Amazons board, found room by room on the bitboards of `rulesets.grid`."""

from functools import lru_cache

from cgtlib.core import (
    ZERO,
    Appraisal,
    Value,
    add,
    forgettable,
    from_options,
    memoised,
    negate,
    spend,
)
from cgtlib.rulesets.grid import shared_by_symmetry

_REMEMBERED = 50_000  # Many boards share their walls, or the lines from a square.
_known: dict[tuple[int, int, int, int], Value] = forgettable({})


def rooms_of(stride: int, amazons: int, free: int) -> list[int]:
    """Return each room with an amazon and a free square. Squares that share a corner are joined."""
    return [room for room in _rooms(stride, amazons | free) if room & amazons and room & free]


@lru_cache(maxsize=_REMEMBERED)
def _rooms(stride: int, squares: int) -> list[int]:
    rooms = []
    while squares:
        room, before = squares & -squares, 0
        while room != before:
            room, before = squares & _around(stride, room), room
        squares ^= room
        rooms.append(room)
    return rooms


def appraisal(stride: int, blue: int, red: int, free: int) -> Appraisal:
    """Guess that each square goes to whoever is nearer. Nobody gets more than her rooms hold."""
    spend(8 + free.bit_length() // 16)
    lead, unclaimed, floor = 0, free, blue | red | free
    while (wider := [_around(stride, own) & floor for own in (blue, red)]) != [blue, red]:
        blue, red = wider
        lead += (blue & unclaimed).bit_count() - (red & unclaimed).bit_count()
        unclaimed &= ~(blue | red)
    return -(red & free).bit_count(), lead, (blue & free).bit_count()


def _around(stride: int, squares: int) -> int:
    wide = squares | squares << 1 | squares >> 1
    return wide | wide << stride | wide >> stride


def board_value(stride: int, blue: int, red: int, free: int) -> Value:
    """Return the value of a board, which is the sum of the values of its rooms."""
    value = _known.get(key := (stride, blue, red, free))
    if value is None:
        spend(4)
        value = ZERO
        for room in _rooms(stride, blue | red | free):
            if not (room & free and room & ~free):
                continue
            if room == blue | red | free:
                value = _room_value(stride, blue, red, free)
            else:
                part = board_value(stride, blue & room, red & room, free & room)
                value = part if value is ZERO else add(value, part)
        _known[key], _known[stride, red, blue, free] = value, negate(value)
    return value


@shared_by_symmetry
@memoised
def _room_value(stride: int, blue: int, red: int, free: int) -> Value:
    left = [board_value(stride, own, red, rest) for own, rest in _moves(stride, blue, free)]
    right = [board_value(stride, blue, own, rest) for own, rest in _moves(stride, red, free)]
    return from_options(left, right)


def _moves(stride: int, own: int, free: int) -> list[tuple[int, int]]:
    """Return the mover's amazons and the free squares after each of her moves."""
    waiting, moves = own, []
    while waiting:
        start = waiting & -waiting
        waiting ^= start
        for end in _seen_from(stride, start, free):
            moved, vacant = own ^ start ^ end, free ^ start ^ end
            arrows = _seen_from(stride, end, vacant)
            spend(1 + len(arrows) * (1 + free.bit_length() // 64) // 2)
            for arrow in arrows:
                moves.append((moved, vacant ^ arrow))
    return moves


@lru_cache(maxsize=_REMEMBERED)
def _seen_from(stride: int, start: int, free: int) -> list[int]:
    seen = []
    for step in 1, stride - 1, stride, stride + 1:
        square = start
        while (square := square << step) & free:
            seen.append(square)
        square = start
        while (square := square >> step) & free:
            seen.append(square)
    return seen
