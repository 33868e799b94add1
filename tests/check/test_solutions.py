import re
from fractions import Fraction
from functools import cache
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from random import Random
from textwrap import dedent

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    Domineering,
    Form,
    Hackenbush,
    Nim,
    Subtraction,
    check,
    definitions,
    game,
    mex,
    nim_sum,
    simplest_between,
    stops,
    temperature,
)
from cgtlib.check.practising import Practice
from cgtlib.check.solutions.play import at_a_glance
from cgtlib.check.syllabus import lessons, model_solution
from tests.check.test_diagnoses import exercises
from tests.positions import as_sets, random_form
from tests.rulesets.hackenbush.examples import random_picture

RULESETS = Path(__file__).parents[1] / "rulesets"
TERM = r"(?:−?\{\S*\}|[−±]?(?:\d+·(?=[↑↓]))?[\d/∗↑↓⇑⇓²³]+)"
SUM = rf"{TERM}(?: [+−±] {TERM})*"
START, END = r"(?:^|(?<=[a-z:,=] )|(?<= \())", r"(?=[.,:)]?(?:$| [a-z=A-Z])|\)[.,])"
HOLDS = {"=": ["="], "<": ["<"], ">": [">"], "‖": ["||", "‖"], "≥": [">", "="], "≤": ["<", "="]}
SIGNS = {"positive": ">", "negative": "<", "zero": "=", "fuzzy": "‖"}
FIRST_USED = {
    "2": "Berlekamp", "3": r"[{}]|option|fuzzy", "3b": "dominated|reversible|canonical",
    "4": "simplicity|simplest number|born|birthday|fits", "5": "nim-sum|mex|nimber",
    "6": "infinitesimal|dicotic|ups", "6b": r"\bweigh", "7": "switch|stops|temperature",
    "7b": r"wall|\btax",
}  # fmt: skip


def statements(text):
    """Yield each comparison and outcome that is stated in notation, as (g, sign, h)."""
    for line in text.splitlines():
        depths = accumulate((c == "{") - (c == "}") for c in line)
        line = "".join(c for c, depth in zip(line, depths, strict=True) if c != " " or not depth)
        if not line.startswith(" ") and not re.search(
            r"…|·(?![↑↓])|tiny|miny| : |\(\w+\) [+=]", line
        ):
            for g, sign, h in re.findall(rf"{START}({SUM}) ([=<>‖≥≤]) (?=({SUM}){END})", line):
                yield g, sign, h
            for g, outcome in re.findall(rf"move to ({SUM}), which is (\w+)", line):
                yield g, SIGNS[outcome], "0"


def small(g):
    return as_sets(g if g.height <= 5 else g.value)


def assert_true(text):
    """Hold each statement against the definitions, or the engine if it is too large for them."""
    count = 0
    for first, sign, second in statements(text):
        g, h = game(first), game(second)
        if g.birthday + h.birthday <= 12:
            assert definitions.relation(small(g), small(h)) in HOLDS[sign], (first, sign, second)
        else:
            assert check.relation(g, h).question.truth in HOLDS[sign], (first, sign, second)
        count += 1
    return count


@cache
def questions_of(lesson):
    found = [verdict.question for verdict in exercises(lesson)]
    for level in (1, 2, 3) if lesson.topic else ():
        run = Practice(lesson.topic, level, seed=5)
        for _ in range(10):
            found.append(run.current)
            run.next()
    return found


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.number)
def test_every_question_has_a_short_true_solution_in_its_lessons_words(lesson):
    numbers = [each.number for each in lessons()]
    later = [FIRST_USED[n] for n in numbers[numbers.index(lesson.number) + 1 :] if n in FIRST_USED]
    for question in questions_of(lesson):
        text = question.solution()
        assert question.lesson == lesson.number
        assert not re.search("no short way|none of the smallest|and so on\\.$", text), question
        assert len(text) < 2000 or question.kind == "proof", text
        assert not any(re.search(words, text) for words in later), text
        assert_true(text)
        if question.kind == "value":
            assert str(question.truth).replace(" ", "") in text.splitlines()[-1].replace(" ", "")
        if question.kind == "winning_move":
            assert ("no winning move" in text) == (not question.truth)
            assert not question.truth or any(str(move) in text for move in question.truth)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.number)
def test_what_a_solution_offers_is_marked_right(lesson):
    for question in questions_of(lesson):
        if question.kind == "function":
            code = dedent(question.solution().split("\n", 1)[1])
            names = {"Form": Form, "Fraction": Fraction, "mex": mex}
            exec("from math import floor\n" + code, names)
            assert question.mark(names[question.task.name])
        elif question.kind == "position":
            offered = re.search(r"One that will do is (.*)\.", question.solution())
            # A lesson that words its own solution may offer a position in words, and test it.
            assert question.mark(offered[1].strip('"')) if offered else model_solution(question.key)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.number)
def test_a_solution_and_a_verdict_need_no_python(lesson):
    for question in questions_of(lesson):
        if question.kind not in ("function", "proof"):
            said = [question.solution(), question.mark("3").words]
            said += [question.mark(question.right_answer() or "").words]
            assert not re.search(r"""\w\(["'\[]|\w=\w""", "\n".join(said)), said


def test_the_test_of_statements_reads_them_and_can_fail():
    assert (
        assert_true("So {0, ∗ | 0} + ∗ = ↑, and she can move to 1 − 1/2, which is positive.") == 2
    )
    with pytest.raises(AssertionError):
        assert_true("Add the parts: 1/2 + 1/4 = 1.")


def test_random_questions_say_nothing_false():
    pick, count = Random(3), 0
    leaves = ["^", "v", "*", "*2", "1/2", "-1", "{2|0}", "{1|-3}", "{3|{1|0}}", "^*", "tiny 1"]
    for _ in range(60):
        g, h = random_form(pick, 2), sum(game(x) for x in pick.choices(leaves, k=3))
        for verdict in (
            *(ask(x) for x in (g, h) for ask in (check.value, check.outcome, check.canonical)),
            check.relation(g, pick.choice(leaves)),
            check.winning_move(h, pick.choice([LEFT, RIGHT])),
            check.number(stops, g),
            check.number(temperature, h),
        ):
            count += assert_true(verdict.question.solution())
    assert count > 300


def test_a_pictures_own_working_is_true_and_ends_on_its_value():
    worked = 0
    for seed in range(300):
        pick = Random(seed)
        colours = pick.choice([["blue", "red"], ["green"]])
        g = Hackenbush(
            [(pick.randint(0, n), n + 1, pick.choice(colours)) for n in range(pick.randint(1, 6))]
        )
        lines = g.value_working()
        worked += assert_true("\n".join(lines))
        assert g.value == 0 or lines[-1].endswith(f" {g.value}.")
    assert worked > 100


def test_a_used_up_iterator_is_not_explained_as_empty():
    text = check.number(lambda: mex(n for n in (0, 1))).question.solution()
    assert text == "So the answer is 2."


@pytest.mark.parametrize(
    "path", sorted(RULESETS.glob("*/examples.py")), ids=lambda p: p.parent.name
)
def test_every_game_has_true_solutions(path):
    for g in import_module(f"tests.rulesets.{path.parent.name}.examples").EXAMPLES[:4]:
        for verdict in (
            check.value(g),
            check.outcome(g),
            check.winning_move(g, RIGHT),
            check.form(g),
        ):
            text = verdict.question.solution()
            assert "no short way" not in text
            assert_true(text)


def test_a_glance_is_never_wrong():
    for seed in range(60):
        g, h = random_picture(seed, 4, 3), Hackenbush.stalk("BB")
        said = at_a_glance(g + h - g)
        assert "Lazuli has" in said
        assert definitions.outcome(as_sets(h)) == definitions.outcome(as_sets((g + h - g).value))
    assert not at_a_glance(Hackenbush.stalk("BR") + Hackenbush.stalk("R"))


@pytest.mark.parametrize(
    ("verdict", "method"),
    [
        (check.value(Hackenbush.stalk("BRB")), "1 − 1/2 + 1/4 = 3/4"),
        (check.value(Nim(10, 6)), "8 + 4 = 12"),
        (check.value(Subtraction({1, 3, 4}, 102)), "period 7"),
        (check.value("{0, *, *3 | 0, *, *3}"), "mex rule"),
        (check.value("{1|9}"), "simplicity rule"),
        (check.value("{-1|1}", name="3-early"), "Whoever starts loses"),
        (check.value("{5|{3|0}} + 2"), "add it to each option"),
        (check.canonical("{{0|*}, * | 0}"), "reversible"),
        (check.number(temperature, "{7|{5|-1}}"), "walls meet at height 2"),
        (check.number(lambda g: 2 * temperature(g), "{3|1}"), "is a switch"),
        (check.number(mex, [0, 1, 3]), "2 is missing"),
        (check.number(nim_sum, 5, 6), "2 + 1 = 3"),
        (check.number(simplest_between, "1/3", "1/2"), "3/8"),
        (check.number(divmod, 7, 2), "divmod(7, 2)"),
        (check.whether(check.claim("*", ">", 0)), "∗ ‖ 0"),
        (check.function(abs, inputs=[0, -1]), "it returns 1"),
        (check.function(small, inputs=[game(0)]), "def small(g):"),
        (check.position(worth="*3", kind=Nim), "Nim(3)"),
    ],
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_the_method_suits_the_question(verdict, method):
    assert method in verdict.question.solution()


@pytest.mark.parametrize(
    "ask",
    [
        lambda: check.value(Nim(10**18, 10**17, 5)),
        lambda: check.value(Hackenbush.stalk("BR" * 150)),
        lambda: check.value(Form(range(100), [game("*")])),
        lambda: check.value("*1000 + *999 + ^1000"),
        lambda: check.outcome(500 * game("*")),
        lambda: check.outcome(Domineering("....|....|....")),
        lambda: check.winning_move(Nim(100, 200, 301), LEFT),
        lambda: check.number("birthday", 10**9),
    ],
)
def test_a_large_position_gets_a_short_solution(ask):
    text = ask().question.solution()
    assert 0 < len(text.splitlines()) <= 26
    assert len(text) < 3000


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.number)
def test_figures_are_drawn(lesson):
    figures = [f for q in questions_of(lesson)[:12:3] for f in q.solution_figures()]
    assert all(figure.pixels[0] > 50 for figure in figures)
