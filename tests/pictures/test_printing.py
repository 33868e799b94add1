"""Figures for an exam: they keep the answer back, and can be read on half a page."""

import re
import shutil
import subprocess
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest
from matplotlib.figure import Figure

from cgtcourse.latex import as_latex
from cgtlib import (
    Hackenbush,
    Nim,
    ToadsAndFrogs,
    born_by,
    check,
    compare,
    draw,
    game,
    ordinal_sum,
    players,
    tabulate,
)
from cgtlib.pictures.render import MARGIN
from cgtlib.pictures.sketch import text_width
from tests.pictures.labels import assert_tidy, sketches

TESTS = Path(__file__).parents[1]
GAMES = sorted(file.parent.name for file in TESTS.glob("rulesets/*/examples.py"))
HOT = ["{5|3||0}", "{3/8|1/4}", "{100|-37}", "{1001|1000}", "*", "3/4", "{9|5||1|-6}"]
WRITTEN = r"""## So
*Both* of **$\{1 | -1\}$** and `a_b` cost \$5 & <b>50%</b>, as [Part 1](https://example.org) says.

1. ↑∗ ≥ {0|∗}
   - [x] $a_1 * b_2 * c$

> $$\frac12$$

| $n$ | Value |
| --- | --- |
| [1] | $\{0 | 0\}$ |

    x  = {1}
"""


def texts(figure):
    return sketches(figure)[0].texts()


def assert_legible(figure):
    """Three inches wide, no lettering is under 6 points."""
    assert_tidy(figure)
    (sketch,) = sketches(figure)
    points = 3 * 72 / sketch.bounds().padded(MARGIN).width
    for shape in sketch.shapes():
        if shape.text.strip():
            size = shape.path.box.width / text_width(shape.text, 1)
            assert size * points >= 6, shape.text


def test_a_bare_figure_has_no_value_name_or_outcome_even_if_asked():
    g = Hackenbush.stalk("BRB") + game("1/8").value
    for figure, written in [
        (draw.position(g, values=True, bare=True), {"0", "1/4", "+"}),
        (draw.tree("{1/2|1}", values=True, outcomes=True, bare=True), set()),
        (draw.stalk_options("3/4", bare=True), {"Lazuli can move to", "Ruby can move to"}),
    ]:
        assert set(texts(figure)) == written
        assert not re.search(r"\d", repr(figure))
    assert {"1/8", "3/4"} <= set(texts(draw.position(g, values=True)))


@pytest.mark.parametrize("g", HOT)
def test_a_bare_thermograph_has_only_even_scales(g):
    figure = draw.thermograph(g, options=True, bare=True)
    numbers = [game(text).value for text in texts(figure) if text not in ("value", "tax")]
    last_zero = len(numbers) - numbers[::-1].index(0) - 1
    for scale in numbers[:last_zero], numbers[last_zero:]:
        assert len({(a - b).value for a, b in pairwise(scale)}) == 1
    assert repr(figure) == "A thermograph"
    assert_legible(figure)
    assert_legible(draw.thermograph(g, ax=Figure(figsize=(3, 2.2)).add_axes((0, 0, 1, 1))))


def test_overlaid_thermographs_are_lettered():
    figure = draw.thermograph("{5|1}", "{2|0}", bare=True)
    assert [text for text in texts(figure) if text.isalpha()] == ["value", "tax", "A", "B"]


def test_long_sums_and_wide_trees_bear_shrinking():
    assert_legible(draw.position(sum([Nim(2, 3), Hackenbush.stalk("BR")] * 4, Nim(1)), bare=True))
    assert_legible(draw.position(Nim(1) + ToadsAndFrogs("TT.FF") + Nim(2, 3, 4), bare=True))
    assert_legible(draw.options(Nim(2, 3), bare=True))
    assert_legible(cut := draw.tree(Nim(2, 3), bare=True))
    assert texts(cut) == ["Cut off: the tree goes on at the dots."]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_prints_on_half_a_page(name):
    examples = import_module(f"tests.rulesets.{name}.examples").EXAMPLES
    assert_legible(draw.position(next(g for g in examples if g.left and g.right), bare=True))


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_sheet_in_the_manual_compiles_with_every_kind_of_form(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (TESTS.parent / "docs/teaching.md").read_text("utf-8")
    try:
        exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    finally:
        players()
    names = [
        "-3/8",
        "^^*3",
        "v5",
        "^<2>",
        "tiny 2",
        "miny 1/4",
        "+-1",
        "+-{2|1}",
        "1+*",
        "{3||2|1}",
    ]
    forms = [*born_by(2), *map(game, names), *(game(name).value for name in names)]
    forms += [ordinal_sum(game("*"), game(1))]
    forms += [
        g for name in GAMES for g in import_module(f"tests.rulesets.{name}.examples").EXAMPLES
    ]
    more = "".join(f"${g:latex}$\n\n" for g in forms) + r"\end{document}"
    awkward = [r"\input{x} \undefined", "[5] *a", "50% & #_^~$", "<|> ♞ é -- !`", "a\n\nb", "*"]
    things = [tabulate(str, awkward), tabulate(compare, forms[:4], forms[:4]), tabulate(str, [])]
    things += [tabulate(game, names), game("*").outcome, f"${game(1).outcome:latex}$"]
    things += [check.value(g).question for g in forms[22:]]
    things += [check.outcome(g).question for g in forms[22:]]
    more = "".join(f"{x if type(x) is str else format(x, 'latex')}\n\n" for x in things) + more
    more = f"{as_latex(WRITTEN)}\n\n{more}"
    sheet = Path("exam.tex")
    sheet.write_text(sheet.read_text().replace(r"\end{document}", more), "ascii")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "exam.tex"]
    ran = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=120)
    assert ran.returncode == 0, ran.stdout[-1500:]
    log = Path("exam.log").read_text(errors="replace")
    assert "Missing character" not in log
    assert sheet.read_text().count("<U+") == 2  # The two ♞, which LaTeX has no letter for.
    assert len(re.findall(r"<use \w+\.pdf>", log)) == 4
