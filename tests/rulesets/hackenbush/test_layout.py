"""Hackenbush layouts: joined up, above the ground, and with no crossing that can be avoided."""

import random
from itertools import combinations

import networkx as nx
import numpy as np
import pytest

from cgtlib import CgtError, Hackenbush, draw, gallery
from cgtlib.rulesets.hackenbush.gallery import PICTURES
from cgtlib.rulesets.hackenbush.layout import layout as lists


def layout(*picture):
    return {branch: np.array(curve) for branch, curve in lists(*picture).items()}


def green(pairs):
    return tuple((u, v, "green") for u, v in pairs)


def random_graph(rng, nodes, extra):
    pairs = [(rng.randrange(max(0, n - 4), n), n) for n in range(1, nodes)]
    return green(pairs + [(rng.randrange(nodes), rng.randrange(nodes)) for _ in range(extra)])


def crossings(curves):
    def parts(a, b):
        seen = (b[None, :] - a[:-1, None]) / np.diff(a)[:, None]
        return seen.imag[:, :-1] * seen.imag[:, 1:] < -1e-9

    return sum((parts(a, b) & parts(b, a).T).any() for a, b in combinations(curves.values(), 2))


def assert_sound(edges, curves):
    assert sorted(curves) == list(range(len(edges)))
    place = {}
    for branch, (u, v, _) in enumerate(edges):
        assert curves[branch].imag.min() > -1e-6
        for node, at in [(u, curves[branch][0]), (v, curves[branch][-1])]:
            assert abs(at.imag if node == 0 else at - place.setdefault(node, at)) < 1e-6
    assert all(abs(a - b) > 0.1 for a, b in combinations(place.values(), 2))


def test_a_stalk_goes_straight_up_and_a_fork_fans_out_evenly():
    curves = layout(green([(0, 1), (1, 2), (2, 3), (2, 4)]))
    trunk, left, right = (curves[branch][-1] - curves[0][0] for branch in (1, 2, 3))
    assert trunk == 2j
    assert left.real == pytest.approx(-right.real) and left.real < 0
    assert left.imag == right.imag > 2


def test_a_lone_loop_is_round_and_petals_spread_round_their_node():
    ring = layout(green([(0, 1), (1, 1)]))[1]
    assert np.ptp(abs(ring - ring[:-1].mean())) < 1e-6
    flower = layout(green([(0, 1), *[(1, 1)] * 7]))
    assert crossings(flower) == 0
    assert len({round(flower[petal].mean().real, 1) for petal in range(1, 8)}) >= 5


def test_parallel_branches_bow_apart():
    middles = sorted(curve.mean().real for curve in layout(green([(0, 1)] * 3)).values())
    assert min(np.diff(middles)) > 0.2


@pytest.mark.parametrize("seed", range(10))
def test_trees_never_cross(seed):
    edges = random_graph(random.Random(seed), 18, 0)
    assert_sound(edges, layout(edges))
    assert crossings(layout(edges)) == 0


def test_every_small_graph_that_can_be_drawn_flat_is():
    for graph in nx.graph_atlas_g()[2:209]:
        if nx.is_connected(graph):
            edges = green(graph.edges)
            assert_sound(edges, layout(edges))
            assert (crossings(layout(edges)) == 0) == nx.is_planar(graph), edges


@pytest.mark.parametrize("seed", range(40))
def test_random_pictures_with_loops_and_parallel_branches(seed):
    rng = random.Random(seed)
    edges = random_graph(rng, rng.randint(2, 12), rng.randint(1, 5))
    assert_sound(edges, layout(edges))
    if nx.is_planar(nx.Graph([edge[:2] for edge in edges])):
        assert crossings(layout(edges)) == 0


@pytest.mark.parametrize("name", PICTURES)
def test_the_gallery_has_no_crossings(name):
    g = gallery(name)
    curves = layout(g.original, tuple(g.places.items()))
    assert_sound(g.original, curves)
    assert crossings(curves) == 0


def test_the_gallery_says_what_it_has():
    with pytest.raises(CgtError, match="giraffe"):
        gallery("girafe")


def test_places_are_followed():
    curves = layout(green([(0, 1), (1, 2)]), ((1, (3, 1)), (2, (4, 2))))
    assert [curves[0].tolist(), curves[1].tolist()] == [[3, 3 + 1j], [3 + 1j, 4 + 2j]]


@pytest.mark.parametrize(
    "places",
    [{1: (0, 1)}, {1: (0, 1), 2: (0, 1)}, {1: (0, -1), 2: (0, 1)}, {1: (0, 1e-4), 2: (0, 2e-4)}],
)
def test_places_that_cannot_be_followed_still_give_a_sound_picture(places):
    edges = green([(0, 1), (1, 2), (2, 0), (2, 2), (0, 0)])
    assert_sound(edges, layout(edges, tuple(places.items())))


@pytest.mark.parametrize(
    "edges",
    [
        random_graph(random.Random(0), 501, 0),
        random_graph(random.Random(0), 300, 201),
        green((n, n + 1) for n in range(500)),
        green([(0, 1)] * 250 + [(1, 1)] * 250),
        green((n, (n + 1) % 1000) for n in range(1000)),
    ],
    ids=["tree", "tangle", "stalk", "onion", "arch"],
)
def test_hundreds_of_branches_draw(edges):
    assert_sound(edges, layout(edges))
    assert len(draw.position(Hackenbush(edges)).marks) == 2 * len(edges)


def test_nodes_may_be_text_or_tuples_and_the_picture_may_be_empty():
    edges = green([(0, "a"), ("a", (1, 2)), ((1, 2), 0)])
    assert_sound(edges, layout(edges))
    assert draw.position(Hackenbush([])).marks == []
