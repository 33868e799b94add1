import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from cgtcourse.blanking import with_answers
from cgtlib import (
    LEFT,
    RIGHT,
    CgtError,
    Clobber,
    Domineering,
    Hackenbush,
    Nim,
    Subtraction,
    ToadsAndFrogs,
    check,
    cool,
    game,
    grundy,
    mex,
    ruleset,
    stops,
)
from cgtlib.check.card import Exercise
from cgtlib.check.question import Buttons, Code

stalk = Hackenbush.stalk


@ruleset
def halving(n, player):
    yield from {n // 2, n - 1} if n else ()


CHECKS = [
    lambda **more: check.value(stalk("BRB"), **more),
    lambda **more: check.value("{{5|3}|^*}", **more),
    lambda **more: check.canonical("{0, -1 | 1}", **more),
    lambda **more: check.form("1 + *", **more),
    lambda **more: check.form(stalk("BG"), **more),
    lambda **more: check.outcome(stalk("BR"), **more),
    lambda **more: check.outcome(Nim(1), **more),
    lambda **more: check.winner("*", RIGHT, **more),
    lambda **more: check.relation(stalk("G"), 0, **more),
    lambda **more: check.winning_move(Nim(3, 4, 5), LEFT, **more),
    lambda **more: check.winning_move("0", LEFT, **more),
    lambda **more: check.number(grundy, Subtraction({2, 3}, 4), **more),
    lambda **more: check.number(stops, "{2|-1/2}", **more),
    lambda **more: check.number(cool, "{4|0}", 1, **more),
    lambda **more: check.number(lambda words: set(map(len, words)), {"a", "bc", "def"}, **more),
    lambda **more: check.whether("value.is_number", "*", **more),
    lambda **more: check.whether(check.claim("*", "<=", 1), **more),
    lambda **more: check.whether(check.claim("*", "<", 1), **more),
    lambda **more: check.choice(["b", "A"], such_that=str.isupper, **more),
    lambda **more: check.choice(["C", "a", "B"], such_that=str.isupper, every=True, **more),
    lambda **more: check.choice({"never": False}, every=True, **more),
    lambda **more: check.position(worth="5/8", branches=4, **more),
    lambda **more: check.position(outcome="fuzzy", kind=Nim, **more),
    lambda **more: check.position(worth="^", **more),
    lambda **more: check.function(mex, inputs=[([0],)], **more),
]


@pytest.mark.parametrize("ask", CHECKS)
def test_a_question_can_be_asked_again_with_no_python(ask):
    question = ask(name="first").question
    assert question.key == "first" and question.mark("").status == "unattempted"
    assert "quotes" not in question.wanted and "dots" not in question.wanted
    if question.entry == Code():
        assert question.right_answer() is None and question.mark(mex)
    else:
        verdict = question.mark(question.right_answer())
        assert verdict.status == "right" and verdict.question is question
        assert "in quotes" not in question.mark("?").message


def test_every_way_of_pressing_the_buttons_is_read_and_one_is_right():
    for question in (ask().question for ask in CHECKS):
        if isinstance(entry := question.entry, Buttons):
            sizes = range(len(entry.texts) + 1) if entry.several else [1]
            pressed = [", ".join(x) or "none" for n in sizes for x in combinations(entry.texts, n)]
            statuses = sorted(question.mark(text).status for text in pressed)
            assert statuses == ["right"] + ["wrong"] * (len(pressed) - 1)


def test_keys_differ_between_questions_and_not_between_processes():
    keys = [ask().question.key for ask in CHECKS]
    assert len(set(keys)) == len(keys)
    code = (
        f"import runpy; print(*[f().question.key for f in runpy.run_path({__file__!r})['CHECKS']])"
    )
    other = subprocess.check_output(
        [sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": "7"}, text=True
    )
    assert other.split() == keys


GAMES = [
    stalk("BRG"),
    Nim(2, 2, 3),
    Subtraction({2, 3}, 4),
    Domineering("..|.."),
    ToadsAndFrogs("T.TF.F"),
    Clobber("xox|oxo"),
    halving(5),
    -Clobber("xxo"),
    Clobber("xxo") + Nim(2) + game("{1|0}"),
    game("{*, 0 | 0, 1}"),
    game("* + * + 1"),
]


@pytest.mark.parametrize("g", GAMES, ids=repr)
def test_every_move_is_read_by_its_text_its_label_and_where_it_leads(g):
    for player in (LEFT, RIGHT):
        question = check.winning_move(g, player).question
        assert question.legal
        for move in question.legal:
            assert question.read(question.text_of(move))[0] == move
            assert question.read(f"label {move.label}")[0] == move
            assert repr(question.read(repr(move.to))[0].to) == repr(move.to)


def test_clobber_is_answered_in_text():
    for answer in ("(0, 1) to (0, 2)", "0,1,0,2", ((0, 1), (0, 2)), "x.x", "(0, 1) right"):
        assert check.winning_move(Clobber("xxo"), LEFT, answer=answer), answer
    assert check.winning_move(Clobber("xxo") + Nim(1, 1), LEFT, answer="x.x + 1, 1")
    assert check.position(worth="^", kind=Clobber, answer="xxo")
    assert check.position(worth="^", kind=Clobber, answer="xo").status == "wrong"
    assert check.position(worth="^", kind=Clobber, answer="xqo").status == "unreadable"


def test_a_drawing_is_marked_from_its_text():
    drawn = repr(Hackenbush([(0, 1, "blue"), (1, 2, "red"), (1, 3, "red")]))
    assert check.position(worth="1/4", branches=3, answer=drawn)
    assert check.position(worth="1/4", answer=drawn)


def test_a_trap_speaks_for_its_own_question_alone():
    def too_big(attempt):
        return "Too big." if attempt.answer > attempt.truth else None

    assert check.value(1, answer=5, traps=[too_big]).trap == "too_big"
    assert check.value(1, answer=5).trap != "too_big"


def test_only_a_position_with_a_picture_has_a_figure():
    assert check.value(stalk("BR")).question.figure().png().startswith(b"\x89PNG")
    assert check.value("{0|1}").question.figure() is None


@pytest.mark.parametrize("more", [{"name": 3}, {"name": " "}, {"traps": len}, {"traps": ["x"]}])
def test_a_faulty_name_or_trap_is_refused(more):
    with pytest.raises(CgtError):
        check.value(1, **more)


def test_a_new_kind_takes_one_file_as_the_manual_says():
    manual = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text("utf-8")
    code = manual.partition("## A new kind of question")[2].split("```")[1].removeprefix("python")
    names = {}
    exec(code, names)
    call = code.strip().splitlines()[-1]
    assert eval(call, names).status == "right"
    blank = eval(with_answers(call), names)
    assert blank.status == "unattempted" and blank.question.key == "three-moves"
    assert len(blank.solution.splitlines()) == 4
    card = Exercise(blank)
    for text, status in ("two", "wrong"), ("?", "unreadable"), ("3", "right"):
        card.act("answer", text=text)
        assert card.verdict.status == status
