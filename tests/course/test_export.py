import re
from urllib.parse import unquote

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from cgtlib import CgtError
from cgtlib.course import main
from cgtlib.course.export import export_course
from cgtlib.course.folder import notebooks_in, shipped_folder


@pytest.fixture
def export(tmp_path):
    def export(*cells):
        nbformat.write(new_notebook(cells=list(cells)), tmp_path / "index.ipynb")
        (page,) = export_course(tmp_path / "site", tmp_path)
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
        assert "<script" not in page
        assert not re.search('src="(?!data:)', page)
        for link, anchor in re.findall(r'href="(?!https:)([^"#]*)#?([^"]*)"', page):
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


def test_answers_are_not_left_behind_in_a_site_without_them(tmp_path):
    export_course(tmp_path)
    with pytest.raises(CgtError, match="still holds answers"):
        export_course(tmp_path, solutions=False)


def test_a_folder_that_is_no_course_is_refused(tmp_path):
    with pytest.raises(CgtError, match="no notebooks"):
        export_course(tmp_path / "site", tmp_path)
    (tmp_path / "broken.ipynb").write_text("{")
    with pytest.raises(CgtError, match=r"broken\.ipynb cannot be read"):
        export_course(tmp_path / "site", tmp_path)
