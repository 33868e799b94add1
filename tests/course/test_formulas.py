"""What is left of a formula, and of a lesson's text, on a page."""

import json
import re
from collections import Counter
from html import unescape

import pytest
from latex2mathml.converter import convert_to_element

from cgtcourse import export
from cgtcourse.export import JUPYTER, KEYS, LIVE
from cgtcourse.markup import MATHS, cleaned, prose, words
from cgtlib import game
from tools.sources import NOTEBOOKS, name_of, sources


def on_a_page(latex):
    return cleaned(prose(f"$${latex}$$"), lambda address: None)


def texts_of_the_course():
    for file in NOTEBOOKS.rglob("*.ipynb"):
        for cell in json.loads(file.read_bytes())["cells"]:
            if cell["cell_type"] == "markdown":
                yield "".join(cell["source"])
            for output in cell.get("outputs", []):
                for kind in "text/latex", "text/markdown":
                    yield "".join(output.get("data", {}).get(kind, ""))


def symbols(text):
    return Counter(re.sub(r"\s", "", unescape(text)).replace("*", "∗"))


def test_no_formula_of_the_course_loses_a_symbol():
    found = (each for text in texts_of_the_course() for each in MATHS.finditer(text))
    formulas = {each["block"] or each["inline"] or each["environment"] for each in found} - {None}
    assert len(formulas) > 100
    for latex in formulas:
        wanted = symbols("".join(convert_to_element(latex).itertext()))
        page = on_a_page(latex)
        assert "<math" in page and symbols(words(page)) >= wanted, latex


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"G^L \mathrel{{<}\Vert} G \mathrel{\Vert{>}} H", "GL<‖G‖>H"),
        (r"a \mathbin{\hat{+}} b", "a+^b"),
        (r"\mathop{\mathrm{mex}} S", "mexS"),
    ],
)
def test_a_symbol_made_of_others_is_kept(latex, shown):
    assert unescape(words(on_a_page(latex))).strip() == shown


@pytest.mark.parametrize(
    ("latex", "signs"),
    [
        (r"\{1 \mid -1, -2\} - 3", [True, True, False]),
        (r"\{-1|-2\} = -(x - 1)", [True, True, True, False]),
        (r"\left\{1 \,\middle|\, -1\right\}", [True]),
        (r"|x| - 1 \mathrel{{<}\Vert} -1", [False, True]),
        (r"\uparrow - \ast - G^L - 1", [False, False, False]),
        (f"{game('{3|{-1/2|-2}}'):latex}", [True, True]),
    ],
)
def test_a_minus_is_a_sign_unless_it_follows_a_term(latex, signs):
    assert ["prefix" in mo for mo in re.findall("<mo[^>]*>−", on_a_page(latex))] == signs


@pytest.mark.parametrize("source", sources(), ids=name_of)
def test_a_page_gives_no_order_that_needs_a_kernel(source):
    text = re.sub(r"(?ms)^```.*?^```$", "", source.read_text("utf-8"))
    text = JUPYTER.sub("", LIVE.sub("", text))
    # The page rewords these keys as Jupyter's button, so that order is plainly not for the page.
    text = re.sub(rf"(?i)press\s+\W*{KEYS.pattern}", "run it in Jupyter", text)
    verbs = "click|drag|press|slide|tick|(?:use|move|set) (?:the|this|both) [a-z ]*sliders?"
    assert not re.findall(rf"(?i)(?:^|[.?!:,*]|\b(?:and|then|now|you))\s+(?:{verbs})\b.*", text)


def test_a_fraction_has_no_spaces_round_its_stroke():
    assert "<mo" not in on_a_page("1/2")


def test_a_formula_is_kept_on_one_line_with_its_punctuation():
    cell = {"source": "Take $x$, or $y$ alone.", "attachments": {}, "metadata": {}}
    (kept,) = re.findall(r'<span class="whole">(.*?)</span>', export._text(cell, live=False))
    assert kept.endswith("<mi>x</mi></mrow></math>,")
