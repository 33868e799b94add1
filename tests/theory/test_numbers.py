from fractions import Fraction
from itertools import chain, combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgtlib import (
    CgtError,
    Form,
    Hackenbush,
    TooLarge,
    born_by,
    definitions,
    game,
    number_tree,
    simplest_between,
    stalk_of,
    stalk_value,
)
from tests.positions import as_sets, equal_by_definition

BY_AGE = [*chain(*number_tree(8))]
ENDS = st.fractions(-3, 3, max_denominator=5)


@given(ENDS, ENDS)
def test_the_simplest_number_is_the_first_born_that_fits(a, b):
    if a < b:
        assert simplest_between(a, b) == next(x for x in BY_AGE if a < x < b)
    else:
        with pytest.raises(CgtError, match="No number lies strictly between"):
            simplest_between(a, b)


@pytest.mark.parametrize(
    ("a", "b", "value"),
    [
        ("1/2", None, 1),
        ("-1/2", None, 0),
        (-2, 1, 0),
        (1, 9, 2),
        (None, None, 0),
        (0.125, "1/4", "3/16"),
    ],
)
def test_the_simplest_number_is_the_value_of_the_form(a, b, value):
    form = Form([] if a is None else [a], [] if b is None else [b])
    assert simplest_between(a, b) is game(value) is form.value
    assert equal_by_definition(form, value)


def test_huge_and_tiny_ends():
    assert simplest_between(10**18, None) == 10**18 + 1
    assert simplest_between(0, Fraction(1, 2**200)) == Fraction(1, 2**201)
    assert stalk_of(Fraction(1, 2**200)) == "B" + "R" * 200


def test_the_path_to_a_number_spells_its_stalk_and_counts_its_birthday():
    for day, born in enumerate(number_tree(6)):
        for x, letters in zip(born, map("".join, product("RB", repeat=day)), strict=True):
            assert stalk_of(x) == letters
            assert stalk_value(letters) is game(x) is Hackenbush.stalk(letters).value
            assert definitions.height(as_sets(x)) == day


def test_the_values_born_by_day_2_are_those_of_every_form():
    sides = [side for size in range(5) for side in combinations(born_by(1), size)]
    assert {Form(*form).value for form in product(sides, repeat=2)} == set(born_by(2))


def test_the_counts_and_numbers_of_each_day():
    assert [len(born_by(day)) for day in range(4)] == [1, 4, 22, 1474]
    assert born_by(3)[:22] == born_by(2)
    assert {g.as_fraction() for g in born_by(3) if g.is_number} == set(chain(*number_tree(3)))


def test_day_3_shows_a_progress_bar(monkeypatch, capsys):
    monkeypatch.delenv("CGTLIB_PROGRESS")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    born_by(3)
    assert "Forms of day 3" in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: simplest_between("*", 1), CgtError, "not a number"),
        (lambda: simplest_between(0.1, 1), CgtError, "rounded"),
        (lambda: stalk_of("^"), CgtError, "not a number"),
        (lambda: stalk_of("1/3"), CgtError, "power of two"),
        (lambda: stalk_of(10**18), TooLarge, "branches"),
        (lambda: stalk_value("BG"), CgtError, "B and R only"),
        (lambda: number_tree(-1), CgtError, "whole number"),
        (lambda: number_tree(100), TooLarge, "doubles"),
        (lambda: born_by(1.5), CgtError, "whole number"),
        (lambda: born_by(4), TooLarge, "day 4"),
    ],
)
def test_refusals(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
