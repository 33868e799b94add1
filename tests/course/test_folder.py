"""`cgtlib start`, and the course folder that it keeps."""

import json

import nbformat
import pytest

from cgtlib import CgtError
from cgtlib.course import main
from cgtlib.course.folder import RECORD, copy_course, notebooks_in, shipped_folder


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
    [(__file__, "is a file"), (f"{__file__}/x", "directory"), (shipped_folder(), "originals")],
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
