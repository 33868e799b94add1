"""Part 7: switches, stops and translation."""

from fractions import Fraction
from itertools import product
from random import Random

from cgtlib import (
    LEFT,
    RIGHT,
    Domineering,
    Form,
    check,
    compare,
    game,
    mean,
    stops,
    temperature,
    winning_moves,
)
from cgtlib.check.samples import random_hot

SMALL = [game(x) for x in (0, 1, -2, "1/2", "*", "^", "{2|-1}", "{1*|3}")]
FORMS = [Form([a], [b]) for a, b in product(SMALL, repeat=2)]
HALVES = [Fraction(n, 2) for n in range(-6, 7)]


def winning(g, player):
    return [move.label for move in winning_moves(g, player)]


def test_it_is_not_always_good_to_start():
    outcomes = [str(Domineering.empty(n, n).outcome) for n in (2, 3, 4, 5)]
    assert outcomes == ["fuzzy", "fuzzy", "fuzzy", "zero"]


def test_the_small_rectangles():
    sizes = {(3, 3): "+-1", (2, 3): "{2|-1/2}", (3, 2): "{1/2|-2}", (2, 4): "{{2|0}|0}"}
    assert all(Domineering.empty(*size) == game(value) for size, value in sizes.items())


def test_the_best_moves_on_two_by_three():
    board = Domineering.empty(2, 3)
    assert board.place(LEFT, 0, 1) == 2
    assert all(option == Fraction(-1, 2) for option in board.right)


def test_only_the_middle_wins_the_opening_board():
    assert winning(Domineering.empty(3, 3), LEFT) == [(0, 1), (1, 1)]
    assert winning(Domineering.empty(3, 3), RIGHT) == [(1, 0), (1, 1)]


def test_a_switch_against_every_number():
    for x, y in (2, -1), (7, 3), (Fraction(1, 2), 0):
        switch = Form([x], [y])
        assert (mean(switch), temperature(switch)) == ((x + y) / 2, (x - y) / 2)
        for z in HALVES:
            assert compare(switch, z) == (">" if z < y else "<" if z > x else "||")
    assert game("{7|3}") == game("5+-2")
    assert game("{3|7}") == 4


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


def test_a_wrong_stop_is_put_to_the_test_in_words():
    claims = {
        (2, 0): "left stop were 2, Lazuli would lose by starting in the position minus 5/2",
        (5, 0): "left stop were 5, Lazuli would win by starting in the position minus 4",
        (3, 1): "right stop were 1, Ruby would lose by starting in the position minus 1/2",
        (3, -4): "right stop were −4, Ruby would win by starting in the position plus 1",
    }
    for answer, claim in claims.items():
        verdict = check.number(stops, "{{5|3},2|{0|-4}}", answer=answer)
        assert verdict.refutation.premise == f"If the {claim}."


def test_only_the_hottest_prize_wins():
    prizes = game("{4|2} + {1|-5} + {0|-4}")
    assert [(mean(g), temperature(g)) for g in prizes.parts] == [(3, 1), (-2, 3), (-2, 2)]
    assert winning(prizes, LEFT) == [(1, 0)]
    assert stops(prizes)[0] == 1


def test_moving_in_the_number_loses():
    assert winning("{1|-1} + 1/2", LEFT) == [(0, 0)]


def test_stops_and_what_happens_at_them():
    assert stops("^") == stops("v") == stops("*") == (0, 0)
    assert stops("{3|{1|0}}") == (3, 1)
    assert (compare("+-1", 1), compare("{1*|-1}", 1)) == ("||", "<")


def test_many_copies():
    assert 2 * game("{7|3}") == 10
    for g in "{6|{2|0}}", "{3|{2|-2}}":
        assert mean(g) != sum(stops(g)) / 2
        assert all(abs(stop / 16 - mean(g)) < 0.2 for stop in stops(16 * game(g)))
    assert [stops(n * game("{{4|2}|-1}")) for n in (4, 8)] == [(4, 4), (8, 8)]


def test_the_incentive_in_a_switch_is_its_gap_and_a_wider_gap_is_better():
    for x, y in product(HALVES, repeat=2):
        if x > y:
            switch, incentive = Form([x], [y]), Form([x - y], [0])
            assert game(x) - switch == switch - y == incentive
            assert Form([x - y + 1], [0]) > incentive > Fraction(-1, 64)


def test_only_the_hotter_region_wins_the_endgame():
    board = Domineering("..#..#.|..#..#.|###..#.|..####.")
    assert set(winning(board, LEFT)) == set(product((0, 1), (3, 4)))
    assert stops(board)[0] == Fraction(1, 2)
    assert stops(board.place(LEFT, 0, 0))[1] == 0


def test_the_positions_for_practice_are_hot_at_every_level():
    pick = Random(1)
    assert all(temperature(random_hot(pick, level)) > 0 for level in (1, 2, 3) * 20)
