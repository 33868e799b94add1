"""Which questions a trap sees. None may raise: `hidden_errors` sees to that."""

from fractions import Fraction
from functools import partial, wraps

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
    tiny,
)
from cgtlib.check import registry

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
    registry._load()
    for name, task in registry._tasks.items():
        for case in list(task.inputs())[:24:4]:
            verdicts = [check.function(name, lambda *_, r=r: r, inputs=[case]) for r in RESULTS]
            assert any(verdict.status == "wrong" for verdict in verdicts)


def test_a_choice_is_not_known_by_its_answer():
    options = [game("^"), tiny(2)]
    assert check.choice(options, such_that=lambda g: g > tiny(1), answer="b").trap is None
    asked = check.choice(options, such_that=cgtlib.is_dicotic, answer="b")
    assert asked.trap == "dicotic_at_first_sight"
    assert check.whether(cgtlib.is_dicotic, "tiny 2", answer="yes").trap == asked.trap
    assert check.choice(["{3|0}", "{0|3}"], such_that=lambda g: "3|" in g, answer="b").trap is None


def test_a_function_is_known_by_what_it_is_and_not_by_its_name():
    def trap(f, *given):
        return check.number(f, *given, answer=4).trap

    @wraps(temperature)
    def declared(g):
        return temperature(game(g).value)

    def namesake(g):
        return 7

    namesake.__name__ = "temperature"
    for f in (temperature, lambda g: temperature(g), declared):
        assert trap(f, "{4|0}") == "the_whole_gap"
    g = game("{4|0}")
    for f in (partial(temperature, g), lambda: temperature(g), lambda: cgtlib.temperature(g + 0)):
        assert trap(f) == "the_whole_gap"
    for f in (namesake, lambda g: temperature(g) + 1, lambda g: temperature("{9|0}")):
        assert trap(f, "{4|0}") is None


def test_a_questions_own_trap_comes_first_and_stays_there():
    def mine(attempt):
        return f"Not {attempt.answer} for {attempt.topic}."

    verdict = check.number(temperature, "{4|0}", answer=4, traps=[mine])
    assert (verdict.trap, verdict.words) == ("mine", "Not 4 for temperature.")
    assert check.number(temperature, "{4|0}", answer=4).trap == "the_whole_gap"
