from itertools import combinations_with_replacement

from hypothesis import given

from cgtlib import Nim, definitions, misere_outcome, nim_sum
from tests.positions import as_sets, forms


def with_a_last_word(g):
    """Give a player who is stuck one move that ends the game, and misère play becomes normal."""
    sides = ([*map(with_a_last_word, side)] or [definitions.ZERO] for side in g)
    return definitions.form(*sides)


@given(forms())
def test_it_is_the_outcome_when_whoever_is_stuck_wins(g):
    assert misere_outcome(g) == definitions.outcome(with_a_last_word(as_sets(g)))


def test_nim_follows_boutons_rule():
    for heaps in combinations_with_replacement(range(5), 3):
        loses = nim_sum(*heaps) == (max(heaps) <= 1)
        assert misere_outcome(Nim(*heaps)) == ("zero" if loses else "fuzzy")


def test_equal_positions_can_differ():
    assert Nim(1, 1) == Nim(2, 2) and misere_outcome(Nim(1, 1)) != misere_outcome(Nim(2, 2))
