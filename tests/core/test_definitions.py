"""The tuned library against each function of `definitions`, on seeded random forms."""

from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from cgtlib import LEFT, RIGHT, Form, compare, definitions, game, nimber, stops
from cgtlib.core import wins_moving_first
from tests.positions import as_sets, random_form

COLD = ["0", "1", "-1", "3", "-3", "1/2", "-3/4", "5/8", "1*", "*", "^", "-1/2v"]
FORMS = [random_form(Random(seed), 2) for seed in range(150)]
FORMS += [random_form(Random(seed), 1 + seed % 2, COLD, width=1) for seed in range(250)]


def test_the_value_is_what_deleting_and_bypassing_leave():
    for g in FORMS:
        assert as_sets(g.value) == definitions.canonical(as_sets(g)), g


def test_each_deletion_and_bypass_keeps_the_value():
    for step in definitions.delete, definitions.bypass:
        changed = [g for g in map(as_sets, FORMS) if step(g) != g]
        assert len(changed) > 20
        assert {definitions.relation(step(g), g) for g in changed} == {"="}


def test_numbers_are_those_that_the_simplicity_rule_finds():
    assert {g.value.is_number for g in FORMS} == {True, False}
    for g in FORMS:
        number = g.value.as_fraction() if g.value.is_number else None
        assert number == definitions.as_number(as_sets(g)), g


def test_a_number_has_the_form_of_its_definition():
    for x in (Fraction(n, 16) for n in range(-70, 71)):
        assert as_sets(x) == definitions.number(x)
        assert definitions.as_number(definitions.number(x)) == x


def test_a_fraction_that_no_position_is_worth_is_refused():
    with pytest.raises(ValueError, match="power of two"):
        definitions.number(Fraction(1, 3))


def test_stops():
    for g in FORMS:
        sets = as_sets(g)
        assert stops(g) == (definitions.left_stop(sets), definitions.right_stop(sets)), g


def test_who_wins():
    for g in FORMS:
        assert g.outcome == definitions.outcome(as_sets(g)), g
        assert wins_moving_first(g, LEFT) == definitions.lazuli_wins_first(as_sets(g)), g
        assert wins_moving_first(g, RIGHT) == definitions.ruby_wins_first(as_sets(g)), g


def test_order_is_who_wins_the_difference():
    for g, h in product(FORMS[::40], FORMS[1::40]):
        a, b = as_sets(g), as_sets(h)
        difference = definitions.plus(a, definitions.negative(b))
        assert (g >= h) == definitions.at_least(a, b) != definitions.ruby_wins_first(difference)
        assert compare(g, h) == definitions.relation(a, b)
        assert as_sets((g - h).value) == definitions.canonical(difference)
        assert (g - h).height == definitions.height(difference)


def test_the_mex_rule():
    for sizes in [*combinations(range(5), 3), (*range(8), 9)]:
        options = [nimber(n) for n in sizes]
        g, missing = Form(options, options), nimber(definitions.mex(sizes))
        assert g.value is missing
        assert definitions.canonical(as_sets(g)) == as_sets(missing)


def test_the_named_positions():
    named = definitions.ZERO, definitions.ONE, definitions.STAR, definitions.UP
    assert named == tuple(as_sets(game(name)) for name in "01*^")
