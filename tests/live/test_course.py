"""The whole course, exported alive."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cgtcourse.export import export_course
from cgtcourse.folder import notebooks_in, shipped_folder
from cgtlib.check.notebook_reading import code_cells, questions
from cgtlib.check.route import route_in
from tools.learner import answer_card, use_widgets
from tools.site import serving

pytestmark = pytest.mark.tour
PAGES = [name.with_suffix(".html").as_posix() for name in notebooks_in(shipped_folder())]
HEIGHTS = "[...document.querySelectorAll('.cell')].map(cell => cell.offsetHeight)"


@pytest.fixture(scope="module")
def address(node, browser, tmp_path_factory):
    export_course(site := tmp_path_factory.mktemp("site"), live=True)
    with serving(site) as address:
        yield address


@pytest.mark.parametrize("name", PAGES)
def test_every_page_wakes_on_a_phone_and_its_first_widgets_answer(tab, address, name):
    reader = tab(viewport={"width": 390, "height": 700})
    page = reader.page
    page.goto(address + name)
    page.wait_for_selector(".drawn", state="attached")
    asleep = page.evaluate(HEIGHTS)
    assert reader.awake().page.evaluate(HEIGHTS) == pytest.approx(asleep, abs=3)
    assert page.locator(".note:not(:empty), .cgt-error:not(:empty)").all_text_contents() == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    if name.startswith("solutions/"):
        expect(page.locator(".cgt-face:not(.cgt-practice, [data-status=right])")).to_have_count(0)
        assert not page.evaluate("Object.keys(localStorage).some(key => / answers /.test(key))")
    elif cells := page.locator(".cell:has(.cgt-board, .cgt-explore)").all()[:3]:
        assert sum(map(use_widgets, cells))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_index_counts_an_answer_and_carries_on_at_the_next(tab, address, scheme):
    stop = route_in(shipped_folder())[0]
    asked = questions(code_cells((shipped_folder() / f"{stop.notebook}.ipynb").read_bytes()), True)
    reader = tab(color_scheme=scheme).open(f"{address}index.html")
    page = reader.page
    page.locator(".cgt-onward").click()
    page.wait_for_url(f"**/{stop.notebook}.html")
    first = reader.awake().cell(f'"{stop.core[0]}"')
    assert answer_card(first, asked[stop.core[0]].right_answer()) == "right"
    found = Axe().run(page).response["violations"]
    assert [(x["id"], x["nodes"][0]["html"]) for x in found if x["impact"] != "moderate"] == []

    page.get_by_role("link", name="Contents").click()
    page.wait_for_url("**/index.html")
    expect(reader.awake().page.locator(".cgt-count")).to_contain_text("1 of")
    page.locator(".cgt-onward").click()
    page.wait_for_url(f"**/{stop.notebook}.html#exercise={stop.core[1]}")
    wanted = reader.cell(f'"{stop.core[1]}"')
    expect(wanted).to_have_attribute("data-state", "awake", timeout=120_000)
    assert page.locator(".cell[data-state=asleep]").count() > 3
    expect(wanted).to_be_in_viewport()
    top = wanted.bounding_box()["y"]
    reader.awake()
    assert wanted.bounding_box()["y"] == pytest.approx(top, abs=2)
    page.reload()
    reader.awake()
    assert wanted.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_the_index_leads_to_a_lesson_before_python_has_started(tab, address):
    page = tab().page
    page.context.route("**/worker.js*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"{address}index.html")
    page.locator("[data-state=asleep] .cgt-onward").click()
    page.wait_for_url(f"**/{route_in(shipped_folder())[0].notebook}.html")


def test_a_card_shows_the_written_mistake_and_solution(tab, address):
    feedback = json.loads((shipped_folder() / "part-4-simplicity.feedback.json").read_bytes())
    written = feedback["exercises"]["4-wide-gap"]
    card = tab().open(f"{address}part-4-simplicity.html").output('"4-wide-gap"')
    assert answer_card(card, "10/2") == "wrong"
    expect(card.locator(".cgt-verdict")).to_contain_text(written["mistakes"]["5"][0][:20])
    card.get_by_role("button", name="Show the solution").click()
    expect(card.locator(".cgt-solution")).to_contain_text(written["solution"][0][:15])
    expect(card.locator(".cgt-solution math").first).to_be_visible()
