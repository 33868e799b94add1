import json
import os
import re
from unittest.mock import Mock
from urllib.parse import unquote

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from cgtcourse import main
from cgtcourse.export import export_course
from cgtcourse.folder import notebooks_in, shipped_folder
from cgtlib import CgtError


@pytest.fixture
def export(tmp_path):
    def export(*cells, solutions=True):
        (tmp_path / "index.ipynb").write_text(json.dumps(new_notebook() | {"cells": cells}))
        page, *_ = export_course(tmp_path / "site", tmp_path, solutions=solutions)
        return page.read_text("utf-8")

    return export


@pytest.mark.parametrize("options", [[], ["--no-solutions"]])
def test_the_course_becomes_linked_pages_that_need_nothing_else(tmp_path, options):
    assert main(["export", str(tmp_path), *options]) == 0
    for name in notebooks_in(shipped_folder()):
        file = tmp_path / name.with_suffix(".html")
        if options and len(name.parts) > 1:
            assert not file.exists()
            continue
        page, notebook = file.read_text("utf-8"), (shipped_folder() / name).read_text("utf-8")
        assert page.count('<img src="data:image/png') == notebook.count('"image/png": "')
        assert page.count("<details") == page.count("</details>") == notebook.count("<details")
        assert not re.findall("<script|Shift.Enter|✎ Your turn", page)
        assert not re.findall("comes alive|Download answers|answers will be here", page)
        assert not options or not re.findall(r"(?i).{0,30}\bsolutions?\b.{0,30}", page)
        assert page.count("Answer on paper") == notebook.count('"unattempted: ')
        assert not re.search('src="(?!data:)', page)
        for link, anchor in re.findall(r'href="(?!https:|data:)([^"#]*)#?([^"]*)"', page):
            target = (file.parent / link if link else file).read_text("utf-8")
            assert not anchor or f'id="{unquote(anchor)}"' in target
        unset = re.sub(r"<(pre|code)\b.*?</\1>|<[^>]*>", "", page, flags=re.DOTALL)
        assert not re.findall(r".{0,30}(?:\\[a-zA-Z]|\$|@@).{0,30}", unset), name
        assert not re.findall(r"<code>[^<]*\\[a-z]{3}[^<]*", page) or name.stem == "index"


def test_maths_is_set_in_tables_and_boxes_but_not_in_code(export):
    table = "| a | b |\n| - | - |\n| $\\{0|1\\}$ | `$x$` |"
    box = "<details><summary>Proof: $G<H$</summary>\n\n*So* $a_1 * b_2 * c$.\n</details>"
    page = export(new_markdown_cell(table), new_markdown_cell(box))
    assert page.count("<math") == 3
    assert page.count("<td>") == 2
    assert "<code>$x$</code>" in page
    assert page.count("<em>") == 1


def test_a_learners_text_stays_text(export):
    outputs = [
        new_output("stream", text="<b>"),
        new_output("display_data", {"image/png": "AAAA", "text/plain": '"><b>'}),
        new_output("display_data", {"text/latex": r"$\text{<b>}$"}),
        new_output("error", ename="CgtError", evalue="<b>", traceback=[]),
    ]
    assert "<b>" not in export(new_code_cell("'<b>'", outputs=outputs))


@pytest.mark.parametrize("name", ["solutions/index.ipynb", "my attempt.ipynb"])
def test_answers_are_not_left_behind_in_a_site_without_them(export, tmp_path, name):
    (tmp_path / "solutions").mkdir()
    nbformat.write(new_notebook(), tmp_path / name)
    export()
    (tmp_path / name).unlink()
    with pytest.raises(CgtError, match="earlier export"):
        export(solutions=False)


def test_a_folder_that_is_no_course_is_refused(tmp_path):
    with pytest.raises(CgtError, match="no notebooks"):
        export_course(tmp_path / "site", tmp_path)
    (tmp_path / "broken.ipynb").write_text("{")
    with pytest.raises(CgtError, match=r"broken\.ipynb cannot be read"):
        export_course(tmp_path / "site", tmp_path)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("name", ["index.html", "course.css"])
@pytest.mark.parametrize("exported_before", [False, True])
def test_a_file_that_somebody_else_wrote_or_changed_is_kept(
    export, tmp_path, name, exported_before
):
    (site := tmp_path / "site").mkdir()
    if exported_before:
        export(new_markdown_cell("Old"))
    file = site / name
    file.write_text(file.read_text("utf-8").replace("body", "BODY") if exported_before else "Mine")
    before = contents(site)
    with pytest.raises(CgtError, match=name):
        export(new_markdown_cell("New"))
    assert contents(site) == before


def test_a_full_disk_changes_nothing(export, tmp_path, monkeypatch):
    export(new_markdown_cell("Old"))
    before = contents(tmp_path / "site")
    for room in range(len(before)):
        monkeypatch.setattr(os, "fsync", Mock(side_effect=[*[None] * room, OSError("No space")]))
        with pytest.raises(OSError, match="No space"):
            export(new_markdown_cell("New"))
        assert contents(tmp_path / "site") == before


def test_solved_lessons_saved_as_lessons_give_nothing_away(tmp_path):
    (course := tmp_path / "course").mkdir()
    for solved in shipped_folder().glob("solutions/*.ipynb"):
        (course / solved.name).write_bytes(solved.read_bytes())
    for file in export_course(tmp_path / "site", course, solutions=False):
        page = file.read_text("utf-8")
        assert not re.findall("cgt-right|Worked solution", page)
        code = re.sub("<[^>]*>", "", page)
        for answer in re.findall(r"\banswer=(?!\.\.\.)(\w*)", code):
            body = re.search(rf"^def {answer}\(.*\n((?: .*\n)+)", code, re.MULTILINE)[1]
            assert re.sub(r"(?s)&quot;.*&quot;|\".*\"", "", body).strip() == "..."


@pytest.mark.parametrize(
    "cells",
    [
        ["check.value(g, answer='SECRET')  # SECRET"],
        ["%time 1\ncheck.value(g,\n  answer = ['SECRET'])"],
        ["check.value(g, answer={SECRET, * | 0})"],
        ["check.value(g, answer=SECRET)"],
        ["check.value(g, 'SECRET')"],
        ["mine = 'SECRET'", "check.value(g, 1)\nask(answer=mine)"],
        ["if g:\n    %pip list\n    key = 'SECRET'", "print(key)", "cgtlib.check.value(g, key)"],
        ["keys = {}\nkeys[1] = 'SECRET'\nkeys.update(a='SECRET')", "check.value(g, keys[1])"],
        ["mine = 'SECRET'", "check.value(g, answer=mine)"],
        ["a = 'SECRET'\nb = a + 'SECRET'", "b += 'SECRET'\ncheck.value(g, answer=game(b))"],
        ["def h():\n  return 'SECRET'", "def f():\n  return h()\ncheck.function('f', answer=f)"],
    ],
)
def test_no_answer_is_published_however_it_was_given(tmp_path, cells):
    shown = [new_output("display_data", {"text/plain": "A board for SECRET"})]
    cells = [new_code_cell(code, outputs=shown) for code in cells]
    state = {"widgets": {"state": "SECRET"}}
    (course := tmp_path / "course").mkdir()
    (course / "solutions").mkdir()
    for name in "answers.json", "solutions/key.pdf":
        (course / name).write_text("SECRET")
    links = new_markdown_cell('<a href="answers.json">a</a> <a href="solutions/key.pdf">b</a>')
    cells = [new_code_cell("g = game('KEPT')"), links, *cells]
    nbformat.write(new_notebook(cells=cells, metadata=state), course / "sheet.ipynb")
    export_course(tmp_path / "site", course, solutions=False)
    published = b"".join(filter(None, contents(tmp_path / "site").values()))
    assert (b"SECRET" in published, b"KEPT" in published) == (False, True)


def test_pictures_pdfs_and_names_with_spaces_come_along(export, tmp_path):
    (course := tmp_path / "course").mkdir()
    (course / "my pictures").mkdir()
    for name in "my pictures/a.png", "the notes.pdf", "unused.pdf", "../outside.pdf":
        (course / name).write_text(name)
    text = (
        "![a](my%20pictures/a.png) [b](<the notes.pdf>) [c](week%202.ipynb#A) [d](../outside.pdf)"
    )
    drawn = new_code_cell(outputs=[new_output("display_data", {"image/svg+xml": "<svg/>"})])
    nbformat.write(new_notebook(cells=[new_markdown_cell(text), drawn]), course / "index.ipynb")
    nbformat.write(new_notebook(), course / "week 2.ipynb")
    index, _ = export_course(site := tmp_path / "site", course)
    body = index.read_text("utf-8").partition("<main>")[2]
    *files, svg = re.findall(r'(?:href|src)="([^"#]*)', body)
    assert files == ["my%20pictures/a.png", "the%20notes.pdf", "week%202.html"]
    assert all((site / unquote(file)).is_file() for file in files)
    assert svg == "data:image/svg+xml;base64,PHN2Zy8+"
    assert not (site / "unused.pdf").exists()


@pytest.mark.parametrize("name", ["align", "align*", "aligned"])
def test_aligned_equations_are_set(export, name):
    page = export(new_markdown_cell(rf"\begin{{{name}}} a &= b \\ &< c \end{{{name}}}"))
    assert (page.count("<mtr"), page.count("<mtd"), "begin" in page) == (2, 4, False)


def test_odd_cells_are_read(export):
    lines = {"a b.png": {"image/png": ["AAAA\n", "BBBB"]}, "a": {"image/png": "CCCC"}}
    page = export(
        new_markdown_cell("@@0@@ and @@7@@ and $x$") | {"attachments": None},
        new_markdown_cell("![](attachment:a%20b.png)") | {"attachments": lines},
    )
    assert "@@0@@ and @@7@@ and <math" in page
    assert 'src="data:image/png;base64,AAAABBBB"' in page


def test_nothing_that_could_run_gets_through(export):
    html = (
        '<p><script>run()</script></p><img src="x" onerror="run()"><iframe src="run"></iframe>'
        '<a href="javascript:run()">a</a><a href="data:text/html,run()">b</a>'
        '<p style="background:url(run)">kept</p>'
    )
    shown = new_code_cell(outputs=[new_output("display_data", {"text/html": html})])
    body = export(new_markdown_cell(html), shown).partition("<main>")[2]
    assert ("run" in body, body.count("kept")) == (False, 2)
