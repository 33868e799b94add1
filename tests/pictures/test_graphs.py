from itertools import combinations
from math import dist

import networkx as nx
import pytest

from cgtlib.pictures.graphs import APART, GraphPicture, layout
from tests.pictures.labels import overlaps


def test_a_path_is_level_and_a_cycle_is_round():
    assert {round(y, 3) for _, y in layout(nx.path_graph(5)).values()} == {0.33}
    ring = layout(nx.cycle_graph(7))
    assert [dist(ring[n], ring[(n + 1) % 7]) for n in ring] == pytest.approx([APART] * 7)


@pytest.mark.parametrize("seed", range(8))
def test_nodes_and_their_names_keep_apart(seed):
    graph = nx.gnm_random_graph(8, 2 * seed, seed)
    assert min(dist(*pair) for pair in combinations(layout(graph).values(), 2)) > 0.99 * APART
    assert not overlaps(GraphPicture(graph, {}).sketch)
