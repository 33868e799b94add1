"""Answers typed into notebooks, and the index's account of them."""

import json
import re
import zipfile
from base64 import b64encode
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook

import cgtlib
from cgtcourse.building import execute
from cgtcourse.folder import copy_course, shipped_folder
from cgtlib import CgtError, check
from cgtlib.check.card import Exercise
from cgtlib.check.notebook_reading import Cell, code_cells, exercises, questions
from cgtlib.check.remembering import learners_file, remember, typed_into
from cgtlib.check.route import FILE, Stop, as_json
from cgtlib.check.standing import _questions
from cgtlib.check.syllabus import lessons
from cgtlib.widgets import answer_file
from cgtlib.widgets.answer_file import AnswerFile, Request
from cgtlib.widgets.work import MOST_TRIES, Entry, Work

RELEASE = Path(__file__).parents[1] / "released/d9e18d5"
PART_1 = code_cells((shipped_folder() / "part-1-hackenbush.ipynb").read_bytes())
NAMES = [exercise.name for exercise in exercises(PART_1)]


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setattr(answer_file, "current", lambda: AnswerFile(tmp_path))
    return AnswerFile(tmp_path)


@pytest.fixture
def run(kept, monkeypatch):
    def run(source, answer, cell_id="mine"):
        """Do what happens when a learner runs a cell, and return her tries."""
        monkeypatch.setattr(answer_file, "running_cell", lambda: Request(cell_id, source))
        said = remember(eval(source, dict(vars(cgtlib), check=check, mine=answer)), answer)
        tries = kept.read().answers.items()
        return said or {key: [entry[1:4] for entry in entries] for key, entries in tries}

    return run


def view():
    return check.progress().summary.view


def links(html):
    return dict(re.findall(r'data-lesson="(.*?)" href="(.*?)"', html))


def load(content):
    widget = check.progress()
    widget.act("load", name="mine.json", content=b64encode(content).decode())
    return widget.summary.view


def test_a_newcomer_is_sent_to_the_top_of_part_1_and_nothing_is_written(kept):
    seen = view()
    assert list(links(seen["map"])) == [lesson.number for lesson in lessons()]
    assert (seen["done"], seen["extra"], seen["binder"]) == (0, 0, False)
    assert seen["next"]["link"] == "part-1-hackenbush.ipynb" and seen["topics"] == []
    assert list(kept.folder.iterdir()) == []


def test_she_carries_on_after_her_last_answer_or_at_it_if_it_was_wrong(kept):
    kept.save_answer("1-towers", "negative")
    assert view()["next"]["link"] == "part-1-hackenbush.ipynb#exercise=1-towers"
    kept.save_answer("1-towers", "zero")
    kept.save_answer("no longer asked", "1")
    seen = view()
    assert seen["next"]["link"].endswith("=" + NAMES[NAMES.index("1-towers") + 1])
    assert seen["done"] == 1


@pytest.fixture
def short_course(kept):
    """Three lessons that are not installed. The second is an elective, and each "x" is extra."""

    def stop(n):
        names = [f"{n}-a", f"{n}-x", f"{n}-b"]
        return Stop(f"week {n}", n, "<i>", "?", None, 5, n == "2", names, names[::2], "<svg/>")

    (kept.folder / FILE).write_bytes(as_json([stop(n) for n in "123"]))


def test_a_folders_own_route_counts_its_cores_and_never_stops_at_an_extra(kept, short_course):
    for name, onward, done, extra in [
        ("1-a", "week%201.ipynb#exercise=1-b", 1, 0),
        ("1-b", "week%203.ipynb", 2, 0),
        ("2-a", "week%203.ipynb", 2, 1),
        ("3-x", "week%203.ipynb#exercise=3-b", 2, 2),
        ("3-b", "week%203.ipynb#exercise=3-a", 3, 2),
    ]:
        kept.save_answer(name, "0", question="any", right=True)
        seen = view()
        assert (seen["next"]["link"], seen["done"], seen["extra"]) == (onward, done, extra)
    kept.save_answer("3-a", "0", question="any")
    assert (view()["done"], view()["total"]) == (3, 4)
    kept.save_answer("3-a", "1", question="any", right=True)
    assert view()["next"] is None
    assert links(view()["map"])["2"] == "week%202.ipynb#exercise=2-b"


def test_the_still_links_each_lesson_and_shows_nobodys_progress(kept, short_course):
    blank = check.progress().still_bundle()
    kept.save_answer("1-a", "0", right=True)
    assert check.progress().still_bundle() == blank
    html = blank[0]["text/html"]
    assert links(html) == {n: f"week%20{n}.ipynb" for n in "123"} and "<i>" not in html


def test_a_damaged_route_is_named(kept):
    (kept.folder / FILE).write_text("[")
    with pytest.raises(CgtError, match=FILE):
        check.progress()


def test_binder_is_warned_of_on_binder(monkeypatch):
    start = (Path(__file__).parents[2] / "binder/start").read_text()
    for name, value in re.findall(r"export (\w+)=(.*)", start):
        monkeypatch.setenv(name, value)
    assert view()["binder"]


def test_a_topic_went_badly_if_first_answers_were_wrong_and_is_offered_for_practice(kept):
    for name, text in [("1-towers", "positive"), ("1-towers", "zero"), ("1-house", "{{")]:
        kept.save_answer(name, text)
    assert view()["topics"] == []
    kept.save_answer("1-house", "7")
    widget = check.progress()
    assert widget.summary.view["topics"] == ["Hackenbush"]
    widget.act("practise")
    widget.act("practise")
    _, drill = widget.children
    assert "Hackenbush" in repr(drill)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.number)
def test_a_quick_reading_finds_every_question_of_a_lesson(lesson):
    cells = code_cells((shipped_folder() / f"{lesson.notebook}.ipynb").read_bytes())
    assert list(questions(cells, quick=True)) == [each.name for each in exercises(cells)]


def test_a_slow_reading_runs_what_ends_a_cell():
    sources = ["%time 1\nfrom cgtlib import *\nheaps = []", "heaps.append(3)"]
    sources += ['check.value(Nim(*heaps), answer=..., name="n")']
    assert questions(map(Cell, sources))["n"].mark("*3")


def test_a_released_folder_shows_its_answer_in_the_new_lesson(kept):
    zipfile.ZipFile(RELEASE / "course.zip").extractall(kept.folder)
    copy_course(kept.folder)
    assert learners_file().answer("1-stalk-winner") == "Lazuli"
    assert view()["done"] == 1
    kept.save_answer("1-stalk-winner", "Ruby")
    (kept.folder / "part-1-hackenbush.ipynb").touch()
    (kept.folder / "part-2-damaged.ipynb").write_text("{")
    assert (view()["done"], view()["error"]) == (1, "")
    assert kept.answer("1-stalk-winner") == "Ruby"


@pytest.mark.parametrize(
    ("answer", "saved", "in_the_card"),
    [
        ('Hackenbush.stalk("BR") + Hackenbush.stalk("RB")', "right", False),
        ('Hackenbush([(0, 1, "blue"), (1, 2, "red"), (0, 3, "red"), (3, 4, "blue")])', "", True),
        ("Hackenbush.stalk(colours)", "right", False),
        ("my_pad", "right", False),
    ],
)
def test_python_counts_as_text_or_else_by_its_saved_verdict(kept, answer, saved, in_the_card):
    source = f'check.position(outcome="zero", kind=Hackenbush, branches=4, answer={answer})'
    kept.merge(typed_into([Cell(source, saved)]))
    (name,) = kept.read().answers
    assert (view()["done"], bool(kept.answer(name))) == (1, in_the_card)


def test_a_learners_code_is_never_run(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    sources = [f"{code}\ncheck.value(house, answer={code})", "check.outcome(table, answer=("]
    sources += ["check.outcome( towers ,\n answer = 'zero' )  # Sure", "check.value(0, answer=0)"]
    assert list(typed_into(map(Cell, sources)).answers) == ["1-towers"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("call", "answer", "stored"),
    [
        ('value("1/2", answer="¾"', "¾", ("¾", "", "")),
        ('value("1/2", answer=1/2', 0.5, ("0.5", "", "")),
        ('value("1/2", answer=mine', cgtlib.game("{0|1}").value, ("1/2", "mine", "")),
        ('winning_move(Nim(2, 6), "L", answer=mine', cgtlib.Nim(2, 2), ("Nim(2, 2)", "mine", "")),
    ],
)
def test_an_answer_that_is_run_is_stored_as_text(run, call, answer, stored):
    assert run(f'check.{call}, name="n")', answer) == {"n": [stored]}


def test_a_function_is_stored_with_its_verdict_and_a_blank_is_not_stored(run):
    assert run('check.value("1", answer=...)', ...) == {}
    source = 'check.function("mex", answer=mine, name="n")'
    assert run(source, cgtlib.mex) == {"n": [(source, "mine", "right")]}


def test_a_failure_to_store_is_said(run, kept, monkeypatch):
    (kept.folder / "answers.json").write_text('{"format": 9}')
    monkeypatch.setattr(answer_file, "running_cell", lambda: Request("c", ""))
    assert "Not saved" in remember(check.value(1, answer=1), 1)
    assert "newer cgtlib" in view()["error"]
    with pytest.raises(CgtError):
        kept.read()


def test_loading_merges_what_can_be_read(kept):
    kept.save_answer("1-towers", "zero")
    sample = (RELEASE.parents[1] / "cases/answers-format-1.json").read_bytes()
    seen = load(sample[: sample.index(b"1-house")])
    assert "damaged" in seen["said"] and "1 exercise." in seen["said"]
    assert load(sample)["done"] == 3


def test_a_released_lesson_can_be_loaded(kept):
    with zipfile.ZipFile(RELEASE / "course.zip") as course:
        assert load(course.read("part-1-hackenbush.ipynb"))["done"] == 1


@pytest.mark.parametrize("content", [b"", b"\x89PNG", b'{"cells": []}', b'{"format": 3}'])
def test_loading_the_wrong_file_changes_nothing(kept, content):
    kept.save_answer("1-towers", "zero")
    before = (kept.folder / "answers.json").read_bytes()
    seen = load(content)
    assert "No answers" in seen["error"] or "newer cgtlib" in seen["error"]
    assert seen["done"] == 1 and seen["said"] == ""
    assert (kept.folder / "answers.json").read_bytes() == before


def test_a_damaged_file_is_mended_and_named(kept):
    kept.save_answer("1-towers", "zero")
    (kept.folder / "answers.json").write_text("{")
    seen = view()
    assert seen["done"] == 1 and (kept.folder / seen["aside"]).read_text() == "{"


def card_for(name, lesson=0):
    return Exercise(_questions(lessons()[lesson].notebook)[name].mark(...))


def test_the_sample_of_format_2_still_names_the_questions_of_part_1(kept):
    sample = (RELEASE.parents[1] / "cases/answers-format-2.json").read_bytes()
    assert load(sample)["done"] == 3
    assert card_for("1-house").verdict.status == "right"


def test_credit_outlives_any_number_of_wrong_answers_but_not_the_question(kept):
    card = card_for("1-house")
    card.act("answer", text="1")
    for n in range(MOST_TRIES + 1):
        kept.save_answer("1-house", str(n + 2), question=card.question.digest)
    kept.save_answer("1-towers", "zero", question="another", right=True)
    assert view()["done"] == 1
    assert card_for("1-towers").verdict is None


def test_a_finished_proof_counts_after_start_again(kept):
    n, question = next(
        (n, question)
        for n, lesson in enumerate(lessons())
        for question in _questions(lesson.notebook).values()
        if question.kind == "proof"
    )
    card_for(question.key, n).act("answer", text=question.right_answer())
    card_for(question.key, n).above.act("restart")
    assert card_for(question.key, n).above.phase == "open"
    assert view()["done"] + view()["extra"] == 1


def test_a_loaded_notebooks_correction_stands(kept):
    for answer in "2", "1", "2", "1":
        source = f'check.value(house, answer="{answer}", name="1-house")'
        load(json.dumps({"cells": [{"cell_type": "code", "source": source}]}).encode())
        assert kept.answer("1-house") == answer


def test_an_open_card_shows_what_was_loaded_and_is_otherwise_left_alone(kept):
    card, other = card_for("1-house"), card_for("1-towers")
    other.act("answer", text="positive")
    board = other.board
    load(Work({"1-house": [Entry(None, "1")]}).as_json().encode())
    for each in card, other:
        each.act("refresh")
    assert (card.card.view["text"], card.card.view["status"]) == ("1", "right")
    assert board and other.board is board


def test_a_digest_depends_on_neither_the_name_nor_the_players_but_on_what_is_asked():
    def digests(name):
        asked = [
            check.winner("*", first=cgtlib.LEFT, name=name),
            check.winner("*", first=cgtlib.RIGHT, name=name),
            check.outcome("*", name=name),
            check.outcome("0", name=name),
            check.position(outcome="positive", name=name),
            check.number(cgtlib.mean, "{1|-1}", name=name),
            check.number(cgtlib.temperature, "{1|-1}", name=name),
        ]
        return [verdict.question.digest for verdict in asked]

    before = digests("a")
    assert len(set(before)) == len(before)
    cgtlib.players("Ann", "Ben")
    try:
        assert digests("b") == before
    finally:
        cgtlib.players()


# One question of each kind. Stored tries carry these, so one changes only if what is asked does.
DIGESTS = {
    "cd76c481f44b": 'winner(stalk("BRRB"), first="Ruby")',
    "4b5a6f3c781f": 'outcome(stalk("BBB") + stalk("RR") + stalk("R"))',
    "b931781cb911": 'winning_move(gallery("hedge"), "Lazuli")',
    "8256f4c5e8e7": 'value(gallery("house"))',
    "efcebfc6fb8f": 'position(outcome="zero", kind=Hackenbush, branches=4)',
    "b6f23c6e2800": 'form(stalk("BR"))',
    "d44f562beabd": 'proof(check.claim(stalk("R") + stalk("G"), "<", 0))',
    "36a0fb410754": 'function("wins_moving_first")',
    "367751d25422": 'number(lambda: 3, of="the smallest")',
    "e68eaf81db0e": 'relation("{1 | 1}", "{0 | 1}")',
    "c88fd31bb282": 'choice([*map(game, ["{1|0}", "{0|*}", "*", "{*|*}"])], every=True, '
    'such_that=check.claim(..., ">=", 0))',
    "e9860ba77a88": 'whether(identical, "* + *", 0)',
    "901662b8b0ad": 'canonical("{2 | {{4|1}|0}}")',
}


@pytest.mark.parametrize("digest", DIGESTS)
def test_the_digests_that_learners_have_stored_do_not_drift(digest):
    names = dict(vars(cgtlib), check=check, stalk=cgtlib.Hackenbush.stalk)
    assert eval(f"check.{DIGESTS[digest]}", names).question.digest == digest


def test_a_build_says_that_it_is_no_person(monkeypatch):
    monkeypatch.delenv("CGTLIB_ANSWERS")
    source = "import os\nfrom cgtlib import check\ndisplay(check.value(1, answer=1))\nos.listdir()"
    notebook = new_notebook(cells=[new_code_cell(source)])
    execute(notebook)
    assert notebook.cells[0].outputs[-1].data["text/plain"] == "[]"
