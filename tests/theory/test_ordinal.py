import pickle
import random
from fractions import Fraction
from functools import cache, reduce

import pytest

from cgtlib import LEFT, RIGHT, Form, Nim, TooLarge, definitions, game, identical, ordinal_sum
from cgtlib.core import closed
from cgtlib.theory.ordinal import ordinal_value
from tests.cases import rows
from tests.positions import NAMES, as_sets, is_canonical, random_form


@cache
def colon(s, t):
    return definitions.form(
        s.left | {colon(s, x) for x in t.left}, s.right | {colon(s, x) for x in t.right}
    )


def pairs(seed, count):
    rng = random.Random(seed)
    return [tuple(random_form(rng, rng.randrange(3)) for _ in "gh") for _ in range(count)]


@pytest.mark.parametrize("row", rows("ordinal_sum"), ids=lambda row: f"{row['a']}:{row['b']}")
def test_known_values(row):
    assert ordinal_sum(row["a"], row["b"]).value is game(row["result"]).value


def test_moves_value_height_and_negative_follow_the_definition():
    for g, h in pairs(1, 250):
        pile, expected = ordinal_sum(g, h), colon(as_sets(g), as_sets(h))
        assert as_sets(pile) == expected
        assert definitions.relation(as_sets(pile.value), expected) == "="
        assert is_canonical(as_sets(pile.value))
        assert pile.height == definitions.height(expected)
        assert as_sets(-pile) == definitions.negative(expected)


def test_a_canonical_base_gives_the_interned_value_without_simplifying():
    named = [(game(a), game(b)) for a in NAMES for b in [*NAMES, "-7/4^*", "5/2*2"]]
    for g, h in named + pairs(2, 400):
        pile = ordinal_sum(g.value, h.value)
        assert ordinal_value(g.value, h.value) is Form(pile.left, pile.right).value


def test_the_colon_is_associative_on_forms_and_on_values():
    for (g, h), (k, _) in zip(pairs(3, 60), pairs(4, 60), strict=True):
        pile = ordinal_sum(ordinal_sum(g, h), k)
        assert as_sets(pile) == colon(as_sets(g), colon(as_sets(h), as_sets(k)))
        a, b, c = g.value, h.value, k.value
        assert ordinal_value(ordinal_value(a, b), c) is ordinal_value(a, ordinal_value(b, c))


def test_the_form_of_the_base_matters():
    tops = [ordinal_sum(base, 1).value for base in ["0", "{*|*}", "{-1|1}"]]
    assert tops == [game("1"), game("^"), game("1/2")]
    assert ordinal_sum("* + *", 1) == game("^")


def test_moves_are_labelled_by_index_and_say_where_they_are():
    moves = list(ordinal_sum("*", 1).moves(LEFT))
    assert [move.label for move in moves] == [0, 1]
    assert [str(move) for move in moves] == ["move to 0 in the base", "move to 0 in the top"]
    assert identical(next(ordinal_sum("*", 1).moves(RIGHT)).to, 0)


def test_huge_layers_cost_nothing():
    assert ordinal_sum("*100000", Nim(10**18)).value is closed(star=10**18 + 100000)
    assert ordinal_sum(10**12, -200) == 10**12 - 1 + Fraction(1, 2**200)
    assert ordinal_sum(-1, "1^100000").value is closed(Fraction(-1, 2), 100000)
    with pytest.raises(TooLarge):
        _ = ordinal_sum(1, -(10**12)).value


def test_a_tall_pile_has_a_value_and_prints_and_pickles():
    pile = reduce(ordinal_sum, [1] + [-1] * 1200)
    assert pile == Fraction(1, 2**1200)
    assert pickle.loads(pickle.dumps(pile)).key == pile.key
    assert repr(pile).startswith('ordinal_sum("1", ordinal_sum("−1", ')
    assert ordinal_sum("*", 2000).value.height == 2001


def test_sums_and_ordinal_sums_nest_up_to_a_limit():
    tree = game(1)
    for _ in range(40):
        tree = ordinal_sum(1, tree + 1)
    assert tree == tree.height == 81 and len(tree.left) == 81
    assert repr(pickle.loads(pickle.dumps(tree))) == repr(tree)
    with pytest.raises(TooLarge, match="inside each other"):
        ordinal_sum(1, tree + 1)


def test_repr_is_the_call():
    assert repr(ordinal_sum("{-1|1}", Nim(2))) == 'ordinal_sum("{−1|1}", Nim(2))'
