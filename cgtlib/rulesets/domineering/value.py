"""The value of a Domineering board, found region by region on bitboards.

A board is the bitboard of its free squares, as `rulesets.grid` describes. A shift by 1 finds every
flat domino at once, and a shift by the stride every upright one.
"""

from collections import defaultdict

from cgtlib.core import ZERO, Value, add, closed, forgettable, from_options, memoised, negate, spend
from cgtlib.rulesets.grid import region_of

# For each stride, the values found so far. A board is filed with its empty low bits divided out,
# so that the same shape anywhere else finds the same entry.
_known: dict[int, dict[int, Value]] = forgettable(defaultdict(dict))


def board_value(free: int, stride: int) -> Value:
    """Return the value of a board, which is the sum of the values of its regions."""
    # A square with no free neighbour is of no use to anyone.
    free &= free << 1 | free >> 1 | free << stride | free >> stride
    if not free:
        return ZERO
    known, shape = _known[stride], free // (free & -free)
    value = known.get(shape)
    if value is None:
        region = region_of(free, stride)
        if region == free:
            value = _region_value(free, stride)
        else:
            value = board_value(region, stride)
            while free := free ^ region:
                region = region_of(free, stride)
                value = add(value, board_value(region, stride))
        known[shape] = value
    return value


@memoised
def _region_value(region: int, stride: int) -> Value:
    upright, flat = region & region >> stride, region & region >> 1
    if not (upright and flat):  # A strip, in which only one player has moves.
        return closed(region.bit_count() // 2 * (1 if upright else -1))
    spend((upright.bit_count() + flat.bit_count()) * (1 + region.bit_length() // 32))
    value = from_options(
        _options(region, upright, 1 | 1 << stride, stride), _options(region, flat, 0b11, stride)
    )
    _file(region, stride, value)
    return value


def _options(region: int, places: int, domino: int, stride: int) -> list[Value]:
    """Return the values left by putting the domino at one of these places."""
    options = []
    while places:
        place = places & -places
        places ^= place
        options.append(board_value(region ^ place * domino, stride))
    return options


def _file(region: int, stride: int, value: Value) -> None:
    """Record the value of a region, of its reflections and, negated, of its quarter turns."""
    known, row = _known[stride], (1 << stride) - 1
    upright = region >> ((region & -region).bit_length() - 1) // stride * stride
    rest, flipped, rows = upright, 0, 0
    while rest:
        rest, flipped, rows = rest >> stride, flipped << stride | rest & row, rows + 1
    images = [(upright, value), (flipped, value)]
    if rows < stride:
        text, negative = f"{upright:0{stride * stride}b}", negate(value)
        columns = [text[column::stride] for column in range(stride)]
        images += [(int("".join(order), 2), negative) for order in (columns, columns[::-1])]
    for image, worth in images:
        # Reading the bits backwards gives a half turn.
        known[image // (image & -image)] = known[int(bin(image)[:1:-1], 2)] = worth
