"""Part 6: up, the tinies, and each step of its proofs."""

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    Form,
    Hackenbush,
    ToadsAndFrogs,
    compare,
    game,
    identical,
    is_dicotic,
    is_infinitesimal,
    miny,
    tiny,
    ups,
    winning_moves,
)
from cgtlib.check.samples import small_forms

stalk = Hackenbush.stalk
STAR, UP, DOWN = game("*"), game("^"), game("v")
GREEN, BUD = stalk("G"), stalk("GB")
PICTURE = Hackenbush([(0, 1, "green"), (1, 2, "blue"), (0, 3, "green")])
POSITIVE = [game(x) for x in ["3", "1", "5/8", "1/2", "1/1024"]]


def test_the_three_branches():
    assert [move.label for move in winning_moves(PICTURE, LEFT)] == [1]
    assert PICTURE.cut(1) == 0 and PICTURE.cut(0) == STAR
    assert all(PICTURE.cut(0) <= option for option in PICTURE.right)
    assert PICTURE > 0 and identical(PICTURE.value, "{0|*}")
    assert identical(BUD, "{0,*|0}") and BUD == UP + STAR


@pytest.mark.parametrize("x", POSITIVE, ids=str)
def test_the_proof_that_up_is_infinitesimal(x):
    assert identical(DOWN, "{*|0}")
    assert x + STAR > 0 and x + DOWN > 0
    assert all(y.is_number and y > x and y + STAR > 0 for y in x.right)


def test_up_against_the_nimbers():
    assert [move.label for move in winning_moves(PICTURE + GREEN, RIGHT)] == [(0, 0)]
    assert (1, 0) in [move.label for move in winning_moves(PICTURE + GREEN, LEFT)]
    assert compare(UP, STAR) == "||" and ups(2) > STAR
    assert all(game(f"*{m}") < UP for m in range(2, 20))
    grid = {(n, m): (ups(n) + game(f"*{m}")).outcome for n in range(-5, 6) if n for m in range(6)}
    odd = {at for at, outcome in grid.items() if outcome != ["negative", "positive"][at[0] > 0]}
    assert odd == {(1, 1), (-1, 1)}


@pytest.mark.parametrize("n", range(2, 7))
def test_the_proof_of_the_form_of_n_ups(n):
    h, before = (Form([0], [ups(k - 1) + STAR]) for k in (n, n - 1))
    (ruby,), (lazuli,) = (-h).right, (-h).left
    assert ruby == 0 and lazuli == ups(1 - n) + STAR
    assert h.right[0] + (-before).left[0] == UP and -h <= ups(1 - n)
    assert ups(n - 1) + STAR + lazuli == 0
    assert ups(n) + lazuli == UP + STAR
    assert ups(n - 2) + STAR + lazuli == DOWN
    assert ups(n - 2) - h <= DOWN
    assert ups(n - 3) + STAR - h <= ups(-2) + STAR < 0
    assert h == n * UP and identical(ups(n), Form([0], [h.right[0].value]))


def test_the_proof_of_the_lawnmower_theorem():
    lawns = [g for g in [*small_forms(), BUD, PICTURE, ups(-9)] if is_dicotic(g)]
    assert len(lawns) > 5
    for g in lawns:
        assert all(map(is_dicotic, [-g, *g.left, *g.right]))
        for x in POSITIVE:
            assert -x < g < x
            assert all(y + option > 0 for y in (x, *x.right) for option in g.left + g.right)


def test_each_scale_is_infinitely_smaller_than_the_last():
    scales = [game("1/1024"), tiny(0), tiny("1/4"), tiny("1/2"), tiny(1), tiny(2)]
    for i, small in enumerate(scales[1:]):
        assert 0 < 36 * small < scales[i] and is_infinitesimal(small)
    assert not any(map(is_dicotic, scales[2:]))
    assert identical(miny(2), "{{2|0}|0}")


@pytest.mark.parametrize(("x", "y"), [(0, 1 / 4), (1 / 4, 1 / 2), (1, 2), (1, 5 / 4)])
def test_the_proof_that_a_larger_fine_makes_a_smaller_tiny(x, y):
    (hers,), (yours,) = tiny(x).right, miny(y).left
    assert hers.right[0] + yours.left[0] == y - x and hers.left == yours.right == (0,)
    assert hers + yours > 0 and hers + y >= 0 and tiny(x) + yours >= 0
    assert tiny(x) > tiny(y) > 0


def test_a_star_spoils_the_rule_of_scales():
    assert (UP + STAR + tiny(1)).outcome == "fuzzy"


def test_the_strips():
    strips = map(ToadsAndFrogs, ["T.TFF", "TFT.FF", ".T.TFFF"])
    assert [g.value for g in strips] == [UP, game("{0|-1/4}"), tiny("1/2")]
