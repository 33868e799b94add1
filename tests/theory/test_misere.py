from functools import cache
from itertools import combinations_with_replacement
from random import Random

from hypothesis import given

from cgtlib import Nim, Octal, Subtraction, budget, definitions, game, misere_outcome
from tests.positions import as_sets, forms


@cache
def with_a_last_word(g):
    """Give a player who is stuck one move that ends the game, and misère play becomes normal."""
    sides = ([*map(with_a_last_word, side)] or [definitions.ZERO] for side in g)
    return definitions.form(*sides)


@given(forms())
def test_it_is_the_outcome_when_whoever_is_stuck_wins(g):
    assert misere_outcome(g) == definitions.outcome(with_a_last_word(as_sets(g)))


def test_nim_and_sums_agree_with_plain_search():
    parts = [Nim(1), Nim(2, 1), Octal("0.77", 3), Octal("4.3", 3), Octal("0.07", 1, 4)]
    parts += [Subtraction({1, 2}, 3), *map(game, ["0", "*2", "1", "v", "{-1|1}"])]
    sums = [sum(Random(seed).choices(parts, k=2)) for seed in range(40)]
    for g in sums + [Nim(*heaps) for heaps in combinations_with_replacement(range(4), 3)]:
        assert misere_outcome(g) == definitions.outcome(with_a_last_word(as_sets(g)))


def test_the_sizes_in_the_books():
    with budget(1_000_000):
        assert [n for n in range(21) if misere_outcome(Octal("0.77", n)) == "zero"] == [
            1,
            4,
            9,
            12,
            20,
        ]
        assert misere_outcome(Octal("0.77", 20) + Nim(7)) == "fuzzy"
        assert misere_outcome(Nim(13, 17, 19, 23)) == "fuzzy"
        assert misere_outcome(Nim(10**18, 1) + Nim(10**18 + 1)) == "zero"


def test_equal_positions_can_differ():
    assert Nim(1, 1) == Nim(2, 2) and misere_outcome(Nim(1, 1)) != misere_outcome(Nim(2, 2))
