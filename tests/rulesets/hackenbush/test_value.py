"""Each shortcut against plain search, and the sizes that only the shortcuts can reach."""

from itertools import combinations, product

import networkx as nx
import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    CgtError,
    Hackenbush,
    TooLarge,
    budget,
    definitions,
    game,
    grundy,
    stalk_value,
)
from cgtlib.matches.match import Match
from cgtlib.rulesets.hackenbush.green import collapse
from tests.positions import as_sets, equal_by_definition
from tests.rulesets.hackenbush.examples import random_picture, searched


@pytest.mark.parametrize(
    ("branches", "nodes", "colours", "reach"),
    [
        pytest.param(8, 9, "br", 2, id="Berlekamp's rule in blue-red trees"),
        pytest.param(7, 8, "brg", 3, id="ordinal sums above bridges"),
        pytest.param(8, 5, "g", 2, id="fusion"),
        pytest.param(8, 6, "gggggbr", 2, id="green cycles that carry other colours"),
        pytest.param(8, 7, "brg", 2, id="loads on cut vertices"),
        pytest.param(7, 3, "brg", 9, id="loops and parallel branches"),
        pytest.param(8, 6, "br", 9, id="blue-red cycles"),
    ],
)
def test_shortcuts_agree_with_search(branches, nodes, colours, reach):
    for seed in range(25):
        picture = random_picture(seed, branches, nodes, colours, reach)
        assert picture.value is searched(picture), picture
        assert picture.cut(0).value is searched(picture.cut(0)), picture
        assert sum(picture.split()) == picture


def test_values_and_heights_agree_with_the_definitions():
    for seed in range(40):
        picture = random_picture(seed, 5, 4)
        assert equal_by_definition(picture, picture.value)
        assert picture.height == definitions.height(as_sets(picture))


def test_every_short_stalk():
    for letters in product("BRG", repeat=5):
        stalk = Hackenbush.stalk("".join(letters))
        assert stalk.value is searched(stalk)


@pytest.mark.parametrize(("foot", "top", "value"), [("blue", "red", "1"), ("green", "blue", "⇑")])
def test_a_load_on_two_parallel_branches_is_neither_an_ordinal_sum_nor_fused(foot, top, value):
    assert Hackenbush([(0, 1, foot), (0, 1, foot), (1, 2, top)]).value is game(value)


@pytest.mark.parametrize("seed", range(30))
def test_blocks_are_those_of_networkx_from_the_top_down(seed):
    graph = random_picture(seed, 24, 18, reach=3)._graph
    among = graph.everything & ~graph.loops
    blocks = graph.blocks(0, among)
    simple = nx.Graph([(u, v) for u, v in graph.ends if u != v])
    expected = sorted(map(sorted, nx.biconnected_components(simple)))
    assert sorted(sorted([foot, *nodes]) for foot, _, nodes in blocks) == expected
    assert sum(block for _, block, _ in blocks) == among
    for (_, _, nodes), (later_foot, _, _) in combinations(blocks, 2):
        assert later_foot not in nodes


def test_large_pictures_need_almost_no_search():
    with budget(30_000):
        for reach in (1, 3, 1000):
            tree = random_picture(1, 500, 501, "br", reach)
            assert tree.value.is_number
            assert (-tree).value is -tree.value
        green = random_picture(1, 500, 400, "g", 5)
        assert green.value is game(f"*{grundy(green)}")
        assert Hackenbush.stalk("BBR" * 1000).value is stalk_value("BBR" * 1000)


def test_a_cycle_may_carry_a_picture_too_large_to_search():
    crown = random_picture(2, 40, 41, "br", 4)
    arch = [(0, "a", "blue"), ("a", "b", "red"), ("b", 0, "blue")]
    picture = Hackenbush(arch + [(u or "a", v, colour) for u, v, colour in crown.original])
    options = ([option.value for option in side] for side in (picture.left, picture.right))
    assert picture.value is game("{" + "|".join(",".join(map(str, s)) for s in options) + "}").value


def test_the_computer_replies_on_a_tree_of_100_within_a_small_budget():
    tree = random_picture(3, 100, 101, "br", 3)
    for player in (LEFT, RIGHT):
        with budget(200_000):
            (reply,) = Match(tree, side=player.opponent, first=player).history
            assert reply.move in list(tree.moves(player)) and not reply.guessed


def test_a_dense_picture_runs_out_of_budget_and_spoils_nothing():
    with budget(50_000), pytest.raises(TooLarge):
        _ = random_picture(0, 40, 10).value
    small = random_picture(0, 7, 4)
    assert small.value is searched(small)


@pytest.mark.parametrize("seed", range(25))
def test_a_green_picture_collapses_to_its_stalk_and_keeps_its_value(seed):
    picture = random_picture(seed, 7, 3 + seed % 6, "g", 3)
    value = searched(picture)
    for step in collapse(picture):
        assert step.before is picture
        assert set(step.branches) <= set(picture.branches)
        picture = step.after
        assert searched(picture) is value
    assert nx.is_isomorphic(
        picture.to_networkx(), nx.path_graph(value.closed.star + 1, nx.MultiGraph)
    )
    assert picture.to_networkx().degree[0] <= 1


def test_only_green_pictures_collapse():
    with pytest.raises(CgtError, match="branch 1 is blue"):
        collapse(Hackenbush.stalk("GB"))
