"""Folders in which somebody worked under an earlier release, brought up to date.

record.py says what she did. The lessons change, so most of this holds to a small new course.
"""

import os
import shutil
import zipfile
from collections import Counter
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from cgtcourse import main
from cgtcourse.folder import copy_course, notebooks_in, shipped_folder
from cgtlib import Hackenbush
from cgtlib.check.card import Exercise
from cgtlib.check.notebook_reading import code_cells, questions
from cgtlib.widgets import answer_file, cells, pad
from cgtlib.widgets.answer_file import AnswerFile

PART_1, PART_5 = "part-1-hackenbush.ipynb", "part-5-nimbers.ipynb"
REWRITTEN = {
    "index.ipynb": ["check.progress()"],
    PART_1: [
        'check.winner(Hackenbush.stalk("BRRB"), first="Ruby", answer=..., name="1-stalk-winner")',
        'check.position(outcome="zero", kind=Hackenbush, answer=..., name="1-build-zero")',
        "pad()",
    ],
    PART_5: [
        'def least(values):\n    ...\n\ncheck.function("mex", answer=least, name="5-mex-code")'
    ],
}


@pytest.fixture(params=["d9e18d5/course", "50c1c61/course", "50c1c61/updated"])
def folder(request, tmp_path, monkeypatch):
    zipfile.ZipFile(Path(__file__).parent / f"{request.param}.zip").extractall(tmp_path / "hers")
    for spare in tmp_path.glob("hers/*.new.ipynb"):  # She worked in it last.
        os.utime(spare, (2**31, 2**31))
    monkeypatch.setattr(answer_file, "current", lambda: AnswerFile(tmp_path / "hers"))
    return tmp_path / "hers"


@pytest.fixture
def rewritten(tmp_path):
    (course := tmp_path / "rewritten").mkdir()
    for name, codes in REWRITTEN.items():
        made = [new_code_cell(code) for code in ["from cgtlib import *", *codes]]
        nbformat.write(new_notebook(cells=made), course / name)
    return course


def contents(folder):
    files = (file for file in folder.rglob("[!.]*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def worked_in(folder):
    return sorted(content for content in contents(folder).values() if b"my_notes" in content)


def test_todays_course_takes_the_place_of_hers_and_loses_nothing(folder, capsys):
    hers, stored = worked_in(folder), AnswerFile(folder).read()
    assert main(["start", str(folder), "--no-lab"]) == 0
    assert notebooks_in(folder) == notebooks_in(shipped_folder())
    assert sorted(contents(folder / "earlier").values()) == hers
    said, now = capsys.readouterr().out, AnswerFile(folder).read()
    assert all(str(file) in said for file in folder.glob("earlier/*"))
    assert now.answers.items() >= stored.answers.items()
    assert now.drawings.items() >= stored.drawings.items()
    assert (now.answers["1-stalk-winner"][-1].text, now.answers["1-house"][-1].text) == (
        "Lazuli",
        "7",
    )
    assert copy_course(folder) == []


def test_her_work_shows_in_rewritten_lessons(folder, rewritten, monkeypatch):
    had_cards = bool(AnswerFile(folder).read().drawings)
    spare = (folder / "part-5-nimbers.new.ipynb").exists()
    copy_course(folder, rewritten)
    assert sorted(map(str, notebooks_in(folder))) == sorted(REWRITTEN)

    *exercises, free_pad = code_cells((folder / PART_1).read_bytes())
    winner, drawn = (Exercise(each.mark(...)) for each in questions(exercises).values())
    assert winner.verdict.status == "right"
    assert AnswerFile(folder).answer("1-house") == "7"  # It is asked no more.
    if had_cards:
        red = Hackenbush.stalk("R").value
        assert AnswerFile(folder).answer("1-table") == "negative"
        assert drawn.above.position.value == red
        asking = {"metadata": {"cellId": free_pad.id}}
        monkeypatch.setattr(cells, "_shell", lambda: Mock(get_parent=lambda: asking))
        monkeypatch.setattr(cells, "_keys", Counter())
        monkeypatch.setattr(cells, "_watch", Mock())
        assert pad().position.value == red

    names, function = {}, code_cells((folder / PART_5).read_bytes())
    assert questions(function, namespace=names)["5-mex-code"].mark(names["least"])
    assert names["least"].__name__ == ("second_try" if spare else "my_mex")
    assert "# Count up" in function[-1].source


class Killed(BaseException):
    pass


def test_an_update_that_is_killed_at_any_write_is_finished_by_the_next(
    folder, rewritten, monkeypatch
):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # For speed alone.
    hers, whole = worked_in(folder), shutil.copytree(folder, folder.with_name("whole"))
    copy_course(whole, rewritten)
    for lasts in count():
        cut, steps = shutil.copytree(folder, folder.with_name(str(lasts))), count()

        def mortal(real, steps=steps, lasts=lasts):
            def step(*arguments, **options):
                if next(steps) >= lasts:  # From here on nothing happens, not even tidying up.
                    raise Killed
                return real(*arguments, **options)

            return step

        with monkeypatch.context() as patched:
            for name in "fsync", "replace", "unlink":
                patched.setattr(os, name, mortal(getattr(os, name)))
            try:
                copy_course(cut, rewritten)
                break
            except Killed:
                assert set(worked_in(cut)) == set(hers)
        copy_course(cut, rewritten)
        assert contents(cut) == contents(whole)
    assert lasts > 10
