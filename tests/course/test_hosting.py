"""The tool that measures a server's load."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tools import load

ROOT = Path(__file__).parents[2]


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
