"""Answers that are easy to misread: a wrong one is never right, and a right one is not refused."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cgtlib import (
    CgtError,
    Clobber,
    Domineering,
    Hackenbush,
    Nim,
    Subtraction,
    ToadsAndFrogs,
    check,
    game,
    grundy,
    nimber,
    ordinal_sum,
    ruleset,
    stops,
)


@ruleset
def take(n, player):
    yield from range(n - 1, max(n - 4, -1), -1)


@ruleset
def wythoff(state, player):
    a, b = state
    for k in range(1, max(state) + 1):
        yield from (s for s in [(a - k, b), (a, b - k), (a - k, b - k)] if min(s) >= 0)


def move(g):
    return check.winning_move(g, "Lazuli")


# For each question: its right answers, its wrong ones, and those that must be asked about.
CASES = {
    "equal": (
        lambda: check.relation("*", "*"),
        ["=", "“equal”.", "= equal", "They are equal."],
        [">"],
        ["!=", "≠", "=\u0338", "=/=", "not equal", "¬=", r"\neq", "=?", "* != *", "<,>", "{|}"],
    ),
    "greater": (
        lambda: check.relation(1, "*"),
        [">", "H is less than G", "＞", "$>$"],
        ["H greater than G"],
        ["!>", "≯", "isn't greater", "> or =", "2 > *", "greater. No, less."],
    ),
    "zero": (
        lambda: check.outcome(Nim(7, 7)),
        ["= 0", "Zero!", "G is zero", "Nim(7, 7) = 0", "‘zero’", "Whoever starts loses"],
        ["Lazuli wins, whoever starts", "0 < G"],
        ["!= 0", "≠ 0", "non-zero", "-0", "zero?", "zero. Or fuzzy.", "Nim(7) = 0"],
    ),
    "winner": (
        lambda: check.winner("*", "Ruby"),
        ["Ruby is the winner.", "whoever moves first"],
        ["the first player loses"],
        ["!Ruby", "Ruby doesn't win", "Ruby loses", "Ruby?"],
    ),
    "whether": (
        lambda: check.whether(check.claim("*", "!=", 0)),
        ["Yes, it is.", "TRUE", True],
        ["No."],
        ["!true", "!1", "-1", "yes, no", ".1"],
    ),
    "form": (
        lambda: check.form(-game("{0|1}")),
        ["{-1|0}", "-1|0", "{-{0|}|0}.", "G = {−1 | 0}"],
        ["{0|-1}"],
        ["- {0|1}", "minus {0|1}", "$-{0|1}$", "(−{0|1})", "negative {0|1}", "G = -(0|1)"],
    ),
    "negative": (lambda: check.canonical("-{3|1}"), ["{-1|-3}"], ["{3|1}"], ["-{3|1}"]),
    "eighth": (
        lambda: check.value("{0|1/4}"),
        [
            *["1/8.", "2^{-3}", "2**-3", "G = 1/8", "“1/8”", "It's an eighth.", "1/2³"],
            *["Fraction(1, 8)", r"$\tfrac{1}{8}$", "The value is 0.125."],
            *["{0|1/4} = 1/8", "1 eighth"],
        ],
        ["G = −1/8", "1/2^4", "negative one eighth"],
        ["1/2^3", "2^-3", "The negative is 1/8", "{0|1} = 1/8", "G > 1/8", "1/8. Or 1/4."],
    ),
    "stalk": (lambda: check.value(Hackenbush.stalk("BRRR")), ["1/2^3", "2^-3"], ["2^3"], []),
    "ups": (lambda: check.value("1/2 + ^ + ^ + ^"), ["1/2^3", "1/2↑3"], ["1/2^{3}"], []),
    "colon": (lambda: check.value(ordinal_sum("*", 1)), ["up star"], ["*:1"], ["^*?"]),
    "heap": (
        lambda: check.number(grundy, Nim(2)),
        [" *2", "*2", nimber(2), "2", "2^1"],
        ["-2", "*3"],
        ["2!", "1:1", "*2 or *3"],
    ),
    "stops": (
        lambda: check.number(stops, "{3|0}"),
        ["3, 0.", "“3 and 0”", "(3), (0)", "three and zero", "R = 0, L = 3"],
        ["0, 3", "−3, 0", "right = 3, left = 0"],
        [{3, 0}, "-(3, 0)", "3, not 0", "3 - 0", "b = 3, a = 0"],
    ),
    "every": (
        lambda: check.choice(["1", "*", "2"], such_that=check.claim(..., ">", 0), every=True),
        ["a, c", "(a), (c)", "AC", "a) c)", "C and A.", "a & c", "(a) 1, (c) 2"],
        ["a", "abc", "none of them"],
        ["a, not c", "a-c", "a or c", "!a, c"],
    ),
    "one": (
        lambda: check.choice(["TF.", ".TF", "a"], such_that=lambda text: text == ".TF"),
        [".TF", "B.", "option b", "b)", "(b) .TF"],
        ["TF.", "a"],
        ["not b", "b?", "!b"],
    ),
    "subtraction": (
        lambda: move(Subtraction({1, 2}, 4)),
        ["leave 3", "Take one.", "1"],
        ["leave 2", "none"],
        ["leave 1", "take 3", "take 1, take 2"],
    ),
    "heaps": (lambda: move(Nim(3, 1, 4)), ["1 2 3", "4 → 2"], ["1 1 3"], ["1 2 -3"]),
    "any order": (lambda: move(Nim(19, 25, 12)), [Nim(10, 19, 25)], [Nim(6, 25, 19)], ["21 25 12"]),
    "from": (lambda: move(Nim(1, 3)), ["from 3 take 2"], ["from 3 take 1"], []),
    "take": (lambda: move(take(3)), ["leave 0", "move to take(0)", "Label 2."], [1], [0, 2, "0."]),
    "wythoff": (lambda: move(wythoff((3, 4))), [(1, 2), "(1, 2)."], [(2, 3)], []),
    "options": (lambda: move("{*, 0 | 0}"), ["0.", "to 0", "Move to zero"], ["*"], ["0?"]),
    "sum": (lambda: move("*3 + *5"), ["Move to *3 in the second part."], ["*3 + *2"], [0]),
    "domino": (
        lambda: move(Domineering("..|..")),
        ["(0, 0).", "a vertical domino at row 0, column 0"],
        ["There is no winning move."],
        ["not (0, 0)", "(0, 0) is bad", "(0, 0) flat", "(0, 0) or (1, 0)"],
    ),
    "clobber": (
        lambda: move(Clobber("xo")),
        ["(0,0) to (0,1)", "(0, 0) right", "(0,0) takes (0,1)"],
        [],
        ["(0, 0) not right", "(0,0) to (0,1) left", "never (0,0) to (0,1)"],
    ),
    "two stalks": (
        lambda: check.position(outcome="zero", kind=Hackenbush, branches=4),
        ["BR, RB"],
        ["BRRB"],
        ["BR RB"],
    ),
    "one stalk": (
        lambda: check.position(worth="3/4", kind=Hackenbush),
        ["BRB.", "“BRB”"],
        ["BRR"],
        ["-BRB", "BRB?"],
    ),
    "nim": (lambda: check.position(worth="*3", kind=Nim), ["1, 2", "Nim(1, 2)"], ["12"], ["1, -2"]),
}


@cache
def question(name):
    return CASES[name][0]().question


@pytest.mark.parametrize("name", CASES)
def test_each_answer_is_read_as_it_was_meant(name):
    statuses = zip(("right", "wrong", "unreadable"), CASES[name][1:], strict=True)
    marks = [(a, status, question(name).mark(a).status) for status, said in statuses for a in said]
    assert [(answer, mark) for answer, status, mark in marks if mark != status] == []


DENIALS = ["not {}", "!{}", "¬{}", "≠ {}", "!= {}", "non-{}", "{}?", "{} not", "{}\u0338"]
DENIALS += ["It is not {}", "anything but {}", "{}. No.", "{} is wrong", "~{}", "-{}", "−{}"]


@pytest.mark.parametrize("name", CASES)
def test_a_denial_of_a_right_answer_is_not_right(name):
    for answer in CASES[name][1]:
        is_own_negative = name in ("heap", "options", "equal", "greater")  # ∗2, 0 and ∗
        for denial in DENIALS[: -2 if is_own_negative else None]:
            assert not question(name).mark(denial.format(answer)), denial.format(answer)


PIECES = [*'{}()[]|,.:;!?+-−*^/=<>~$"“” 0123abc\\\u0338²⁻', "**", "not ", "G = ", " and ", "take "]
PIECES += ["label ", "half", "star ", "2^3", "game(", "Fraction(", "row ", "ſtar ", "٣", "İ"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_marking_never_raises(text):
    for name in CASES:
        assert "Looking at it raised" not in question(name).mark(text).message


@pytest.mark.parametrize(
    "piece", ["1", "1 ", "(", "a)", " ", "2^3 ", "-", "h ", "not ", "!", "ab, "]
)
def test_a_long_answer_gets_a_short_verdict(piece):
    for name in CASES:
        verdict = question(name).mark(piece * 1200 + "?")
        assert verdict.status == "unreadable" and len(verdict.message) < 1000


@pytest.mark.parametrize(
    ("name", "answer", "spellings"),
    [
        ("take", 0, {"move to take(2)": "wrong", "move to take(0)": "right"}),
        ("eighth", "1/2^3", {"1/2^{3}": "right", "1/2↑3": "wrong"}),
        ("eighth", "2^-3", {"2^{-3}": "right", "2↑-3": "wrong"}),
    ],
)
def test_readings_that_differ_are_each_spelt_so_that_they_can_be_marked(name, answer, spellings):
    for text, status in spellings.items():
        assert f'"{text}"' in question(name).mark(answer).message
        assert question(name).mark(text).status == status


def test_a_denied_sign_allows_the_other_relations():
    for sign, allowed in {"!=": "><|", "≠": "><|", "≱": "<|", "not >": "<=|", "∦": "><="}.items():
        for relation, g in zip("><=|", ["1", "-1", "0", "*"], strict=True):
            assert bool(check.claim(g, sign, 0)) == (relation in allowed), (g, sign)


@pytest.mark.parametrize("result", [[0], [0, 1], []])
def test_an_array_is_not_a_number(result):
    assert check.function("mex", answer=lambda values: np.array(result)).status == "wrong"


def test_positions_as_people_write_them():
    with pytest.raises(CgtError, match=r"'T\.TFF' or 'TTFF'"):
        ToadsAndFrogs("t tff")
    assert all(ToadsAndFrogs(text) == game("^") for text in ["T⋅TFF", "T☐TFF", r"T\Box TFF"])
    for text in "T^3□^2F^2", "T³□²F²":
        assert ToadsAndFrogs(text).key == ToadsAndFrogs("TTT..FF").key
    for text, letters in {"blue red": "BR", "B,R": "BR", "LRL": "BRB", "lrle": "BRBG"}.items():
        assert repr(Hackenbush.stalk(text)) == repr(Hackenbush.stalk(letters))
    assert Domineering(["..", ".#"]).key == Domineering("..|.#").key


def test_a_rule_that_compares_a_player_with_a_name_is_refused():
    with pytest.raises(CgtError, match="player is LEFT"):
        _ = ruleset(lambda n, player: [n - 1] if n and player == "Lazuli" else [])(3).value
