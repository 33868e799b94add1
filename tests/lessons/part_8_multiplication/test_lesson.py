"""What Part 8 states, and the feedback on its traps."""

import re
from fractions import Fraction

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    Domineering,
    Hackenbush,
    Nim,
    ToadsAndFrogs,
    check,
    game,
    identical,
    nimber,
    product,
    product_steps,
    reciprocal,
    winning_moves,
)
from tools.sources import NOTEBOOKS

stalk = Hackenbush.stalk
SOURCE = (NOTEBOOKS / "source/part_8_multiplication/lesson.md").read_text("utf-8")


def table(heading):
    """Return the rows of the lesson's table that has this heading, as lists of cells."""
    lines = SOURCE.partition(f"| {heading} |")[2].split("\n\n")[0].splitlines()[2:]
    return [line.strip("| ").split(" | ") for line in lines]


def formulas(text):
    return [game(x.replace(r"{\ast}", "*")) for x in re.findall(r"\$(.*?)\$", text)]


def test_the_table_for_two_halves():
    for (_, sum_, player), step in zip(table("Estimate"), product_steps(2, "1/2"), strict=True):
        left, right = re.sub(r"\\frac(.)(.)", r"\1/\2", sum_.strip("$")).split(" = ")
        terms = [product(a, b) for a, b in re.findall(r"(\S+) \\cdot (\S+)", left)]
        assert (terms, game(right), player) == (list(step.terms), step.value, str(step.player))


def test_the_table_of_nim_sums():
    for row, step in zip(table("Nim-sum"), product_steps("*2", "*2")[:4], strict=True):
        assert formulas(" ".join(row)) == [step.g_option, step.h_option, *step.terms, step.value]


def test_the_table_of_guesses():
    rows, found = table("Old guess"), reciprocal(3, 4)[-1]
    assert len(rows) == 3
    for old, working, _, player in rows:
        new = formulas(working)[-1]
        assert 2 * new == 1 - formulas(old)[0]
        assert new in (found.left if player == "Lazuli" else found.right)


def test_three_halves():
    assert stalk("RRB") == Fraction(-3, 2)
    assert 3 * stalk("BR") + stalk("RRB") == 0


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


def test_the_last_game_is_won_in_the_hot_part_and_is_close():
    table = stalk("BR") + stalk("RRB") + Nim(2) + ToadsAndFrogs("T.TFF") + Domineering.empty(2, 2)
    moves = winning_moves(table, LEFT)
    assert {(move.label[0], move.to.value) for move in moves} == {(4, game("^*2"))}
    assert winning_moves(table, RIGHT)


@pytest.mark.parametrize(
    ("ask", "trap"),
    [
        (lambda: check.value(product("{0,1|}", "*"), answer=0), "equals_replaced_in_a_product"),
        (
            lambda: check.relation(product("{0,1|}", "*"), product(2, "*"), answer="="),
            "equal_factors_unequal_products",
        ),
        (lambda: check.value(product("*2", "*3"), answer="*6"), "nimbers_multiplied_as_integers"),
    ],
)
def test_each_trap_gets_its_own_feedback(ask, trap):
    verdict = ask()
    assert (verdict.status, verdict.trap) == ("wrong", trap)


def test_a_product_that_simplifies_its_factors_is_caught():
    verdict = check.function("product", answer=lambda g, h: product(g.value, h.value))
    assert verdict.status == "wrong"
