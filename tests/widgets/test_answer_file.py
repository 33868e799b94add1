"""`answers.json` loses nothing that was stored."""

import errno
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from cgtlib import CgtError
from cgtlib.widgets import answer_file, cells
from cgtlib.widgets.answer_file import AnswerFile
from cgtlib.widgets.work import MOST_TRIES, Entry, Work, plain_id

SAMPLE = (Path(__file__).parents[1] / "cases/answers-format-1.json").read_bytes()
SAMPLE_2 = (Path(__file__).parents[1] / "cases/answers-format-2.json").read_bytes()


@pytest.fixture
def kept(tmp_path):
    kept = AnswerFile(tmp_path)
    kept.save_answer("a", "↑∗")
    kept.save_drawing("a", "picture")
    return kept


@pytest.fixture
def file(kept):
    return kept.folder / "answers.json"


def texts(kept, key):
    return [entry.text for entry in kept.read().answers[key]]


def test_format_1_is_read_and_written_back_whole(tmp_path):
    (tmp_path / "answers.json").write_bytes(SAMPLE)
    kept = AnswerFile(tmp_path)
    assert texts(kept, "1-stalk-winner") == ["Ruby", "Lazuli"]
    assert (kept.answer("1-towers"), kept.drawing("a-pad")) == ("‖", "any text")
    assert kept.answer("a-function") is None  # No card could mark it.
    wanted = json.loads(SAMPLE) | {"format": 2}
    del wanted["answers"]["1-towers"][0]["at"]
    wanted["drawings"]["a-pad"] = [wanted["drawings"]["a-pad"]]
    kept.merge(Work())
    assert json.loads((tmp_path / "answers.json").read_bytes()) == wanted


def test_format_2_is_read_and_written_back_whole(tmp_path):
    (tmp_path / "answers.json").write_bytes(SAMPLE_2)
    kept = AnswerFile(tmp_path)
    kept.merge(Work.from_json(SAMPLE_2))
    assert json.loads((tmp_path / "answers.json").read_bytes()) == json.loads(SAMPLE_2)
    assert kept.drawings("a-pad") == ["displaced", "current"]


def test_her_id_outlives_a_merge_a_new_answer_and_damage(kept, file):
    kept.merge(Work.from_json(SAMPLE_2))
    kept.merge(Work(student="someone else"))
    kept.save_answer("b", "2")
    assert kept.read().student == Work.from_json(file.read_bytes()[:60]).student == "Ab123"
    kept.save_student(" Zoe\u0308 ")
    assert plain_id(kept.read().student) == plain_id("ZO\u00cb")


def test_an_answer_to_another_question_is_not_this_ones(kept):
    kept.save_answer("b", "1", question="first")
    kept.save_answer("b", "2", question="second")
    assert [kept.answer("b", asked) for asked in ("first", "second", "third")] == ["1", "2", None]
    assert kept.answer("a", "any") == "↑∗"


def test_the_cap_spares_a_right_try_and_one_of_format_1():
    kept = AnswerFile(None)
    kept.save_answer("b", "old")
    for right in False, True, False:
        kept.save_answer("b", "good", question="q", right=right)
    for n in range(MOST_TRIES + 5):
        kept.save_answer("b", str(n), question="q")
    assert texts(kept, "b")[:3] == ["old", "good", "5"] and kept.read().answers["b"][1].right


def test_a_loaded_drawing_destroys_none_and_a_pad_replaces_only_its_own(kept):
    later = Entry(datetime(2999, 1, 1, tzinfo=UTC), "loaded")
    AnswerFile(kept.folder).merge(Work(drawings={"a": [later]}))
    assert AnswerFile(kept.folder).drawings("a") == ["picture", "loaded"]
    kept.save_drawing("a", "picture, and more")  # On a pad that has not heard of the load.
    assert kept.drawings("a") == ["loaded", "picture, and more"]
    kept.save_drawing("a", "loaded")
    assert kept.drawings("a") == ["picture, and more", "loaded"]


def test_tries_are_kept_in_order_without_repeats_and_within_a_bound(kept):
    for text in "1121":
        kept.save_answer("b", text)
    assert texts(AnswerFile(kept.folder), "b") == ["1", "2", "1"]
    brief = AnswerFile(None)
    for n in range(MOST_TRIES + 5):
        brief.save_answer("b", str(n), question="q")
    assert texts(brief, "b") == [str(n) for n in range(5, MOST_TRIES + 5)]


def test_a_merge_keeps_the_later_and_a_fast_clock_blocks_no_new_answer(kept):
    past, future = (Entry(datetime(year, 1, 1, tzinfo=UTC), str(year)) for year in (2000, 2999))
    for _ in range(2):
        kept.merge(Work({"a": [past], "b": [future]}, {"a": [past], "b": [future]}))
    assert texts(kept, "a") == ["2000", "↑∗"] and kept.drawing("a") == "picture"
    kept.save_answer("b", "now")
    kept.save_drawing("b", "now")
    assert kept.answer("b") == kept.drawing("b") == "now"


def test_lessons_that_write_at_once_lose_nothing(kept):
    def answer(n):
        AnswerFile(kept.folder).save_answer(str(n), "x")

    with ThreadPoolExecutor(3) as lessons:
        list(lessons.map(answer, range(30)))
    assert kept.read().answers.keys() == {"a", *map(str, range(30))}


def test_a_kill_in_mid_write_loses_nothing_and_leaves_no_lock(kept):
    script = f"""
import os, pathlib
from cgtlib.widgets.answer_file import AnswerFile
os.fsync = lambda _: os._exit(9)
AnswerFile(pathlib.Path({str(kept.folder)!r})).save_answer("a", "lost")"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    kept.save_answer("b", "2")
    assert (texts(kept, "a"), texts(kept, "b")) == (["↑∗"], ["2"])


def test_a_full_disk_is_said_and_changes_nothing(kept, file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = file.read_bytes(), sorted(kept.folder.iterdir())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CgtError, match=r"Not saved.*No space left"):
        kept.save_answer("a", "2")
    assert (file.read_bytes(), sorted(kept.folder.iterdir())) == before


def test_a_lock_that_is_never_let_go_is_said(kept, monkeypatch):
    monkeypatch.setattr(answer_file, "PATIENCE", 0)
    with (
        FileLock(kept.folder / ".answers.json.lock"),
        ThreadPoolExecutor() as other,
        pytest.raises(CgtError, match="another notebook"),
    ):
        other.submit(kept.save_answer, "a", "2").result()


WRECKS = [b"", b"\0" * 99, b"\xff{", b"[]", b"null", b"[" * 5000, b'{"format": "1"}']
WRECKS += [b'{"format": 1, "answers": {"a": %s}}' % a for a in (b"[]", b'"1"', b'[{"text": 1}]')]


@pytest.mark.parametrize("wreck", WRECKS, ids=lambda wreck: repr(wreck[-20:]))
def test_a_damaged_file_is_set_aside_and_mended_from_the_spare(kept, file, wreck):
    file.write_bytes(wreck)
    assert kept.answer("a") == "↑∗" and file.read_bytes() == wreck
    kept.save_answer("b", "2")
    assert [aside.read_bytes() for aside in kept.folder.glob("answers.damaged-*")] == [wreck]
    assert (kept.answer("a"), kept.drawing("a"), kept.answer("b")) == ("↑∗", "picture", "2")
    assert not kept.read().damaged


def test_every_whole_exercise_is_recovered_from_a_file_cut_anywhere():
    whole = Work.from_json(SAMPLE).answers
    for cut in range(len(SAMPLE) - 2):
        work = Work.from_json(SAMPLE[:cut])
        assert work.answers == dict(list(whole.items())[: SAMPLE[:cut].count(b"]")])
    holed = Work.from_json(SAMPLE.replace(b'"Ruby"', b'"Ru'))
    assert holed.answers.keys() == whole.keys() - {"1-stalk-winner"} and holed.drawings
    cut, whole = Work.from_json(SAMPLE_2[:-3]), Work.from_json(SAMPLE_2)
    assert cut.damaged and (cut.answers, cut.drawings) == (whole.answers, whole.drawings)


@pytest.mark.parametrize("later", [b'{"format": 3, "sheets": []}', b'{"format": 3, "shee'])
def test_a_later_format_is_left_alone(kept, file, later):
    file.write_bytes(later)
    assert kept.answer("a") is None
    with pytest.raises(CgtError, match=r"Not saved.*newer cgtlib"):
        kept.save_answer("a", "2")
    assert file.read_bytes() == later and not list(kept.folder.glob("answers.damaged-*"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_opens(kept, file, encoding):
    before = kept.read()
    file.write_bytes(file.read_text().replace("\n", "\r\n").encode(encoding))
    assert kept.read() == before


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    def kernel(metadata, code="", folder="."):
        """Begin to run a cell, as a person's front end asks."""
        request = {"metadata": metadata, "content": {"code": code}}
        shell = SimpleNamespace(
            kernel=1, get_parent=lambda: request, starting_dir=tmp_path / folder
        )
        for module in answer_file, cells:
            monkeypatch.setattr(module, "_shell", lambda: shell)
        monkeypatch.setattr(cells, "_watch", lambda: None)
        cells._keys.clear()

    monkeypatch.delenv("CGTLIB_ANSWERS")
    return kernel


def vs_code(handle):
    return {"cellId": f"vscode-notebook-cell:/home/ann/course/mine.ipynb#{handle}"}


@pytest.mark.parametrize("metadata", [{"cellId": "c"}, {"colab": {"cell_id": "c"}}, vs_code(1), {}])
def test_any_front_end_stores_unless_it_is_said_to_be_no_person(
    kernel, metadata, tmp_path, monkeypatch
):
    kernel(metadata)
    assert answer_file.current().folder == tmp_path
    monkeypatch.setenv("CGTLIB_ANSWERS", "0")
    assert answer_file.current().folder is None


@pytest.mark.parametrize(
    ("folder", "stores"), [("solutions", False), ("demos", False), ("elsewhere/demos", True)]
)
def test_the_courses_notebooks_for_show_store_nothing(kernel, tmp_path, folder, stores):
    (tmp_path / "index.ipynb").touch()
    kernel({}, folder=folder)
    assert answer_file.current().folder == (tmp_path / folder if stores else None)


def test_with_no_kernel_an_answer_is_said_not_to_be_saved(kernel):
    with pytest.raises(CgtError, match="Not saved"):
        answer_file.current().save_answer("a", "1")


def test_a_free_pads_key_is_steady_and_holds_no_path(kernel):
    def key(metadata, code="pad()"):
        kernel(metadata, code)
        return cells.next_key("pad from None")

    assert key({"cellId": "c"}) == key({"colab": {"cell_id": "c"}}, "edited") == "cell-c-f707f1"
    assert key(vs_code("W1")) == key(vs_code("X7")) == key({}) != key({}, "other = pad()")
    assert "ann" not in key(vs_code("W1"))


@pytest.mark.parametrize("refusals", [2, 99])
def test_a_file_that_windows_holds_open_is_tried_again_briefly(kept, monkeypatch, refusals):
    replace, waited = Path.replace, []

    def held(partial, file):
        if len(waited) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(partial, file)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", waited.append)
    with pytest.raises(CgtError, match="Not saved") if refusals == 99 else nullcontext():
        kept.save_answer("a", "2")
    assert kept.answer("a") == ("↑∗" if refusals == 99 else "2")
    assert sum(waited) < 1 and not list(kept.folder.glob("*.partial"))
