from itertools import product

import pytest

from cgtlib import CgtError, game, ordinal_sum, uptimal, uptimal_digits


def trimmed(digits):
    return trimmed(digits[:-1]) if digits and not digits[-1] else digits


@pytest.mark.parametrize("n", range(1, 7))
def test_each_place_is_worth_one_more_petal(n):
    unit = uptimal(*[0] * (n - 1), 1)
    assert unit == ordinal_sum("*", n) - ordinal_sum("*", n - 1)
    assert game(str(unit)) is unit
    assert uptimal_digits(ordinal_sum("*", n) + game("*")) == (1,) * n


def test_digits_come_back_and_order_like_words_in_a_dictionary():
    every = list(product(range(-2, 3), repeat=3))
    values = [uptimal(*digits) for digits in every]
    assert [uptimal_digits(value) for value in values] == [trimmed(digits) for digits in every]
    assert all(values[i] < values[i + 1] for i in range(len(values) - 1))


@pytest.mark.parametrize("digits", [(1, -9), (0, 0, 0, 0, 0, 0, -1), (9, 1), (-1, 6, -6), (10**9,)])
def test_large_digits_never_carry(digits):
    assert uptimal_digits(uptimal(*digits)) == digits


@pytest.mark.parametrize(
    "text", ["1", "*2", "^*2", "tiny 1", "{^^|v}", "{^|v}", "{0|^*2}", "{^3|0}"]
)
def test_other_values_are_refused(text):
    with pytest.raises(CgtError, match="not an uptimal"):
        uptimal_digits(text)


def test_a_star_is_pointed_out():
    with pytest.raises(CgtError, match="add ∗"):
        uptimal_digits("^<2> + *")


@pytest.mark.parametrize("digit", ["0.12", 0.5, [1, 2]])
def test_digits_are_integers(digit):
    with pytest.raises(CgtError, match=r"uptimal\(1, 0, -2\)"):
        uptimal(digit)
