"""Which keys are a widget's and which are Jupyter's, in JupyterLab and in Notebook 7."""

import json

import pytest
from playwright.sync_api import expect

CELLS = [
    "from cgtlib import Nim, explore, pad, play\nplay(Nim(3, 3), opponent='human')",
    "explore(lambda n: Nim(n), n=(0, 50))",
    "pad()",
    "pass",
]


@pytest.fixture(scope="module", params=["JupyterLab", "Notebook 7"])
def opened(request, lab):
    """Give a page on which the cells have been run, its cells, and the notebook's file."""
    notebook = lab.new(*(f"{cell}  # {request.param}" for cell in CELLS))
    file = lab.folder / notebook.path
    (lab.folder / "answers.json").unlink(missing_ok=True)
    if request.param == "JupyterLab":
        yield lab.page, notebook.panel.locator(".jp-Cell"), file
        return
    lab.close()  # Or it would later try to save over what the other page has saved.
    with lab.page.context.new_page() as page:
        page.goto(lab.address.replace("/lab?", f"/notebooks/{notebook.path}?"))
        cells = page.locator(".jp-Notebook .jp-Cell")
        expect(page.locator(".jp-Notebook-ExecutionIndicator")).to_have_attribute(
            "data-status", "idle"
        )
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
        expect(cells.locator(".cgt-screen[data-redraws]")).to_have_count(3)
        yield page, cells, file


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_letters_and_arrows_stay_in_the_widget(opened):
    page, cells, _ = opened
    board, paper = cells.locator(".cgt-board"), cells.locator(".cgt-pad")
    board.locator(".cgt-stage").focus()
    press(page, "ArrowDown", "ArrowUp", "Enter")
    expect(board).to_have_attribute("data-played", "1")
    press(page, "r")
    expect(board).to_have_attribute("data-played", "0")
    board.locator(".cgt-undo").focus()
    press(page, *"abddxm", "Space")
    expect(board).to_have_attribute("data-played", "1")
    cells.locator(".noUi-handle").focus()
    press(page, "ArrowUp", "a")
    expect(cells.locator(".cgt-picture")).to_have_attribute("data-settings", '{"n":"1"}')
    paper.locator(".cgt-paper").focus()
    press(page, "Enter", "ArrowUp", "ArrowUp", "Enter")
    expect(paper.locator(".cgt-verdict-line")).to_contain_text("Worth 2.")
    expect(cells).to_have_count(len(CELLS))
    expect(cells.and_(page.locator(".jp-CodeCell"))).to_have_count(len(CELLS))


@pytest.mark.parametrize(
    ("index", "inside"), list(enumerate([".cgt-stage", ".noUi-handle", ".cgt-paper"]))
)
def test_escape_leaves_shift_enter_goes_on_and_control_s_saves(opened, index, inside):
    page, cells, file = opened
    widget = cells.locator(inside).element_handle()
    widget.press("Escape")
    expect(cells.nth(index)).to_be_focused()
    widget.press("Control+Enter")
    widget.press("Shift+Enter")
    expect(cells.nth(index + 1)).to_be_focused()
    written = file.stat().st_mtime_ns
    with page.expect_response(lambda r: r.request.method == "PUT" and file.name in r.url):
        widget.press("Control+s")
    assert file.stat().st_mtime_ns > written and json.loads(file.read_text())["cells"]
    assert widget.evaluate("node => node.isConnected")
