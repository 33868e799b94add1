import pytest

from cgtlib import check
from cgtlib.check.card import Exercise
from cgtlib.check.unquoted import mended


def run(code):
    return eval(mended(code), {"check": check})


@pytest.mark.parametrize(
    "typed",
    ["Ruby", "{0, * | 0}", "{0|1}", "{{1|0}|-1}", "*2", "first player", ">", "↑∗", "a, c", ""],
)
@pytest.mark.parametrize(
    "call", ["answer={})", 'answer={}, name="x")  # Hm', 'answer = {},\n    name="x")']
)
def test_an_answer_without_quotation_marks_gets_a_kind_word_and_the_card(typed, call):
    verdict = run(f'check.value("*", {call.format(typed)}')
    assert verdict.status == "unattempted"
    assert ("quotation marks" if typed else "nothing") in verdict.message
    view = Exercise(verdict).card.view
    assert (view["text"], view["note"]) == (typed, verdict.words)


@pytest.mark.parametrize("typed", ["“Ruby”", '"Ruby'])
def test_curly_or_unclosed_quotation_marks(typed):
    assert 'answer="Ruby"' in run(f'check.winner("*", "Ruby", answer={typed})').message


@pytest.mark.parametrize(
    "code",
    [
        "check.value(1, answer=known)",
        "x = 1\ncheck.value(1, answer=x)",
        "for x in [1]:\n    check.value(1, answer=x)",
        "from cgtlib import *\ncheck.winner(1, LEFT, answer=LEFT)",
        "check.value(1, answer=Hackenbush.stalk('B'))",
        "check.number(f, answer={1, 2})",
        "check.value(1, answer=1)\nother(answer=Ruby)",
        "check.value(1, answer=1)\nprint('answer=Ruby')",
        "check.value(1 +, answer=1)",
        "check.function('mex', answer=my_mex)",
    ],
)
def test_other_code_is_left_alone(code):
    assert mended(code, {"known"}) == code
