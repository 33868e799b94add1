"""A slide show, as an instructor with a clicker meets it."""

from playwright.sync_api import expect

from tools.learner import make_a_move

DECK = "demos/part-7-hot-positions.ipynb"


def test_a_show_keeps_its_slide_through_keys_the_wheel_and_a_reload(lab):
    page, deck = lab.page, lab.open(DECK)
    slide = page.locator(".jp-deck-mod-visible")
    heading, board = slide.locator("h1, h2"), slide.locator(".cgt-board")
    handle = slide.locator(".noUi-handle").first

    def turn(key):
        before = heading.text_content()
        page.keyboard.press(key)
        expect(heading).not_to_have_text(before)

    next(deck.slides())
    for key in ["ArrowRight", "Space", "ArrowLeft", "PageUp"]:
        turn(key)

    # A slider that has the focus takes no key of the clicker's, and nothing scrolls.
    while not handle.count():
        turn("PageDown")
    handle.click()
    deck.settle()
    place, setting = heading.bounding_box(), handle.get_attribute("aria-valuenow")
    page.keyboard.press("Space")
    page.mouse.wheel(0, 2000)
    page.wait_for_timeout(300)
    assert heading.bounding_box() == place
    turn("PageDown")
    turn("PageUp")
    expect(handle).to_have_attribute("aria-valuenow", setting)

    # Reveal stays under the mouse, and Undo is not covered.
    while not board.locator(".cgt-reveal:visible").count():
        turn("PageDown")
    deck.settle()
    reveal = board.locator(".cgt-reveal")
    place = reveal.bounding_box()
    reveal.click()
    expect(reveal).to_have_attribute("aria-pressed", "true")
    assert reveal.bounding_box()["x"] == place["x"]
    assert make_a_move(board)
    expect(board).to_have_attribute("data-busy", "false")
    board.locator(".cgt-undo").click(position={"x": 4, "y": 10})
    expect(board).to_have_attribute("data-played", "0")

    assert make_a_move(board)
    expect(board).to_have_attribute("data-busy", "false")
    title, played = heading.text_content(), board.get_attribute("data-played")
    page.reload()
    deck = lab.shown()
    expect(heading).to_have_text(title)
    expect(board).to_have_attribute("data-played", played)
    assert make_a_move(board)
    turn("PageDown")

    # The show is of this notebook alone, now and the next day.
    lab.command("docmanager:open", path="index.ipynb")
    expect(page.locator("body[data-jp-deck-mode], .jp-Deck")).to_have_count(0)
    lab.command("docmanager:open", path=DECK)
    lab.shown()
    with page.expect_response(lambda r: "jupyterlab-deck" in r.url and r.request.method == "PUT"):
        lab.command("deck:start")
    page.evaluate("sessionStorage.clear()")
    page.goto(lab.address.replace("/lab?", "/lab/tree/index.ipynb?"))
    expect(page.locator("h2:visible", has_text="Credit")).to_have_count(1)
    lab.shown()
    page.wait_for_timeout(500)
    expect(page.locator("body[data-jp-deck-mode], .jp-Deck")).to_have_count(0)
    expect(page.locator("#jp-menu-panel")).to_be_visible()
    page.evaluate("jupyterapp.shell.collapseLeft()")
