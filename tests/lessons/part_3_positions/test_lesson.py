"""What Part 3 and its deck state, and the feedback for each of its traps."""

import re
from itertools import product

import pytest
from cgtlib.lessons.part_3_positions import traps

from cgtlib import LEFT, Hackenbush, Nim, check, compare, game, identical, winning_moves
from cgtlib.check.samples import small_forms
from tools.sources import NOTEBOOKS

LESSON = (NOTEBOOKS / "source" / "part_3_positions/lesson.md").read_text("utf-8")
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


def test_comparisons_chain_and_add():
    forms = small_forms()[:14]
    steps = [(g, h) for g, h in product(forms, repeat=2) if g >= h]
    for (g, h), (a, b) in product(steps[::3], steps):
        sign = ">" if g > h or a > b else "="
        assert compare(g + a, h + b) == sign
        assert h is not a or compare(g, b) == sign


def test_the_heights_in_the_text():
    stated = re.findall(r"\$([^$]+)\$ has height (\d)", LESSON)
    assert len(stated) == 2
    assert all(game(g.replace(r"\ast", "*")).height == int(height) for g, height in stated)


def test_the_jumble_has_one_winning_move():
    jumble = eval(re.search(r"jumble = (.*)", LESSON)[1])
    assert "one winning move" in LESSON and len(winning_moves(jumble, LEFT)) == 1


@pytest.mark.parametrize(
    ("n", "said"), [(-2, "is less"), (-1, "total of 3"), (2, "total of 0"), (4, "not the smallest")]
)
def test_what_is_said_of_each_answer_on_the_balance(n, said):
    assert said in check.number(lambda: 3, answer=n, traps=[traps.does_not_just_outweigh]).message
