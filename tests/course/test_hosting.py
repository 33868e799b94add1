"""What is said about hosting, and the tool that measures it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tools import load

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["notebooks/source/index.md", "docs/hosting.md"])
def test_nobody_is_told_to_download_a_notebook_without_saving_it(name):
    text = (ROOT / name).read_text("utf-8")
    assert "**Download answers**" in text
    for paragraph in text.split("\n\n"):
        assert "File ▸ Download" not in paragraph or "save it first" in paragraph


def test_the_manual_says_where_a_merge_goes_wrong():
    text = (ROOT / "docs/hosting.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| (.+?) \| (.+?) \|$", text, re.MULTILINE))
    assert [change for change in rows if rows[change] == "Your change"] == [
        "The wording of some text"
    ]
    assert {"An exercise", "Deleted a cell", "Reordered cells"} <= rows.keys()


def test_simulated_learners_open_a_lesson_and_play():
    # In a process of its own, since Playwright may be running an event loop in this one.
    command = [sys.executable, "-m", "tools.load", "part-1", "--learners=1", "--clicks=4"]
    table = subprocess.check_output([*command, "--think=0"], cwd=ROOT, text=True)
    figures = re.findall(r"\| ([\d.]+) \|", table)
    assert len(figures) == 8
    assert all(float(figure) > 0 for figure in figures)


@pytest.mark.parametrize("option", ["--learners=31", "--learners=0", "--clicks=101", "part-99"])
def test_a_run_past_its_bounds_is_refused(option):
    with pytest.raises(SystemExit, match="2"):
        load.main([option])
