"""Reading what people write, refusing the rest for the right reason, and printing."""

import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cgtlib import CgtError, Nim, NotationError, Position, game, identical, ordinal_sum, ruleset
from cgtlib.core import STYLES, Form, braces, brief, latex
from tests.cases import load
from tests.positions import forms

REASONS = {  # a word of the recorded reason, and what the message must then say
    "dyadic": "not a dyadic", "power of two": "not a dyadic", "ambiguous": "ambiguous",
    "brace is never": "brace is never closed", "partner": "closing brace has no partner",
    "parenthesis": "parenthesis is never closed", "without a bar": "no bar", "empty": "is empty",
    "white space": "white space", "division": "division by zero", "negative": "negative index",
    "commas": "option is missing", "second term": "no term", "argument": "no argument",
    "unknown": "unknown word", "loopy": "loopy", "infinite": "infinite", "Python": "never run",
}  # fmt: skip


def test_recorded_spellings():
    for row in load("spellings"):
        assert game(row["text"]) == game(row["same_as"]), row


def test_recorded_refusals():
    for row in load("refusals"):
        (expected,) = [said for why, said in REASONS.items() if why in row["why"]]
        with pytest.raises(NotationError, match=expected):
            game(row["text"])


@pytest.mark.parametrize(
    ("meaning", "spellings"),
    [
        (
            "3/2",
            ["1 1/2", r"1\frac{1}{2}", r"\dfrac32", "+1.50", "3 / 2", "３／２", "1¹⁄₂", '"3/2"'],
        ),
        ("-3/4", ["–¾", r"\frac{-3}{4}", "-.75", "minus 3/4", "- 3/4", "-(3/4)", "\ufeff-3/4\r\n"]),
        ("{0|*}", ["UP", "-v", r"{\uparrow}", r"\(\uparrow\)", "^1", "^<1>", "^[1]", "1·↑"]),
        ("{0|^}", ["double up star", "Double-Up Star", "2.↑*", r"2\cdot\uparrow\ast", "2×^*"]),
        ("{0|v*}", [r"\uparrow^2", r"\uparrow^{2}", "↑^2", r"{\uparrow}^{2}", "-↓²"]),
        ("{^|*}", [r"\uparrow^{[2]}", "↑[2]", "^ + ^<2>"]),
        ("{0|{0|-2}}", ["tiny 2", "TINY2", "+_2", "+₂", r"+_{2}", r"\text{tiny}\,2", "0‖0∣−2"]),
        ("{{1/4|0}|0}", ["miny ¼", r"-_{\frac{1}{4}}", "-tiny 1/4", r"\{1/4\mid 0\mid\mid 0\}"]),
        ("{3|1}", ["2+-1", "2 +/- 1", r"2\pm1", "±1 + 2", r"\left\{3\,\middle|\,1\right\}"]),
        ("{0,*|0,*}", ["±(0,*)", "* 2", "star2", r"\ast_2", "∗₂", r"{\ast}2", r"\ast{2}"]),
        ("-1 + ^", ["-1^", "0 + -1↑", "-(1v)", "0 - 1v"]),
        ("1", ["2·{0|1}", "2·(1/2)", "{0|∅}", "{\n  0\n|\n}", "((1))", "--1", r"\{0\mid\}"]),
        ("1/8", ["2^{-3}", "2**-3", "2^(-3)", "2⁻³", "1/2³", "1/2**3", "1/2^{3}", "(1/2)**3"]),
        ("3/8", [r"\frac{3}{2^3}", r"\frac{3}{2^{3}}", "3 / 2 ** 3", "{2**-2|2^{−1}}"]),
        ("1/2 + ^ + ^ + ^", ["1/2^3", "1/2↑3"]),
        ("0", ["{{}|{}}", r"\{\{\}\mid\{ \}\}", "{ {} | }"]),
        ("^*", ["*:1", "∗ : 1", r"\ast\colon 1", "-(*:-1)", "{0|0}:(1/2 + 1/2)"]),
        ("1/2", ["1:-1", "{-1|1}:1", "-(-1:1)", "1:-1:0", "(1:-2) + (1:-2)"]),
        ("{{1,2|3}|4,5}", ["1,2|3||4,5", r"\{1,2 \mid 3 \| 4,5\}"]),
    ],
)
def test_families_of_spellings(meaning, spellings):
    for text in spellings:
        assert game(text) == game(meaning), text


@pytest.mark.parametrize(
    ("text", "marked", "said"),
    [
        ("{0|1}}", 5, "no partner"),
        ("{0|0|-2}", 4, "{{0|0}|-2} or {0|{0|-2}}"),
        ("{star, UP | 1/0}", 12, "zero"),
        (r"\{\frac{1}{2} \mid \frac{1}{3}\}", 19, "dyadic"),
        ("{½|⇑ + banana}", 7, "unknown word"),
        ("{1|", 0, "never closed"),
        ("{0 1|2}", 3, "comma"),
        ("2*^", 1, "n·G, or the sum"),
        ("tiny 1*", 0, "tiny(1*) or tiny(1) + *"),
        ("{0|1)", 0, "never closed"),
        ("1 ? 2", 2, "does not belong"),
        ("2^-3", 0, "the power 2^{-3} or the difference 2↑ - 3"),
        ("{0|2^−3}", 3, "ambiguous"),
        ("3*2**2", 2, "never times"),
        ("2**2*3", 0, "never times"),
        ("↑2²", 1, "count or a power"),
        ("9**999999", 0, "too large"),
        ("0**-1", 0, "zero"),
        ("~1", 0, "about"),
        ("1 + *:1", 5, "(G + H) : K or G + (H : K)"),
        ("-^:1", 2, "(-G) : H or -(G : H)"),
        ("*:", 1, "after its colon"),
        ("**", 1, "one star"),
    ],
)
def test_a_refusal_marks_the_place(text, marked, said):
    with pytest.raises(NotationError) as refusal:
        game(text)
    assert said in refusal.value.reason
    assert refusal.value.place == marked
    assert str(refusal.value).splitlines()[1:] == [f"  {text}", "  " + " " * marked + "^"]


@pytest.mark.parametrize(
    "name",
    [
        *["↑∗", "3·↑∗2", "↑²", "↓¹²", "tiny 2", "miny 1/4", "±1", "±1/2", "−1/2↓∗", "1↑3", "⇓"],
        *["{3|1}", "{∗, ↑ | ∗, ↓}", "{2|±1}", "{1|tiny 1}", "∗100000", "100000·↑"],
    ],
)
def test_values_print_by_their_book_names(name):
    g = game(name).value
    assert str(g) == name
    assert f"{g:ascii}".isascii()
    assert game(f"{g:ascii}").value is game(latex(g)).value is g


@given(forms(3), forms(1))
def test_print_then_read(g, h):
    for position in g, g.value, g.value + h:
        for text in str(position), *(format(position, style) for style in STYLES):
            assert identical(text, position)


@given(forms(2), forms(2))
def test_switches_and_long_runs_read_back(g, h):
    hot = (g + 9).value
    for x in (
        Form([hot, (h + 9).value], [-hot, -(h + 9).value]).value,
        Form([Form([g], [h])], [hot]),
    ):
        assert identical(f"{x:book}", x)


@pytest.mark.parametrize(
    "text",
    [
        *["{3||2|1}", "±{2|1}", "{3|2||1|0}", "{4|||3||2|1}", "{1, 2 | 3 || 4}", "±(1∗)"],
        *["{{0|}|1}", "{|{1|0}}", "{{2|1}, 0 | 0}", "{6||||5|||4||3|{2|1}}", "±{3||2|1} + ↑∗"],
    ],
)
def test_book_style(text):
    assert f"{game(text):book}" == text


def test_other_formats():
    g = game("{3||2|1/2}")
    assert (str(g), f"{g:ascii}", f"{g:>12}") == ("{3|{2|1/2}}", "{3|{2|1/2}}", " {3|{2|1/2}}")
    assert f"{g:latex}" == r"\{3\mid \{2\mid \tfrac{1}{2}\}\}"
    assert f"{ordinal_sum('*', '1 + 1'):book}" == "∗ : (1 + 1)"
    assert f"{Nim(1, 2) + g:book}" == "Nim(1, 2) + {3||2|1/2}"
    assert f"{Nim(1, 2) + game('*'):latex}" == r"\texttt{Nim(1, 2)} + {\ast}"
    assert "ldots" not in f"{1000 * game('*'):latex}"
    with pytest.raises(ValueError, match="format"):
        format(g, "books")


def test_a_state_stays_text_in_latex():
    g = ruleset(lambda state, player: [])("}$\\input{x}%_^♞")
    assert f"{g:latex}" == (
        r"\texttt{rule('\}\$\textbackslash{}\textbackslash{}input\{x\}\%\_"
        r"\textasciicircum{}<U+265E>')}"
    )


def test_short_texts():
    assert braces(game("^*")) == "{0, ∗ | 0}"
    assert brief(game("{0,1,2,3,4,5|}"), 9) == "{0, 1, 2…"
    assert game("1/2*")._repr_mimebundle_() == {"text/latex": r"$\tfrac{1}{2}{\ast}$"}


def test_text_depends_on_neither_hashes_nor_history():
    options = ["{3|1}", "{4|0}", "{2|{2|-9}}", "3/2", "{5|{1|-3}}", "3/2*"]

    def printed(order, seed):
        program = f"import cgtlib; print(ascii(str(cgtlib.Form({order}, [-9]).value)))"
        env = os.environ | {"PYTHONHASHSEED": seed}
        return subprocess.check_output([sys.executable, "-c", program], env=env)

    assert printed(options, "1") == printed(options[::-1], "2")
    assert printed(options, "1").count(b",") >= 2


PIECES = [
    *"{}()|,+-*^v/.·:⁻ 0123<>[]_$\\±↑↓½²₂⧾□∅\n",
    *["||", "tiny", "up", r"\frac", r"\mid", r"\{", r"\}", r"\ast", "{0|1}", "1/2", "٣", "**"],
]


@settings(max_examples=1500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        assert isinstance(game(text), Position)
    except CgtError as refusal:
        assert str(refusal)
        assert 0 <= getattr(refusal, "place", 0) <= len(text)


def test_a_hyphen_joins_tiny_to_its_number_and_a_minus_sign_does_not():
    assert game("{tiny-2 | Miny-1/4}").key == game("{tiny 2 | miny 1/4}").key
    for text in "tiny -2", "tiny−2", "+_-2":
        with pytest.raises(NotationError):
            game(text)
