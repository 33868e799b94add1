"""A trap sees every wrong answer of its kind. None may raise: `hidden_errors` sees to that."""

from fractions import Fraction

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
