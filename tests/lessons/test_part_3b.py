"""Part 3b: each case of its proofs."""

from fractions import Fraction
from random import Random

import pytest

from cgtlib import LEFT, RIGHT, Form, Hackenbush, definitions, gallery, game, identical
from cgtlib.core import wins_moving_first
from tests.positions import as_sets, random_form


def test_deleting_and_bypassing_by_example():
    assert identical(Hackenbush.stalk("B") * 3, "{{{0|}|}|}")
    assert [option.value for option in Hackenbush.stalk("BBB").left] == [0, 1, 2]
    assert game("{0,1,2|}") == game("{2|}") == 3
    assert game("{{-1|1}|1}") == game("{0|1}") == Fraction(1, 2)
    assert game("{0|1/2,1}") == game("{0|1/2}") == Fraction(1, 4)
    assert [wins_moving_first(option, LEFT) for option in game("{0|-1,2}").right] == [False, True]
    assert game("{0|{2|0}}") == 1
    assert game("*") <= game("{{0|*},*|0}") == game("{0,*|0}")
    assert wins_moving_first("{{0|*},*|0} - {*|0}", LEFT)


@pytest.mark.parametrize("m", range(5))
def test_each_case_of_the_halving_proof(m):
    h = [game(Fraction(1, 2**n)) for n in range(m + 2)]
    twin = h[m + 1]
    assert identical(twin, Form([0], [h[m]]))
    assert 0 < twin < h[m]
    assert not wins_moving_first(h[m] - h[m], LEFT)
    assert m == 0 or h[m] + twin - h[m - 1] < h[m] + h[m] - h[m - 1] == 0
    assert not wins_moving_first(twin, RIGHT)
    assert definitions.outcome(as_sets(twin + twin - h[m])) == "zero"


def test_each_case_of_the_other_proofs():
    bypassed = 0
    for seed in range(60):
        g = random_form(Random(seed), 2)
        assert all(wins_moving_first(g - option, LEFT) for option in g.left)
        assert all(wins_moving_first(g - option, RIGHT) for option in g.right)
        reversals = [(y, d) for y in g.right for d in y.left if d >= g]
        for y, d in reversals:
            bypassed += 1
            h = Form(g.left, [*(option for option in g.right if option is not y), *d.right])
            assert all(wins_moving_first(g - new, RIGHT) for new in d.right)
            assert all(wins_moving_first(new - h, LEFT) for new in d.right)
            assert all(wins_moving_first(d - option, LEFT) for option in h.left)
            assert g == h
    assert bypassed > 10


def test_the_giraffe_is_an_eighth():
    assert gallery("giraffe") == Fraction(1, 8)
