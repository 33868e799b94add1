import pytest
from hypothesis import given

from cgtlib import LEFT, RIGHT, CgtError, Nim, draw, game
from cgtlib.pictures.palette import BLUE, GOLD, RED
from cgtlib.pictures.trees import tree_sketch
from tests.pictures.labels import holds, overlaps, sketches
from tests.positions import forms

CUT = "Cut off: the tree goes on at the dots."


def arrows(sketch):
    """Return each arrow's colour, and how far it goes across and up."""
    shafts = [shape for shape in sketch.pieces[1].shapes if shape.edge]
    return [(s.edge, *(b - a for a, b in zip(*s.path.points, strict=True))) for s in shafts]


def size(g):
    return sum(1 + size(option) for option in g.left + g.right)


@given(forms())
def test_every_arrow_leans_its_players_way_and_no_labels_overlap(g):
    sketch = tree_sketch(g, values=True, outcomes=True)
    assert all(up > 0 and (across < 0) == (colour == BLUE) for colour, across, up in arrows(sketch))
    assert not overlaps(sketch)
    assert (CUT in sketch.texts()) == (len(arrows(sketch)) < size(g))


def test_the_root_can_go_on_top():
    assert [(c, up < 0) for c, _, up in arrows(tree_sketch(game("*"), root="top"))] == [
        (BLUE, True),
        (RED, True),
    ]


@pytest.mark.parametrize(("depth", "count"), [(0, 0), (1, 1), (2, 2), (3, 3), (10**9, 3)])
def test_depth(depth, count):
    sketch = tree_sketch(game(3), depth)
    assert (len(arrows(sketch)), CUT in sketch.texts()) == (count, count < 3)


@pytest.mark.parametrize(
    "g", [Nim(5, 6, 7), game("*100000"), game(10**12), 2000 * game("*")], ids=range(4)
)
def test_a_large_tree_is_cut_off_while_it_can_be_read(g):
    sketch = sketches(draw.tree(g))[0]
    assert CUT in sketch.texts()
    assert sketch.bounds().width < 22 and sketch.bounds().height < 12


def test_labels_are_values():
    assert tree_sketch(game("{{-1|1} | }"), values=True).texts()[:2] == ["1", "0"]


def test_outcomes_spread_from_the_leaves():
    legend = len(tree_sketch(game(0), outcomes=0).texts())
    signs = [tree_sketch(game("^"), outcomes=n).texts()[:-legend] for n in range(4)]
    assert [sorted(found) for found in signs] == [
        [],
        ["0"] * 3,
        ["0", "0", "0", "‖"],
        ["+", "0", "0", "0", "‖"],
    ]


def test_a_marked_option_is_shown_even_where_the_tree_is_cut_off():
    sketch = tree_sketch(game("*30"), values=True, mark=[(RIGHT, 20), (LEFT, 12)])
    halo = next(shape for shape in sketch.shapes() if shape.fill == GOLD).path
    inside = [s.text for s in sketch.shapes() if s.text and holds(halo.box, s.path.box)]
    assert inside == ["∗12"]


@pytest.mark.parametrize(
    ("bad", "words"),
    [({"root": "up"}, "bottom"), ({"depth": -1}, "whole"), ({"mark": [(LEFT, 5)]}, "not in")],
)
def test_refusals(bad, words):
    with pytest.raises(CgtError, match=words):
        draw.tree("*", **bad)


def test_nodes_can_be_worded_and_left_closed():
    sketch = tree_sketch(game("{{-1|1} | 5}"), label=str, leaf=lambda g: "{" not in str(g))
    assert sketch.texts()[1:] == ["{−1|1}", "−1", "1", "5"]
