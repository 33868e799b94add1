import re
from importlib import import_module
from itertools import accumulate, product
from pathlib import Path
from random import Random

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    Domineering,
    Form,
    Hackenbush,
    Nim,
    check,
    definitions,
    game,
    stops,
    temperature,
)
from cgtlib.check.practising import Practice
from cgtlib.check.syllabus import lessons
from tests.positions import as_sets, random_form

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


@pytest.mark.parametrize("lesson", [x for x in lessons() if x.topic], ids=lambda x: x.number)
def test_practice_has_short_true_solutions_with_no_later_idea(lesson):
    numbers = [each.number for each in lessons()]
    later = [FIRST_USED[n] for n in numbers[numbers.index(lesson.number) + 1 :] if n in FIRST_USED]
    for level, seed in product((1, 2, 3), range(8)):
        question = Practice(lesson.topic, level, seed).current
        text = question.solution()
        assert not re.search("no short way|and so on\\.$", text) and len(text) < 2000, text
        assert not any(re.search(words, text) for words in later), text
        assert not re.search(r"""\w\(["'\[]|\w=\w""", text), "It needs no Python."
        assert_true(text)
        if question.kind == "value":
            assert str(question.truth).replace(" ", "") in text.splitlines()[-1].replace(" ", "")
        if question.kind == "winning_move":
            assert ("no winning move" in text) == (not question.truth)
            assert not question.truth or any(str(move) in text for move in question.truth)
        assert seed or all(figure.pixels[0] > 50 for figure in question.solution_figures())


@pytest.mark.parametrize(
    "conditions",
    [
        {"worth": "*3", "kind": Nim},
        {"worth": "5/8", "branches": 4},
        {"outcome": "fuzzy", "kind": Hackenbush},
        {"such_that": {"is hot": lambda g: temperature(g) > 0}},
    ],
)
def test_the_position_that_a_solution_offers_is_right(conditions):
    question = check.position(**conditions).question
    assert question.mark(re.match(r"One that will do is (.*)\.", question.solution())[1])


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


def test_a_solution_does_without_a_figure_that_has_too_many_options():
    question = check.value(Domineering.empty(3, 4)).question
    assert [repr(figure)[:11] for figure in question.solution_figures()] == ["The tree of"]
