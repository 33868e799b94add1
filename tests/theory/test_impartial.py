import random

import pytest

from cgtlib import LEFT, RIGHT, CgtError, Form, Hackenbush, Nim, game, grundy, mex, nim_sum, nimber
from cgtlib.theory.impartial import is_impartial
from tests.positions import as_sets, equal_by_definition, random_form


def impartial_form(rng, depth):
    options = [impartial_form(rng, depth - 1) for _ in range(rng.randrange(4) if depth else 0)]
    return Form(options, options[::-1])


def is_fair(tree):
    return tree[LEFT.sign < 0] == tree[RIGHT.sign < 0] and all(map(is_fair, tree[0]))


def test_mex():
    assert [mex([]), mex([1, 2]), mex([0, 0, 1]), mex(n for n in (30, 4, 2, 1, 0))] == [0, 0, 2, 3]


@pytest.mark.parametrize("bad", [-1, 1.5, "3", True, None])
def test_only_whole_numbers_are_taken(bad):
    for call in nimber, nim_sum, lambda n: mex([n]):
        with pytest.raises(CgtError, match="whole number"):
            call(bad)


def test_mex_wants_a_list():
    with pytest.raises(CgtError, match="one list"):
        mex(3)


def test_nimbers_add_by_nim_sum():
    for a in range(6):
        for b in range(6):
            assert equal_by_definition(nimber(a) + nimber(b), nimber(nim_sum(a, b)))


def test_grundy_value_is_the_mex_of_the_options_and_the_equal_heap():
    rng = random.Random(1)
    for _ in range(80):
        g = impartial_form(rng, 4)
        assert grundy(g) == mex(map(grundy, g.left))
        assert equal_by_definition(g, Nim(grundy(g)))


def test_is_impartial_agrees_with_the_definition():
    rng = random.Random(2)
    names = ["0", "*", "*2", "{0|0}", "* + *", "{*|*}", "{0,*|*,0}", "1", "^"]
    answers = set()
    for _ in range(400):
        g = random_form(rng, 1, names, width=2) + game(rng.choice(names))
        answers.add(is_impartial(g))
        assert is_impartial(g) == is_fair(as_sets(g))
    assert answers == {True, False}


def test_options_written_differently_may_still_be_the_same():
    assert grundy(Form([Nim(1)], ["{0|0}"])) == 0


@pytest.mark.parametrize("g", ["1", "^", "{-1|1}", "1 - 1", "{0|0} + 1/2", "+-1", "{^,*|v,*}"])
def test_a_partizan_position_is_refused(g):
    with pytest.raises(CgtError, match="partizan"):
        grundy(g)


def test_large_positions_need_no_search():
    assert grundy(Nim(10**18) + nimber(10**18 + 1)) == 1
    assert grundy(2001 * nimber(100_000)) == 100_000
    wheel = [(u, v, "green") for n in range(1, 100) for u, v in [(0, n), (n, n + 1)]]
    assert grundy(Hackenbush(wheel)) == 0  # One twig, and 197 branches that fuse into loops.
