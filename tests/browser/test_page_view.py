"""A lesson reads as a page in JupyterLab, and one switch shows the notebook underneath."""

import nbformat
import pytest
from playwright.sync_api import expect

from cgtlib.files import shipped_folder
from tools.lab import PANEL


def cells_to_read(path):
    code = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    return sum(not cell.metadata.get("jupyter", {}).get("source_hidden") for cell in code)


# The shortest lesson that shows some of its code.
SHOWING = filter(cells_to_read, shipped_folder().glob("part-*.ipynb"))
FILE = min(SHOWING, key=lambda file: file.stat().st_size)
LESSON = FILE.name
FURNITURE = ".jp-InputPrompt, .jp-OutputPrompt, .jp-InputPlaceholder, .jp-cell-toolbar"
STRAY = [*"rmyx1abddvz00", "Shift+M", "Control+Backspace", "Control+Shift+ArrowDown", "Alt+Enter"]
STRAY += ["ArrowLeft", "Control+x", "Control+v", "Enter", "q"]


@pytest.fixture(scope="module")
def lesson(lab):
    lab.page.evaluate("jupyterapp.shell.activateById('filebrowser')")
    expect(lab.page.locator("#filebrowser")).to_be_visible()
    yield lab.open(LESSON)
    lab.page.evaluate("localStorage.clear()")


def written(lesson):
    return [(cell["cell_type"], cell["source"], cell["metadata"]) for cell in lesson.cells()]


def furniture(lesson):
    return lesson.panel.locator(FURNITURE).filter(visible=True)


def editors(lesson):
    return lesson.panel.locator(".cm-content:visible")


def open_code(lesson):
    """Scroll to the first cell of code that is meant to be read, and return it."""
    cell = lesson.panel.locator(".jp-CodeCell:has(.cgt-run)").first
    cell.scroll_into_view_if_needed()
    return cell


def test_a_page_is_one_column_where_a_double_click_selects_a_word(lesson):
    expect(lesson.page.locator("#filebrowser")).to_be_hidden()
    expect(furniture(lesson)).to_have_count(0)
    assert lesson.panel.locator(".jp-RenderedMarkdown p").first.bounding_box()["width"] <= 760
    lesson.panel.locator("h1").dblclick(position={"x": 20, "y": 15})
    word = lesson.page.evaluate("getSelection().toString()").strip()
    assert word == lesson.panel.locator("h1").inner_text().split()[0]
    expect(lesson.panel.locator("h1")).to_be_visible()


def test_stray_keys_change_no_cell_and_the_arrows_scroll(lesson):
    page, before = lesson.page, written(lesson)
    lesson.panel.locator("h1").click()
    page.keyboard.press("ArrowDown")
    page.wait_for_function(f"{PANEL}.content.outerNode.scrollTop > 0")
    for index in 0, lesson.index("check."), len(before) - 1:
        lesson.select(index)
        page.evaluate(f"{PANEL}.content.activeCell.node.focus()")
        for key in STRAY:
            page.keyboard.press(key)
    page.keyboard.press("Shift+Enter")
    # An arrow at the edge of the code leads to the prose beside it.
    open_code(lesson).locator(".cm-content").click()
    for key in "Control+Home", "ArrowUp", "q":
        page.keyboard.press(key)
    lesson.settle()
    assert written(lesson) == before
    expect(lesson.panel.locator(".jp-MarkdownCell:not(.jp-mod-rendered)")).to_have_count(0)


def test_code_in_view_is_edited_and_run(lesson):
    cell, keys = open_code(lesson), lesson.page.keyboard
    for code, value, run in [
        ("6 * 7", "42", cell.get_by_role("button", name="Run", exact=True).click),
        ("6 * 9", "54", lambda: keys.press("Shift+Enter")),
    ]:
        cell.locator(".cm-content").click()
        keys.press("Control+a")
        keys.type(code)
        run()
        expect(cell.locator(".jp-OutputArea-output")).to_have_text(value)


def test_the_switch_shows_the_notebook_keeps_the_place_and_is_remembered(lab, lesson):
    switch = lab.page.get_by_role("switch", name="Show the notebook")
    heading = lesson.panel.locator("h2").nth(1)
    lesson.select(int(heading.evaluate("h => h.closest('.jp-Cell').dataset.windowedListIndex")))
    expect(heading).to_be_in_viewport()
    heading.evaluate("heading => heading.scrollIntoView()")
    switch.check()
    lab.shown()
    expect(heading).to_be_in_viewport()
    folded = lesson.panel.locator(".jp-InputPlaceholder")
    assert folded.count() and not "".join(folded.all_inner_texts()).strip()
    folded.first.locator(".jp-Placeholder-content").click()
    expect(editors(lesson).first).to_contain_text("from cgtlib")

    lab.close()
    lab.command("docmanager:open", path=LESSON)
    lesson = lab.shown()
    expect(switch).to_be_checked()
    lesson.panel.locator("h1").dblclick()
    expect(editors(lesson).first).to_contain_text("# ")
    lab.command("notebook:hide-all-cell-code")
    switch.uncheck()
    expect(lesson.panel.locator("h1")).to_be_visible()
    expect(furniture(lesson)).to_have_count(0)
    expect(editors(lesson)).to_have_count(cells_to_read(FILE))
    assert lesson.errors() == []
