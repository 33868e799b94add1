"""A sheet with every kind of widget, exported alive and without solutions."""

import json
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from cgtcourse import main
from cgtlib.widgets.answer_file import AnswerFile
from tools.learner import answer_card, click_targets, make_a_move, move_each_control
from tools.site import serving

tour = pytest.mark.tour
TASK = 'def twice(n):\n    {}\ncheck.function(lambda n: 2 * n, twice, inputs=[1, 2], name="twice")'
FOLDED = [
    "from cgtlib import *",
    "play(Nim(3, 4), opponent='human')",
    "explore(lambda n, t, game, many, tick, text: Nim(n), n=(1, 3), t=(0, 1, '1/2'),\n"
    "        game=['a', 'b'], many=list('abcdefgh'), tick=True, text='')",
    'check.value("{0|1}", answer="1/2", name="half")',
    'check.outcome("*", answer=..., name="star")',
    "pad()",
    'check.proof(check.claim(Nim(1), "||", 0), name="proof")',
    "check.practice('Hackenbush', seed=1)",
    "calculator()",
]
SHOWN = [TASK.format("return n + n"), 'print("</script>")\ngame("{0|*2}")']
TEXT = '# Sheet\n\nRead<span class="live"> and click</span><span class="jupyter"> the menu</span>.'


def export(course, site, *more):
    folded = {"jupyter": {"source_hidden": True}}
    cells = [new_markdown_cell(TEXT, id="text"), *more]
    cells += [new_code_cell(x, id=f"a{n}", metadata=folded) for n, x in enumerate(FOLDED)]
    cells += [new_code_cell(x, id=f"b{n}") for n, x in enumerate(SHOWN)]
    nbformat.write(new_notebook(cells=cells), course / "sheet.ipynb")
    (course / "sheet.feedback.json").write_text("{}")
    assert main(["export", str(site), "--live", "--no-solutions", "--from", str(course)]) == 0


@pytest.fixture(scope="module")
def site(node, browser, tmp_path_factory):
    site = tmp_path_factory.mktemp("host") / "any path"
    export(tmp_path_factory.mktemp("course"), site)
    return site


@pytest.fixture(scope="module")
def sheet(site):
    with serving(site) as address:
        yield f"{address}sheet.html"


def status(reader, name):
    return reader.output(name).locator(".cgt-face")


def downloaded(reader):
    reader.page.get_by_role("button", name="Your answers").click()
    with reader.page.expect_download() as download:
        reader.page.locator("#answers .download").click()
    reader.page.keyboard.press("Escape")
    return download.value.path().read_bytes()


def test_a_page_wakes_in_place_answers_and_keeps_the_work(tab, sheet, tmp_path):
    reader = tab()
    reader.page.goto(sheet)
    heights = "[...document.querySelectorAll('.cell')].slice(0, 7).map(x => x.offsetHeight)"
    expect(reader.page.locator(".status")).to_contain_text("Waking")
    asleep = reader.page.evaluate(heights)
    assert reader.awake().page.evaluate(heights) == asleep and asleep[1] > 200
    expect(reader.page.locator("main > p")).to_have_text("Read and click.")
    expect(reader.cell("print").locator(".output pre")).to_have_text("</script>")
    expect(reader.cell("print").locator("math")).to_be_visible()
    assert make_a_move(reader.cell("play").locator(".cgt-board"))
    assert move_each_control(reader.cell("explore").locator(".cgt-explore")) == 5
    assert answer_card(reader.cell("half"), "1/2") == "right"
    reader.run(reader.cell("twice"), TASK.format("return 2 * n"))
    expect(status(reader, "twice")).to_have_attribute("data-status", "right")

    reader.page.reload()
    expect(status(reader.awake(), "half")).to_have_attribute("data-status", "right")
    expect(reader.cell("twice").locator(".cm-content")).to_contain_text("return 2 * n")
    (tmp_path / "answers.json").write_bytes(downloaded(reader))
    work = AnswerFile(tmp_path).read()
    assert {name: tries[-1].right for name, tries in work.answers.items()} == dict.fromkeys(
        ["half", "twice"], True
    )


def test_no_answer_or_written_solution_is_shipped(site):
    page = (site / "sheet.html").read_text("utf-8")
    assert "answer=..." in page and "n + n" not in page and r"answer=\"1/2" not in page
    with ZipFile(site / "live/library.zip") as library:
        files = {name: library.read(name) for name in library.namelist()}
    assert not [name for name in files if "feedback.json" in name or "notebooks/solutions" in name]
    sources = [text for name, text in files.items() if name.endswith(".md")]
    assert sources and all(text.endswith(b"\n---") and b"```" not in text for text in sources)
    licences = (site / "live/licences.txt").read_text("utf-8")
    assert all(f"= {x}" in licences for x in ["pyodide", "python", "networkx", "@codemirror/view"])


def test_without_scripts_it_is_the_still_page(tab, sheet):
    page = tab(java_script_enabled=False).page
    page.goto(sheet)
    expect(page.locator("main > p")).to_have_text("Read.", use_inner_text=True)
    expect(page.locator(".highlight").first).to_contain_text("def twice")
    expect(page.locator("button")).to_have_count(0)


def test_without_node_the_command_says_so(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["export", str(tmp_path / "site"), "--live"]) == 1
    assert "needs Node.js" in capsys.readouterr().err and not (tmp_path / "site").exists()


@tour
def test_each_other_widget_answers_on_a_phone(tab, sheet):
    reader = tab(viewport={"width": 390, "height": 700}, has_touch=True, is_mobile=True).open(sheet)
    reader.cell("pad()").locator(".cgt-paper").press("Enter")
    expect(reader.cell("pad()").locator(".cgt-branch")).to_have_count(1)
    reader.cell("calculator").locator("[type=text]").fill("^ + ^ + *")
    expect(reader.cell("calculator").locator(".cgt-picture .cgt-caption")).to_contain_text("⇑∗")
    proof = reader.cell("check.proof").locator(".cgt-proof")
    redraws = proof.get_attribute("data-redraws")
    click_targets(proof)
    expect(proof).not_to_have_attribute("data-redraws", redraws)
    reader.cell("practice").locator(".cgt-next").tap()
    expect(reader.cell("practice").locator(".cgt-prompt")).to_contain_text("2. ")
    reader.cell("star").locator("[data-value=zero]").tap()
    expect(reader.cell("star").locator(".cgt-board .cgt-reply")).to_be_visible()
    assert reader.page.evaluate("document.documentElement.scrollWidth") == 390

    reader.page.evaluate("dispatchEvent(new Event('cgt-run-again'))")
    expect(reader.output("practice").locator(".cgt-prompt")).to_contain_text("1. ")
    expect(reader.awake().cell("pad()").locator(".cgt-branch")).to_have_count(1)


@tour
def test_two_tabs_that_save_at_once_lose_nothing(tab, sheet):
    one = tab().open(sheet)
    two = tab(beside=one).open(sheet)
    # The first tab's save comes at the end of a run that began before the second's.
    slow = "import time; end = time.time() + 8\nwhile time.time() < end: pass\n"
    one.run(one.cell("twice"), slow + TASK.format("return 2 * n"))
    assert answer_card(two.cell("half"), "1/2") == "right"
    expect(status(one, "twice")).to_have_attribute("data-status", "right")
    for reader in one, two:
        assert json.loads(downloaded(reader))["answers"].keys() == {"half", "twice"}
    status(one, "half").scroll_into_view_if_needed()
    expect(status(one, "half")).to_have_attribute("data-status", "right")


@tour
def test_a_file_from_jupyter_loads_and_its_code_waits_to_be_run(tab, sheet, tmp_path):
    kept = AnswerFile(tmp_path)
    kept.save_answer("half", "1/2")
    kept.save_answer("twice", 'print("it" + " ran")', status="right")
    (tmp_path / "other.json").write_text("[]")
    reader = tab().open(sheet)
    page, chooser = reader.page, reader.page.locator("#answers input")
    chooser.set_input_files(tmp_path / "other.json")
    expect(page.locator("#answers [role=status]")).to_contain_text("No answers could be found")
    status(reader, "half").scroll_into_view_if_needed()
    chooser.set_input_files(tmp_path / "answers.json")
    expect(status(reader, "half")).to_have_attribute("data-status", "right")
    expect(reader.cell("twice").locator(".cm-content")).to_contain_text('"it" + " ran"')
    page.reload()
    expect(reader.awake().cell("twice")).to_contain_text("Not run yet")
    expect(page.locator("main")).not_to_contain_text("it ran")
    reader.cell("twice").get_by_role("button", name="Run").click()
    expect(reader.output("twice")).to_have_text("it ran")


@tour
def test_a_browser_that_refuses_storage_says_so_and_still_downloads(tab, sheet):
    reader = tab()
    refuse = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('No.') }})"
    reader.page.add_init_script(refuse)
    expect(reader.open(sheet).page.locator(".refusal")).to_be_visible()
    assert answer_card(reader.cell("half"), "1/2") == "right"
    assert [*json.loads(downloaded(reader))["answers"]] == ["half"]


@tour
def test_an_endless_loop_or_a_crash_costs_no_answer(tab, sheet):
    reader = tab().open(sheet)
    cell = reader.cell("print")
    expect(reader.page.locator(".refusal")).to_be_hidden()
    assert answer_card(reader.cell("half"), "1/2") == "right"
    reader.run(cell, "while True: print('again')")
    reader.page.get_by_role("button", name="Stop").click()
    expect(cell.locator(".note")).to_have_text("Stopped.")
    expect(status(reader.awake(), "half")).to_have_attribute("data-status", "right")
    assert reader.problems == []
    reader.run(cell, "from functools import cache\nf = cache(lambda n: f(n + 1))\nf(0)")
    expect(cell.locator(".note")).to_contain_text("crashed")
    assert answer_card(reader.awake().cell("star"), "fuzzy") == "right"
    assert json.loads(downloaded(reader))["answers"].keys() == {"half", "star"}
    reader.problems.clear()  # Pyodide reports its own end.
    reader.run(cell, "Nim(1).valeu")
    expect(cell.locator(".error")).to_contain_text("AttributeError")


@tour
def test_work_outlives_a_newer_export_whose_plot_stays_still(node, tab, tmp_path, capsys):
    export(tmp_path, site := tmp_path / "site")
    with serving(site) as address:
        reader = tab().open(f"{address}sheet.html")
        assert answer_card(reader.cell("half"), "1/2") == "right"
        saved = new_output("display_data", {"text/plain": "A plot"})
        export(tmp_path, site, new_code_cell("import matplotlib", outputs=[saved]))
        assert "matplotlib" in capsys.readouterr().err
        reader.page.reload()
        expect(status(reader.awake(), "half")).to_have_attribute("data-status", "right")
        expect(reader.cell("matplotlib").locator(".output")).to_have_text("A plot")
        expect(reader.cell("matplotlib").locator(".note")).to_contain_text("cannot run here")


@tour
def test_a_page_whose_python_cannot_be_fetched_offers_to_try_again(tab, sheet, site):
    reader, python = tab(), site / "live/pyodide.asm.wasm"
    aside = python.replace(site / "aside")
    try:
        reader.page.goto(sheet)
        expect(reader.page.locator(".status")).to_contain_text("could not start")
    finally:
        aside.replace(python)
    reader.page.get_by_role("button", name="Try again").click()
    assert make_a_move(reader.awake().cell("play").locator(".cgt-board"))
    reader.problems.clear()
