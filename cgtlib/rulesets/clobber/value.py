"""The value of a Clobber board, found group by group on the bitboards of `rulesets.grid`."""

from collections.abc import Iterator

from cgtlib.core import ZERO, Value, add, forgettable, from_options, memoised, spend
from cgtlib.rulesets.grid import beside, region_of, shared_by_symmetry

# A board is filed with its empty low bits divided out, so that the same stones anywhere else find
# the same entry without the cost of looking for symmetries.
_known: dict[tuple[int, int, int], Value] = forgettable({})


def board_value(stride: int, blue: int, red: int) -> Value:
    """Return the value of a board, which is the sum of the values of its groups of stones."""
    if not blue & beside(red, stride):
        return ZERO
    stones = blue | red
    lowest = stones & -stones
    key = stride, blue // lowest, red // lowest
    value = _known.get(key)
    if value is None:
        group = region_of(stones, stride)
        if group == stones:
            value = _group_value(stride, blue, red)
        else:
            value = board_value(stride, blue & group, red & group)
            while stones := stones ^ group:
                group = region_of(stones, stride)
                part = board_value(stride, blue & group, red & group)
                if part is not ZERO:
                    value = part if value is ZERO else add(value, part)
        _known[key] = value
    return value


@shared_by_symmetry
@memoised
def _group_value(stride: int, blue: int, red: int) -> Value:
    left = [board_value(stride, own, other) for own, other in _captures(stride, blue, red)]
    right = [board_value(stride, other, own) for own, other in _captures(stride, red, blue)]
    return from_options(left, right)


def _captures(stride: int, own: int, other: int) -> Iterator[tuple[int, int]]:
    """Yield the mover's stones and her opponent's after each of her moves."""
    cost = 1 + (own | other).bit_length() // 32
    for step in 1, stride:
        pairs = own & other >> step | other & own >> step  # The first squares of unlike neighbours.
        while pairs:
            first = pairs & -pairs
            pairs ^= first
            both = first | first << step
            spend(cost)
            yield own ^ both, other & ~both
