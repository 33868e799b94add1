from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgtlib import LEFT, RIGHT, CgtError, Clobber, Nim, TooLarge, budget, game
from cgtlib.core import from_options
from cgtlib.pictures.positions import paint
from tests.cases import load


@st.composite
def boards(draw):
    height = draw(st.integers(1, 4))
    width = draw(st.integers(1, 9 // height))
    row = st.lists(st.sampled_from("xxxooo.#"), min_size=width, max_size=width)
    return Clobber(draw(st.lists(row, min_size=height, max_size=height)))


def stones(board):
    return frozenset(board.squares("x")), frozenset(board.squares("o"))


def captures(own, other):
    pairs = [(a, b) for a in own for b in other if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    return {(a, b): (own - {a} | {b}, other - {b}) for a, b in pairs}


@cache
def plain_value(blue, red):
    left = [plain_value(*after) for after in captures(blue, red).values()]
    return from_options(left, [plain_value(b, r) for r, b in captures(red, blue).values()])


@pytest.mark.parametrize(
    "row", [row for row in load("games") if row["kind"] == "clobber"], ids=lambda row: row["board"]
)
def test_known_boards(row):
    assert Clobber(row["board"]).value is game(row["result"]).value


@given(boards())
def test_moves_and_value_follow_the_rules(board):
    blue, red = stones(board)
    assert {m.label: stones(m.to) for m in board.moves(LEFT)} == captures(blue, red)
    assert {m.label: stones(m.to)[::-1] for m in board.moves(RIGHT)} == captures(red, blue)
    assert board.value is plain_value(blue, red)
    assert (-board).value is plain_value(red, blue)
    assert board == sum(board.separate_parts())


def test_shifts_reflections_turns_and_negatives_are_solved_once():
    value = Clobber("xoxx|.oxo").value
    negative = -value
    with budget(10):
        for image in ".oxo|xoxx", "xxox|oxo.", "x.|oo|xx|xo", "......|..xoxx|...oxo":
            assert Clobber(image).value is value
        assert Clobber("oxoo|.xox").value is negative


@pytest.mark.parametrize(
    "text",
    ["0 1 1 1", "(0,1)->(1,1)", "0,1-1,1", "r0c1 r1c1", "column 1, row 0 to (1, 1)", "(0, 1) Down"],
)
def test_a_move_as_people_type_it(text):
    assert [m.label for m in Clobber("oxo|xox").moves_meant(LEFT, text)] == [((0, 1), (1, 1))]


@pytest.mark.parametrize("text", ["", "0 1", "1 1 0 1", "0 -1, 1", "(0, -1) (1, 1)", "0.1 1.1"])
def test_text_that_is_no_move(text):
    assert Clobber("oxo|xox").moves_meant(LEFT, text) == []


@pytest.mark.parametrize("text", ["XO|.#", "x o\n. #", "clobber('xo|.#')", '["xo", ".#"]'])
def test_a_board_as_people_type_it(text):
    assert repr(Clobber.from_text(text)) == 'Clobber("xo|.#")'


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("xo|x0", "Row 1 .* contains '0', in column 1. Write x for"),
        (["xo", "x"], "Row 1 .* length 1"),
        ("", "at least one row"),
        ([1, 2], "list of rows of text"),
        ("xo" * 5001, "at most 10,000"),
    ],
    ids=lambda x: repr(x)[:20],
)
def test_a_bad_board_is_refused_with_the_place(text, reason):
    with pytest.raises(CgtError, match=reason):
        Clobber(text)


@pytest.mark.parametrize("side", [6, 100])
def test_a_hopeless_board_is_too_large(side):
    with budget(50_000), pytest.raises(TooLarge):
        _ = Clobber(["xo" * (side // 2), "ox" * (side // 2)] * (side // 2)).value
    assert Clobber("xo") + Nim(1) == 0


def test_a_move_is_a_click_on_a_stone_and_then_on_its_victim():
    targets = paint(Clobber("oxo") + Nim(1)).targets
    west, east = (targets[LEFT, (0, ((0, 1), (0, column)))] for column in (0, 2))
    assert west.via == east.via and west.piece is not east.piece
    assert set(east.drops) == {*east.via, east.piece}
    assert targets[RIGHT, (0, ((0, 2), (0, 1)))].via == (east.piece,)
