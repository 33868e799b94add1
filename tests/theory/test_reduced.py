from itertools import permutations

import pytest
from hypothesis import given, settings

from cgtlib import Domineering, game, is_infinitesimal, reduced, stops
from tests.cases import of_kind
from tests.positions import forms


def nearly_at_least(g, h):
    return stops(g - h)[1] >= 0


def is_reduced(g):
    """Grossman and Siegel's definition."""
    if g.is_number:
        return True
    return (
        stops(g)[0] > stops(g)[1]
        and all(map(is_reduced, g.left + g.right))
        and not any(nearly_at_least(*two) for s in (g.left, g.right) for two in permutations(s, 2))
        and not any(nearly_at_least(g, reply) for option in g.left for reply in option.right)
        and not any(nearly_at_least(reply, g) for option in g.right for reply in option.left)
    )


@pytest.mark.parametrize("row", of_kind("reduced"))
def test_known_forms(row):
    assert reduced(row["game"]) is game(row["result"]).value


@settings(max_examples=150)
@given(forms(2, ["0", "*", "^", "3", "-2*", "1/2", "+-1", "{4|0}", "{0|-3}", "{2^|-1}", "{5|1*}"]))
def test_it_is_the_one_reduced_form_that_is_infinitesimally_close(g):
    assert is_infinitesimal(g - reduced(g)) and is_reduced(reduced(g))
    assert reduced(g + game("^*")) is reduced(g + game("tiny 2")) is reduced(g)


def test_four_by_four_domineering_reduces_to_zero():
    assert reduced(Domineering.empty(4, 4)) == 0 != Domineering.empty(4, 4)
