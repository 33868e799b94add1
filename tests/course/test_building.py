import base64
import io

import nbformat
import pytest
from PIL import Image

from cgtcourse.blanking import with_answers
from cgtcourse.folder import WIDGET_VIEW
from tools.build import BuildError, build
from tools.sources import notebooks_of


def cell(code):
    return f"\n```{{code-cell}}\n{code}\n```\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="page"):
        source = tmp_path / f"source/{name}.md"
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(text, "utf-8")
        return source

    return write


@pytest.mark.parametrize(
    ("solved", "blank"),
    [
        ('check.value("↑∗", answer="↑∗")', 'check.value("↑∗", answer=...)'),
        (
            "check.f(\n    g,\n    answer=[1,\n        2],\n)",
            "check.f(\n    g,\n    answer=...,\n)",
        ),
        ("g = 1\ncheck.value(g, answer=g)", "g = 1\ncheck.value(g, answer=...)"),
        ("other(answer=1)  # check.", "other(answer=1)  # check."),
        ("%time 1", "%time 1"),
        (
            'def f(x):\n    """Say."""\n    y = x\n    return y  # So.\ncheck.f(g, answer=f)',
            'def f(x):\n    """Say."""\n    ...\ncheck.f(g, answer=f)',
        ),
    ],
)
def test_only_answers_are_blanked(solved, blank):
    assert with_answers(solved) == blank


def test_links_work_from_the_solutions(write):
    text = "[a](b.ipynb#C) [d](solutions/b.ipynb) [e](https://example.org/f.html) [g](#H)"
    made = notebooks_of(write(text + cell("check.value(1, answer=1)")))
    assert made["page.ipynb"].cells[0].source == text
    assert made["solutions/page.ipynb"].cells[0].source == (
        "[a](../b.ipynb#C) [d](b.ipynb) [e](https://example.org/f.html) [g](#H)"
    )


def test_a_cell_keeps_its_id_when_others_are_added_and_twins_differ(write):
    before = notebooks_of(write(cell("1") + cell("1")))["page.ipynb"].cells
    after = notebooks_of(write("New words" + cell("1") + cell("1")))["page.ipynb"].cells
    assert before == after[1:]
    assert before[0].id != before[1].id


def test_a_deck_gets_slides_notes_and_hidden_code(write):
    text = "# A" + cell("import math") + "## B\n```python\n# No heading\n```" + cell("1")
    text += cell(":tags: [show-code]\n2") + "Notes: Ask.\n\n## C"
    (deck,) = notebooks_of(write(text, "demos/deck")).values()
    kinds = [c.metadata.get("slideshow", {}).get("slide_type") for c in deck.cells]
    assert kinds == ["slide", "skip", "slide", None, None, "notes", "slide"]
    assert ["jupyter" in c.metadata for c in deck.cells if c.cell_type == "code"] == [1, 1, 0]


@pytest.mark.parametrize(
    ("code", "in_lesson", "in_solutions"),
    [
        ("from cgtlib import play", True, True),
        ("g = Nim(2)\ng", True, True),
        ("def f(n):\n    return Nim(n)\nexplore(f, n=(1, 3))", True, True),
        ("draw.tree(g)", True, True),
        ("check.value(g, answer=1)", True, False),
        ("def f(x):\n    return x\ncheck.function('mex', answer=f)", False, False),
        ("Nim(2).value", False, False),
        ("display(g)", False, False),
        ("%time 1", False, False),
        (":tags: [show-code]\nplay(g)", False, False),
        (":tags: [hide-code]\nNim(2).value", True, True),
    ],
)
def test_a_cell_that_only_sets_up_starts_folded(write, code, in_lesson, in_solutions):
    made = notebooks_of(write(cell(code) + cell("check.value(1, answer=1)")))
    folded = ["jupyter" in notebook.cells[0].metadata for notebook in made.values()]
    assert folded == [in_lesson, in_solutions]


def test_no_later_cell_may_need_an_exercise(write):
    exercise = cell("g = 1\ncheck.value(g, answer=1)")
    for use in "play(g)", "explore(lambda n: n * g)":
        with pytest.raises(BuildError, match="later cells use g"):
            notebooks_of(write(exercise + cell(use)))
    assert notebooks_of(write(exercise + cell("lambda g: g") + cell("g = 2") + cell("g")))


def test_a_build_stores_stills_and_rewrites_a_file_only_for_a_reason(write, tmp_path):
    source = write(cell("from cgtlib import Nim, play\nplay(Nim(2))"))
    file = tmp_path / "page.ipynb"
    assert build(source, tmp_path) == {"page.ipynb": True}
    first = file.read_text("utf-8")
    still = nbformat.reads(first, 4).cells[0].outputs[0].data
    assert WIDGET_VIEW not in still
    picture = Image.open(io.BytesIO(base64.b64decode(still["image/png"])))
    assert picture.convert("RGB").getpixel((0, 0)) == (255, 255, 255)

    file.write_text(first.replace(still["image/png"], "AAAA"), "utf-8")
    assert build(source, tmp_path) == {"page.ipynb": False}
    assert build(source, tmp_path, force=True) == {"page.ipynb": True}
    assert file.read_text("utf-8") == first


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("import warnings; warnings.warn('old')", "warns"),
        ("object()", "memory address"),
        ("import ipywidgets; ipywidgets.IntSlider()", "no still picture"),
        ("from cgtlib import check\ncheck.value('{0|1}', answer=1)", "should be right"),
    ],
)
def test_a_faulty_source_writes_nothing(write, tmp_path, code, reason):
    with pytest.raises(BuildError, match=reason):
        build(write(cell(code)), tmp_path)
    assert not list(tmp_path.rglob("*.ipynb"))
