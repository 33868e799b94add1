"""Part 4: the simplicity rule and the number tree."""

from fractions import Fraction
from itertools import product

from cgtlib.lessons.part_4_simplicity.figures import arch

from cgtlib import Form, Hackenbush, born_by, definitions, game, number_tree, stalk_of
from tests.positions import equal_by_definition
from tests.rulesets.hackenbush.examples import random_picture


def test_a_numbers_form_is_canonical_and_its_options_are_simpler():
    rows = {x: day for day, born in enumerate(number_tree(5)) for x in born}
    for x, day in rows.items():
        assert definitions.canonical(definitions.number(x)) == definitions.number(x)
        assert all(rows[o.as_fraction()] < day for o in game(x).left + game(x).right)


def test_the_rule_holds_for_any_options():
    numbers = [x for born in number_tree(3) for x in born]
    for a, b in product(born_by(2), repeat=2):
        fit, g = [x for x in numbers if not (a >= x or b <= x)], Form([a], [b])
        assert g == fit[0] if fit else not g.value.is_number


def test_the_neighbours_theorem():
    for m in range(3):
        for p in range(-5, 5):
            form = Form([Fraction(p, 2**m)], [Fraction(p + 1, 2**m)])
            assert equal_by_definition(form, Fraction(2 * p + 1, 2 ** (m + 1)))


def test_the_numbers_that_fit_a_stalk_hang_from_it():
    tree = {stalk_of(x): x for born in number_tree(5) for x in born}
    for path in filter(lambda path: len(path) < 5, tree):
        stalk = Hackenbush.stalk(path)
        low = [tree[path[:i]] for i, letter in enumerate(path) if letter == "B"]
        high = [tree[path[:i]] for i, letter in enumerate(path) if letter == "R"]
        fits = {p for p, x in tree.items() if max(low, default=-9) < x < min(high, default=9)}
        assert fits == {p for p in tree if p.startswith(path)}
        assert equal_by_definition(stalk, tree[path])


def test_the_best_cut_in_a_stalk_costs_one_over_its_denominator():
    for x in map(Fraction, ["7/16", "-11/8", "3"]):
        best = max(option.value for option in Hackenbush.stalk(stalk_of(x)).left)
        assert best == x - Fraction(1, x.denominator)
    for x in (x for born in number_tree(5) for x in born if x.denominator > 1):
        path, step = stalk_of(x), Fraction(1, x.denominator)
        assert Hackenbush.stalk(path[: path.rindex("B")]) == x - step
        assert Hackenbush.stalk(path[: path.rindex("R")]) == x + step


def test_every_cut_in_a_blue_red_picture_costs_its_maker():
    for seed in range(30):
        picture = random_picture(seed, 6, 5, "br")
        assert picture.value.is_number
        assert all(option < picture for option in picture.left)
        assert all(option > picture for option in picture.right)


def test_what_the_cuts_in_the_arches_leave():
    for letters, left, right, value in [
        ("BRRB", ["1/4"], ["3/2"], "1"),
        ("BRBRB", ["5/8", "1"], ["7/4"], "3/2"),
    ]:
        g = arch(letters)
        assert {o.value for o in g.left} == {game(x).value for x in left}
        assert {o.value for o in g.right} == {game(x).value for x in right}
        assert equal_by_definition(g, game(value))


def test_star_lies_between_the_negative_numbers_and_the_positive():
    for x in (x for born in number_tree(5) for x in born if x > 0):
        assert -x < game("*") < x


def test_the_early_values():
    assert [g for g in born_by(2) if 0 < g < Fraction(1, 2)] == [game("{0|*}")]
    assert (len(born_by(3)), sum(g.is_number for g in born_by(3))) == (1474, 15)
    assert (len(born_by(2)), sum(g.is_number for g in born_by(2))) == (22, 7)
