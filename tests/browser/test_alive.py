"""A lesson wakes when it opens, nothing else runs unasked, and whatever sleeps offers a button."""

import re
import shutil
from urllib.parse import urlsplit

import nbformat
import pytest
from playwright.sync_api import expect

from cgtcourse.command import SETTINGS
from cgtcourse.folder import WIDGET_VIEW, copy_course, shipped_folder
from tools.lab import PANEL, WIDGET, Lab, kill, server
from tools.learner import make_a_move

LESSON = "part-1-hackenbush.ipynb"
KERNEL = f"{PANEL}.sessionContext.session.kernel"


def shipped(name=LESSON):
    return nbformat.read(shipped_folder() / name, 4)


def code(cells):
    return [cell for cell in cells if cell["cell_type"] == "code"]


def press(lab, label):
    lab.page.locator(".cgt-wake:visible").get_by_role("button", name=label).click()
    return lab.shown()


def play(board):
    assert make_a_move(board)
    expect(board).to_have_attribute("data-busy", "false")
    return board.get_attribute("data-played")


def leaves_a_mark(file):
    return f"open({str(file)!r}, 'w').close()"


@pytest.fixture
def own_lesson(lab):
    """The learner's copy of the lesson, which is put back afterwards."""
    yield lab.folder / LESSON
    lab.close()
    shutil.copy(shipped_folder() / LESSON, lab.folder)


def test_a_lesson_keeps_its_place_and_wakes_again_whenever_its_kernel_goes(lab):
    page, lesson = lab.page, lab.open(LESSON)
    assert page.locator(WIDGET).count()
    assert not page.evaluate(f"{PANEL}.model.dirty")

    boards = page.locator(".jp-NotebookPanel:visible .jp-OutputArea-output > .cgt-board")
    board = boards.and_(page.locator("xpath=//*[@data-exercise]/following::div")).first
    board.scroll_into_view_if_needed()
    played, top = play(board), board.bounding_box()["y"]

    def is_in_place(moves):
        expect(board).to_have_attribute("data-played", moves)
        expect(board).to_be_in_viewport()
        assert board.bounding_box()["y"] == pytest.approx(top, abs=30)

    lab.reload()
    is_in_place(played)

    # A card that grew as it fell asleep would move the page before any button could hold it.
    card = board.locator("xpath=preceding::*[contains(@class, 'cgt-exercise')][1]")
    restart = f"{PANEL}.sessionContext.restartKernel()"
    cull = f"jupyterapp.serviceManager.kernels.shutdown({KERNEL}.id)"
    for loss in restart, cull:
        top, before = board.bounding_box()["y"], card.bounding_box()["height"]
        page.evaluate(loss)
        expect(page.locator(".cgt-asleep").first).to_contain_text("cannot answer")
        assert card.bounding_box()["height"] == pytest.approx(before, abs=1)
        press(lab, "Wake it")
        expect(page.locator(".cgt-asleep, .cgt-wake:visible")).to_have_count(0)
        is_in_place("0")
        play(board)

    # The next day: a new kernel, the same place, and the next exercise runs.
    top = board.bounding_box()["y"]
    lab.close()
    lab.command("docmanager:open", path=LESSON)
    lesson = lab.shown()
    is_in_place("0")
    lesson.run("answer=")
    assert lesson.errors() == []


def test_a_changed_or_added_cell_waits_to_be_asked_and_breaks_no_other(lab, own_lesson, tmp_path):
    notebook = shipped()
    imports = code(notebook.cells)[0]
    imports.source += "\n" + leaves_a_mark(tmp_path / "changed")
    added = nbformat.v4.new_code_cell(leaves_a_mark(tmp_path / "added"))
    notebook.cells.insert(1, added)
    nbformat.write(notebook, own_lesson)

    lesson = lab.open(LESSON)
    assert not list(tmp_path.iterdir())
    play(lesson.output("play(").locator(".cgt-board"))
    assert lesson.errors() == []
    press(lab, "Run them")
    assert {file.name for file in tmp_path.iterdir()} == {"changed", "added"}
    expect(lesson.panel.locator(".cgt-wake")).to_be_hidden()


def test_a_strangers_notebook_only_offers_a_button(lab, tmp_path):
    mark, folder = tmp_path / "ran", lab.folder / "stranger"
    copy_course(folder)
    (folder / "cgtlib.py").write_text(leaves_a_mark(mark))
    try:
        lesson = lab.open("stranger/index.ipynb")
        expect(lesson.panel.locator(".cgt-wake button").first).to_have_text("Run it")
        assert not mark.exists()
        (folder / "cgtlib.py").unlink()
        press(lab, "Run it")
        expect(lesson.panel.locator(".cgt-progress")).to_be_visible()
        expect(lesson.panel.locator(".cgt-wake")).to_be_hidden()
    finally:
        lab.close()
        shutil.rmtree(folder)


def test_a_module_in_the_folder_is_imported_only_when_the_learner_asks(lab, request, tmp_path):
    # Her own notes, two that pose as packages, and one that is imported if it can be found.
    for name in "notes", "cgtlib", "networkx", "scipy":
        request.addfinalizer((module := lab.folder / f"{name}.py").unlink)
        module.write_text(leaves_a_mark(tmp_path / name))
    lesson = lab.open(LESSON)
    play(lesson.output("play(").locator(".cgt-board"))
    assert not list(tmp_path.iterdir())
    lesson.run("import", "import notes, networkx")
    assert [file.name for file in tmp_path.iterdir()] == ["notes"]
    assert lesson.errors() == []
    lab.close()


def test_a_notebook_that_has_nothing_to_do_with_the_course_is_left_alone(lab):
    shown = {WIDGET_VIEW: {"model_id": "theirs", "version_major": 2}, "text/html": "A still"}
    theirs = lab.new('key = "secret"', f"display({shown}, raw=True)")
    lab.command("docmanager:save")
    assert WIDGET_VIEW in (lab.folder / theirs.path).read_text("utf-8")
    assert not [key for key in lab.page.evaluate("Object.keys(localStorage)") if "cgtlib" in key]
    expect(theirs.panel.locator(".cgt-switch, .cgt-run, .cgt-wake:visible")).to_have_count(0)
    theirs.panel.locator(".jp-InputPrompt").first.click()
    lab.page.keyboard.press("r")
    expect(theirs.panel.locator(".jp-RawCell")).to_have_count(1)


def test_a_link_leads_to_its_exercise_or_heading(lab):
    last = [cell.source for cell in code(shipped().cells) if 'name="' in cell.source][-1]
    name = re.search(r'name="(.*?)"', last)[1]
    headings = [re.match(r"## ([\w ]+)$", cell.source, re.MULTILINE) for cell in shipped().cells]
    heading = list(filter(None, headings))[1][1]
    links = f'<a href="{LESSON}#exercise={name}">exercise</a> '
    links += f'<a href="{LESSON}#{heading.replace(" ", "-")}">heading</a>'
    start = lab.new(f"import cgtlib, ipywidgets; ipywidgets.HTML({links!r})")
    asking = "xpath=preceding::strong[starts-with(., 'Exercise') or starts-with(., 'Chall')][1]"
    for link, target in [
        ("exercise", lab.page.locator(f"[data-exercise='{name}']").locator(asking)),
        ("heading", lab.page.locator("h2", has_text=heading).first),
    ]:
        lab.command("docmanager:open", path=start.path)
        start.panel.get_by_role("link", name=link).click()
        lab.page.wait_for_function(f"jupyterapp.shell.currentWidget.context.path === '{LESSON}'")
        lab.shown()
        expect(target).to_be_in_viewport()
        assert target.bounding_box()["y"] < 200


def test_plain_jupyter_wakes_a_lesson_saves_stills_and_outlives_its_server(browser, tmp_path):
    # What installing the wheel puts in place.
    shutil.copytree(SETTINGS / "labextensions", tmp_path / "JUPYTER_DATA_DIR/labextensions")
    enabling = "jupyter_server_config.d"
    shutil.copytree(SETTINGS / enabling, tmp_path / "JUPYTER_CONFIG_DIR" / enabling)
    copy_course(tmp_path / "course")
    with browser.new_context() as context:
        with server(tmp_path, plain="notebook") as address:
            page = context.new_page()
            lab = Lab(page, address.replace("/lab?", f"/notebooks/{LESSON}?"), tmp_path / "course")
            lab.shown()
            board = page.locator(".cgt-board").first
            play(board)
            lab.command("docmanager:save")
            saved = (tmp_path / "course" / LESSON).read_text("utf-8")
            assert saved != (shipped_folder() / LESSON).read_text("utf-8")
            assert "[Jupytext Server Extension] Deriving" in (tmp_path / "log").read_text()
            assert "data:image/svg+xml" in saved and WIDGET_VIEW not in saved
            script = context.request.get(address.replace("/lab?", "/cgtlib/extension/plugin.js?"))
            assert script.headers["cache-control"] == "no-cache"
            kill(tmp_path)
        expect(page.locator(".cgt-asleep").first).to_be_visible()
        expect(page.locator(".cgt-wake")).to_contain_text("start it again")
        page.add_locator_handler(page.locator(".jp-Dialog"), lambda: page.keyboard.press("Escape"))
        with server(tmp_path, f"--port={urlsplit(address).port}", plain="notebook"):
            press(lab, "Wake it")
            expect(board).to_have_attribute("data-played", "0")
            play(board)
