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


def test_the_worked_products():
    assert identical(product_steps(4, 3).form, "{11|}")
    assert identical(product_steps("1/2", 2).form, "{1/2|3/2}")
    assert identical(product_steps("1/2", "1/2").form, "{0|1/2}")
    assert (product(2, "1/2"), product("1/2", "1/2")) == (1, Fraction(1, 4))


def test_being_equal_to_a_number_is_not_enough_for_school_arithmetic():
    assert game("{^|}") == 1 == product("{^|}", "{0|1}")


def test_nimbers():
    assert identical(product("*", "*"), "{0|0}")
    assert all(product("*", nimber(n)) == nimber(n) for n in range(9))
    steps = product_steps("*2", "*2")
    assert len(steps) == 8
    assert identical(steps.form, "*3")
    assert identical(stalk("BB"), "{0,1|}")


def test_the_shares_of_the_cake_are_the_cuts_of_the_endless_stalk():
    shares = [Fraction(0)]
    while len(shares) < 12:
        shares.append((1 - shares[-1]) / 2)
    found = reciprocal(3, 12)[-1]
    assert (list(found.left), list(found.right)) == (shares[::2], shares[1::2])
    tall = stalk("BRR" + "BR" * 5)
    assert sorted(cut.value for cut in tall.left) == shares[::2]
    assert sorted(cut.value for cut in tall.right) == sorted([1, *shares[1::2]])


def test_the_stalks_on_the_balance_are_heavy_and_light_by_turns():
    heavy = [3 * stalk("BRRBRBR"[:n]).value > 1 for n in range(4, 8)]
    assert heavy == [True, False, True, False]
