"""Part 5: nimbers, and the games that equal them."""

from itertools import combinations

from cgtlib.lessons.part_5_nimbers.games import king

from cgtlib import (
    LEFT,
    Form,
    Hackenbush,
    Nim,
    Subtraction,
    compare,
    grundy,
    identical,
    mex,
    nimber,
    winning_moves,
)


def wins(g):
    return [move.label for move in winning_moves(g, LEFT)]


def test_nimbers():
    assert identical(Nim(2), Hackenbush.stalk("GG")) and identical(Nim(2), "{0,*|0,*}")
    assert all(identical(Nim(n), nimber(n)) for n in range(6))
    assert {compare(nimber(a), nimber(b)) for a in range(6) for b in range(a)} == {"||"}


def test_the_king():
    assert sorted(map(grundy, king((1, 1)).left)) == [0, 1, 1]
    assert (1, (0, 2)) in wins(king((1, 1)) + Nim(5))


def test_the_boards():
    assert (len(Nim(3, 4, 5).left), wins(Nim(3, 4, 5))) == (12, [(0, 1)])
    assert wins(king((3, 4))) == [(2, 4)] and wins(Subtraction({2, 3}, 14))
    assert len(list((king((4, 3)) + king((3, 3)) + Nim(6)).moves(LEFT))) == 12
    assert [grundy(king(at)) for at in [(4, 3), (3, 3), (3, 4)]] == [3, 2, 3]
    assert wins(king((4, 3)) + king((3, 3)) + Nim(6)) == [(2, (0, 1))]


def test_the_clues_to_the_nim_sum():
    thirds = {(1, 4): 5, (2, 4): 6, (3, 4): 7, (3, 5): 6, (6, 11): 13, (5, 6): 3, (9, 11): 2}
    for (a, b), c in thirds.items():
        assert [n for n in range(16) if Nim(a, b, n) == 0] == [c]


def test_the_first_gap_among_the_options_is_the_value():
    for sizes in combinations(range(6), 3):
        g = Form(*[[nimber(n) for n in sizes]] * 2)
        assert [n for n in range(7) if g + Nim(n) == 0] == [mex(sizes)]


def test_taking_two_or_three_has_period_five():
    assert [grundy(Subtraction({2, 3}, n)) for n in range(15)] == 3 * [0, 0, 1, 1, 2]


def test_the_other_subtraction_games():
    assert [grundy(Subtraction({1, 3, 4}, n)) for n in range(21)] == 3 * [0, 1, 0, 1, 2, 3, 2]
    assert Subtraction({2, 4, 7}, 0).period == (8, 3)


def test_only_a_heap_of_three_cancels_the_mystery():
    mystery = Form(*[[nimber(n) for n in (0, 1, 2, 4, 30)]] * 2)
    assert [n for n in range(33) if mystery + Nim(n) == 0] == [3]
    assert Form(*[[nimber(n) for n in (1, 2, 5)]] * 2) == 0
