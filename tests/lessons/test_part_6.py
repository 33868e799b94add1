"""Part 6: up, the tinies, and each step of its proofs."""

from itertools import combinations_with_replacement, product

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
GREEN, GB = stalk("G"), stalk("GB")
PICTURE = Hackenbush([(0, 1, "green"), (1, 2, "blue"), (0, 3, "green")])
POSITIVE = [game(x) for x in ["3", "1", "5/8", "1/2", "1/1024"]]


def test_the_three_branches():
    assert [move.label for move in winning_moves(PICTURE, LEFT)] == [1]
    assert PICTURE.cut(1) == 0 and PICTURE.cut(0) == STAR
    assert all(PICTURE.cut(0) <= option for option in PICTURE.right)
    assert PICTURE > 0 and identical(PICTURE.value, "{0|*}")
    assert identical(GB, "{0,*|0}") and GB == UP + STAR


@pytest.mark.parametrize("x", POSITIVE, ids=str)
def test_the_proof_that_up_is_infinitesimal(x):
    assert identical(DOWN, "{*|0}")
    assert all(x + game(f"*{m}") > 0 for m in range(5)) and x + DOWN > 0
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
    lawns = [g for g in [*small_forms(), GB, PICTURE, ups(-9)] if is_dicotic(g)]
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
def test_the_proof_that_a_larger_threat_makes_a_smaller_tiny(x, y):
    (hers,), (yours,) = tiny(x).right, miny(y).left
    assert hers.right[0] + yours.left[0] == y - x and hers.left == yours.right == (0,)
    assert hers + yours > 0 and hers + y >= 0 and tiny(x) + yours >= 0
    assert tiny(x) > tiny(y) > 0


def test_the_rule_of_three_steps():
    threats = [-2, -1, -1 / 4, 1 / 4, 1, 2]
    for chosen in combinations_with_replacement(threats, 3):
        small = sum((tiny(x) if x > 0 else miny(-x)).value for x in chosen)
        decider = min((x for x in chosen if chosen.count(x) > chosen.count(-x)), key=abs)
        assert small.outcome == ("positive" if decider > 0 else "negative")
        for n, m in product(range(-2, 3), range(3)):
            larger = ups(n) + game(f"*{m}")
            assert larger == 0 or (larger + small).outcome == larger.outcome
            assert game("1/64") + larger + small > 0


def test_the_worked_rows():
    assert sum(map(stalk, ["BR", "GB", "GB", "GGG"])) == game("1/2^^*3")
    row = sum(map(stalk, ["BR", "RB", "GB", "GR", "GR"]))
    assert row == DOWN + STAR == stalk("GR")
    assert [move.label for move in winning_moves(row, LEFT)] == [(3, 0), (4, 0)]
    level = sum(map(stalk, ["BR", "BR", "R", "GB", "GG"]))
    assert len(level.left) == 6 and len(winning_moves(level, LEFT)) == 1


@pytest.mark.parametrize("other", ["*", "{0|-1}"])
def test_only_the_threat_wins(other):
    assert [move.label for move in winning_moves(game(other) + miny(2), LEFT)] == [(1, 0)]


def test_the_strips():
    strips = map(ToadsAndFrogs, ["T.TFF", "TFT.FF", "T.TFFF"])
    assert [g.value for g in strips] == [UP, game("{0|-1/4}"), tiny("1/4")]
