"""The pictures of Poker-Nim, subtraction games and rulesets, and the figures of Part 5."""

import pytest
from cgtlib.lessons.part_5_nimbers import figures

from cgtlib import LEFT, RIGHT, CgtError, Hackenbush, Nim, PokerNim, Subtraction, draw, ruleset
from cgtlib.pictures.render import sketches


def texts(figure):
    return sketches(figure)[0].texts()


@ruleset(picture=lambda pins: "●" * pins)
def kayles(pins, player):
    return [kayles(left) + kayles(pins - 1 - left) for left in range(pins)]


@ruleset
def uneven(n, player):
    return range(player is LEFT, n, 2)


@pytest.mark.parametrize(
    "g",
    [
        *[PokerNim(0, 3, reserve=4), PokerNim(2, reserve=0), PokerNim(reserve=3)],
        *[Subtraction({2, 3, 9}, 4), Subtraction({1, 5}, 10**18), Subtraction({2}, 0)],
        *[kayles(4), kayles(0), uneven(5), -uneven(5), kayles(2) + Nim(1) + uneven(2)],
    ],
    ids=repr,
)
def test_every_move_can_be_clicked_and_nothing_else(g):
    marked = {(mark.player, mark.label) for mark in draw.position(g).marks}
    assert marked == {(player, move.label) for player in (LEFT, RIGHT) for move in g.moves(player)}


def test_a_preview_shows_the_counters_that_move():
    marks = {mark.label: mark for mark in draw.position(PokerNim(1, reserve=4)).marks}
    assert (len(marks[0, 4].shows), len(marks[0, 4].drops)) == (3, 3)
    assert [len(mark.drops) for mark in draw.position(Subtraction({2, 5}, 9)).marks] == [2, 2, 5, 5]


def test_huge_positions_are_drawn():
    for g in PokerNim(10**18, reserve=10**18), Subtraction(range(1, 500), 5000), uneven(500):
        assert draw.position(g).png()


def test_buttons_show_the_pictures_of_the_parts():
    board = draw.position(kayles(3), start=kayles(3))
    assert texts(board) == ["–", "+", "●●", "●", "+", "●", "●●", "+", "–", "●●●"]
    assert texts(draw.position(kayles(3))) == ["●●●"]


def test_a_picture_of_several_lines_is_a_grid():
    board = ruleset(picture=lambda state: "ab\nc")(lambda state, player: [])
    assert sorted(texts(draw.position(board(0)))) == ["a", "b", "c"]


@pytest.mark.parametrize("label", ["<b>", "$x$", '"', r"$\oops{$"])
def test_labels_stay_text(label):
    rule = ruleset(picture=str)(lambda state, player: [label] * (state != label))
    figure = draw.position(rule("start"), start=rule("start"))
    assert label in texts(figure)
    assert "<b>" not in figure.svg()


def test_a_picture_that_fails_says_so():
    rule = ruleset(picture=lambda n: "o" * (1 // n))(lambda n, player: [])
    with pytest.raises(CgtError, match=r"The picture of rule\(0\) raised ZeroDivisionError"):
        draw.position(rule(0))


def test_binary_columns():
    shown = texts(draw.binary_columns(3, 4, 5))
    assert (shown.count("odd"), shown.count("none")) == (1, 2)
    assert "take 2, leaving 1" in shown
    assert "Whoever starts loses." in texts(draw.binary_columns(0, 0, 0))
    with pytest.raises(CgtError, match="room"):
        draw.binary_columns(256, 0, 0)


def test_grundy_bars():
    assert "Heap 12: its options have values 2, 1, 2, and the mex is 0." in texts(
        draw.grundy_bars({2, 4, 7}, 12)
    )
    assert len({draw.grundy_bars({2, 3}, heap).pixels for heap in (0, 30, 1000)}) == 1


def test_the_lessons_bars_stop_at_the_heap_and_keep_the_period_back():
    figure = figures.bars_so_far({1, 3, 4}, 9)
    assert "period" not in " ".join([repr(figure), *texts(figure)]) and "10" not in texts(figure)


def test_the_kings_values_appear_one_at_a_time():
    assert texts(figures.king_values(7))[:7] == ["0", "∗", "0", "∗", "0", "∗", "∗2"]
    assert "values 0, 1. The mex is 2" in " ".join(texts(figures.king_values(7))[7:])
    assert "cannot move" in " ".join(texts(figures.king_values(1)))


def test_a_collapse_keeps_the_value_and_ends_with_a_stalk():
    triangle = Hackenbush([(0, 1, "green"), (1, 2, "green"), (2, 0, "green")])
    steps = [draw.collapsing(triangle, step) for step in range(4)]
    assert all(texts(figure) == ["∗", "∗", "="] for figure in steps)
    assert steps[-1].caption.startswith("One stalk of 1")
