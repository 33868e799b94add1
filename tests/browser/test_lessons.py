"""Every lesson and deck, opened and run in real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from cgtlib.course.folder import copy_course, notebooks_in, shipped_folder
from tools.learner import make_a_move, use_everything, use_widgets

BUILT = [path.as_posix() for path in notebooks_in(shipped_folder())]
LESSONS = [name for name in BUILT if "/" not in name]
DECKS = [name for name in BUILT if name.startswith("demos/")]
LIVE = re.compile(r"^(play|explore)\(", re.MULTILINE)


def cells_on_the_slide(from_its_heading):
    kinds = [c["metadata"].get("slideshow", {}).get("slide_type") for c in from_its_heading[1:]]
    return 1 + kinds[: [*kinds, "slide"].index("slide")].count(None)


def test_the_address_that_is_printed_opens_the_index_and_needs_its_token(lab, browser):
    assert lab.address.startswith("http://127.0.0.1:")
    root, token = lab.address.split("lab?")
    with browser.new_context() as visitor:
        assert visitor.request.get(f"{root}api/contents").status == 403
        arrived = visitor.request.get(f"{root}?{token}", max_redirects=0)
        assert arrived.headers["location"].startswith("/lab/tree/index.ipynb")
    expect(lab.page.locator(".Toastify__toast")).to_have_count(0)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_shows_stills_then_runs_and_every_board_and_slider_answers(lab, name):
    lesson = lab.open(name)
    outputs = [output for cell in lesson.cells() for output in cell.get("outputs", [])]
    stills = sum("image/png" in output.get("data", {}) for output in outputs)
    expect(lesson.panel.locator(".jp-RenderedImage img")).to_have_count(stills)
    expect(lesson.panel).not_to_contain_text("model not found")

    lesson.run_all()
    assert lesson.errors() == []
    answered = use_everything(lesson)
    for cell in lesson.cells():
        if cell["cell_type"] == "code":
            assert cell["execution_count"]
            assert cell["source"] in answered or not LIVE.search(cell["source"])
    assert any(answered.values())
    assert lesson.errors() == []


@pytest.mark.parametrize("name", DECKS)
def test_every_slide_fits_the_screen_and_is_live(lab, name):
    deck = lab.open(name)
    deck.run_all()
    slide = deck.panel.locator(".jp-deck-mod-visible")
    answered = []
    for start in deck.slides():
        title = deck.cells()[start]["source"].partition("\n")[0]
        assert deck.overflow() == 0, title
        expect(slide).to_have_count(cells_on_the_slide(deck.cells()[start:]))
        expect(slide.locator(".jp-InputPlaceholder:visible")).to_have_count(0)
        expect(slide.filter(has_text="Notes:")).to_have_count(0)
        answered.append(use_widgets(slide))
        assert deck.overflow() == 0, f"{title}, once used"
    assert 8 <= len(answered) <= 15
    assert any(answered)
    assert deck.errors() == []


def test_an_instructor_turns_slides_by_key_and_a_board_keeps_its_game(lab):
    deck = lab.open(DECKS[0])
    deck.run_all()
    deck.panel.locator(".jp-MarkdownCell").first.click()
    deck.panel.locator("[data-jp-item-name*=deck i] jp-button").click()
    heading = deck.panel.locator(".jp-deck-mod-visible :is(h1, h2)")
    board = deck.panel.locator(".jp-deck-mod-visible .cgt-board").first

    def turn(key):
        before = heading.text_content()
        lab.page.keyboard.press(key)
        expect(heading).not_to_have_text(before)

    for key in ["ArrowRight", "Space", "ArrowLeft", "PageUp"]:
        turn(key)
    while not board.count():
        turn("PageDown")
    assert make_a_move(board)
    turn("PageDown")
    turn("PageUp")
    expect(board).not_to_have_attribute("data-played", "0")


def test_a_saved_lesson_reopens_with_pictures(lab):
    name = lab.new("from cgtlib import Nim, play", "play(Nim(2))").path
    lab.command("docmanager:save")
    reopened = lab.open(name)
    expect(reopened.output("play(").locator("img")).to_be_visible()
    expect(reopened.panel).not_to_contain_text("model not found")


def test_running_and_saving_is_no_change_but_an_answer_is(lab, tmp_path):
    def publish(edition):
        text = (shipped_folder() / "index.ipynb").read_text("utf-8")
        (tmp_path / "index.ipynb").write_text(text.replace('"# ', f'"# {edition} ', 1), "utf-8")
        return [change.action for change in copy_course(lab.folder, tmp_path)]

    lab.open("index.ipynb").run_all()
    lab.command("docmanager:save")
    assert (lab.folder / "index.ipynb").read_bytes() != (
        shipped_folder() / "index.ipynb"
    ).read_bytes()
    assert publish("Second") == ["refreshed"]

    lab.open("index.ipynb").run("check.progress", '"my own answer"')
    lab.command("docmanager:save")
    assert publish("Third") == ["kept"]
    assert "my own answer" in (lab.folder / "index.ipynb").read_text("utf-8")
    lab.close()
    (lab.folder / "index.ipynb").unlink()
    copy_course(lab.folder)
