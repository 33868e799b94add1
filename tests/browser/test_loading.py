"""Load answers reaches whatever is already open, and destroys no drawing."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from cgtlib import Hackenbush
from cgtlib.check.question import TextBox
from cgtlib.check.syllabus import lessons
from cgtlib.widgets.answer_file import AnswerFile
from cgtlib.widgets.work import Entry, Work
from tools.lab import PANEL
from tools.record import exercises

CELLS = [
    "from cgtlib import Hackenbush, check, pad",
    'check.outcome("*", name="star")',
    'check.position(worth=1, kind=Hackenbush, name="drawn")',
    "pad()",
]


def switch_to(lab, path):
    """Bring a notebook to the front, and leave the others open."""
    lab.command("docmanager:open", path=path)
    lab.page.wait_for_function(f"jupyterapp.shell.currentWidget.context?.path === '{path}'")
    return lab.shown()


def load(lab, work):
    progress = switch_to(lab, "index.ipynb").output("progress(")
    content = {"name": "a.json", "mimeType": "application/json", "buffer": work.as_json().encode()}
    with lab.page.expect_file_chooser() as asked:
        progress.locator(".cgt-load").click()
    redraws = progress.locator(".cgt-screen").get_attribute("data-redraws")
    asked.value.set_files(content)
    expect(progress.locator(".cgt-screen")).not_to_have_attribute("data-redraws", redraws)
    expect(progress.locator(".cgt-news")).to_contain_text("Loaded")


def test_open_cards_and_pads_show_what_is_loaded_and_keep_her_drawing(lab):
    lesson = lab.new(*CELLS)
    for cell in CELLS[2:]:
        lesson.output(cell).locator(".cgt-paper").press("Enter")
        expect(lesson.output(cell).locator(".cgt-branch")).to_have_count(1)
    kept = AnswerFile(lab.folder)
    theirs = [Entry(datetime.now(UTC), repr(Hackenbush.stalk("RRR")))]
    drawings = dict.fromkeys(kept.read().drawings, theirs)
    load(lab, Work({"star": [Entry(None, "fuzzy")]}, drawings))

    lesson = switch_to(lab, lesson.path)
    expect(lesson.output(CELLS[1]).locator(".cgt-face")).to_have_attribute("data-status", "right")
    for cell in CELLS[2:]:
        pad = lesson.output(cell)
        expect(pad.locator(".cgt-branch")).to_have_count(3)
        pad.get_by_role("button", name="Other drawing").click()
        expect(pad.locator(".cgt-branch")).to_have_count(1)
    assert [len(kept.drawings(key)) for key in drawings] == [2, 2]
    assert lesson.errors() == []


def test_a_lesson_reopened_on_its_running_kernel_shows_what_is_loaded(lab):
    asked = (verdict.question for verdict in exercises(lessons()[0]))
    question = next(question for question in asked if isinstance(question.entry, TextBox))
    cell, answer = f'name="{question.key}"', question.right_answer()
    path = lab.open(f"{lessons()[0].notebook}.ipynb").path
    lab.page.evaluate(f"{PANEL}.dispose()")
    load(lab, Work({question.key: [Entry(None, answer)]}))
    lesson = switch_to(lab, path)
    lesson.panel.locator("h1").click()  # Until she acts, the lesson is held where she left it.
    lesson.select(cell)
    card = lesson.output(cell).locator(".cgt-face")
    expect(card).to_be_in_viewport()
    expect(card).to_have_attribute("data-status", "right")
    expect(card.locator(".cgt-answer")).to_have_value(answer)
