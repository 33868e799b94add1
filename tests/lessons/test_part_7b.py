"""Part 7b: walls, sente and heating."""

from fractions import Fraction
from itertools import product

from cgtlib import (
    LEFT,
    RIGHT,
    Form,
    cool,
    game,
    heat,
    mean,
    overheat,
    stops,
    temperature,
    thermograph,
    winning_moves,
)

CONTEST = "{1|-1} + {{1|0}|-1}"


def winning(g, player):
    return [move.label for move in winning_moves(g, player)]


def test_the_thermograph_of_a_switch():
    graph = thermograph("{5|-2}")
    top = Fraction(3, 2), Fraction(7, 2)
    assert (graph.corners(LEFT), graph.corners(RIGHT)) == ([(5, 0), top], [(-2, 0), top])
    assert temperature("*") == temperature("^") == 0


def test_the_threat_must_be_answered():
    assert winning("{0|-6} + {4|1}", LEFT) == [(0, 0)]
    assert temperature("{0|-6}") > temperature("{4|1}") > temperature("{1|{0|-6}}")


def test_the_same_stops_with_different_masts():
    assert stops("{5|3}") == stops("{5|{3|-3}}") == (5, 3)
    assert (mean("{5|{3|-3}}"), temperature("{5|{3|-3}}")) == (3, 2 * temperature("{5|3}"))


def test_heating_and_overheating():
    assert (heat("*", 1), heat("1/2", 1)) == (game("+-1"), 1 / 2)
    assert thermograph(heat("^", 1)).corners(RIGHT) == [(0, 0), (0, 1)]
    assert cool("1*", "1/2") == 1
    assert overheat("1/2", 1, 1) == game("{1|0}")
    assert all(mean(overheat(n / 8, 1, 1)) == n / 8 for n in range(9))


def test_lazuli_wins_the_contest_only_in_the_cooler_part():
    assert game("+-1") + game("+-1") == 0
    assert [temperature(part) for part in game(CONTEST).parts] == [1, Fraction(3, 4)]
    assert winning(CONTEST, LEFT) == [(1, 0)]


def test_a_threat_makes_rubys_wall_start_upright():
    for a, b, c in product(range(6, 10), range(2, 6), range(-3, 1)):
        foot, corner, *_ = thermograph(Form([a], [Form([b], [c])])).corners(RIGHT)
        assert foot[0] == corner[0] == b and corner[1] > 0
