"""Use the boards and sliders on a page as a learner would, and insist that each answers."""

import re

from playwright.sync_api import Locator, expect

from cgtcourse.folder import WIDGET_VIEW
from tools.lab import Notebook

# A place on the screen where a click would land on the next target of a move whose phrase holds
# these words, with nothing lying over it; and whether that click would finish the move.
CLICKABLE = """(board, [words, whole]) => {
    const says = phrases => (whole ? phrases.split("\\n") : phrases).includes(words);
    const fits = path => path?.matches(".cgt-move") && says(path.dataset.phrase);
    for (const path of [...board.querySelectorAll(".cgt-move")].filter(fits)) {
        const box = path.getBBox();
        const middle = {x: box.x + box.width / 2, y: box.y + box.height / 2};
        const spots = [path.getPointAtLength(path.getTotalLength() / 2), middle];
        for (const spot of path.matches(".cgt-solid") ? spots.reverse() : spots) {
            const {x, y} = DOMPoint.fromPoint(spot).matrixTransform(path.getScreenCTM());
            const hit = document.elementFromPoint(x, y);
            if (fits(hit)) return [x, y, !hit.matches(".cgt-step")];
        }
    }
}"""


def click_targets(picture: Locator, words: str = "", pause: int = 0, whole: bool = False) -> None:
    """Click each target in turn of the first move in a picture whose phrase holds `words`.

    With `whole`, they are all of its phrase. The page is left alone for `pause` milliseconds round
    each click, for a benchmark: scrolling to a board and watching it keep the browser busy.
    """
    picture.locator(".cgt-stage").evaluate("stage => stage.scrollIntoView({block: 'nearest'})")
    finished = False
    while not finished:
        spot = picture.evaluate(CLICKABLE, [words, whole])
        assert spot, f"No move in this picture can be clicked, of those that say {words!r}."
        x, y, finished = spot
        picture.page.wait_for_timeout(pause)
        picture.page.mouse.click(x, y)
    picture.page.wait_for_timeout(pause)


def make_a_move(board: Locator, pause: int = 0, words: str = "") -> bool:
    """Click a move in the picture, after any opening by the computer. Say if there was one."""
    expect(board).to_have_attribute("data-busy", "false")
    if board.locator(".cgt-reply").is_visible():
        _press(board, ".cgt-reply")
    if not board.locator(".cgt-move").count():
        _press(board, ".cgt-restart")
        return False
    played = board.get_attribute("data-played") or ""
    click_targets(board, words, pause)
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
    elif (handle := control.locator("[type=range]:enabled")).count():  # In a live page.
        at_the_top = handle.input_value() == handle.get_attribute("max")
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


def answer_card(area: Locator, text: str) -> str:
    """Give an answer in the card within `area`, and return the status of its verdict.

    The text is what `Question.right_answer` gives, or any other that the card's buttons or box
    take. A move is clicked in the picture if its phrase is there, and is otherwise typed.
    """
    card = area.locator(".cgt-face").first
    redraws = card.get_attribute("data-redraws") or ""
    phrases = card.locator(".cgt-move").evaluate_all("all => all.map(x => x.dataset.phrase)")
    if (choices := card.locator(".cgt-choice")).count():
        several = card.locator(".cgt-several").count()
        for choice in choices.all():
            wanted = choice.get_attribute("data-value") in text.split(", ")
            if wanted != bool(several and choice.get_attribute("aria-pressed") == "true"):
                choice.click()
        if several:
            card.locator(".cgt-check").click()
    elif text in "\n".join(phrases).splitlines():
        click_targets(card, text, whole=True)
    elif text == "none" and card.locator(".cgt-none").is_visible():
        card.locator(".cgt-none").click()
    else:
        card.locator(".cgt-answer").fill(text)
        card.locator(".cgt-check").click()
    expect(card).not_to_have_attribute("data-redraws", redraws)
    expect(card).to_have_attribute("data-busy", "false")
    return card.get_attribute("data-status") or ""


def give_id(area: Locator, student: str) -> None:
    """Type an ID in the box of `check.student()`, and wait until that has run again for it."""
    area.locator(".cgt-id").fill(student)
    area.locator(".cgt-id").press("Enter")
    expect(area).to_contain_text(f"These questions are for {student}.")


def hand_in(area: Locator, answered: str) -> bytes:
    """Wait until the card of `check.hand_in()` says what is `answered`, and download her file."""
    area.scroll_into_view_if_needed()
    expect(area).to_contain_text(answered)
    with area.page.expect_download() as download:
        area.get_by_role("button", name="Download my answers").click()
    return download.value.path().read_bytes()
