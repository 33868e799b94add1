from fractions import Fraction

import pytest

from cgtlib import CgtError, TooLarge, budget, reciprocal


def fractions(text):
    return tuple(map(Fraction, text.split()))


def test_the_options_of_1_and_2_run_out():
    assert reciprocal(1, 6)[-1] == ((0,), ())
    assert reciprocal(2, 6)[-1] == ((0,), (1,))


def test_a_quarter_gives_4_and_not_3():
    last = reciprocal("1/4", 4)[-1]
    assert (last.left, last.right, last.simplest) == (fractions("0 2 3 7/2"), (), 4)


def test_the_options_of_a_third_close_in():
    assert reciprocal(3, 5)[-1] == (fractions("0 1/4 5/16"), fractions("1/2 3/8"))
    assert len({found.simplest for found in reciprocal(3, 20)}) == 20


@pytest.mark.parametrize("x", [Fraction(n, 8) for n in range(-40, 41) if n])
def test_the_options_lie_on_each_side_of_the_true_reciprocal(x):
    rounds = reciprocal(x, 12)
    assert len(rounds) == 12
    left, right = rounds[-1]
    assert all(y < 1 / x for y in left) and all(1 / x < y for y in right)
    if abs(x.numerator).bit_count() == 1:
        assert rounds[-1].simplest == 1 / x
    else:
        assert min(right) - max(left) < Fraction(1, 100)


def test_options_need_not_be_dyadic():
    assert reciprocal(4, 2)[-1].right == (Fraction(1, 3),)


@pytest.mark.parametrize(
    ("x", "rounds", "words"),
    [(0, 3, "0 has no"), ("{-1|1}", 3, "0 has no"), ("*", 3, "not a number"), (3, -1, "rounds")],
)
def test_refusals(x, rounds, words):
    with pytest.raises(CgtError, match=words):
        reciprocal(x, rounds)


@pytest.mark.parametrize("x", [1, "5/8"])
def test_too_many_rounds_end_in_too_large(x):
    with budget(20_000), pytest.raises(TooLarge):
        reciprocal(x, 10**12)
