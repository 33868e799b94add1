"""Part 7: switches, stops and translation."""

from fractions import Fraction
from itertools import product

from cgtlib import (
    LEFT,
    RIGHT,
    Domineering,
    Form,
    compare,
    game,
    mean,
    stops,
    temperature,
    winning_moves,
)

SMALL = [game(x) for x in (0, 1, -2, "1/2", "*", "^", "{2|-1}", "{1*|3}")]
FORMS = [Form([a], [b]) for a, b in product(SMALL, repeat=2)]
HALVES = [Fraction(n, 2) for n in range(-6, 7)]


def winning(g, player):
    return [move.label for move in winning_moves(g, player)]


def test_it_is_not_always_good_to_start():
    assert [str(Domineering.empty(n, n).outcome) for n in (4, 5)] == ["fuzzy", "zero"]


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
