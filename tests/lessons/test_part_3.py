"""Part 3: identical forms, and the laws of comparing."""

from itertools import product

import pytest

from cgtlib import LEFT, Hackenbush, compare, game, identical
from cgtlib.check.samples import small_forms

stalk = Hackenbush.stalk


@pytest.mark.parametrize(
    ("g", "h"),
    [
        (stalk(""), "{|}"),
        (stalk("B"), "{0|}"),
        (stalk("R"), "{|0}"),
        (stalk("G"), "{0|0}"),
        ("1 + 1", "{1|}"),
        (2, "{1|}"),
        ("0 + *", "*"),
        (-game(0), 0),
        (-game("*"), "*"),
        ("1 - 1", "{-1|1}"),
        (-game("{0|1}"), "{-1|0}"),
        (stalk("BG"), "{0,1|1}"),
        (stalk("RB"), "{-1|0}"),
        (-game("{1|*}"), "{*|-1}"),
    ],
)
def test_identities(g, h):
    assert identical(g, h)


def test_only_the_blue_cut_wins_the_opening_puzzle():
    options = (stalk("GB") + stalk("G")).options(LEFT)
    assert [identical(g, "* + *") for g in options if g >= 0] == [True]


@pytest.mark.parametrize(
    ("g", "sign", "h"),
    [
        (stalk("GB"), ">", "*"),
        (stalk("GB"), "||", 0),
        ("{1|*}", ">", 0),
        ("{1|-1}", "||", 0),
        ("{{1|-1}|0}", "<", 0),
        ("{1|1}", "||", 1),
        ("*", "<", "1/8"),
        ("*", ">", "-1/8"),
        ("{0,-1|}", "=", 1),
        *[("{2|-1}", "||", n) for n in range(-1, 3)],
        (stalk("GBR") + stalk("GRB"), "=", 0),
        (2 * stalk("BR") + stalk("R"), "=", 0),
        (3 * stalk("GB") + stalk("G"), ">", 0),
    ],
)
def test_comparisons_that_are_stated_in_words(g, sign, h):
    assert compare(g, h) == sign


def test_adding_a_position_that_is_at_least_zero_spoils_no_win():
    for g, h in product(small_forms()[:40], repeat=2):
        if g >= 0:
            assert g + h >= 0 or not h >= 0
            assert not g + h <= 0 or h <= 0


def test_comparisons_chain_and_add():
    forms = small_forms()[:14]
    steps = [(g, h) for g, h in product(forms, repeat=2) if g >= h]
    for (g, h), (a, b) in product(steps[::3], steps):
        sign = ">" if g > h or a > b else "="
        assert compare(g + a, h + b) == sign
        assert h is not a or compare(g, b) == sign
