"""What Part 2 says, and the feedback on mistakes with Berlekamp's rule."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from cgtlib.lessons.part_2_fractions import traps
from cgtlib.lessons.part_2_fractions.figures import REASONS, TREES, tree_to_stalk, worths

from cgtlib import (
    LEFT,
    RIGHT,
    CgtError,
    Hackenbush,
    check,
    definitions,
    draw,
    gallery,
    winning_moves,
)
from cgtlib.pictures.render import sketches
from tests.pictures.labels import overlaps
from tests.positions import as_sets

stalk = Hackenbush.stalk


def test_one_red_branch_outweighs_the_half():
    assert 0 < stalk("BR") < 1
    assert [move.label for move in winning_moves(stalk("BR") + stalk("R"), RIGHT)] == [(0, 1)]


@pytest.mark.parametrize(
    ("letters", "copies", "red"),
    [("BR", 2, 1), ("BR", 4, 2), ("BR", 6, 3), ("BRR", 4, 1), ("BRRR", 8, 1), ("BRB", 4, 3)],
)
def test_the_balance_is_level_just_there(letters, copies, red):
    level = [
        n for n in range(1, 10) if "Level!" in sketches(draw.balance(n, red, letters))[0].texts()
    ]
    assert level == [copies]


def test_when_ruby_takes_one_top_lazuli_must_fell_the_other_stalk():
    after = stalk("B") + stalk("BR") + stalk("R")
    assert [move.label for move in winning_moves(after, LEFT)] == [(1, 0)]
    assert stalk("BR") + stalk("BR") > after


def test_berlekamps_rule_against_the_definition():
    assert sum(worths("BBRB")) == Fraction(7, 4)
    for letters in map("".join, product("BR", repeat=5)):
        assert stalk(letters) == sum(worths(letters))
    assert definitions.outcome(as_sets(stalk("BR") + stalk("BR") + stalk("R"))) == "zero"


def test_winning_by_arithmetic():
    parts = [stalk(letters) for letters in ("BR", "BRR", "RBB", "RBBR")]
    assert parts == [1 / 2, 1 / 4, -1 / 4, -3 / 8]
    g = sum(parts)
    costs = {move.label: (g - move.to).value for move in g.moves(LEFT)}
    assert g == costs.pop((3, 2)) == 1 / 8
    assert parts[3].cut(2) == -1 / 2
    assert min(costs.values()) == 1 / 4
    assert len(winning_moves(gallery("grove"), RIGHT)) == 1


@pytest.mark.parametrize(
    ("name", "worth"), [("lollipop", "1/2"), ("fork", "1/4"), ("dancer", "3/4")]
)
def test_forks_and_loops(name, worth):
    assert gallery(name) == Fraction(worth)
    assert "Level!" in sketches(draw.weighing(name, worth))[0].texts()


def test_each_step_from_the_tree_to_its_stalk():
    assert all(tree == Fraction(7, 16) for tree in TREES) and "= 7/16" in REASONS[-1]
    assert not any(overlaps(sketches(tree_to_stalk(step)[0])[0]) for step in range(3))


def test_every_stalk_has_the_value_that_the_words_give_it():
    source = Path(__file__).parents[3] / "notebooks/source/part_2_fractions/lesson.md"
    text = " ".join([*source.read_text("utf-8").split(), *REASONS]).replace("−", "-")
    number = r"(-?\d+(?:/\d+)?)"
    said = re.findall(rf"\b([BR]+) (?:is|would be) worth {number}", text)
    said += [
        pair[::-1] for pair in re.findall(rf"worth {number}(?: is|, just like) ([BR]+)\b", text)
    ]
    said += [pair[::-1] for pair in re.findall(rf"have {number}\. The stalk is ([BR]+)", text)]
    assert len(said) >= 9
    assert [pair for pair in said if stalk(pair[0]) != Fraction(pair[1])] == []


def test_whoever_starts_wins_one_green_branch_and_loses_two():
    assert (stalk("G").outcome, (2 * stalk("G")).outcome) == ("fuzzy", "zero")


@pytest.mark.parametrize(
    ("letters", "answer", "trap"),
    [
        ("RB", 0, "counting_branches"),
        ("BBBRR", "25/16", "halving_too_soon"),
        ("BBBRR", 2, "halving_only_at_changes"),
        ("RRRBRB", "-13/4", "first_colour_stays_whole"),
        ("BBBRR", "-9/8", "stalk_upside_down"),
        ("BBBRR", 7, None),
    ],
)
def test_each_slip_gets_its_own_feedback(letters, answer, trap):
    verdict = check.value(stalk(letters), answer=answer)
    assert (verdict.status, verdict.trap) == ("wrong", trap)
    assert str(stalk(letters).value) not in verdict.message


def test_a_stalk_spelt_from_the_top_is_told_so():
    assert check.position(worth="5/8", kind=Hackenbush, answer="RBRB").trap == "stalk_upside_down"


def test_every_slider_setting_is_steady_and_clear():
    for figures in [
        [draw.growing_stalk(Fraction(n, 16)) for n in range(-32, 33, 3)],
        [draw.balance(n, red, "BRRR") for n in (1, 9) for red in (0, 4)],
        [draw.weighing("dancer", guess) for guess in (-2, 0, "15/8")],
    ]:
        assert len({figure.pixels for figure in figures}) == 1
        assert not any(overlaps(sketches(figure)[0]) for figure in figures)


@pytest.mark.parametrize("number", ["1/3", "*", 10**12, 100])
def test_a_stalk_that_cannot_be_shown_is_refused(number):
    with pytest.raises(CgtError):
        draw.growing_stalk(number)


@pytest.mark.parametrize(
    ("g", "answer", "trap"),
    [
        (stalk("RRRBRB"), "-27/8", traps.wrong_signs),
        (gallery("cactus"), "1/4", traps.left_out_a_branch),
        (gallery("daisy"), "1/16", traps.miscounted_the_petals),
    ],
)
def test_a_slip_in_one_exercise_is_named(g, answer, trap):
    assert check.value(g, answer=answer, traps=[trap]).trap == trap.__name__
    assert check.value(g, answer=7, traps=[trap]).trap is None
