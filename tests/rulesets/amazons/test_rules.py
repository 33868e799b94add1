from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgtlib import LEFT, RIGHT, Amazons, TooLarge, budget, game
from cgtlib.core import from_options
from cgtlib.pictures.positions import paint
from tests.cases import of_kind


def reaches(start, end, free):
    down, across = end[0] - start[0], end[1] - start[1]
    n = max(abs(down), abs(across))
    straight = n and {abs(down), abs(across)} <= {0, n}
    way = [(start[0] + down * i // n, start[1] + across * i // n) for i in range(1, n + 1)]
    return straight and set(way) <= free


def plain_moves(own, free):
    for start, end in product(own, free):
        vacant = free - {end} | {start}
        for arrow in vacant:
            if reaches(start, end, free) and reaches(end, arrow, vacant):
                yield (start, end, arrow), own - {start} | {end}, vacant - {arrow}


@cache
def plain_value(blue, red, free):
    return from_options(
        [plain_value(own, red, rest) for _, own, rest in plain_moves(blue, free)],
        [plain_value(blue, own, rest) for _, own, rest in plain_moves(red, free)],
    )


@st.composite
def boards(draw):
    height = draw(st.integers(1, 4))
    width = draw(st.integers(1, 8 // height))
    row = st.lists(st.sampled_from("...#xo"), min_size=width, max_size=width)
    return Amazons(draw(st.lists(row, min_size=height, max_size=height)))


@pytest.mark.parametrize("row", of_kind("amazons"), ids=lambda row: row["board"])
def test_known_boards(row):
    assert Amazons(row["board"]).value is game(row["result"]).value


@given(boards())
def test_moves_and_value_follow_the_rules(board):
    blue, red, free = (frozenset(board.squares(letter)) for letter in "xo.")
    for player, own in (LEFT, blue), (RIGHT, red):
        labels = [label for label, *_ in plain_moves(own, free)]
        assert sorted(move.label for move in board.moves(player)) == sorted(labels)
    assert board.value is plain_value(blue, red, free)
    assert board == sum(board.separate_parts())


def test_every_opening_move_of_the_full_game_can_be_clicked():
    rows = ["...o..o...", *["." * 10] * 2, "o........o", *["." * 10] * 2]
    board = Amazons([*rows, "x........x", *["." * 10] * 2, "...x..x..."])
    assert len(paint(board).targets) == 2 * 2176
    with budget(50_000), pytest.raises(TooLarge):
        _ = board.value
