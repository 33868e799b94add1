"""A learner's work outlives the server, and travels as a file."""

import json
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from cgtlib import Hackenbush
from cgtlib.check.notebook_reading import code_cells, questions
from cgtlib.check.question import Buttons, PositionOf, TextBox
from cgtlib.files import shipped_folder
from tools.lab import Lab, kill, server
from tools.learner import answer_card

PART_4 = "part-4-simplicity.ipynb"
RELEASED = Path(__file__).parents[1] / "released/0.1.0/course.zip"
SCREEN = {"width": 1366, "height": 768}


def named(lesson, name):
    return lesson.output(f'name="{name}"')


def test_after_a_kill_half_way_through_part_4_she_carries_on_from_the_index(browser, tmp_path):
    asked = questions(code_cells((shipped_folder() / PART_4).read_bytes()), quick=True)
    names = list(asked)
    stuck = next(n for n in names[len(names) // 2 :] if isinstance(asked[n].entry, TextBox))
    half = [n for n in names[: names.index(stuck)] if isinstance(asked[n].entry, Buttons | TextBox)]
    drawn = next(name for name in names if asked[name].entry == PositionOf(Hackenbush))
    assert half and asked[stuck].mark("77").status != "right"

    with server(tmp_path) as address, browser.new_context(viewport=SCREEN) as context:
        lab = Lab(context.new_page(), address, tmp_path / "course")
        lesson = lab.open(PART_4)
        pad = named(lesson, drawn).locator(".cgt-pad")
        for key in "Enter", "ArrowUp", "ArrowUp", "Enter":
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
        tally = index.panel.locator("[data-lesson='4']")
        expect(tally).to_contain_text(f" {len(half)}/{len(names)}")
        index.panel.locator(".cgt-onward").click()
        lab.page.wait_for_function(f"jupyterapp.shell.currentWidget.context.path == '{PART_4}'")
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
        expect(tally).to_contain_text(f" {len(half) + 1}/{len(names)}")


def test_the_index_is_one_screen_and_answers_are_downloaded_and_loaded(lab, tmp_path, request):
    lab.close()
    file, page, size = lab.folder / "answers.json", lab.page, lab.page.viewport_size
    old = lab.folder / "part-1-released.ipynb"
    file.unlink(missing_ok=True)
    request.addfinalizer(lambda: [each.unlink(missing_ok=True) for each in (file, old)])
    request.addfinalizer(lambda: page.set_viewport_size(size))
    page.set_viewport_size(SCREEN)
    index = lab.open("index.ipynb").panel
    expect(index.locator(".cgt-onward")).to_contain_text("Start with Part 1")
    expect(index.locator("summary").last).to_be_in_viewport(ratio=1)

    # One answer was typed into a released lesson, and two wrong ones are run as Python.
    with zipfile.ZipFile(RELEASED) as course:
        old.write_bytes(course.read("part-1-hackenbush.ipynb"))
    lesson = lab.open("part-1-hackenbush.ipynb")
    expect(named(lesson, "1-stalk-winner").locator(".cgt-right")).to_be_visible()
    old.unlink()
    lesson.answer('name="1-towers"', '"positive"')
    lesson.answer('name="1-house"', "7")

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
    expect(index.locator(".cgt-weak")).to_contain_text("Hackenbush")
    index.get_by_role("button", name="Practise these").click()
    expect(index.locator(".cgt-face")).to_be_visible()
    assert lab.shown().errors() == []
