"""The manual keeps up with the code."""

import doctest
import re
from pathlib import Path

import pytest

import cgtlib
from cgtlib import check, draw
from tools import reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_reference_is_current_and_complete():
    text = reference.PAGE.read_text("utf-8")
    assert text == reference.page(), "Run `python -m tools.reference`."
    public = {f"check.{name}" for name in check.__all__} | {f"draw.{name}" for name in draw.__all__}
    public |= set(cgtlib.__all__) - {"check", "draw"}
    assert set(re.findall(r"^\| `([\w.]+).*` \| \S[^|]{9}", text, re.MULTILINE)) == public


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_the_page(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
        assert (page.parent / target).exists(), target
    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")


def test_the_example_in_the_readme_runs():
    result = doctest.testfile(str(PAGES[0]), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("name", ["authoring", "limits", "teaching", "widgets"])
def test_the_examples_of_a_page_with_no_test_of_its_own_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / f"docs/{name}.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
