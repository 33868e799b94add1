"""Part 8: products and reciprocals."""

from fractions import Fraction

from cgtlib import Hackenbush, game, identical, nimber, product, product_steps, reciprocal

stalk = Hackenbush.stalk


def test_each_estimate_misses_by_its_corner():
    quarters = [Fraction(n, 4) for n in range(1, 13)]
    for x in quarters:
        for y in quarters:
            for step in product_steps(x, y):
                corner = (x - step.g_option.as_fraction()) * (y - step.h_option.as_fraction())
                assert step.value == x * y - corner
                assert corner * step.player.sign > 0


def test_the_four_expansions():
    assert not product_steps(0, "^")
    assert identical(product_steps(1, 1).form, "{0|}")
    assert identical(product_steps(2, "1/2").form, "{1/2|3/2}")
    assert (product(2, "1/2"), product("1/2", "1/2")) == (1, Fraction(1, 4))


def test_being_equal_to_a_number_is_not_enough_for_school_arithmetic():
    assert (game("{-1*|0,1}"), game("{0,*|}")) == (-1, 1)
    assert product("{-1*|0,1}", "{0,*|}") != -1


def test_nimbers():
    assert identical(product("*", "*"), "{0|0}")
    assert all(product("*", nimber(n)) == nimber(n) for n in range(9))
    steps = product_steps("*2", "*2")
    assert len(steps) == 8
    assert identical(steps.form, "*3")
    assert identical(stalk("BB"), "{0,1|}")


def test_reciprocals():
    assert [str(reciprocal(x, 5)[-1]) for x in (1, 2, 3)] == [
        "{0 |}",
        "{0 | 1}",
        "{0, 1/4, 5/16 | 1/2, 3/8}",
    ]
    assert str(reciprocal("1/4", 4)[-1]) == "{0, 2, 3, 7/2 |}"
    assert reciprocal(5, 2)[-1].right == (Fraction(1, 4),)


def test_the_rounds_for_a_third_spell_its_stalk():
    for n, found in enumerate(reciprocal(3, 12)[1:], start=3):
        assert found.simplest == stalk(("BR" + "RB" * 6)[:n])
