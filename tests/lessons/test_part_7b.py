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
    assert stops("{2|1}") == stops("{2|{1|-2}}") == (2, 1)
    assert (mean("{2|{1|-2}}"), temperature("{2|{1|-2}}")) == (1, 2 * temperature("{2|1}"))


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


def test_the_hottest_fight_wins_where_the_widest_gap_loses():
    for text, player, temperatures, best in (
        ("{4|{0|-10}} + {2|-4} + {1|-3}", LEFT, [4, 3, 2], 0),
        ("{3|-2} + {{9|1}|-2} + {2|-2}", RIGHT, [2.5, 3, 2], 1),
    ):
        assert [temperature(part) for part in game(text).parts] == temperatures
        assert winning(text, player) == [(best, 0)]
    assert stops("{{9|1}|-2} + {2|-2} - 2")[0] == 1
    assert stops("{3|-2} + {{9|1}|-2} - 2")[0] == 2


def test_a_sente_move_can_beat_the_hottest():
    contest = game("{-1|-7} + {{10|2}|0}")
    assert [temperature(part) for part in contest.parts] == [3, 2]
    assert (winning(contest, LEFT), stops(contest)[0]) == ([(1, 0)], 1)


def test_a_threat_that_is_always_answered_might_as_well_be_worse():
    means = {c: mean(Form([4], [Form([0], [c])])) for c in range(-10, 0)}
    assert [c for c in means if means[c] == 0] == [-10, -9, -8]


def test_cooling_by_hand():
    assert cool("{8|{4|0}}", 1) == game("{7|{4|2}}")
    assert cool("{{7|5}|4}", 1) == game("5v")
    assert (heat("^", 1), cool("{5|1}", 2)) == (game("{1|{0|-2}}"), game("3*"))


def test_the_scores_that_the_prose_works_out():
    assert game("{9|3} + {9|3}") == 12
    assert stops("{4|{0|-10}} + {2|-4} + {1|-3}")[0] == 4 - 4 + 1
    assert stops("{4|{0|-10}} + 2 + {1|-3}")[1] == 0 + 2 - 3
    assert temperature("{0|-10}") == 5
    assert (mean("{4|{0|-10}}"), mean("{2|-4}"), temperature("{4|1}")) == (0, -1, 1.5)
    graph, top = thermograph("{{7|5}|{2|0}}"), (3.5, 2.5)
    assert graph.corners(LEFT) == [(5, 0), (5, 1), top]
    assert graph.corners(RIGHT) == [(2, 0), (2, 1), top]
