"""What Part 3 and its deck state, and the feedback for each of its traps."""

from itertools import product

import pytest

from cgtlib import LEFT, Hackenbush, Nim, check, compare, game, identical, winning_moves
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
        (stalk("GG"), Nim(2)),
    ],
)
def test_identities(g, h):
    assert identical(g, h)


def test_comparisons():
    assert compare("{-1|1}", 0) == compare("* + *", 0) == compare("{*|*}", 0) == "="
    assert not identical("{-1|1}", 0)
    assert game("{1|1}") > game("{0|1}") > 0
    assert stalk("GB").outcome == "fuzzy"
    assert compare("1 + *", 1) == compare("*", 0) == "||"


def test_the_slider_reaches_the_root():
    assert game("{ {0|*}, -1 | {1|-1} }").height + 1 == 4


def test_the_one_winning_move_matches_the_heap_to_the_stalk():
    assert [move.label for move in winning_moves(stalk("GG") + Nim(4), LEFT)] == [(1, (0, 2))]


def test_the_lemma():
    for g, h in product(small_forms()[:40], repeat=2):
        if g >= 0:
            assert g + h >= 0 or not h >= 0
            assert not g + h <= 0 or h <= 0


@pytest.mark.parametrize(
    ("verdict", "trap"),
    [
        (lambda: check.form(-game("{0 | 1}"), answer="{1 | 0}"), "shallow_negation"),
        (lambda: check.relation("{1 | 1}", "{0 | 1}", answer="="), "same_outcome"),
        (lambda: check.relation("1 + *", 1, answer="="), "star_is_not_zero"),
        (lambda: check.whether(identical, "* + *", 0, answer="yes"), "equal_is_not_identical"),
    ],
)
def test_each_trap_gets_its_own_feedback(verdict, trap):
    assert verdict().trap == trap
