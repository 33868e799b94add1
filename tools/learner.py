"""Use the boards and sliders on a page as a learner would, and insist that each answers."""

import re

from playwright.sync_api import Locator, expect

from cgtlib.course.folder import WIDGET_VIEW
from tools.lab import Notebook

# A place on the screen where a click would land on a move, with nothing lying over it.
CLICKABLE = """board => {
    for (const path of board.querySelectorAll(".cgt-move")) {
        const box = path.getBBox();
        const middle = {x: box.x + box.width / 2, y: box.y + box.height / 2};
        for (const spot of [path.getPointAtLength(path.getTotalLength() / 2), middle]) {
            const {x, y} = DOMPoint.fromPoint(spot).matrixTransform(path.getScreenCTM());
            if (document.elementFromPoint(x, y)?.matches(".cgt-move")) return [x, y];
        }
    }
}"""


def make_a_move(board: Locator, pause: int = 0) -> bool:
    """Click a move in the picture, after any opening by the computer. Say if there was one.

    The page is left alone for `pause` milliseconds before the click and after it. A benchmark needs
    that, because scrolling to a board and watching it both keep the browser busy.
    """
    board.locator(".cgt-stage").evaluate("stage => stage.scrollIntoView({block: 'nearest'})")
    expect(board).to_have_attribute("data-busy", "false")
    if board.locator(".cgt-reply").is_visible():
        _press(board, ".cgt-reply")
    if not board.locator(".cgt-move").count():
        _press(board, ".cgt-restart")
        return False
    played = board.get_attribute("data-played") or ""
    spot = board.evaluate(CLICKABLE)
    assert spot, "No move on this board can be clicked."
    board.page.wait_for_timeout(pause)
    board.page.mouse.click(*spot)
    board.page.wait_for_timeout(pause)
    expect(board).not_to_have_attribute("data-played", played)
    expect(board.locator(".cgt-error")).to_be_empty()
    return True


def _press(board: Locator, button: str) -> None:
    redraws = board.get_attribute("data-redraws") or ""
    board.locator(button).click()
    expect(board).not_to_have_attribute("data-redraws", redraws)
    expect(board).to_have_attribute("data-busy", "false")


def move_each_control(explorer: Locator) -> int:
    """Move each slider by a notch and change each choice, and return how many there were."""
    picture, moved = explorer.locator(".cgt-picture").last, 0
    expect(picture).to_have_attribute("data-settings", re.compile("."))
    for control in explorer.locator(".cgt-control").all():
        settings = picture.get_attribute("data-settings") or ""
        if _change(control):
            expect(picture).not_to_have_attribute("data-settings", settings)
            expect(picture.locator(".cgt-error")).to_be_empty()
            moved += 1
    return moved


def _change(control: Locator) -> bool:
    if (handle := control.locator(".noUi-target:not([disabled]) .noUi-handle")).count():
        at_the_top = handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemax")
        handle.press("ArrowLeft" if at_the_top else "ArrowRight")
    elif (others := control.locator("option:not(:checked)")).count():
        control.locator("select").select_option(index=others.first.evaluate("o => o.index"))
    elif (buttons := control.locator("button:not(.mod-active), [type=checkbox]")).count():
        buttons.first.click()
    else:
        return False
    return True


def use_widgets(area: Locator) -> int:
    """Use every control and board within `area`, and return how many answered."""
    moved = sum(map(move_each_control, area.locator(".cgt-explore").all()))
    return moved + sum(map(make_a_move, area.locator(".cgt-board:visible").all()))


def use_everything(notebook: Notebook) -> dict[str, int]:
    """Use the widgets of each code cell in turn, and return how many answered, by its code."""
    answered = {}
    for index, cell in enumerate(notebook.cells()):
        if any(WIDGET_VIEW in output.get("data", {}) for output in cell.get("outputs", [])):
            try:
                answered[cell["source"]] = use_widgets(notebook.output(index))
            except AssertionError as error:
                error.add_note(f"In the cell:\n{cell['source']}")
                raise
    return answered
