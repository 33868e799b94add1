import pytest

from cgtcourse.folder import RECORD, WIDGET_VIEW, copy_course
from cgtcourse.server import save_our_stills, shipped_cells


def test_only_the_courses_own_paths_have_cells_that_may_run(tmp_path):
    copy_course(tmp_path)
    copy_course(tmp_path / "other")
    for name in (
        "index",
        "playground",
        "solutions/part-5-nimbers",
        "demos/part-5-nimbers",
    ):
        assert "import" in shipped_cells(tmp_path, f"{name}.ipynb")[0]["source"]
    for name in "mine", "other/index", "../index", "solutions/../other/index", "earlier/index":
        assert shipped_cells(tmp_path, f"{name}.ipynb") is None
    assert shipped_cells(tmp_path, "other/index.ipynb", "other")
    assert shipped_cells(tmp_path, "index.ipynb", "other") is None

    (tmp_path / RECORD).unlink()
    assert shipped_cells(tmp_path, "index.ipynb") is None
    assert shipped_cells(tmp_path, "index.ipynb", ".")


def test_each_cell_says_whether_it_was_shipped_folded(tmp_path):
    copy_course(tmp_path)
    assert {cell["folded"] for cell in shipped_cells(tmp_path, "playground.ipynb")} == {True, False}


@pytest.mark.parametrize(
    ("kind", "source", "kept"),
    [
        ("code", "from cgtlib import play", False),
        ("code", ["x = 1\n", "import cgtlib.draw"], False),
        ("code", "import ipywidgets, cgtlibrary", True),
        ("markdown", "Some day I will import cgtlib.", True),
    ],
)
def test_only_a_notebook_that_imports_the_library_is_saved_with_stills(kind, source, kept):
    data = {"image/png": "", WIDGET_VIEW: {}}
    shows = {"cell_type": "code", "source": "widget", "outputs": [{"data": data}]}
    cells = [{"cell_type": kind, "source": source}, shows]
    save_our_stills(model={"type": "notebook", "content": {"cells": cells}}, path="any.ipynb")
    assert (WIDGET_VIEW in data) == kept
