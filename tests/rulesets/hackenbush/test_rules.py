from itertools import count

import networkx as nx
import pytest

from cgtlib import LEFT, RIGHT, CgtError, Hackenbush, TooLarge, game, identical
from tests.cases import rows
from tests.rulesets.hackenbush.examples import random_picture

HOUSE = [(0, 1, "blue"), (1, 2, "red"), (2, 0, "green"), (2, 3, "red"), (3, 3, "blue")]


def test_the_agreed_values():
    for row in rows("hackenbush"):
        assert Hackenbush(row["edges"]).value is game(row["result"]).value, row


def test_each_player_cuts_her_colour_or_green_and_labels_last_all_game():
    house = Hackenbush(HOUSE)
    assert [move.label for move in house.moves(LEFT)] == [0, 2, 4]
    assert [move.label for move in house.moves(RIGHT)] == [1, 2, 3]
    later = house.cut(0)
    assert [str(move) for move in later.moves(LEFT)] == ["cut green branch 2", "cut blue branch 4"]
    assert later.original is house.original
    assert later.branches == {i: HOUSE[i] for i in range(1, 5)}


@pytest.mark.parametrize("seed", range(20))
def test_what_falls_and_what_stands_apart_are_as_networkx_says(seed):
    picture = random_picture(seed, branches=12, nodes=10)
    for index, (u, v, _) in picture.branches.items():
        graph = picture.to_networkx()
        graph.remove_edge(u, v, index)
        standing = nx.node_connected_component(graph, 0)
        fallen = sorted(key for a, _, key in graph.edges(keys=True) if a not in standing)
        assert picture.dropped_by(index) == fallen
        assert set(picture.cut(index).branches) == set(picture.branches) - {index, *fallen}
    lifted = nx.MultiGraph()
    for index, (u, v, _) in picture.branches.items():
        lifted.add_edge(u or ("foot", index), v or ("foot", index), key=index)
    parts = [lifted.subgraph(nodes).edges(keys=True) for nodes in nx.connected_components(lifted)]
    expected = sorted(sorted(key for *_, key in part) for part in parts)
    assert [list(part.branches) for part in picture.split()] == expected


@pytest.mark.parametrize(
    "picture",
    [
        Hackenbush([]),
        Hackenbush.stalk("b r G"),
        Hackenbush(HOUSE).cut(1),
        Hackenbush([(0, 'say "<b>"', "Blue"), ('say "<b>"', (1, 2), "r")]),
        Hackenbush(HOUSE, places={1: (0, 1), 2: (1.5, 1), 3: (1, 2)}),
    ],
    ids=repr,
)
def test_a_picture_can_be_made_again(picture):
    again = Hackenbush.from_text(repr(picture))
    assert list(again.branches.values()) == list(picture.branches.values())
    assert again.places == picture.places
    through = Hackenbush.from_networkx(picture.to_networkx())
    assert identical(through, picture)
    assert through.places == picture.places


def test_the_negative_swaps_colours_and_keeps_labels_and_places():
    picture = Hackenbush(HOUSE, places={1: (0, 1)}).cut(3)
    assert (-picture).branches == {0: (0, 1, "red"), 1: (1, 2, "blue"), 2: (2, 0, "green")}
    assert (-picture).places == picture.places
    assert (-picture).value is -picture.value
    assert (-picture).__neg__().key == picture.key


def test_any_networkx_graph_with_colours_will_do():
    graph = nx.cycle_graph(3)
    nx.set_edge_attributes(graph, "green", "color")
    assert Hackenbush.from_networkx(graph) == game("*")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Hackenbush([(0, 1, "blue"), (2, 3, "red")]), "Branch 1.* is floating"),
        (lambda: Hackenbush([(1, 2, "blue")]), "ground, which is node 0"),
        (lambda: Hackenbush([(0, 1, "purple")]), "colour 'purple'"),
        (lambda: Hackenbush([(0, 1)]), "two nodes and a colour"),
        (lambda: Hackenbush((0, 1, "blue")), "two nodes and a colour"),
        (lambda: Hackenbush([(0, [1], "red")]), "cannot name a node"),
        (lambda: Hackenbush("BRB"), "stalk"),
        (lambda: Hackenbush(3), "list of branches"),
        (lambda: Hackenbush(nx.path_graph(2)), "from_networkx"),
        (lambda: Hackenbush(HOUSE, places={1: "up"}), "place of node 1"),
        (lambda: Hackenbush(HOUSE, places=[(0, 1)]), "places="),
        (lambda: Hackenbush.stalk("BXR"), "'X'"),
        (lambda: Hackenbush.stalk(3), "not text"),
        (lambda: Hackenbush.stalk("BR").cut(0).cut(1), "No branch with the label 1"),
        (lambda: Hackenbush.from_networkx(nx.path_graph(2)), "has no colour"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, cause):
    with pytest.raises(CgtError, match=cause):
        make()


def test_an_endless_picture_is_refused():
    with pytest.raises(TooLarge, match="10,000 branches"):
        Hackenbush((n, n + 1, "blue") for n in count())
    with pytest.raises(TooLarge):
        Hackenbush.stalk("B" * 10_001)


def test_the_line_that_remakes_a_placed_picture_has_no_braces():
    picture = Hackenbush(HOUSE, places={1: (0, 1), 2: (1.5, 1)})
    assert repr(picture).endswith("places=[(1, 0, 1), (2, 1.5, 1)])")
    assert eval(repr(picture)).key == picture.key


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("blue red", "BR"),
        ("B,R", "BR"),
        ("Blue-red", "BR"),
        ("LRL", "BRB"),
        ("lrle", "BRBG"),
        ("BRB.", "BRB"),
        ("“BRB”", "BRB"),
        ("b r b", "BRB"),
    ],
)
def test_a_stalk_as_people_spell_it(text, letters):
    assert repr(Hackenbush.stalk(text)) == f'Hackenbush.stalk("{letters}")'
    assert Hackenbush.from_text(text).key == Hackenbush.stalk(letters).key


@pytest.mark.parametrize("text", ["BR, RB", "br + rb", "BR and RB", "blue red, red blue"])
def test_several_stalks_make_one_picture(text):
    assert identical(Hackenbush.from_text(text), Hackenbush.stalk("BR") + Hackenbush.stalk("RB"))
    with pytest.raises(CgtError, match="2 stalks"):
        Hackenbush.stalk(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BR RB", "one stalk or several"),
        ("bl", "mixes"),
        ("B2", "'2'"),
        ("", "no branches"),
        ("Hackenbush.stalk(input())", "plain numbers"),
        ("stalk()", "missing"),
    ],
)
def test_text_that_is_not_one_picture(text, cause):
    with pytest.raises(CgtError, match=cause):
        Hackenbush.from_text(text)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Cut branch 2.", [2]),
        ("#4", [4]),
        ("the green branch", [2]),
        ("blue", [0, 4]),
        ("cut red 0", []),
        ("not 2", []),
        ("cut 1", []),
    ],
)
def test_moves_as_people_type_them(text, labels):
    assert [move.label for move in Hackenbush(HOUSE).moves_meant(LEFT, text)] == labels
