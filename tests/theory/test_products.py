import pickle
import random
from fractions import Fraction
from functools import cache

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    Form,
    Hackenbush,
    Nim,
    TooLarge,
    budget,
    game,
    identical,
    mex,
    nimber,
    product,
    product_steps,
)
from cgtlib.core import add, from_options, negate
from cgtlib.theory.products import nim_product
from tests.cases import rows
from tests.positions import as_sets, equal_by_definition, random_form

FACTORS = [
    *map(game, ["0", "1", "-2", "1/2", "-3/4", "*", "*2", "^", "+-1", "1*", "{0,1|}", "{-1|1}"]),
    *map(game, ["{*|*}", "{*|}", "{1*|3}", "1 + *", "1/2 - 1", "{{*|*}|2}", "{|}"]),
    *[Nim(1, 2), Hackenbush.stalk("BRB"), Hackenbush.stalk("GB"), product("1/2", "{0,1|}")],
]


@cache
def times(s, t):
    """The value of a product of trees, by the definition and no theorem."""

    def options(a, b):
        return [add(add(times(x, t), times(s, y)), negate(times(x, y))) for x in s[a] for y in t[b]]

    return from_options(options(0, 0) + options(1, 1), options(0, 1) + options(1, 0))


@pytest.mark.parametrize("row", rows("product"), ids=lambda row: f"{row['a']}·{row['b']}")
def test_the_rows_of_cases(row):
    assert product(row["a"], row["b"]) == game(row["result"])


def test_every_shortcut_agrees_with_the_definition():
    rng = random.Random(3)
    forms = [random_form(rng, 1, ["0", "1", "-1", "*", "1/2"], 2) for _ in range(12)]
    for g in FACTORS + forms:
        for h in FACTORS:
            assert product(g, h).value is times(as_sets(g), as_sets(h)), (g, h)


def test_the_real_moves_give_the_same_value():
    for g in FACTORS[:12]:
        for h in map(game, ["-1", "1/2", "*", "{0,1|}"]):
            p = product(g, h)
            assert Form(p.left, p.right) == p == product_steps(g, h).form
    assert equal_by_definition(product("1/2", "1/2"), "1/4")


def test_the_identities():
    for g in FACTORS[:15]:
        assert identical(product(0, g), 0)
        assert identical(product(1, g), g)
        assert identical(product(g, "*"), product("*", g))
        assert identical(-product(g, 1), -g)


def test_nim_products_follow_the_mex_rule():
    table = {}
    for a in range(20):
        for b in range(20):
            pairs = [(x, y) for x in range(a) for y in range(b)]
            table[a, b] = mex(table[x, b] ^ table[a, y] ^ table[x, y] for x, y in pairs)
            assert nim_product(a, b) == table[a, b]


def test_large_nim_products_obey_the_laws_of_a_field():
    a, b, c = 10**18, 3**37, 7**21
    assert nim_product(a, b ^ c) == nim_product(a, b) ^ nim_product(a, c)
    assert nim_product(a, nim_product(b, c)) == nim_product(nim_product(a, b), c)


def test_numbers_and_nimbers_need_no_search():
    with budget(20_000):
        assert product(1000, "3/8") == 375
        assert product(Fraction(1, 2**100), Fraction(-3, 2**100)) == Fraction(-3, 2**200)
        assert product(product("{99|}", "5/2"), "{0,1/8|1/4}") == Fraction(250 * 3, 16)
        assert product(100_000, "^*") == game("^100000")
        assert product(Nim(2**32), nimber(12345)) == nimber(2**32 * 12345)


def test_large_forms_end_in_too_large():
    p = product("{900|{4|-700}}", "{{800|1/2}|-500}")
    with budget(20_000), pytest.raises(TooLarge):
        _ = p.value
    assert repr(p) == "{900|{4|−700}}·{{800|1/2}|−500}"


def test_deeply_nested_products_print_negate_and_pickle():
    p = game("1/2")
    for _ in range(1500):
        p = product(p, -1)
    assert (pickle.loads(pickle.dumps(p)).key, (-p).value) == (p.key, game("-1/2"))
    assert len(repr(p)) < 100


def test_the_steps_are_the_options():
    steps = product_steps("1/2", "1/2")
    assert [(step.player, step.value) for step in steps] == [
        *[(LEFT, 0)] * 2,
        *[(RIGHT, game("1/2"))] * 2,
    ]
    assert repr(steps).endswith("So (1/2)·(1/2) = {0|1/2} = 1/4")
    assert repr(product_steps(0, "^")) == "There is no pair of options.\nSo 0·↑ = {|} = 0"
