from itertools import product

import pytest

from cgtlib import LEFT, CgtError, Corridor, Form, game, identical
from tests.cases import of_kind


@pytest.mark.parametrize("row", of_kind("corridor"), ids=lambda row: row["result"])
def test_known_corridors(row):
    assert Corridor(row["length"], row["stones"]).value is game(row["result"]).value


def test_its_form_is_the_stated_one():
    for length, stones in product(range(1, 6), range(3)):
        stated = Form([length - 1 + 2 * stones], [Corridor(length - 1, stones)])
        assert identical(Corridor(length, stones), stated)
        assert identical(-Corridor(length, stones), -stated)
    assert identical(Corridor(0, stones=2), 0)


def test_it_has_a_score_only_once_it_is_settled():
    g = Corridor(3, stones=1)
    blocked = g.options(LEFT)[0]
    assert [x.final_score() for x in (g, blocked, -blocked, Corridor(0))] == [None, 4, -4, 0]


def test_a_bad_corridor_is_refused():
    with pytest.raises(CgtError, match="length"):
        Corridor(-1)
    with pytest.raises(CgtError, match="captive"):
        Corridor(1, stones=0.5)
