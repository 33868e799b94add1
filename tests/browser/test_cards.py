import json

import pytest
from playwright.sync_api import expect

from cgtcourse.folder import WIDGET_VIEW
from cgtlib.check.question import Buttons, MoveOn
from cgtlib.check.syllabus import lessons
from tools.learner import answer_card
from tools.record import exercises

CELLS = [
    "from cgtlib import Domineering, Hackenbush, Nim, check, gallery",
    'check.outcome("*", name="buttons")',
    'check.choice([1, 0, 2], such_that=bool, every=True, name="several")',
    'check.value("{0|*} + *", name="notation")',
    'check.winning_move(Nim(1, 2), "Ruby", name="move")',
    'check.position(worth=1, kind=Hackenbush, name="pad")',
    'check.position(worth="*", kind=Domineering, name="board")',
    'check.value(gallery("house"), answer=..., name="python")',
    *[f'check.value("{{0|{n}}}", name="far-{n}")' for n in range(2, 8)],
]
SCROLLED = "window.shownNotebook.content.outerNode.scrollTop"


@pytest.fixture(scope="module")
def page(lab):
    return lab.new(*CELLS)


def card_of(notebook, name):
    notebook.select(f'name="{name}"')
    return notebook.output(f'name="{name}"').locator(".cgt-exercise")


def press(card, *keys, status=None):
    for key in keys:
        card.page.keyboard.press(key)
    if status:
        expect(card.locator(".cgt-face")).to_have_attribute("data-status", status)
        expect(card.locator(".cgt-face")).to_have_attribute("data-busy", "false")


def test_every_kind_of_card_by_keyboard_alone(page):
    def tab_to(name, control):
        card = card_of(page, name)
        card.evaluate("card => card.closest('.jp-Cell').focus()")
        for _ in range(30):
            press(card, "Tab")
            if card.locator(f"{control}:focus").count():
                return card
        raise AssertionError(f"Tab does not reach {control}.")

    card = tab_to("buttons", ".cgt-choice")
    press(card, "a", "b", "x", "Enter", status="wrong")
    expect(card.locator("[role=status] .cgt-verdict")).to_be_in_viewport(ratio=1)
    expect(card.locator(".cgt-board")).to_be_in_viewport(ratio=0.95)
    press(card, "Tab", "Tab", "Tab", "Shift+Enter", status="right")
    expect(card.locator(".cgt-board")).to_have_count(0)

    card = tab_to("several", ".cgt-choice")
    press(card, "Space", "Shift+Enter", status="wrong")
    press(card, "Tab", "Tab", "Space", "Tab", "Enter", status="right")

    card = tab_to("notation", ".cgt-answer")
    press(card, "^", "+", "1")
    expect(card.locator(".cgt-reading")).to_have_text("Read as ↑ + 1")
    press(card, "Shift+Enter", status="wrong")
    expect(card.locator(".cgt-answer")).to_have_value("^+1")
    press(card, "Backspace", "Backspace", "Tab", "Enter", "Shift+Enter", status="right")
    expect(card.locator(".cgt-answer")).to_have_value("^∗")

    card = tab_to("move", ".cgt-stage")
    press(card, "ArrowRight", "Enter", status="wrong")
    while "take 1 from the heap of 2" not in card.locator(".cgt-pointing").inner_text():
        press(card, "ArrowRight")
    press(card, "Shift+Enter", status="right")

    card = tab_to("pad", ".cgt-paper")
    press(card, "Enter", "Shift+Enter", status="right")

    card = tab_to("board", ".cgt-answer")
    press(card, *"..|.#")
    expect(card.locator(".cgt-reading img")).to_be_visible()
    press(card, "Enter", status="right")

    with page.page.expect_response(lambda r: r.request.method == "PUT" and page.path in r.url):
        press(card, "Control+s")
    saved = json.loads((page.lab.folder / page.path).read_text("utf-8"))["cells"]
    assert len(saved) == len(CELLS) and not page.errors()
    for (output,) in (cell["outputs"] for cell in saved[1:]):
        assert "".join(output["data"]["text/plain"]).startswith("unattempted:")
        assert WIDGET_VIEW not in output["data"]


def shift_enter(notebook, answer):
    index = notebook.index('name="python"')
    notebook.select(index)
    code = CELLS[index].replace("...", answer)
    notebook.page.evaluate(
        "s => shownNotebook.content.activeCell.model.sharedModel.setSource(s)", code
    )
    cell = notebook.panel.locator(f".jp-Cell[data-windowed-list-index='{index}']")
    cell.evaluate("cell => (cell.scrollIntoView({block: 'end'}), cell.focus())")
    notebook.page.keyboard.press("Shift+Enter")
    notebook.settle()
    return cell


def test_shift_enter_on_a_wrong_answer_leaves_the_verdict_and_board_in_view(page):
    for answer in "2", "3":
        cell = shift_enter(page, answer)
        expect(cell.locator(".cgt-board .cgt-stage")).to_be_in_viewport(ratio=0.95)
        expect(cell.locator(".cgt-wrong")).to_be_in_viewport(ratio=1)


def test_stored_wrong_answers_come_back_without_boards_or_scrolling(page):
    for n in range(2, 8):
        assert answer_card(page.output(f"far-{n}"), "5") == "wrong"
    for n in range(2, 8):
        page.run(f"far-{n}")
    page.select(0)
    page.page.keyboard.press("Escape")
    page.page.evaluate(f"{SCROLLED} = 0")
    page.page.evaluate("""() => Promise.all(shownNotebook.content.widgets.slice(-6).map(
        cell => cell.constructor.execute(cell, shownNotebook.sessionContext))).then(() => {})""")
    page.settle()
    assert page.page.evaluate(SCROLLED) == 0
    card = card_of(page, "far-7")
    expect(card.locator(".cgt-answer")).to_have_value("5")
    expect(card.locator(".cgt-board")).to_have_count(0)
    card.locator(".cgt-set-up").click()
    expect(card.locator(".cgt-board")).to_be_in_viewport(ratio=0.95)


def test_what_was_typed_and_not_checked_is_back_when_the_cell_runs_again(page):
    page.output("far-2").locator(".cgt-answer").fill("3/")
    card = page.run("far-2")
    expect(card.locator(".cgt-answer")).to_have_value("3/")
    assert answer_card(card, "1") == "right"
    face = page.run("far-2").locator(".cgt-face")
    expect(face.locator(".cgt-answer")).to_have_value("1")
    expect(face).not_to_contain_class("cgt-stale")


def test_a_verdict_is_stale_just_while_the_card_shows_another_answer(page):
    card = page.run("several")
    face = card.locator(".cgt-face")
    assert answer_card(card, "(a), (c)") == "right"
    card.locator(".cgt-choice").nth(1).click()
    expect(face).to_contain_class("cgt-stale")
    card.locator(".cgt-choice").nth(1).click()
    expect(face).not_to_contain_class("cgt-stale")


def test_a_stroke_takes_the_place_of_what_was_spelt_even_after_a_new_run(page):
    card = page.run('name="pad"')
    paper, box = card.locator(".cgt-paper"), card.locator(".cgt-answer")
    box.fill("RR")
    expect(paper.locator("svg")).to_have_css("opacity", "0.3")
    paper.focus()
    press(card, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter")
    expect(box).to_have_value("")
    page.run('name="pad"')
    expect(box).to_have_value("")
    expect(paper.locator("svg")).to_have_css("opacity", "1")
    expect(card.locator(".cgt-face")).to_have_attribute("data-status", "")


def test_the_first_lesson_is_finished_with_the_mouse_and_the_answer_boxes_alone(lab):
    verdicts = exercises(lessons()[0])
    lesson = lab.open(f"{lessons()[0].notebook}.ipynb")
    for verdict in verdicts:
        question = verdict.question
        clicked = isinstance(question.entry, Buttons | MoveOn)
        text = question.right_answer() if clicked else str(verdict.answer)
        assert answer_card(lesson.output(f'"{question.key}"'), text) == "right", question.key
    stored = json.loads((lab.folder / "answers.json").read_text("utf-8"))["answers"]
    assert {verdict.question.key for verdict in verdicts} <= stored.keys()
    assert verdicts and not lesson.errors()
