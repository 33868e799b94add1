"""Values against the recorded cases and against the plain definitions."""

import random
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given

from cgtlib import LEFT, RIGHT, Form, compare, definitions, game, identical, winning_moves
from cgtlib.core import closed, from_options, value_stops, wins_moving_first
from tests.cases import rows
from tests.positions import NAMES, as_sets, equal_by_definition, forms, is_canonical, random_form


def test_recorded_values():
    for row in rows("value"):
        g = game(row["game"])
        assert identical(g.value, row["canonical"]), row
        assert (g.outcome, g.birthday) == (row["outcome"], row["birthday"]), row
        assert len(g.value.left) == row["left_options"], row
        assert len(g.value.right) == row["right_options"], row
        assert value_stops(g.value) == (Fraction(row["left_stop"]), Fraction(row["right_stop"]))


def test_recorded_comparisons_and_sums():
    for row in rows("compare"):
        assert compare(row["a"], row["b"]) == row["relation"], row
    for row in rows("sum"):
        assert identical((game(row["a"]) + game(row["b"])).value, row["result"]), row


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("{0,1/8|1/4,3/8,3/4}", "3/16"),
        ("{1/2|}", "1"),
        ("{-1/2|}", "0"),
        ("{-2|1}", "0"),
        ("{1|9}", "2"),
        ("{^,*|v,*}", "{^,*|v,*}"),
        ("{0,*|*}", "^"),
        ("{3|{2|0},{4|0}}", "{3|{2|0}}"),
        ("v*", "{0|0,*}"),
        ("^*", "{0,*|0}"),
        ("{1*|3}", "1"),
        ("{2/8|4/8}", "3/8"),
        ("{0||0|-2}", "{0|{0|-2}}"),
        ("{0|0||-2}", "{*|-2}"),
    ],
)
def test_values_that_calculators_get_wrong(text, canonical):
    assert as_sets(game(text).value) == as_sets(canonical)


def test_a_value_can_be_its_own_negative_without_being_a_nimber():
    g = game("{^,*|v,*}").value
    assert -g is g
    assert g.closed is None


@pytest.mark.parametrize("names", [NAMES, ["0", "*", "^", "v", "*2", "*3", "^2", "v*"]])
def test_the_value_is_equal_canonical_and_unique(names):
    rng, seen = random.Random(1), {}
    for _ in range(400):
        g = random_form(rng, 3, names)
        assert equal_by_definition(g, g.value)
        assert is_canonical(as_sets(g.value))
        assert seen.setdefault(as_sets(g.value), g.value) is g.value
        assert g.outcome == definitions.outcome(as_sets(g))
        assert (g.height, g.birthday) == (
            definitions.height(as_sets(g)),
            definitions.height(as_sets(g.value)),
        )


def test_order_and_addition_match_the_definitions():
    rng = random.Random(2)
    for _ in range(300):
        g, h = random_form(rng, 2), random_form(rng, 2)
        assert compare(g, h) == definitions.relation(as_sets(g), as_sets(h))
        assert (
            definitions.relation(
                as_sets((g + h).value), definitions.plus(as_sets(g.value), as_sets(h.value))
            )
            == "="
        )
        assert is_canonical(as_sets((g + h).value))
        assert identical(g, h) == (as_sets(g) == as_sets(h))


def test_closed_forms_match_the_definitions():
    numbers = [0, -1, Fraction(3, 4)]
    values = [closed(*name) for name in product(numbers, range(-3, 4), range(4))]
    for g in values:
        assert is_canonical(as_sets(g))
        assert from_options(g.left, g.right) is g
        assert g.birthday == definitions.height(as_sets(g))
        assert as_sets(-g) == definitions.negative(as_sets(g))
    for g, h in product(values[:28], values[::3]):
        assert compare(g, h) == definitions.relation(as_sets(g), as_sets(h))
        assert (
            definitions.relation(as_sets((g + h).value), definitions.plus(as_sets(g), as_sets(h)))
            == "="
        )


def test_large_nimbers_compare_as_the_definition_says():
    rng = random.Random(3)
    for _ in range(60):
        g = random_form(rng, 2, ["0", "*", "*2", "^", "v", "v*3", "*18", "^*19"])
        for h in closed(0, 0, 18), closed(0, 1, 19), closed(0, -1, 21), closed(0, 0, 20):
            assert compare(g, h) == definitions.relation(as_sets(g), as_sets(h))


def test_many_nimbers_give_their_mex_only_when_both_sides_agree():
    nimbers = [closed(0, 0, n) for n in (*range(9), 12)]
    for right in nimbers, nimbers[1:], [*nimbers, game("v")]:
        g = Form(nimbers, right)
        assert equal_by_definition(g, g.value)


def test_numbers_too_close_for_floats_stay_apart():
    near = 1 + Fraction(1, 2**200)
    assert Form([1], [near]) == 1 + Fraction(1, 2**201)
    assert compare(Form([near], [1]), 1) == "||"
    assert game(10**400) < game(10**400 + 1)


@given(forms(), forms(), forms())
def test_group_laws_and_order(g, h, k):
    assert (g + h).value + k == g + (h + k).value == k + h + g
    assert g - g == 0
    assert g + 0 == g
    assert compare(g + k, h + k) == compare(g, h)
    assert not (g <= h <= k) or g <= k


@given(forms(1), forms(1))
def test_sums_and_negatives_have_the_forms_of_their_definitions(g, h):
    assert as_sets(g + h) == definitions.plus(as_sets(g), as_sets(h))
    assert as_sets(-g) == definitions.negative(as_sets(g))
    assert identical(-(g + h), -h - g)
    assert (g + h).height == definitions.height(as_sets(g + h))


@given(forms(1), forms(1), forms(1))
def test_winning_moves_are_the_real_moves_that_win(g, h, k):
    replies = {LEFT: definitions.ruby_wins_first, RIGHT: definitions.lazuli_wins_first}
    for position, (player, reply_wins) in product([g, g + h + k], replies.items()):
        expected = [m for m in position.moves(player) if not reply_wins(as_sets(m.to))]
        found = winning_moves(position, player)
        assert found == expected
        assert [as_sets(m.to) for m in found] == [as_sets(m.to) for m in expected]
        assert wins_moving_first(position, player) == bool(expected)
