import pytest

from cgtlib.course.folder import RECORD, copy_course
from cgtlib.course.server import shipped_cells


def test_only_the_courses_own_paths_have_cells_that_may_run(tmp_path):
    copy_course(tmp_path)
    copy_course(tmp_path / "other")
    for name in (
        "index",
        "playground",
        "index.new2",
        "solutions/part-5-nimbers",
        "demos/part-5-nimbers",
    ):
        assert "import" in shipped_cells(tmp_path, f"{name}.ipynb")[0]["source"]
    for name in "mine", "other/index", "../index", "solutions/../other/index", "index-Copy1":
        assert shipped_cells(tmp_path, f"{name}.ipynb") is None
    assert shipped_cells(tmp_path, "other/index.ipynb", "other")
    assert shipped_cells(tmp_path, "index.ipynb", "other") is None

    (tmp_path / RECORD).unlink()
    assert shipped_cells(tmp_path, "index.ipynb") is None
    assert shipped_cells(tmp_path, "index.ipynb", ".")


@pytest.mark.parametrize("module", ["cgtlib.py", "cgtlib/__init__.py", "networkx.pyc"])
def test_nothing_may_run_beside_a_module_that_a_kernel_would_import(tmp_path, module):
    copy_course(tmp_path)
    (tmp_path / module).parent.mkdir(exist_ok=True)
    (tmp_path / module).touch()
    assert shipped_cells(tmp_path, "index.ipynb") is None
