from itertools import product

import pytest

from cgtlib import LEFT, RIGHT, CgtError, Form, Nim, PokerNim, TooLarge, budget, game, winning_moves
from cgtlib.core import wins_moving_first
from cgtlib.matches.match import Match
from tests.cases import rows

SMALL = [Nim(), PokerNim(reserve=2), *(Nim(*heaps) for heaps in product(range(4), repeat=3))]
SMALL += [PokerNim(*heaps, reserve=r) for *heaps, r in product(range(4), repeat=3)]


def test_the_rows_of_cases():
    (row,) = (row for row in rows("grundy") if row["ruleset"] == "nim")
    assert [Nim(n).value for n in range(17)] == [game(f"*{n}") for n in row["values"]]


def test_values_and_heights_follow_from_the_options():
    for g in SMALL:
        assert g.value is Form(g.left, g.right).value
        assert g.height == max([option.height + 1 for option in g.left], default=0)


@pytest.mark.parametrize("rest", ["0", "*", "*3", "^", "v*", "1/2", "+-1"])
def test_winning_moves_agree_with_trying_every_move(rest):
    for g, player in product(SMALL, (LEFT, RIGHT)):
        whole = g + game(rest)
        wins = [m for m in whole.moves(player) if not wins_moving_first(m.to, player.opponent)]
        assert winning_moves(whole, player) == wins


def test_huge_heaps_need_no_search():
    g = Nim(10**18, 10**18 + 5, 2)
    with budget(500):
        assert (g.value, g.height) == (game("*7"), 2 * 10**18 + 7)
        assert [move.label for move in winning_moves(g, RIGHT)] == [(1, 10**18 + 2)]
        assert [move.label for move in winning_moves(g + Nim(4), LEFT)] == [(0, (2, 1))]
        assert winning_moves(g + 1, RIGHT) == []
        with pytest.raises(TooLarge):
            _ = g.left


def test_counters_taken_in_poker_nim_leave_the_game():
    options = {move.label: repr(move.to) for move in PokerNim(1, reserve=1).moves(RIGHT)}
    assert options == {(0, 0): "PokerNim(0, reserve=1)", (0, 2): "PokerNim(2, reserve=0)"}


def test_the_computer_takes_back_whatever_is_added_to_equal_heaps():
    for heap, more in product(range(2), range(1, 6)):
        match = Match(PokerNim(3, 3, reserve=5))
        match.play((heap, 3 + more))
        assert (match.position.heaps, match.position.reserve) == ((3, 3), 5 - more)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Nim(-1), "0 or more, not -1"),
        (lambda: Nim(2.5), "whole number"),
        (lambda: Nim([3, 4]), "one by one"),
        (lambda: PokerNim(1, reserve=-2), "The reserve"),
    ],
)
def test_refusals(make, words):
    with pytest.raises(CgtError, match=words):
        make()


@pytest.mark.parametrize(
    "text", ["1, 2", "1 2.", "(1,2)", "[1, 2]", "“Nim(1, 2)”", "heaps of 1 and 2"]
)
def test_heaps_as_people_type_them(text):
    assert Nim.from_text(text).key == (1, 2)


@pytest.mark.parametrize(
    "text", ["", "1, -2", "1.5", "*3", "1/2", "Nim(1 + 1)", "Nim(size=2)", "Nim(1"]
)
def test_other_text_is_not_heaps(text):
    with pytest.raises(CgtError):
        Nim.from_text(text)


@pytest.mark.parametrize(
    ("g", "text", "labels"),
    [
        (Nim(3, 1, 4), "1 2 3", [(2, 2)]),
        (Nim(3, 1, 4), "leave 3, 1, 2", [(2, 2)]),
        (Nim(3, 1, 4), "Nim(4, 3)", [(1, 0)]),
        (Nim(3, 1, 4), "1 2 2", []),
        (Nim(3, 1, 4), "3 1 4", []),
        (Nim(2, 6), "1, 2", []),
        (Nim(2, 6), "Nim(1, 2)", [(1, 1)]),
        (Nim(1, 3), "from 3 take 2", [(1, 1)]),
        (Nim(1, 3), "Take two from the second heap.", [(1, 1)]),
        (Nim(1, 3), "remove all from pile 1", [(1, 0)]),
        (Nim(1, 3), "3 -> 1", [(1, 1)]),
        (Nim(1, 3), "heap 1, new size 2", [(1, 2)]),
        (Nim(1, 3), "take 4 from 3", []),
        (Nim(1, 3), "take -2 from 3", []),
        (Nim(1, 3), "do not take 2 from 3", []),
        (Nim(1, 3), "add 1 to heap 0", []),
        (PokerNim(1, 3), "add 2 to the heap of 1", [(0, 3)]),
        (Nim(10**18, 1), f"take 1 from {10**18}", [(0, 10**18 - 1)]),
    ],
)
def test_moves_as_people_type_them(g, text, labels):
    assert [move.label for move in g.moves_meant(LEFT, text)] == labels


def test_the_suggested_style_of_move_can_be_typed():
    g = Nim(3, 7)
    example = g.move_format().split('"')[1]
    assert [move.to.heaps for move in g.moves_meant(LEFT, example)] == [(3, 5)]
