"""A learner's work outlives the server, and travels as a file."""

import json

from playwright.sync_api import expect

from cgtlib import Hackenbush
from cgtlib.check.question import Buttons, PositionOf, TextBox
from cgtlib.check.syllabus import lessons
from tools.lab import Lab, kill, server
from tools.learner import answer_card
from tools.record import exercises, guesses

SCREEN = {"width": 1366, "height": 768}


def named(lesson, name):
    return lesson.output(f'name="{name}"')


def asked_in(lesson):
    return {verdict.question.key: verdict.question for verdict in exercises(lesson)}


def quick(asked):
    return [name for name in asked if isinstance(asked[name].entry, Buttons | TextBox)]


def wrong(question):
    return next(text for text in guesses(question) if question.mark(text).status == "wrong")


def test_after_a_kill_in_a_lesson_she_carries_on_from_the_index(browser, tmp_path):
    part, drawn = next(
        (lesson, name)
        for lesson in lessons()[1:]
        for name, question in asked_in(lesson).items()
        if question.entry == PositionOf(Hackenbush)
    )
    path, asked = f"{part.notebook}.ipynb", asked_in(part)
    stuck = next(name for name in quick(asked)[2:] if isinstance(asked[name].entry, TextBox))
    half = quick(asked)[: quick(asked).index(stuck)]

    with server(tmp_path) as address, browser.new_context(viewport=SCREEN) as context:
        lab = Lab(context.new_page(), address, tmp_path / "course")
        lesson = lab.open(path)
        pad = named(lesson, drawn).locator(".cgt-pad")
        pad.locator(".cgt-paper").press("Enter")
        expect(pad.locator(".cgt-branch")).to_have_count(1)
        named(lesson, drawn).locator(".cgt-check").click()
        expect(named(lesson, drawn).locator(".cgt-face")).to_have_attribute("data-status", "wrong")
        for key in "ArrowUp", "ArrowUp", "Enter":  # It is this later drawing that must be marked.
            pad.locator(".cgt-paper").press(key)
        expect(pad.locator(".cgt-branch")).to_have_count(2)
        for name in half:
            assert answer_card(named(lesson, name), asked[name].right_answer()) == "right"
        answer_card(named(lesson, stuck), "77")
        kill(tmp_path)

    with server(tmp_path) as address, browser.new_context(viewport=SCREEN) as context:
        lab = Lab(context.new_page(), address.replace("lab?", "?"), tmp_path / "course")
        index = lab.shown()
        assert index.path == "index.ipynb"
        tally = index.panel.locator(f"[data-lesson='{part.number}']")
        expect(tally).to_contain_text(f" {len(half)} of ")
        index.panel.locator(".cgt-onward").click()
        lab.page.wait_for_function(f"jupyterapp.shell.currentWidget.context.path == '{path}'")
        lesson = lab.shown()
        card = lesson.panel.locator(f"[data-exercise='{stuck}']")
        expect(card).to_be_in_viewport()
        expect(card.locator(".cgt-answer")).to_have_value("77")
        for name in half:
            expect(named(lesson, name).locator(".cgt-face")).to_have_attribute(
                "data-status", "right"
            )
        named(lesson, drawn).locator(".cgt-check").click()
        lesson.settle()
        stored = json.loads((lab.folder / "answers.json").read_bytes())
        assert Hackenbush.from_text(stored["answers"][drawn][-1]["text"]).value == 2

        assert answer_card(named(lesson, stuck), asked[stuck].right_answer()) == "right"
        assert lesson.errors() == []
        lab.page.get_by_role("tab", name="index.ipynb").click()
        expect(tally).to_contain_text(f" {len(half) + 1} of ")


def test_answers_are_downloaded_and_loaded_on_the_index(lab, tmp_path, request):
    lab.close()
    file, page, size = lab.folder / "answers.json", lab.page, lab.page.viewport_size
    file.unlink(missing_ok=True)
    request.addfinalizer(lambda: file.unlink(missing_ok=True))
    request.addfinalizer(lambda: page.set_viewport_size(size))
    page.set_viewport_size(SCREEN)
    index = lab.open("index.ipynb").panel
    expect(index.locator(".cgt-onward")).to_contain_text("Start with Part 1")
    expect(index.locator(".cgt-onward")).to_be_in_viewport(ratio=1)

    # One right answer and two wrong ones are run as Python.
    lesson, asked = lab.open(f"{lessons()[0].notebook}.ipynb"), asked_in(lessons()[0])
    for n, name in enumerate(quick(asked)[:3]):
        text = wrong(asked[name]) if n else asked[name].right_answer()
        lesson.answer(f'name="{name}"', repr(text))

    index = lab.open("index.ipynb").panel
    with page.expect_download() as download:
        index.get_by_role("button", name="Download answers").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert json.loads(saved.read_bytes()) == json.loads(file.read_bytes())

    file.unlink()  # As on Binder the next day.
    (tmp_path / "wrong.json").write_text("[1, 2]")
    for chosen, words in [(tmp_path / "wrong.json", "No answers"), (saved, "to 3 exercises")]:
        with page.expect_file_chooser() as chooser:
            index.get_by_role("button", name="Load answers", exact=True).press("Enter")
        chooser.value.set_files(chosen)
        expect(index.locator(".cgt-progress")).to_contain_text(words)
    expect(index.locator(".cgt-count")).to_contain_text("1 of")
    expect(index.locator(".cgt-weak")).to_contain_text(lessons()[0].topic)
    index.get_by_role("button", name="Practise these").click()
    expect(index.locator(".cgt-face")).to_be_visible()
    assert lab.shown().errors() == []
