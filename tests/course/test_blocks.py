"""The `{mistake}` and `{solution}` blocks, from the source to the card."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from cgtcourse import main
from cgtcourse.building import feedback
from cgtcourse.export import export_course
from cgtcourse.markup import as_text, prose
from cgtcourse.sheet import sheet_called
from cgtcourse.source import BuildError, cells_of
from cgtlib import check
from cgtlib.check.card import Exercise
from cgtlib.check.written import ENDING
from tools.sources import NOTEBOOKS, cells_in_course, name_of, sources

MANUAL = (Path(__file__).parents[2] / "docs/exercises.md").read_text("utf-8")
EXAMPLE = re.search(r"````markdown\n(.*?)````", MANUAL, re.DOTALL)[1]
GAP = 'value("{1|9}", answer=2)'


def block(opening, words="Mine."):
    return f"```{opening}\n{words}\n```\n\n"


@pytest.fixture
def ask(tmp_path):
    """Return the question of a sheet whose exercise is on line 6, with this from line 9."""

    def ask(call, under):
        cells = "from cgtlib import *", f"check.{call}"
        text = "".join(block("{code-cell}", code) for code in cells) + under
        (tmp_path / "hw.md").write_text(text, "utf-8")
        return sheet_called(str(tmp_path / "hw.md")).asked[0].question

    return ask


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    (folder / "week-1.md").write_text(EXAMPLE, "utf-8")
    assert main(["build", str(folder / "week-1.md"), "--to", str(folder / "out")]) == 0
    return folder / "out"


def wide_gap(answer=..., g="{1|9}"):
    return check.value(g, answer=answer, name="week1-wide-gap")


@pytest.mark.parametrize("where", [".", "solutions"])
def test_the_manuals_example_reaches_the_card(handout, monkeypatch, where):
    monkeypatch.chdir(handout / where)
    verdict = wide_gap("five")
    assert verdict.trap == "mistake 5" and "the simplest number" in verdict.message
    assert verdict.words.endswith(f"\n{verdict.refutation.challenge}")
    assert verdict.solution.startswith("The integers from 2 to 8")
    card = Exercise(wide_gap())
    card.act("answer", text="5")
    assert "<em>simplest</em>" in card.card.view["verdict"] and card.board
    assert "solution" not in card.card.view
    card.act("tell")
    assert "<mn>8</mn>" in card.card.view["solution"]


def test_another_question_of_the_same_name_keeps_its_computed_words(handout, monkeypatch):
    monkeypatch.chdir(handout)
    verdict = wide_gap(5, "{0|9}")
    assert "born first?" not in verdict.message and "all fit, and 2" not in verdict.solution


@pytest.mark.parametrize("content", [None, "", "[]", '{"exercises": {"week1-wide-gap": 1}}'])
def test_with_no_sound_file_the_computed_words_stand(tmp_path, monkeypatch, content):
    monkeypatch.chdir(tmp_path)
    if content is not None:
        Path(f"week-1{ENDING}").write_text(content)
    assert wide_gap(5).message == check.value("{1|9}", answer=5).message


def test_only_what_is_solved_shows_the_solution(handout, tmp_path):
    export_course(tmp_path / "all", handout)
    export_course(tmp_path / "some", handout, solutions=False)
    files = [*handout.rglob("*.ipynb"), *tmp_path.rglob("*.*")]
    showing = {file for file in files if "all fit" in file.read_text("utf-8")}
    assert showing == {handout / "solutions/week-1.ipynb", tmp_path / "all/solutions/week-1.html"}


def test_blocks_that_are_taken_out_leave_nothing_behind(handout, tmp_path):
    (tmp_path / "week-1.md").write_text(EXAMPLE.partition("```{mistake}")[0], "utf-8")
    source = tmp_path / "week-1.md"
    assert not feedback(source, cells_of(source), "week-1", tmp_path, {})
    (emptied,) = feedback(source, cells_of(source), "week-1", handout, {}).values()
    assert b"born" not in emptied


def test_reading_the_blocks_needs_none_of_the_libraries_that_render_them(handout):
    code = (
        "import sys; sys.modules.update(nh3=None, mistune=None, latex2mathml=None)\n"
        "from cgtlib import check; print(check.value('{1|9}', 5, name='week1-wide-gap').trap)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code], cwd=handout).strip() == b"mistake 5"
    )


@pytest.mark.parametrize(
    ("call", "mistake", "alike", "others"),
    [
        (GAP, "5", [5, "five", "10/2", "{4|}", "G = 5"], [4, "5*", "{1|9}"]),
        (GAP, "{1|9}", ["{ 1 | 9 }"], ["{1|8}", 5]),
        (GAP, "4/3", ["8/6"], ["5/3", 1]),
        ('canonical("{0,-1|1}", "{0|1}")', "{0|*}", ["^", "↑"], ["*", "{0,-1|1}"]),
        ('form("1 + 1", "{1|}")', "{0, 1|}", ["{1, {|} |}"], ["{0|}", "{-1, 1|}"]),
        ('number("birthday", "3/4", answer=3)', "2", ["two", 2.0], [4]),
        ('number(divmod, 7, 2, answer="3, 1")', "1, 3", [(1, 3), "1 and 3"], ["1, 1"]),
        ('number(lambda: {1, 2}, answer="1, 2")', "1, 3", ["3, 1", {1, 3}], ["1", "1, 2, 3"]),
        ('choice([1, 2, 3], "a", lambda n: n < 2)', "b", ["(b)", 2], ["c"]),
        ('choice([1, 2, 3], "a", lambda n: n < 2, every=True)', "a, b", ["BA"], ["b", "none"]),
        ('outcome("*", "fuzzy")', "zero", ["P", "second player"], ["positive"]),
        ('winner("*", "Ruby", "Ruby")', "Lazuli", ["Left", "second"], []),
        ('whether(identical, 0, 0, answer="yes")', "no", [False], []),
        ('relation("*", 0, "||")', "=", ["equal"], ["<"]),
        ('winning_move(Nim(1, 3), "Ruby", "Nim(1, 1)")', "Nim(1, 2)",
         ["take 1 from the heap of 3"], ["none", "take 3 from the heap of 3"]),
        ('winning_move(Nim(1, 3), "Ruby", "Nim(1, 1)")', "none", ["no move"], ["Nim(1, 2)"]),
        ('position("B + R", outcome="zero", kind=Hackenbush)', "BR + B",
         ["B + BR", 'Hackenbush([(0, 7, "blue"), (0, 1, "blue"), (1, 2, "red")])'], ["BBR", "B"]),
    ],
)  # fmt: skip
def test_a_mistake_matches_its_answer_in_any_spelling_and_no_other(
    ask, call, mistake, alike, others
):
    question = ask(call, block(f"{{mistake}} {mistake}"))
    for answer in [mistake, *alike, *others]:
        verdict = question.mark(answer)
        assert verdict.status == "wrong", answer
        assert (verdict.trap == f"mistake {mistake}") == (answer not in others), answer


def test_a_proof_takes_a_solution_which_may_hold_code(ask):
    under = "````{solution}\nCopy.\n\n```python\nif a < b:\n    go()\n```\n````"
    question = ask('proof(check.claim("* + *", "=", 0), "* to 0")', under)
    assert question.solution() == "Copy.\nif a < b:\n    go()"


def test_nothing_that_could_run_gets_into_a_card(ask):
    words = '<script>go()</script>\n\n<b onclick="go()">So</b> [x](https://example.org)'
    assert "go()" not in ask(GAP, block("{mistake} 5", words)).mark(5)._repr_html_()


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"1\tfrac12 - 2^{-n}", "1 1/2 − 2^(−n)"),
        (r"\{0, * \mid G^L\} = x_1", "{0, ∗ ∣ G^L} = x_1"),
        (r"\frac{a+b}{2} \le \frac{1}{2^n}", "(a + b)/2 ≤ 1/(2^n)"),
        (r"-\frac12 < \sqrt{2} < \binom{4}{2}", "−1/2 < √(2) < (4 choose 2)"),
    ],
)
def test_a_formula_reads_rightly_without_its_tags(latex, text):
    assert as_text(prose(f"${latex}$", spelt=True)) == text


@pytest.mark.parametrize(
    ("call", "under", "line", "words"),
    [
        (GAP, block("{mistake} two"), 9, "right answer"),
        (GAP, block("{mistake} $5$ or so"), 9, "cannot be read"),
        (GAP, block("{mistake}"), 9, "name the wrong answer"),
        (GAP, block("{mistake} 5") + block("{mistake} five"), 13, "same answer as the mistake 5"),
        (GAP, block("{solution}") + block("{solution}"), 13, "already"),
        (GAP, block("{solution}", ""), 9, "next line"),
        (GAP, block("{solution} It is 2."), 9, "next line"),
        (GAP, block("{solution}", "![](a.png)"), 9, "a.png"),
        (GAP, "```{solution}\nSo.\n\n" + block("{code-cell}", "1"), 9, "close this block"),
        (GAP, "Words.\n\n" + block("{solution}"), 11, "under no exercise"),
        (GAP, block("{code-cell}", "1") + block("{solution}"), 13, "under no exercise"),
        (GAP, block("{soluton}"), 9, "shown to all"),
        (GAP, block("{mistakes} 5"), 9, "shown to all"),
        (GAP, "<details>\n" + block("{solution}"), 10, "shown to all"),
        ("function(abs, lambda x: abs(x), inputs=[1])", block("{mistake} 1"), 9, "only a solution"),
    ],
)
def test_a_faulty_block_is_named_by_its_line(ask, call, under, line, words):
    with pytest.raises(BuildError, match=f"hw.md, line {line}: .*{words}"):
        ask(call, under)


@pytest.mark.parametrize("source", sources(), ids=name_of)
def test_the_courses_files_are_up_to_date_with_their_blocks(source):
    for path, content in feedback(
        source, cells_in_course(source), name_of(source), NOTEBOOKS, {}
    ).items():
        assert (NOTEBOOKS / path).read_bytes() == content, "run python -m tools.build"


def test_a_written_solution_prints_as_latex_with_its_formulas(ask, handout, monkeypatch):
    question = ask(GAP, block("{solution}", r"*All* of $\{1 | 9\}$, 100%."))
    assert f"{question:latex}" == r"\emph{All} of $\{1 | 9\}$, 100\%."
    monkeypatch.chdir(handout)
    assert "$2$" in f"{wide_gap().question:latex}"
