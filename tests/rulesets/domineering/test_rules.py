from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgtlib.core import LEFT, RIGHT, CgtError, TooLarge, budget, from_options, game
from cgtlib.rulesets.domineering.rules import Domineering
from cgtlib.theory.temperature import temperature
from tests.cases import rows


@st.composite
def boards(draw, most=14):
    height = draw(st.integers(1, 6))
    width = draw(st.integers(1, min(7, most // height + 1)))
    row = st.lists(st.sampled_from("...#"), min_size=width, max_size=width).map("".join)
    return Domineering("|".join(draw(st.lists(row, min_size=height, max_size=height))))


def plain_options(free, down, across):
    dominoes = {(r, c): {(r, c), (r + down, c + across)} for r, c in free}
    return {first: free - domino for first, domino in dominoes.items() if domino <= free}


@cache
def plain_value(free):
    left, right = (plain_options(free, *lie).values() for lie in [(1, 0), (0, 1)])
    return from_options([*map(plain_value, left)], [*map(plain_value, right)])


@pytest.mark.parametrize("row", rows("domineering"), ids=lambda row: row["board"])
def test_known_boards(row):
    board = Domineering(row["board"])
    assert board.value is game(row["result"]).value
    assert temperature(board) == Fraction(row["temperature"])


@given(boards())
def test_the_value_agrees_with_plain_search(board):
    assert board.value is plain_value(frozenset(board.free))


@given(boards())
def test_moves_follow_the_rules(board):
    for player, lie in (LEFT, (1, 0)), (RIGHT, (0, 1)):
        found = {move.label: set(move.to.free) for move in board.moves(player)}
        assert found == plain_options(frozenset(board.free), *lie)


@given(boards())
def test_a_board_is_the_sum_of_its_regions(board):
    regions = board.regions()
    assert board == sum(regions)
    assert all(len(region.regions()) == 1 for region in regions)
    for player in LEFT, RIGHT:
        assert sorted(place for r in regions for place in r.places(player)) == board.places(player)


def test_shifts_reflections_and_turns_are_solved_once():
    shape = ["....#", "...##", ".#..#", "...##", "#####"]
    value = Domineering("|".join(shape)).value
    with budget(10):
        assert Domineering("|".join(shape[::-1])).value is value
        assert Domineering("|".join(row[::-1] for row in shape)).value is value
        turned = (-Domineering("|".join(shape))).value
    assert turned == -value


def test_a_board_remembers_its_dominoes_only_for_the_picture():
    board = Domineering.empty(2, 3).place(LEFT, 0, 0).place(RIGHT, 1, 1)
    assert (board.dominoes(LEFT), board.dominoes(RIGHT)) == ([(0, 0)], [(1, 1)])
    assert board.key == Domineering("#..|###").key


@pytest.mark.parametrize(("row", "column"), [(0, 1), (1, 0), (0, 3), (-1, 0), (0, 0.5), ("a", 0)])
def test_a_domino_must_fit(row, column):
    with pytest.raises(CgtError, match="Lazuli has no room"):
        Domineering(".#.|...").place(LEFT, row, column)


@pytest.mark.parametrize(
    "text",
    [
        "..#\n...",
        "\n\n    ..#\n    ...\n  \n",
        "..#\r\n...\r\n",
        "..#\r...",
        "\ufeff..#\n\t...\u200b",
        ". . #\n.\u00a0.\u00a0.",
        "|..#|\n|...|",
        " ..# | ... |",
        "..＃\n…",
        ["..#", "..."],
    ],
)
def test_boards_as_people_paste_them(text):
    assert repr(Domineering(text)) == 'Domineering("..#|...")'


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("...|...|..", "Row 2 .* length 2, but row 0 has length 3"),
        ("\n..\n...\n", "Row 1 .* length 3"),
        ("..\n\n..", "Row 1 .* empty row"),
        ("..|.x", "Row 1 .* contains 'x'"),
        (" \n", "at least one row"),
        (3, "Domineering.empty"),
        ("." * 10_001, "at most 10,000"),
    ],
    ids=lambda x: repr(x)[:20],
)
def test_bad_boards_are_refused_with_the_reason(text, reason):
    with pytest.raises(CgtError, match=reason):
        Domineering(text)


@pytest.mark.parametrize("shape", [(0, 3), (3, 0), (-1, 2), (2.5, 2), ("2", 2), (10**18, 10**18)])
def test_bad_sizes_are_refused(shape):
    with pytest.raises(CgtError):
        Domineering.empty(*shape)


@pytest.mark.parametrize("side", [8, 100])
def test_a_hopeless_board_is_too_large_and_leaves_the_caches_sound(side):
    with budget(100_000), pytest.raises(TooLarge):
        _ = Domineering.empty(side, side).value
    assert Domineering.empty(2, 2) == game("+-1")
    assert Domineering("|".join(["#" * (side - 3) + "..."] * 2)) == game("{2|-1/2}")


def test_a_long_strip_is_a_number():
    assert Domineering.empty(1, 10_000) == -5000
    assert Domineering.empty(9_999, 1) == 4999


def test_a_board_of_very_many_regions_has_a_value():
    assert Domineering("|".join(["..#" * 40, "#" * 120] * 40 + [".#" * 60] * 2)) == 60 - 1600


@pytest.mark.parametrize(
    "text", ["...|...", "2×3", "2 by 3", "Domineering.empty(2, columns=3)", "['...', '...']"]
)
def test_a_typed_board(text):
    assert Domineering.from_text(text).key == Domineering.empty(2, 3).key


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("(0, 1)", [(0, 1)]),
        ("column 1, row 0", [(0, 1)]),
        ("(1, 1) and (0, 1)", [(0, 1)]),
        ("(0, 1) and (0, 2)", []),
        ("a flat domino at 0, 1", []),
        ("(1, 1)", []),
    ],
)
def test_a_typed_move(text, labels):
    assert [move.label for move in Domineering.empty(2, 3).moves_meant(LEFT, text)] == labels
