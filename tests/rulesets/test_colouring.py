from functools import cache
from random import Random

import networkx as nx
import pytest

from cgtlib import LEFT, RIGHT, CgtError, Col, Snort, check, game
from cgtlib.core import from_options
from cgtlib.pictures.positions import paint
from tests.cases import of_kind

GAMES = {"col": Col, "snort": Snort}


@pytest.mark.parametrize("row", of_kind("col") + of_kind("snort"), ids=lambda row: row["kind"])
def test_known_graphs(row):
    graph = nx.empty_graph(row["nodes"])
    graph.add_edges_from(row["edges"])
    assert GAMES[row["kind"]](graph).value is game(row["result"]).value


@pytest.mark.parametrize("kind", [Col, Snort])
@pytest.mark.parametrize("seed", range(12))
def test_moves_and_value_follow_the_rules(kind, seed):
    pick = Random(seed)
    graph = nx.gnp_random_graph(pick.randint(1, 7), 0.35, seed)

    def allowed(own, other):
        shunned = own if kind is Col else other
        return [n for n in graph if n not in own | other and not shunned & set(graph[n])]

    @cache
    def plain(blue, red):
        left = [plain(blue | {n}, red) for n in allowed(blue, red)]
        return from_options(left, [plain(blue, red | {n}) for n in allowed(red, blue)])

    g, blue, red = kind(graph), frozenset(), frozenset()
    while moves := [(player, move) for player in (LEFT, RIGHT) for move in g.moves(player)]:
        assert [move.label for _, move in moves] == allowed(blue, red) + allowed(red, blue)
        assert g.value is plain(blue, red) is kind(graph, blue=blue, red=red).value
        assert g == sum(g.separate_parts()) == kind.from_text(repr(g))
        player, move = pick.choice(moves)
        g = move.to
        blue, red = (blue | {move.label}, red) if player is LEFT else (blue, red | {move.label})


@pytest.mark.parametrize(
    "graph",
    [nx.grid_2d_graph(2, 3), nx.DiGraph([("a", "b")]), nx.MultiGraph([(0, 1), (1, 0)]), nx.Graph()],
)
def test_any_graph_is_drawn_and_its_moves_are_typed(graph):
    g = Snort(graph)
    assert {label for _, label in paint(g).targets} == set(graph)
    for node in graph:
        assert check.winning_move(g, LEFT, answer=str(node)).status in ("right", "wrong")


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: Col([(0, 1), (1, 2, 3)]), r"Entry 1 .* \(1, 2, 3\)"),
        (lambda: Col([(0, 1), 5]), "Entry 1"),
        (lambda: Col("01"), "networkx graph"),
        (lambda: Col([(2, 2)]), "Node 2 is joined to itself"),
        (lambda: Col([(0, 1)], red=[7]), "red= names 7"),
        (lambda: Col([(0, 1)], red=1), "list of nodes"),
        (lambda: Col([(0, 1)], blue=[1], red=[1]), "Node 1 cannot be both"),
        (lambda: Col([(0, 1)], blue=[0, 1]), "Node 0 .* its own colour"),
        (lambda: Snort([(0, 1)], blue=[0], red=[1]), "Node 0 .* the other colour"),
        (lambda: Snort(nx.path_graph(1001)), "at most 1,000 nodes"),
    ],
)
def test_a_bad_graph_is_refused_with_the_place(make, reason):
    with pytest.raises(CgtError, match=reason):
        make()
