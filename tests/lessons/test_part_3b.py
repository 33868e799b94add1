"""Part 3b: each case of its proofs, and what it says of the giraffe."""

from fractions import Fraction
from random import Random

import pytest
from cgtlib.lessons.part_3b_numbers.figures import tree_size

from cgtlib import LEFT, RIGHT, Form, Hackenbush, definitions, gallery, game, identical
from cgtlib.core import wins_moving_first
from tests.positions import as_sets, random_form


def test_integers_and_stalks():
    assert identical(Hackenbush.stalk("B") * 3, "{{{0|}|}|}")
    assert [option.value for option in Hackenbush.stalk("BBB").left] == [0, 1, 2]
    assert Hackenbush.stalk("BRRR") == gallery("giraffe") == Fraction(1, 8)


@pytest.mark.parametrize("m", range(5))
def test_each_case_of_the_halving_proof(m):
    h = [game(Fraction(1, 2**n)) for n in range(m + 2)]
    copy = h[m + 1]
    assert identical(copy, Form([0], [h[m]]))
    assert 0 < copy < h[m]
    assert not wins_moving_first(h[m] - h[m], LEFT)
    assert m == 0 or h[m] + copy - h[m - 1] < h[m] + h[m] - h[m - 1] == 0
    assert not wins_moving_first(copy + copy, RIGHT)
    assert definitions.outcome(as_sets(copy + copy - h[m])) == "zero"


def test_each_case_of_the_other_proofs():
    bypassed = 0
    for seed in range(60):
        g = random_form(Random(seed), 2)
        assert not any(option >= g for option in g.left)
        assert not any(option <= g for option in g.right)
        reversals = [(a, d) for a in g.left for d in a.right if g >= d]
        for a, d in reversals:
            bypassed += 1
            h = Form([*(option for option in g.left if option is not a), *d.left], g.right)
            assert all(wins_moving_first(g - new, LEFT) for new in d.left)
            assert all(wins_moving_first(d - option, RIGHT) for option in g.right)
            assert g == h
    assert bypassed > 10


@pytest.mark.parametrize(
    "form", ["{{10|1}|}", "{{9|{5|2}}|3}", "{{5|{0,*|0}}|}", "{1/16|1/4}", "{1/4|4}"]
)
def test_lazulis_moves_that_are_called_reversible(form):
    g = game(form)
    assert g >= g.left[0].right[0]


@pytest.mark.parametrize("form", ["{0|{1/2|0}}", "{2|{{4|1}|0}}", "{0|4}"])
def test_rubys_moves_that_are_called_reversible(form):
    g = game(form)
    assert g <= g.right[0].left[0]


def test_a_bypass_that_fails_the_test_loses_a_won_game():
    g, star = game("{{10|1}|0}"), game("*")
    assert not g >= 1
    assert wins_moving_first(g + star, LEFT)
    assert not wins_moving_first(game("{0|0}") + star, LEFT)


def test_a_bypass_that_brings_in_two_options():
    assert game("{{5|{0,*|0}}|}") == game("{0,*|}")


def test_the_giraffes_options_and_the_size_of_its_tree():
    giraffe = gallery("giraffe")
    written = game("{-15/16, -7/8, -3/4, 0, 1/16 | 9/8, 9/16, 21/32, 1/2, 1/4}")
    for player in (LEFT, RIGHT):
        left = [move.to.value for move in giraffe.moves(player)]
        assert len(left) == 6
        assert set(left) == {option.value for option in written.options(player)}
    assert tree_size(giraffe) > 5_000_000
    assert tree_size(giraffe.value) == 8


def test_eight_of_the_ten_opening_cuts_lose():
    g = gallery("giraffe") + Hackenbush.stalk("RBBBB")
    assert g == Fraction(1, 16)
    assert sorted(move.to >= 0 for move in g.moves(LEFT)) == [False] * 8 + [True] * 2
    assert Hackenbush.stalk("RBBBB") - Hackenbush.stalk("RBBB") == Fraction(1, 16)
