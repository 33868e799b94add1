"""A right answer is right as the lessons write it, and a wrong one is told why in its own terms."""

from fractions import Fraction
from itertools import product

import pytest

from cgtlib import Hackenbush, Nim, Outcome, Subtraction, check, cool, game, misere_outcome
from cgtlib.core import WHO_WINS, Form, closed

stalk = Hackenbush.stalk


def test_a_name_may_be_spelt_with_plus_signs():
    for number, ups, star in product([0, 3, Fraction(-1, 2)], [0, 1, -2, 3], [0, 1, 2]):
        pieces = [x for x in (closed(number), closed(0, ups), closed(0, 0, star)) if x != 0]
        value = closed(number, ups, star)
        for text in " + ".join(map(str, pieces)), " + ".join(map(str, pieces[::-1])):
            assert check.value(Form(value.left, value.right), answer=text or "0"), text


@pytest.mark.parametrize(
    ("g", "answer"),
    [
        ("3v", "3 − ↑"),
        ("{1||1|-1}", "1 + tiny 2"),
        ("{3|1}", "2 + ±1"),
        ("{3*, 0 | 1}", "{3 + * | 1}"),
    ],
)
def test_so_may_other_names_and_options(g, answer):
    assert check.value(g, answer=answer) and check.canonical(g, answer=answer)
    assert check.number(cool, g, 0, answer=answer)


@pytest.mark.parametrize("answer", ["1 + 2 + *", "3* + 0", "3 + *2 + *3", "3^ + v*", "{2|} + *"])
def test_a_sum_with_something_left_to_add_is_not_a_name(answer):
    assert check.value("{3|3}", answer=answer).trap == "not_simplified"


@pytest.mark.parametrize("answer", ["4/3", 4 / 3, Fraction(4, 3), "four thirds", "2/3 of a move"])
def test_a_fraction_that_nothing_is_worth_is_wrong(answer):
    verdict = check.value(stalk("BRB"), answer=answer)
    assert verdict.status == "wrong" and "power of two" in verdict.message


def test_without_a_board_it_is_told_what_values_there_are():
    for verdict in check.value("{0|1}", answer="0.3"), check.number(cool, "{1|0}", 1, answer="1/3"):
        assert verdict.status == "wrong" and "power of two" in verdict.message


@pytest.mark.parametrize(
    ("letters", "answer", "status"),
    [
        ("B", "1 move", "right"),
        ("B", "It is worth one move to Lazuli.", "right"),
        ("B", "1 move for Ruby", "wrong"),
        ("RR", "two spare moves for Ruby", "right"),
        ("RR", "−2 moves", "right"),
        ("RR", "−2 moves for Ruby", "unreadable"),
        ("BR", "half a move", "right"),
        ("BRB", "three quarters of a move", "right"),
        ("B", "1 move for nobody", "unreadable"),
        ("B", "not 1 move", "unreadable"),
    ],
)
def test_a_value_may_be_counted_in_moves(letters, answer, status):
    assert check.value(stalk(letters), answer=answer).status == status


@pytest.mark.parametrize("g", [Subtraction({1, 4, 5}, 1), Nim(1, 1), game(1), game(-1)], ids=repr)
def test_a_misere_outcome_is_read_as_an_outcome_and_explained_by_misere_play(g):
    question = check.number(misere_outcome, g).question
    assert question.mark(question.right_answer()) and "misère" in question.solution()
    assert question.mark("perhaps").status == "unreadable"
    for said in Outcome:
        verdicts = [question.mark(answer) for answer in (said, str(said), WHO_WINS[said])]
        assert {bool(verdict) for verdict in verdicts} == {said is misere_outcome(g)}
        assert all("misère" in verdict.message for verdict in verdicts)
        verdicts += [
            check.whether(lambda g, said=said: misere_outcome(g) is said, g, answer=answer)
            for answer in ("yes", "no")
        ]
        for verdict in verdicts:
            assert "worth" not in verdict.message
            assert verdict.refutation is None


def test_several_outcomes_may_be_a_function_s_result():
    question = check.number(lambda: [misere_outcome(Nim(n)) for n in (1, 2)]).question
    assert question.mark("P, N") and question.mark("zero, zero").status == "wrong"
