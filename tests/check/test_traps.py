"""Which questions a trap sees. None may raise: `hidden_errors` sees to that."""

from fractions import Fraction
from functools import wraps

import pytest

import cgtlib
from cgtlib import (
    LEFT,
    Domineering,
    Hackenbush,
    Nim,
    PokerNim,
    Subtraction,
    check,
    flower,
    game,
    ordinal_sum,
    product,
    temperature,
)
from cgtlib.check.registry import CONCEPTS
from cgtlib.check.tasks import TASKS

POSITIONS = [
    *map(game, ["0", "3/4", "^*", "{|}", "{-1|1}", "{-1,*|*}", "{2|0}", "{0,*|0,*}", "* + {1|0}"]),
    *[Hackenbush(), Hackenbush.stalk("BRB"), Hackenbush.stalk("GG"), flower("blue")],
    *[Nim(1, 2), PokerNim(1, reserve=2), Subtraction({2, 3}, 4), Domineering("..|..")],
    *[ordinal_sum("{-1|1}", 1), product("*2", "*2")],
]
VALUES = [0, 1, "-1/2", "*", "*2", "{1|0}", "{|}", "1 + *", Nim(2)]
RESULTS = [True, False, 0, 2, 0.1, Fraction(1, 3), "x", [], (0, 0), (0, "x"), game("*"), Nim(1)]


@pytest.mark.parametrize("g", POSITIONS, ids=repr)
def test_no_trap_chokes_on_an_answer_about(g):
    verdicts = [check.outcome(g, said) for said in cgtlib.Outcome]
    verdicts += [check.relation(g, h, said) for h in (0, "*") for said in cgtlib.Relation]
    verdicts += [check.winning_move(g, LEFT, move) for move in [None, *g.moves(LEFT)]]
    verdicts += [check.choice([g, "prose"], said, lambda x: x is g, True) for said in ("b", "none")]
    verdicts += [check.number(cgtlib.stops, g, answer="7, 0")]
    for x in VALUES:
        verdicts += [ask(g, x) for ask in (check.value, check.canonical, check.form)]
        verdicts += [check.position(x, worth=g)]
        verdicts += [check.number(f, g, answer=x) for f in (cgtlib.mean, cgtlib.temperature)]
        verdicts += [check.number(f, g, 1, answer=x) for f in (cgtlib.cool, cgtlib.heat)]
    assert any(verdict.status == "wrong" for verdict in verdicts)


def test_no_trap_chokes_on_what_a_function_returns():
    for name, task in TASKS.items():
        for case in list(task.inputs())[:24:4]:
            verdicts = [check.function(name, lambda *_, r=r: r, inputs=[case]) for r in RESULTS]
            assert any(verdict.status == "wrong" for verdict in verdicts)


ASKED = {
    cgtlib.mex: ([0, 1, 3],),
    cgtlib.nim_sum: (10, 6),
    cgtlib.simplest_between: ("1/4", 1),
    cgtlib.identical: ("{-1|1}", 0),
    cgtlib.cool: ("{4|0}", 1),
    cgtlib.heat: ("*", 1),
}


@pytest.mark.parametrize("concept", [c for c in CONCEPTS if not c.of], ids=lambda c: c.called)
def test_each_concept_has_working_of_its_own(concept):
    f, given = concept.about, ASKED.get(concept.about, ("{0,*|0,*}",))
    yes_or_no = concept.called == "the answer"
    question = (check.whether if yes_or_no else check.number)(f, *given).question
    assert len(question.solution().splitlines()) > 1 and question.mark(question.right_answer())


@pytest.mark.parametrize(
    ("ask", "given", "answer", "trap"),
    [
        (check.value, [Nim(1, 3)], "*4", "nimbers_added_as_integers"),
        (check.number, [cgtlib.nim_sum, 1, 3], 4, "nimbers_added_as_integers"),
        (check.number, [cgtlib.mex, [0, 2]], 3, "mex_is_not_the_maximum_plus_one"),
        (check.value, ["{0,*,*3,*7|0,*,*3,*7}"], "*5", "nim_sum_for_mex"),
        (check.number, [cgtlib.stops, "{{5|3}|0}"], (5, 0), "moving_twice"),
        (check.value, ["^ + ^ + ^"], "3^", "miscounted_ups_and_stars"),
        (check.value, ["{1|9}"], "5", "average_of_options"),
        (check.value, ["{1|9}"], "5*", None),
    ],
)
def test_mistakes_that_the_record_does_not_make(ask, given, answer, trap):
    assert ask(*given, answer=answer).trap == trap


def test_a_function_is_known_by_what_it_is_and_not_by_its_name():
    def trap(f, *given):
        return check.number(f, *given, answer=4).trap

    @wraps(temperature)
    def declared(g):
        return temperature(game(g).value)

    def namesake(g):
        return 7

    namesake.__name__ = "temperature"
    assert trap(temperature, "{4|0}") == trap(declared, "{4|0}") == "the_whole_gap"
    assert trap(namesake, "{4|0}") is None


def test_a_questions_own_trap_comes_first_and_stays_there():
    def mine(attempt):
        return f"Not {attempt.answer} for {attempt.topic}."

    verdict = check.number(temperature, "{4|0}", answer=4, traps=[mine])
    assert (verdict.trap, verdict.words) == ("mine", "Not 4 for temperature.")
    assert check.number(temperature, "{4|0}", answer=4).trap == "the_whole_gap"
