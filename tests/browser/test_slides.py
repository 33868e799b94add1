"""A slide show, as an instructor with a clicker meets it."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from cgtlib.files import shipped_folder
from tools.learner import make_a_move

SLIDES = {
    "# Title": "from cgtlib import Hackenbush, Nim, check, draw, explore, play",
    "## Slider": "explore(lambda n: Nim(n), n=(1, 5))",
    "## Board": 'play(Nim(3, 3) + Hackenbush.stalk("BR"), hidden=True, opponent="human")',
    "## Verdict\n\nSomebody says that it is fuzzy.": 'check.outcome("{* | *}", answer="fuzzy")',
    "## End": "pass",  # jupyterlab-deck shows no layer on the last slide.
}


def open_a_deck(lab, set_up=""):
    """Run a small deck that is styled as the course's are."""
    deck = nbformat.read(min(shipped_folder().glob("demos/*.ipynb")), 4)
    starts = {"slideshow": {"slide_type": "slide"}}
    folded = {"jupyter": {"source_hidden": True}, "jupyterlab-deck": {"layer": "slide"}}
    deck.cells = []
    for heading, code in SLIDES.items():
        deck.cells.append(new_markdown_cell(heading, metadata=starts))
        deck.cells.append(new_code_cell(code, metadata=folded))
    deck.cells[1].source += f"\n{set_up}"
    nbformat.write(deck, lab.folder / "deck.ipynb")
    lab.open("deck.ipynb").panel.get_by_role("button", name="Run it").click()
    return lab.shown()


def test_no_key_edits_a_show_and_a_solution_makes_room_for_itself(lab):
    page, deck = lab.page, open_a_deck(lab, "draw.presentation()")
    slide = page.locator(".jp-deck-mod-visible")
    written = [(cell["cell_type"], cell["source"]) for cell in deck.cells()]
    list(deck.slides())
    page.keyboard.press("PageUp")
    heading = slide.locator("h2")
    expect(heading).to_contain_text("Verdict")
    heading.dblclick()
    for key in [*"rymx1abddvz", "Shift+M", "Control+Shift+ArrowUp", "Alt+Enter", "Enter", "q"]:
        page.keyboard.press(key)
    expect(heading).to_be_visible()
    assert [(cell["cell_type"], cell["source"]) for cell in deck.cells()] == written

    slide.get_by_role("button", name="Show the solution").click()
    expect(slide.locator(".cgt-told")).to_be_visible()
    for part in heading, slide.locator(".cgt-told"), slide.locator(".cgt-restart"):
        expect(part).to_be_in_viewport(ratio=1)
    assert deck.overflow() == 0


def test_a_show_keeps_its_slide_through_keys_the_wheel_and_a_reload(lab):
    page, deck = lab.page, open_a_deck(lab)
    slide = page.locator(".jp-deck-mod-visible")
    heading, board = slide.locator("h1, h2"), slide.locator(".cgt-board")
    handle = slide.locator(".noUi-handle")

    def turn(key, to):
        page.keyboard.press(key)
        expect(heading).to_contain_text(to)
        expect(heading).to_be_in_viewport(ratio=1)

    next(deck.slides())
    turn("ArrowRight", "Slider")
    turn("Space", "Board")
    turn("ArrowLeft", "Slider")

    # A slider that has the focus takes no key that turns the slide, and nothing scrolls.
    handle.click()
    deck.settle()
    place, setting = heading.bounding_box(), handle.get_attribute("aria-valuenow")
    page.mouse.wheel(0, 2000)
    page.wait_for_timeout(300)
    assert heading.bounding_box() == place
    for key in "Space", "PageDown":
        handle.click()
        turn(key, "Board")
        turn("PageUp", "Slider")
        expect(handle).to_have_attribute("aria-valuenow", setting)
        assert heading.bounding_box() == place

    # Reveal stays under the mouse, a board keeps its own keys, and Undo is not covered.
    turn("PageDown", "Board")
    reveal = board.locator(".cgt-reveal")
    reveal.hover()
    place = reveal.bounding_box()
    reveal.click()
    expect(reveal).to_have_attribute("aria-pressed", "true")
    deck.settle()
    assert reveal.bounding_box() == place
    for key in "ArrowRight", "Space":
        board.locator(".cgt-stage").press(key)
    expect(board).to_have_attribute("data-played", "1")
    board.locator(".cgt-undo").click(position={"x": 4, "y": 10})
    expect(board).to_have_attribute("data-played", "0")

    assert make_a_move(board)
    lab.reload()
    expect(heading).to_contain_text("Board")
    expect(board).to_have_attribute("data-played", "1")
    assert make_a_move(board)
    turn("PageDown", "Verdict")

    # The show is of this notebook alone, now and the next day.
    show = page.locator("body[data-jp-deck-mode], .jp-Deck")
    lab.command("docmanager:open", path="index.ipynb")
    expect(show).to_have_count(0)
    lab.command("docmanager:open", path=deck.path)
    lab.shown()
    with page.expect_response(lambda r: "jupyterlab-deck" in r.url and r.request.method == "PUT"):
        lab.command("deck:start")
    page.evaluate("sessionStorage.clear()")
    page.goto(lab.address.replace("/lab?", "/lab/tree/index.ipynb?"))
    expect(page.locator(".cgt-progress")).to_be_visible()
    lab.shown()
    expect(show).to_have_count(0)
    expect(page.locator("#jp-menu-panel")).to_be_visible()
    page.evaluate("jupyterapp.shell.collapseLeft()")
