"""What running a cell again keeps, what it frees, and what a progress bar leaves behind."""

import json

import pytest
from playwright.sync_api import expect

from tools.learner import make_a_move

SET_UP = """
import gc, ipywidgets
from cgtlib import Nim, calculator, check, explore, pad, play
from cgtlib.core import search
def alive():
    gc.collect()
    return sum(isinstance(x, ipywidgets.Widget) for x in gc.get_objects())
"""


@pytest.fixture(scope="module")
def scratch(lab):
    return lab.new(SET_UP, "None", "None", "None")


def test_running_a_cell_again_frees_its_widgets(scratch):
    every_kind = """
display(calculator(), pad(), check.practice(seed=1), check.value("{0|3}", answer="3/2"))
display(check.value("{0|3}", answer=...))
explore(lambda n: play(Nim(n)), n=(1, 3))"""
    counts = []
    for _ in range(3):
        scratch.run(1, every_kind)
        for _ in range(3):  # IPython holds the last three results, whatever they are.
            scratch.run(2, "0")
        counts.append(int(scratch.run(2, "alive()").locator("pre").inner_text()))
    assert len(set(counts)) == 1 and not scratch.errors()


@pytest.mark.parametrize("other", ["held.pop()", "ipywidgets.HBox([held.pop()])", "None"])
def test_a_board_that_is_held_or_shown_elsewhere_still_plays(scratch, other):
    scratch.run(1, "held = [play(Nim(3, 3))]\nheld[0]")
    scratch.run(2, other)
    scratch.run(1, "None")
    output = scratch.run(2, "held[0]") if other == "None" else scratch.output(2)
    assert make_a_move(output.locator(".cgt-board"))


def test_a_bar_is_seen_while_a_search_runs_and_leaves_nothing(scratch):
    scratch.page.evaluate("""() => new MutationObserver(() => {
        window.barSeen ||= /Searching: +\\d+%/.test(shownNotebook.node.textContent);
    }).observe(shownNotebook.node, {subtree: true, childList: true})""")
    code = """import time
with search.searching():
    for _ in range(7):
        time.sleep(0.25)
        search.spend(30_000)
for _ in search.progress(range(3), "Counting"):
    break"""
    assert not scratch.run(1, code).inner_text().strip()
    assert scratch.page.evaluate("window.barSeen")
    assert [output["data"] for output in scratch.cells()[1]["outputs"]] == [{}, {}]
    scratch.lab.command("docmanager:save")
    assert not json.loads((scratch.lab.folder / scratch.path).read_text())["cells"][1]["outputs"]
    assert not scratch.errors()


def test_each_pad_has_its_drawing_back_after_a_rerun_and_in_a_new_kernel(lab, scratch):
    pads = scratch.run(3, "display(pad(), pad())").locator(".cgt-verdict-line")
    scratch.output(3).locator(".cgt-paper").last.press("Enter")
    drawn = ["", "Worth 1. Lazuli wins, whoever starts."]
    expect(pads).to_have_text(drawn)
    expect(scratch.run(3).locator(".cgt-verdict-line")).to_have_text(drawn)
    lab.command("docmanager:save")
    again = lab.open(scratch.path)
    again.run(0)
    expect(again.run(3).locator(".cgt-verdict-line")).to_have_text(drawn)


def test_a_saved_widget_reopens_as_its_picture_even_if_it_is_not_trusted(lab):
    notebook = lab.new("from cgtlib import Nim, play", "play(Nim(3))")
    lab.command("docmanager:save")
    saved = (lab.folder / notebook.path).read_text("utf-8")
    (lab.folder / "sent.ipynb").write_text(saved.replace("Nim, play", "play, Nim"), "utf-8")
    still = lab.open("sent.ipynb").output(1).get_by_alt_text("A board for Nim(3)")
    expect(still).not_to_have_js_property("naturalWidth", 0)
