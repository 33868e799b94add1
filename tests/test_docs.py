"""The manual keeps up with the code."""

import doctest
import re
from pathlib import Path

import pytest

import cgtlib
from cgtlib import check, draw, players
from tools import reference

ROOT = Path(__file__).parents[1]
README, PAGES = ROOT / "README.md", sorted(ROOT.glob("docs/*.md"))


def test_the_reference_is_current_and_complete():
    text = reference.PAGE.read_text("utf-8")
    assert text == reference.page(), "Run `python -m tools.reference`."
    public = {f"check.{name}" for name in check.__all__} | {f"draw.{name}" for name in draw.__all__}
    public |= set(cgtlib.__all__) - {"check", "draw"}
    assert set(re.findall(r"^\| `([\w.]+).*` \| \S[^|]{9}", text, re.MULTILINE)) == public


def prose(page):
    return re.sub(r"(?ms)^(`{3,}).*?^\1$", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *PAGES], ids=lambda p: p.name)
def test_links_lead_to_a_file_and_its_heading(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not heading or heading in anchors(target), f"{path}#{heading}"


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES if f"(docs/{page.name})" not in prose(README)] == []


def test_the_example_in_the_readme_runs():
    result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("name", ["library", "teaching"])
def test_the_examples_of_a_page_with_no_test_of_its_own_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / f"docs/{name}.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    try:
        for example in examples:
            exec(example, {})
    finally:
        players()
