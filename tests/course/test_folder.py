"""`cgtlib start`, and the course folder that it keeps."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import nbformat
import pytest

from cgtcourse import main
from cgtcourse.folder import RECORD, copy_course, notebooks_in, shipped_folder
from cgtlib import CgtError


class Course:
    """A course of one lesson, and a learner's folder."""

    def __init__(self, home):
        self.shipped, self.folder = home / "shipped", home / "mine"
        self.lesson = self.folder / "lesson.ipynb"
        self.shipped.mkdir()
        self.publish("first")

    def publish(self, edition, picture=""):
        cells = [nbformat.v4.new_code_cell(f"{edition}(answer=...)", id="c")]
        cells[0].outputs = [nbformat.v4.new_output("display_data", {"image/png": picture})]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), self.shipped / "lesson.ipynb")
        return self.start()

    def start(self):
        changes = copy_course(self.folder, self.shipped)
        return [(change.action, change.to and change.to.name) for change in changes]

    def answer(self, name="lesson.ipynb"):
        file = self.folder / name
        file.write_text(file.read_text().replace("...", "42"))
        return file.read_text()


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def test_a_missing_notebook_comes_back(course):
    assert course.start() == []
    course.lesson.unlink()
    assert course.start() == [("added", None)]


def test_an_untouched_notebook_is_refreshed(course):
    assert course.publish("second") == [("refreshed", None)]
    assert course.publish("second", picture="AAAA") == [("refreshed", None)]
    assert course.lesson.read_bytes() == (course.shipped / "lesson.ipynb").read_bytes()


def test_a_notebook_that_was_only_run_keeps_its_outputs_until_there_is_a_newer_one(course):
    notebook = nbformat.read(course.lesson, 4)
    notebook.cells[0].update(execution_count=7, outputs=[], metadata={"scrolled": True})
    notebook.cells.append(nbformat.v4.new_code_cell(""))
    nbformat.write(notebook, course.lesson)
    assert course.start() == []
    assert nbformat.read(course.lesson, 4) == notebook
    assert course.publish("second") == [("refreshed", None)]


def test_an_edited_copy_moves_only_when_the_lesson_changes_and_never_over_another(course):
    mine = course.answer()
    assert course.start() == course.publish("first", picture="AAAA") == []
    assert course.publish("second") == [("moved", "lesson.ipynb")]
    assert "second" in course.lesson.read_text() and course.start() == []
    also_mine = course.answer()
    assert course.publish("third") == [("moved", "lesson-2.ipynb")]
    assert {file.read_text() for file in course.folder.glob("earlier/*")} == {mine, also_mine}


@pytest.mark.parametrize("edited", [False, True])
def test_a_notebook_that_leaves_the_course_leaves_the_folder_and_her_own_stay(course, edited):
    (course.folder / "mine.ipynb").write_text(course.answer() if edited else "")
    (course.shipped / "lesson.ipynb").rename(course.shipped / "next.ipynb")
    assert course.start() == [("moved", "lesson.ipynb")] * edited + [("added", None)]
    assert [name.stem for name in notebooks_in(course.folder)] == ["mine", "next"]


@pytest.mark.parametrize(
    ("metadata", "action"),
    [
        ({"id": "x", "colab": {"height": 9}, "outputId": "y", "executionInfo": {}}, "refreshed"),
        ({"vscode": {"languageId": "python"}, "metadata": {}}, "refreshed"),
        ({"editable": True, "slideshow": {"slide_type": ""}, "tags": []}, "refreshed"),
        ({"slideshow": {"slide_type": "skip"}}, "moved"),
        ({"tags": ["mine"]}, "moved"),
    ],
)
def test_an_editors_metadata_is_no_edit_but_a_persons_is(course, metadata, action):
    notebook = nbformat.read(course.lesson, 4)
    notebook.cells[0].metadata = metadata
    course.lesson.write_text(json.dumps(notebook))
    assert course.publish("second")[0][0] == action


def test_a_complete_folder_need_not_be_writable(course, monkeypatch):
    def read_only(file, mode="r", *rest, opening=Path.open, **options):
        if "w" in mode:
            raise PermissionError(13, "Permission denied")
        return opening(file, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", read_only)  # Permissions would not stop root.
    assert course.start() == []
    (course.folder / RECORD).unlink()
    assert course.start() == []


def test_several_can_start_at_once(course, tmp_path):
    with ThreadPoolExecutor(4) as starts:
        for n in range(20):
            folder = tmp_path / str(n)
            list(starts.map(copy_course, [folder] * 4, [course.shipped] * 4))
            assert {file.name for file in folder.iterdir()} == {RECORD, "lesson.ipynb"}
            assert (folder / RECORD).read_bytes() == (course.folder / RECORD).read_bytes()


def test_a_symbolic_link_stays_a_link(course, tmp_path):
    target = course.lesson.rename(tmp_path / "synced.ipynb")
    course.lesson.symlink_to(target)
    assert course.publish("second") == [("refreshed", None)]
    assert course.lesson.is_symlink() and "second" in target.read_text()
    away = target.rename(tmp_path / "unplugged")
    assert course.publish("third") == [] and course.lesson.is_symlink() and not target.exists()
    away.rename(target)
    assert course.start() == [("refreshed", None)]


@pytest.mark.parametrize("name", ["images/a b.PNG", "a.feedback.json", "demos/a.feedback.json"])
def test_pictures_and_feedback_are_copied_and_updated_as_notebooks_are(course, name):
    for each in name, "source/draft.png", ".hidden/x.png", "answers.json":
        (course.shipped / each).parent.mkdir(exist_ok=True)
        (course.shipped / each).write_text("one")
    assert course.start() == [("added", None)]
    (course.shipped / name).write_text("two")
    assert course.start() == [("refreshed", None)]
    (course.folder / name).write_text("mine")
    (course.shipped / name).write_text("three")
    assert course.start() == [("moved", Path(name).name)]
    assert (course.folder / "earlier" / name).read_text() == "mine"


@pytest.mark.parametrize("content", [b"", b"\xff{", b"[]", b'{"cells": [1]}'])
def test_a_damaged_notebook_is_kept_for_rescue(course, content):
    course.lesson.write_bytes(content)
    assert course.publish("second") == [("moved", "lesson.ipynb")]
    assert (course.folder / "earlier/lesson.ipynb").read_bytes() == content


@pytest.mark.parametrize("record", ["", "[]", '{"format": 1, "notebooks": {"lesson.ipynb": 3}}'])
def test_without_a_sound_record_nothing_is_lost(course, record):
    mine = course.answer()
    (course.folder / RECORD).write_text(record)
    assert course.publish("second") == [("moved", "lesson.ipynb")]
    assert (course.folder / "earlier/lesson.ipynb").read_text() == mine


BLANK = 'def f(x):\n    """Say."""\n    ...\n\ncheck.function("mex", answer=f, name="n")'
GIVEN = "def given():\n    return {}\n\n"


@pytest.mark.parametrize(
    ("hers", "result"),
    [
        (BLANK.replace("...", "return 7"), 7),
        (GIVEN.format(1) + BLANK.replace("...", "return given()"), 2),
        (BLANK.replace("answer=f", "answer=lambda x: 7"), 7),
        ("%time 1\nseven = 7\n@staticmethod\n" + BLANK.replace("...", "return seven"), 7),
        ("def g(x):\n    return 7\n" + BLANK.replace("answer=f", "answer=g"), 7),
        ("# Later.\n" + BLANK, None),
        (BLANK.replace("answer=f", "answer=elsewhere"), None),
        (BLANK.replace("...", "return ("), None),
    ],
)
def test_her_function_takes_the_place_of_the_new_blank(course, hers, result):
    def write(folder, code):
        cells = [nbformat.v4.new_code_cell(code)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "lesson.ipynb")

    write(course.folder, hers)
    write(course.shipped, GIVEN.format(2) + BLANK)
    assert course.start() == [("moved", "lesson.ipynb")]
    (cell,) = nbformat.read(course.lesson, 4).cells
    names = {"check": Mock()}
    exec(cell.source.replace("%time 1", ""), names)
    assert names["f"](0) == result
    names["check"].function.assert_called_once_with("mex", answer=names["f"], name="n")


def test_a_record_from_the_future_is_left_alone(course):
    (course.folder / RECORD).write_text('{"format": 3}')
    with pytest.raises(CgtError, match="newer cgtlib"):
        course.publish("second")
    assert "first" in course.lesson.read_text()


def test_start_copies_the_whole_course(tmp_path, capsys):
    folder = tmp_path / "my cours é"
    assert main(["start", str(folder), "--no-lab"]) == 0
    assert notebooks_in(folder) == notebooks_in(shipped_folder())
    assert not (folder / "source").exists()
    assert str(folder) in capsys.readouterr().out


@pytest.mark.parametrize(
    ("folder", "reason"),
    [
        (__file__, "is a file"),
        (f"{__file__}/x", "directory"),
        (shipped_folder(), "originals"),
        ("~nosuchuser/x", "home"),
    ],
)
def test_an_unusable_folder_gets_one_line(folder, reason, capsys):
    assert main(["start", str(folder), "--no-lab"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--help"], 0, "export"),
        (["start", "--help"], 0, "--no-lab"),
        (["--version"], 0, "cgtlib 0."),
        (["strat"], 2, "invalid choice"),
        (["export", "--", "--port=1"], 2, "are for JupyterLab"),
    ],
)
def test_the_usual_options(arguments, status, said, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == status
    assert said in "".join(capsys.readouterr())
