"""`cgtlib start`, and the course folder that it keeps."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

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
        return [(change.action, change.newer and change.newer.name) for change in changes]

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


def test_answers_survive_every_update(course):
    mine = course.answer()
    assert course.start() == []
    assert course.publish("first", picture="AAAA") == []
    assert course.publish("second") == course.start() == [("kept", "lesson.new.ipynb")]
    assert course.publish("third") == [("kept", "lesson.new.ipynb")]
    also_mine = course.answer("lesson.new.ipynb")
    assert "third" in also_mine
    assert course.publish("fourth") == [("kept", "lesson.new2.ipynb")]
    assert course.lesson.read_text() == mine
    assert (course.folder / "lesson.new.ipynb").read_text() == also_mine


def test_moving_the_newer_version_into_place_ends_the_reminder(course):
    course.answer()
    course.publish("second")
    course.answer("lesson.new.ipynb")
    (course.folder / "lesson.new.ipynb").replace(course.lesson)
    assert course.start() == []
    assert notebooks_in(course.folder) == [course.lesson.relative_to(course.folder)]


@pytest.mark.parametrize("deleted", [["new2"], ["new", "new2"]])
def test_deleting_the_newest_version_ends_the_reminder(course, deleted):
    course.answer()
    course.publish("second")
    course.answer("lesson.new.ipynb")
    assert course.publish("third") == [("kept", "lesson.new2.ipynb")]
    for spare in deleted:
        (course.folder / f"lesson.{spare}.ipynb").unlink()
    assert course.start() == course.start() == []


def test_deleting_an_older_version_makes_no_second_copy_of_the_newest(course):
    course.answer()
    course.publish("second")
    course.answer("lesson.new.ipynb")
    course.publish("third")
    (course.folder / "lesson.new.ipynb").unlink()
    assert course.start() == [("kept", "lesson.new2.ipynb")]


@pytest.mark.parametrize(
    ("metadata", "action"),
    [
        ({"id": "x", "colab": {"height": 9}, "outputId": "y", "executionInfo": {}}, "refreshed"),
        ({"vscode": {"languageId": "python"}, "metadata": {}}, "refreshed"),
        ({"editable": True, "slideshow": {"slide_type": ""}, "tags": []}, "refreshed"),
        ({"slideshow": {"slide_type": "skip"}}, "kept"),
        ({"tags": ["mine"]}, "kept"),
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
    target.unlink()
    assert course.start() == [("kept", "lesson.new.ipynb")]
    assert course.lesson.is_symlink() and not target.exists()


def test_pictures_are_copied_and_updated_as_notebooks_are(course):
    for name in "images/a b.PNG", "source/draft.png", ".hidden/x.png", "answers.json":
        (course.shipped / name).parent.mkdir(exist_ok=True)
        (course.shipped / name).write_text("one")
    assert course.start() == [("added", None)]
    (course.shipped / "images/a b.PNG").write_text("two")
    assert course.start() == [("refreshed", None)]
    (course.folder / "images/a b.PNG").write_text("mine")
    (course.shipped / "images/a b.PNG").write_text("three")
    assert course.start() == [("kept", "a b.new.PNG")]


@pytest.mark.parametrize("content", [b"", b"\xff{", b"[]", b'{"cells": [1]}'])
def test_a_damaged_notebook_is_kept_for_rescue(course, content):
    course.lesson.write_bytes(content)
    assert course.publish("second") == [("kept", "lesson.new.ipynb")]
    assert course.lesson.read_bytes() == content


@pytest.mark.parametrize("record", ["", "[]", '{"format": 1, "notebooks": {"lesson.ipynb": 3}}'])
def test_without_a_sound_record_nothing_is_overwritten(course, record):
    mine = course.answer()
    (course.folder / RECORD).write_text(record)
    assert course.publish("second") == [("kept", "lesson.new.ipynb")]
    assert course.lesson.read_text() == mine


def test_a_record_of_format_1_is_understood(course):
    digest = "e61695b28b55639b80e96d4fde38c9218b586813e1178159c0c2f6b7d091a948"
    record = {"format": 1, "notebooks": {"lesson.ipynb": {"bytes": "0", "cells": digest}}}
    (course.folder / RECORD).write_text(json.dumps(record))
    assert course.publish("second") == [("refreshed", None)]


def test_a_record_from_the_future_is_left_alone(course):
    (course.folder / RECORD).write_text('{"format": 2}')
    with pytest.raises(CgtError, match="newer cgtlib"):
        course.publish("second")
    assert "first" in course.lesson.read_text()


def test_start_copies_the_whole_course(tmp_path, capsys):
    folder = tmp_path / "my cours é"
    assert main(["start", str(folder), "--no-lab"]) == 0
    assert notebooks_in(folder) == notebooks_in(shipped_folder())
    assert not (folder / "source").exists()
    assert str(folder) in capsys.readouterr().out


def test_start_says_where_the_newer_version_is(tmp_path, capsys):
    (tmp_path / "index.ipynb").write_text("my own")
    main(["start", "--no-lab", str(tmp_path)])
    assert str(tmp_path / "index.new.ipynb") in capsys.readouterr().out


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
