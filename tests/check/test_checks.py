from types import SimpleNamespace

import pytest

from cgtlib import (
    LEFT,
    CgtError,
    Clobber,
    Domineering,
    Hackenbush,
    Nim,
    check,
    cool,
    game,
    grundy,
    identical,
)
from cgtlib.check import registry
from tests.pictures.labels import sketches

stalk = Hackenbush.stalk


@pytest.mark.parametrize(
    ("g", "answer"),
    [
        ("{0|3}", "{0|3}"),
        ("{0|3}", "{0|}"),
        ("{0|3}", "2 - 1"),
        ("* + *2", "{0,*,*2|0,*,*2}"),
        ("^ + *", "^ + *"),
        ("{2,1|0}", "{2,1|0}"),
        ("{2|0}", "{{1,0|}|0}"),
        (stalk("GB"), stalk("GB")),
    ],
)
def test_restating_the_question_is_no_answer(g, answer):
    verdict = check.value(g, answer=answer)
    assert (verdict.status, verdict.trap, verdict.refutation) == ("wrong", "not_simplified", None)


def test_an_unfinished_answer_is_told_which_step_is_left():
    assert check.value("{2|-3}", answer="{2,0|-3}").message.endswith("that is dominated.")
    assert check.canonical(0, answer="{-1|1}").message.endswith("that is reversible.")


def test_braces_will_do_for_a_canonical_form_and_for_a_value_that_is_no_number_or_nimber():
    assert check.canonical("{0|3}", answer="{0|}") and check.canonical("{0|3}", answer=1)
    assert check.value("^ + *", answer="{*,0|0}") and check.value("{3,0|1}", answer="2±1")


def test_a_form_is_judged_by_its_options():
    assert check.form(stalk("BRB"), answer="{ {0|1}, 0 | 1 }")
    assert check.form(stalk("BRB"), answer="{0, 1/2 | 1}")
    assert "left out" in check.form(stalk("BRB"), answer="{1/2 | 1}").message
    for restated in ("-{0|1}", "-1/2", "0 - {0|1}"):
        assert check.form(-game("{0|1}"), answer=restated).status == "unreadable"
    assert check.form("^*", answer="{0|0}").refutation is None


def test_an_instructors_trap_comes_first_and_a_broken_one_costs_nothing(monkeypatch, hidden_errors):
    check.value(0, answer=1)
    monkeypatch.setattr(registry, "_traps", dict(registry._traps))

    @registry.trap("value")
    def broken(attempt):
        return attempt.nonsense

    @registry.trap("value")
    def mine(attempt):
        return "My own words."

    assert check.value("{0|0}", answer=0).message.startswith("Not quite. My own words.")
    assert hidden_errors.pop().getMessage() == "The trap broken raised."


def test_numbers_lists_sets_and_values():
    assert check.number(grundy, Nim(1, 2), answer="*3")
    assert check.number(lambda: [0, 1, 0], answer="0 1 0")
    assert "entry 3 of 3" in check.number(lambda: [0, 1, 0], answer=[0, 1, 2]).message
    assert check.number(lambda: {1, 2}, answer="{2, 1}")
    assert not check.number(lambda: {1, 2}, answer=[1])
    assert check.number(cool, "{4|0}", 1, answer="{3|1}")
    assert check.number(cool, "{4|0}", 1, answer="{3,2|1}").trap == "not_simplified"
    assert "2 is too large for the size" in check.number(abs, 1, answer=2, of="the size").message


def test_choice_of_every_option():
    def ask(answer):
        return check.choice(["1", "*", "2"], answer, check.claim(..., ">", 0), every=True)

    assert all(map(ask, ["a, c", "ca", "A and C", ["(c)", "1"], {1, 2}]))
    assert "there is more" in ask("a").message
    assert "(b) *." in ask("a b c").message and ask("a b c").refutation
    assert ask("none").status == "wrong"
    assert "(c) 2" in ask(...).message


def test_a_choice_of_pictures_is_drawn_with_letters():
    (figure,) = check.choice([stalk("B"), stalk("R")], such_that=lambda g: g > 0).exhibits()
    assert sketches(figure)[0].texts() == ["(a)", "(b)"]


def test_position_built_to_order():
    def ask(answer):
        return check.position(worth="5/8", branches=4, answer=answer)

    assert ask("BRBR") and ask("blue, red, blue, red")
    assert ask(SimpleNamespace(position=stalk("BRBR")))
    assert ask(SimpleNamespace(position=Hackenbush([]))).status == "unattempted"
    assert "needs 4 branches, and has 6" in ask("BR + BRRR").message
    assert "asks for a Hackenbush" in ask("5/8").message
    assert check.position(worth=1, kind=Domineering, answer=".|.")
    assert check.position(outcome="zero", kind=Nim, answer=(1, 2, 3))
    odd = {"is not identical to 0": lambda g: not identical(g, 0)}
    assert "one that is not identical to 0" in check.position(0, worth=0, such_that=odd).message


def test_moves_are_labelled_as_they_are_answered():
    figure = check.moves(stalk("BRB") + stalk("G"), LEFT)
    assert {"0,0", "0,2", "1,0"} == set(sketches(figure)[0].texts()) - {"+"}


def test_moves_that_share_a_square_do_not_cover_it_with_one_label():
    assert set(sketches(check.moves(Clobber("xox"), LEFT))[0].texts()) <= {"0", "1", "2"}


@pytest.mark.parametrize(
    "question",
    [
        lambda: check.value("{0|"),
        lambda: check.winner("*", "green"),
        lambda: check.choice(["0", "1"]),
        lambda: check.choice({"never": False}),
        lambda: check.function("no such exercise"),
        lambda: check.function(abs),
    ],
)
def test_a_faulty_question_is_refused_even_when_unanswered(question):
    with pytest.raises(CgtError):
        question()
