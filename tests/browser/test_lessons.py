"""Every lesson and deck, opened and run in real JupyterLab."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from cgtcourse.folder import copy_course, notebooks_in, shipped_folder
from tools.learner import use_everything, use_widgets

pytestmark = pytest.mark.usefixtures("brisk")
BUILT = [path.as_posix() for path in notebooks_in(shipped_folder())]
LESSONS = [name for name in BUILT if "/" not in name]
DECKS = [name for name in BUILT if name.startswith("demos/")]
# Always tried. All together take ten minutes, so the others are in the tour.
SAMPLE = ["index.ipynb", "part-9-go.ipynb", "demos/part-5-nimbers.ipynb"]
LIVE = re.compile(r"^(play|explore)\(", re.MULTILINE)
CONTROLS = ".jp-OutputArea-output :is(button, select, input, .noUi-handle)"
SPOT = """async control => {
    for (let n = 0; document.querySelector(".cgt-pending"); n++) {
        if (n > 10000) throw new Error("A board never answered.");
        await new Promise(go => setTimeout(go, 5));
    }
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return control.checkVisibility({visibilityProperty: true}) && box.width && {
        x, y, name: control.outerHTML, opens: control.matches("select"),
        uncovered: control.contains(document.elementFromPoint(x, y)),
    };
}"""
IDLE = "!document.querySelector('.cgt-pending')"


def each(names):
    marked = [pytest.param(n, marks=[] if n in SAMPLE else pytest.mark.tour) for n in names]
    return pytest.mark.parametrize("name", marked)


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


@each(LESSONS)
def test_a_lesson_is_alive_when_it_opens_and_every_board_and_slider_answers(lab, name):
    lesson = lab.open(name)
    expect(lesson.panel.locator(".cgt-wake")).to_be_hidden()
    expect(lesson.panel.locator("h1")).to_be_in_viewport()
    answered = use_everything(lesson)
    for cell in lesson.cells():
        if cell["cell_type"] == "code":
            assert cell["execution_count"]
            assert cell["source"] in answered or not LIVE.search(cell["source"])
    assert any(answered.values()) or name in ("index.ipynb", "glossary.ipynb")
    assert lesson.errors() == []


def click_every_control(slide):
    """Click each with the mouse where it is seen, and insist that nothing lies over it."""
    clicked = 0
    for control in slide.locator(CONTROLS).element_handles():
        if spot := control.evaluate(SPOT):
            assert spot["uncovered"], spot
            slide.page.mouse.click(spot["x"], spot["y"])
            if spot["opens"]:
                slide.page.keyboard.press("Enter")
            clicked += 1
    slide.page.wait_for_function(IDLE, polling=10)
    return clicked


@each(DECKS)
def test_a_clicker_and_a_mouse_work_every_control_of_every_slide(lab, name):
    deck = lab.open(name)
    cells, slide = deck.cells(), deck.panel.locator(".jp-deck-mod-visible")
    answered = []
    for start in deck.slides():
        title = cells[start]["source"].partition("\n")[0]
        assert deck.overflow() == 0, title
        expect(slide).to_have_count(cells_on_the_slide(cells[start:]))
        expect(slide.locator(".jp-InputPlaceholder:visible")).to_have_count(0)
        expect(slide.filter(has_text="Notes:")).to_have_count(0)
        answered.append(use_widgets(slide))
        assert click_every_control(slide) >= answered[-1], title
        deck.settle()
        assert deck.overflow() == 0, f"{title}, once used"
    assert any(answered)
    assert deck.errors() == []


def test_running_and_saving_is_no_change_but_an_edit_is(lab, tmp_path):
    shutil.copytree(shipped_folder(), tmp_path, dirs_exist_ok=True)

    def publish(edition):
        text = (shipped_folder() / "index.ipynb").read_text("utf-8")
        (tmp_path / "index.ipynb").write_text(text.replace('"# ', f'"# {edition} ', 1), "utf-8")
        return [change.action for change in copy_course(lab.folder, tmp_path)]

    lab.open("index.ipynb")
    lab.command("docmanager:save")
    assert (lab.folder / "index.ipynb").read_bytes() != (
        shipped_folder() / "index.ipynb"
    ).read_bytes()
    assert publish("Second") == ["refreshed"]

    lab.open("index.ipynb").run("check.progress", '"my own answer"')
    lab.command("docmanager:save")
    assert publish("Third") == ["moved"]
    assert "my own answer" in (lab.folder / "earlier/index.ipynb").read_text("utf-8")
    lab.close()
    shutil.rmtree(lab.folder / "earlier")
    copy_course(lab.folder)
