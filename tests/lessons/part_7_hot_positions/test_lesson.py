"""What Part 7 and its slides state, and the feedback for its traps."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from cgtlib.lessons.part_7_hot_positions import traps

from cgtlib import (
    LEFT,
    RIGHT,
    Domineering,
    Form,
    check,
    compare,
    game,
    mean,
    miny,
    stops,
    temperature,
    winning_moves,
)

SOURCE = (Path(__file__).parents[3] / "notebooks/source/part_7_hot_positions/lesson.md").read_text(
    "utf-8"
)
TEXT = " ".join(SOURCE.split())
SMALL = [game(x) for x in (0, 1, -2, "1/2", "*", "^", "{2|-1}", "{1*|3}")]
FORMS = [Form([a], [b]) for a, b in product(SMALL, repeat=2)]
HALVES = [Fraction(n, 2) for n in range(-6, 7)]


def stated(pattern):
    """Return the positions that stand for each @ in a sentence of the lesson."""
    found = re.search(re.escape(pattern).replace("@", r"\$([^$]+)\$"), TEXT)
    return [game(latex) for latex in found.groups()]


def winning(g, player):
    return [move.label for move in winning_moves(g, player)]


def test_the_table_of_rectangles():
    heads, values = (re.search(rf"\| {row} \|(.*)\|", SOURCE)[1] for row in ("Board", "Value"))
    for head, cell in zip(heads.split("|"), values.split("|"), strict=True):
        value = game(cell.split("$")[1])
        for size in head.split(" and "):
            assert Domineering.from_text(size.strip()) == (miny(value) if "miny" in cell else value)


def test_the_worked_board_is_added_region_by_region():
    board = Domineering(re.search(r'valued_regions\(Domineering\("(.*?)"', SOURCE)[1])
    written = re.search(r"the board is worth \$(.*?) =", TEXT)[1]
    assert [region.value for region in board.regions()] == list(game(written).parts)


def test_it_is_not_always_good_to_start():
    assert [str(Domineering.empty(n, n).outcome) for n in (4, 5)] == ["fuzzy", "zero"]


def test_the_worked_switches():
    g, middle, hot = stated("So @ has mean @ and temperature @")
    assert (mean(g), temperature(g)) == (middle, hot)
    (prizes,) = stated("without guessing. Take @")
    scores = re.search(r"The score is \$.*?= (.*?)\$.*?it is \$.*?= (.*?)\$", TEXT).groups()
    assert stops(prizes) == tuple(map(Fraction, scores))


def test_the_worked_stops():
    g, _, left = stated("In @, Lazuli moves to @ and play stops, so the left stop is @")
    assert stops(g) == (left, *stated("The right stop is @"))
    (g,) = stated("In @ Lazuli has a choice")
    assert stops(g) == (*stated("better to take the @"), *stated("score is its *left* stop, @"))


def test_translation_and_the_step_of_its_proof():
    for g, x in product(FORMS, map(game, (1, "-3/4"))):
        if not g.value.is_number:
            assert g + x == Form([y + x for y in g.left], [y + x for y in g.right])
            assert all(any(y + x >= g + less for y in g.left) for less in x.left)


def test_the_stops_are_the_edges_of_the_cloud():
    for g, z in product(FORMS, HALVES):
        left, right = stops(g)
        if z not in (left, right):
            assert compare(g, z) == (">" if z < right else "<" if z > left else "||")


def test_a_sum_of_switches_is_solved_by_means_and_temperatures():
    board = check.number(stops, Domineering("..#..#.|..#..#.|..####.|######.")).question
    assert "the left stop is 5/4 + 5/4 − 1 = 3/2" in board.solution()
    assert "the right stop is 5/4 − 5/4 + 1 = 1" in board.solution()
    assert "2↑ ± 3/2 ± 3/2" in check.value("{5|2} + 1 + {-1|-4} + ^").question.solution()


def test_a_level_count_says_whose_turn_it_is():
    for card in check.proof(check.claim("{3|1} + {3|1}", "=", 4)), check.relation("{3|{1|0}}", 1):
        assert "is Ruby's turn, so she runs out first" in card.question.solution()


def test_the_worked_l_has_the_options_stated():
    board = Domineering(re.search(r"That L is `(.*?)`", TEXT)[1])
    assert (sorted(x.value for x in board.left), list(board.right)) == ([-1, 0], [1])


def test_only_the_middle_wins_the_opening_board():
    assert winning(Domineering.empty(3, 3), LEFT) == [(0, 1), (1, 1)]
    assert winning(Domineering.empty(3, 3), RIGHT) == [(1, 0), (1, 1)]


def test_the_endgame_has_five_regions():
    assert len(Domineering("..#.#.|..#.#.|#####.|..#.#.|..#..#").regions()) == 5


def test_a_plus_sign_may_be_left_out():
    assert (game("1*"), game("2^")) == (game("1 + *"), game("2 + ^"))
    assert game("2^") != 2 * game("^")


def test_a_switch_against_every_number():
    for x, y in (2, -1), (7, 3), (Fraction(1, 2), 0):
        switch = Form([x], [y])
        assert (mean(switch), temperature(switch)) == ((x + y) / 2, (x - y) / 2)
        for z in HALVES:
            assert compare(switch, z) == (">" if z < y else "<" if z > x else "||")
    assert game("{7|3}") == game("5+-2")
    assert game("{3|7}") == 4


def test_only_the_hottest_prize_wins():
    prizes = game("{4|2} + {1|-5} + {0|-4}")
    assert [(mean(g), temperature(g)) for g in prizes.parts] == [(3, 1), (-2, 3), (-2, 2)]
    assert winning(prizes, LEFT) == [(1, 0)]
    assert stops(prizes)[0] == 1


def test_moving_in_the_number_loses():
    assert winning("{1|-1} + 1/2", LEFT) == [(0, 0)]


def test_stops_and_what_happens_at_them():
    assert game("{1*|3}") == 1
    assert (stops("{1*|3}"), stops("^"), stops("{3|{1|0}}")) == ((1, 1), (0, 0), (3, 1))
    assert (compare("+-1", 1), compare("{1*|-1}", 1)) == ("||", "<")


def test_many_copies():
    assert 2 * game("{7|3}") == 10
    for g in "{6|{2|0}}", "{3|{2|-2}}":
        assert mean(g) != sum(stops(g)) / 2
        assert all(abs(stop / 16 - mean(g)) < 0.2 for stop in stops(16 * game(g)))


def stops_without_the_first_line(g):
    if not (g.left and g.right) or (hasattr(g, "is_number") and g.is_number):
        return stops(g)
    left, right = ([stops_without_the_first_line(x) for x in side] for side in (g.left, g.right))
    return max(x[1] for x in left), min(x[0] for x in right)


@pytest.mark.parametrize(
    ("trap", "ask"),
    [
        ("switch_is_not_its_mean", lambda: check.relation("{6|0}", 3, answer="=")),
        ("switch_is_not_its_mean", lambda: check.relation(3, "{6|0}", answer="=")),
        ("switch_is_not_its_mean", lambda: check.value(Domineering.empty(2, 3), answer="3/4")),
        (
            "number_is_not_a_switch",
            lambda: check.choice(
                ["{3|0}", "{0|3}"],
                such_that=lambda g: temperature(g) > 0,
                every=True,
                answer="ab",
                traps=[traps.number_is_not_a_switch],
            ),
        ),
        ("the_whole_gap", lambda: check.number(temperature, "{2|-1/2}", answer="5/2")),
        ("mean_for_temperature", lambda: check.number(temperature, "{2|-1/2}", answer="3/4")),
        ("at_a_stop", lambda: check.relation("{3|{1|0}}", 1, answer="||")),
        ("moving_twice", lambda: check.number(stops, "{{5|3},2|{0|-4}}", answer=(5, -4))),
        ("stops_of_a_number", lambda: check.number(stops, "{1*|3}", answer=(1, 3))),
        ("stops_of_a_number", lambda: check.function("stops", answer=stops_without_the_first_line)),
        ("midpoint_of_the_stops", lambda: check.number(mean, "{{4|2}|-1}", answer="1/2")),
        (
            "not_the_hottest",
            lambda: check.winning_move(
                "{4|1} + {-4|-6} + {6|1}", RIGHT, answer="{4|1} - 6 + {6|1}"
            ),
        ),
    ],
)
def test_each_trap_has_its_own_feedback(trap, ask):
    verdict = ask()
    assert (verdict.status, verdict.trap) == ("wrong", trap)
