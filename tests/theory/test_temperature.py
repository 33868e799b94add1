from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgtlib.core import LEFT, RIGHT, CgtError, Form, Sum, TooLarge, budget, closed, game
from cgtlib.rulesets.domineering.rules import Domineering
from cgtlib.theory.strategy import hottest_move
from cgtlib.theory.temperature import cool, heat, mean, overheat, stops, temperature
from cgtlib.theory.thermographs import thermograph
from tests.cases import rows

quarters = st.integers(-24, 24).map(lambda n: Fraction(n, 4))
taxes = st.integers(0, 40).map(lambda n: Fraction(n, 8))
leaves = st.builds(closed, quarters, st.sampled_from([0, 0, 0, 1]), st.sampled_from([0, 0, 1]))


def hotter(options):
    """Push each player's options her way, since most forms built at random are just numbers."""
    side = st.lists(options, min_size=1, max_size=2)
    return st.builds(
        lambda left, right, push: Form([x + push for x in left], [x - push for x in right]).value,
        side,
        side,
        st.integers(0, 6),
    )


hot = st.one_of(hotter(leaves), hotter(hotter(leaves) | leaves))
deep = hot | hotter(hot | leaves)


def plain_stops(g):
    if g.value.is_number:
        return g.value.as_fraction(), g.value.as_fraction()
    return max(plain_stops(x)[1] for x in g.left), min(plain_stops(x)[0] for x in g.right)


def plain_cool(g, t, grain=Fraction(1, 32)):
    """Cool by the definition, raising the tax a grain at a time until the stops meet."""
    known = {}

    def taxed(g, t):
        return Form([cooled(x, t) - t for x in g.left], [cooled(x, t) + t for x in g.right]).value

    def cooled(g, t):
        if g.is_number:
            return g
        if (g, t) not in known:
            left, right = plain_stops(cooled(g, t - grain)) if t else (1, 0)
            known[g, t] = closed(left) if left == right else taxed(g, t)
        return known[g, t]

    return [cooled(g, n * grain) for n in range(int(t / grain) + 1)][-1]


@pytest.mark.parametrize("row", rows("value"), ids=lambda row: row["game"][:30])
def test_stops_mean_and_temperature_of_known_positions(row):
    g = game(row["game"])
    assert stops(g) == (Fraction(row["left_stop"]), Fraction(row["right_stop"]))
    assert thermograph(g).stops() == stops(g)
    assert (mean(g), temperature(g)) == (Fraction(row["mean"]), Fraction(row["temperature"]))


@pytest.mark.parametrize("operation", [cool, heat, overheat])
def test_known_results(operation):
    for row in rows(operation.__name__):
        arguments = [row[name] for name in ("game", "s", "t") if name in row]
        assert operation(*arguments) is game(row["result"]).value, row


def test_cooling_by_exactly_the_temperature_keeps_the_infinitesimal():
    assert [str(cool("{4|0}", t)) for t in (1, 2, 3)] == ["{3|1}", "2∗", "2"]
    assert cool("^*", 0) == game("^*")
    assert cool("^*", "1/1024") == 0


@given(hot, st.integers(0, 12).map(lambda n: Fraction(n, 4)))
def test_cooling_agrees_with_its_definition(g, t):
    assert cool(g, t) is plain_cool(g, t, Fraction(1, 16))


@given(deep, taxes)
def test_the_walls_are_the_stops_of_the_cooled_position(g, t):
    assert thermograph(g).stops(t) == plain_stops(cool(g, t))


@given(deep)
def test_corners_trace_the_walls_and_each_is_a_real_bend(g):
    graph = thermograph(g)
    for player in LEFT, RIGHT:
        corners = graph.corners(player)
        assert corners[0] == (graph.wall(player, 0), 0)
        assert corners[-1] == (graph.mean, max(graph.temperature, 0))
        slopes = []
        for (x, s), (y, t) in pairwise(corners):
            assert graph.wall(player, (s + t) / 2) == (x + y) / 2
            slopes.append(player.sign * (x - y) / (t - s))
        assert set(slopes) <= {0, 1}
        assert all(a != b for a, b in pairwise(slopes))


@given(hot, hot)
def test_means_add_and_a_sum_is_no_hotter_than_its_hottest_part(g, h):
    assert mean((g + h).value) == mean(g) + mean(h) == mean(g + h)
    assert temperature(g + h) <= max(temperature(g), temperature(h))


@given(hot, hot, taxes)
def test_cooling_respects_sums(g, h, t):
    assert cool(g + h, t) == cool(g, t) + cool(h, t)


@given(deep, taxes, taxes)
def test_cooling_twice_adds_the_taxes(g, s, t):
    assert cool(cool(g, s), t) is cool(g, s + t)


@given(deep)
def test_negation_mirrors_the_thermograph(g):
    assert (mean(-g), temperature(-g)) == (-mean(g), temperature(g))
    assert thermograph(-g).corners(LEFT) == [(-x, t) for x, t in thermograph(g).corners(RIGHT)]


@given(deep, taxes)
def test_cooling_undoes_heating_to_within_an_infinitesimal(g, t):
    assert stops(cool(heat(g, t), t) - g) == (0, 0)


def test_heating_takes_any_position():
    assert heat("*", "1*") == game("{1*|-1*}")
    assert heat("{3|1}", -2) == 2
    assert overheat(-3, "{1|0}", 1) == -3 * game("{1|0}")


def test_huge_values_cost_nothing():
    tiny = Fraction(1, 2**200)
    with budget(20_000):
        assert temperature(tiny) == -tiny
        assert temperature(Form([tiny], [0])) == tiny / 2
        assert (temperature("*100000"), mean(closed(3, 100_000))) == (0, 3)
        assert cool("*100000", 1) == heat("*100000", 0) + game("*100000") == 0
        assert overheat(10**18 + 1, "1*", 1) is closed(10**18 + 1, 0, 1)
    assert mean(Sum([game("{3|{2|-5}}")] * 2000)) == 4000


def test_a_deep_position_needs_no_deep_stack():
    g = closed(0)
    for n in range(1, 1500):
        g = Form([2 * n], [g]).value
    assert thermograph(g).stops() == stops(g) == (2998, 2996)
    assert 2996 < cool(g, 5000) == mean(g) < 2998


def test_hopeless_heating_is_too_large():
    with budget(20_000), pytest.raises(TooLarge):
        heat("*100000", 1)


@pytest.mark.parametrize("t", [-1, "-1/2", "*", "{1|0}", Fraction(1, 3), 0.1, None])
def test_a_tax_is_a_number_and_not_negative(t):
    with pytest.raises(CgtError):
        cool("{4|0}", t)


def test_a_wall_can_be_read_at_any_fraction():
    assert thermograph("{4|0}").stops(Fraction(1, 3)) == (Fraction(11, 3), Fraction(1, 3))


def test_the_hottest_move_is_a_real_move_in_the_hottest_playable_part():
    assert hottest_move("{4|2} + {1|-5} + {0|-4}", RIGHT).label == (1, 0)
    assert hottest_move("{|3} + 1/2", LEFT).label == (1, 0)
    assert hottest_move("1 + 2", RIGHT) is None
    assert hottest_move("{1,{5|3},2|0}", LEFT).to == game("{5|3}")
    assert hottest_move("{1+v,1,1+^|0}", LEFT).to == game("1^")


@given(st.lists(st.tuples(quarters, st.integers(1, 8)), min_size=1, max_size=4))
def test_among_switches_the_hottest_move_reaches_the_stop(switches):
    g = Sum([Form([x + gap], [x]) for x, gap in switches])
    assert stops(hottest_move(g, LEFT).to)[1] == stops(g)[0]


def test_the_hottest_move_looks_at_the_regions_of_a_board():
    board = Domineering("..#..|..#..")  # Two regions worth ±1 cancel, so the whole is cold.
    assert temperature(board) < temperature("{1|0}") < temperature(board.regions()[0])
    assert hottest_move(game("{1|0}") + board, LEFT).label == (1, (0, 0))
    assert hottest_move(Domineering(".#|#."), LEFT) is None
