"""What Part 5 and its deck state, and the feedback on its traps."""

import pytest

from cgtlib import (
    LEFT,
    Hackenbush,
    Nim,
    PokerNim,
    Subtraction,
    check,
    compare,
    game,
    grundy,
    identical,
    mex,
    nim_sum,
    nimber,
    ruleset,
    winning_moves,
)
from cgtlib.rulesets.hackenbush.green import collapse


@ruleset
def kayles(pins, player):
    for hit in (1, 2):
        for left in range(pins - hit + 1):
            yield kayles(left) + kayles(pins - hit - left)


def green(*pairs):
    return Hackenbush([(u, v, "green") for u, v in pairs])


def wins(g):
    return [move.label for move in winning_moves(g, LEFT)]


def test_the_boards():
    assert (len(Nim(3, 4, 5).left), wins(Nim(3, 4, 5))) == (12, [(0, 1)])
    assert wins(Nim(2) + Nim(1, 1)) == [(0, (0, 0))]
    assert PokerNim(3, 3, reserve=5) == Nim(5, 5) == game("* + *") == 0
    assert wins(Subtraction({2, 3}, 14)) == [3]


def test_nimbers():
    assert identical(Nim(2), Hackenbush.stalk("GG")) and identical(Nim(2), "{0,*|0,*}")
    assert all(identical(Nim(n), nimber(n)) for n in range(6))
    assert {compare(nimber(a), nimber(b)) for a in range(6) for b in range(a)} == {"||"}
    assert (nim_sum(104, 45), nim_sum(4, 5), nim_sum(21, 13)) == (69, 1, 24)


def test_the_first_gap():
    g = game("{0, *, *2, *4, *30 | 0, *, *2, *4, *30}")
    assert [n for n in range(7) if g + Nim(n) == 0] == [3]


def test_subtraction_games():
    assert [grundy(Subtraction({2, 3}, n)) for n in range(5)] == [0, 0, 1, 1, 2]
    assert Subtraction({2, 4, 7}, 0).period == (8, 3)


def test_the_slider_reaches_the_end_of_the_collapse():
    tower = green((0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (3, 4), (4, 5), (4, 6), (6, 7))
    assert len(collapse(tower)) == 5


def test_kayles():
    assert [grundy(kayles(n)) for n in range(5)] == [0, 1, 2, 3, 1]
    table = kayles(4) + Nim(2) + Subtraction({2, 3}, 9)
    assert [grundy(part) for part in table.parts] == [1, 2, 2]
    assert any(move.to.parts[0] + move.to.parts[1] == 0 for move in winning_moves(table, LEFT))


GAPS = "{0, *, *3, *7 | 0, *, *3, *7}"
TREE = green((0, 1), (1, 2), (2, 3), (1, 4), (4, 5), (5, 6))


@pytest.mark.parametrize(
    ("ask", "trap"),
    [
        (lambda: check.value("*21 + *13", answer="*34"), "nimbers_added_as_integers"),
        (lambda: check.value(Nim(10, 6), answer="*16"), "nimbers_added_as_integers"),
        (lambda: check.number(nim_sum, 3, 5, answer=8), "nimbers_added_as_integers"),
        (lambda: check.number(grundy, Nim(3, 5), answer=8), "nimbers_added_as_integers"),
        (lambda: check.value(GAPS, answer="*8"), "mex_is_not_the_maximum_plus_one"),
        (lambda: check.number(mex, [0, 1, 4], answer=5), "mex_is_not_the_maximum_plus_one"),
        (
            lambda: check.function("mex", answer=lambda values: max(values, default=-1) + 1),
            "mex_is_not_the_maximum_plus_one",
        ),
        (lambda: check.number(mex, [1, 2, 4], answer=3), "mex_starts_at_zero"),
        (lambda: check.value("*21 + *13", answer=24), "nimber_is_not_a_number"),
        (lambda: check.value(PokerNim(1, 4, reserve=6), answer="*3"), "reserve_counted_as_a_heap"),
        (lambda: check.value(TREE, answer="*6"), "green_branches_counted"),
        (lambda: check.value("*21 + *13", answer="*25"), None),
    ],
)
def test_each_trap_gets_its_own_feedback(ask, trap):
    verdict = ask()
    assert (verdict.status, verdict.trap) == ("wrong", trap)


def test_a_grundy_function_that_takes_the_maximum_is_caught():
    def height(g):
        return max([height(option) + 1 for option in g.left], default=0)

    assert check.function("grundy", answer=height).trap == "mex_is_not_the_maximum_plus_one"
