"""The example sheet from end to end: her ID, her numbers, her file, and what goes back."""

import csv
import io
import json
from pathlib import Path

import pytest

from cgtcourse import building, main
from cgtcourse.command import EXAMPLE
from cgtcourse.sheet import sheet_called
from cgtlib import Hackenbush, Nim, check
from cgtlib.check import card, sitting
from cgtlib.check.notebook_reading import code_cells
from cgtlib.widgets import answer_file
from cgtlib.widgets.answer_file import AnswerFile, Work
from tests.course.piles import layouts, zipped

TABLE = """student,week1-stalk,week1-simplest,week1-outcome,week1-move,total
AB1,1,1,1,1,4
cd2,0,0,1,1,2
Zoë3,1,1,0,0,2
"""


class Desk:
    """Runs a built notebook's cells in this process, as a student's kernel would."""

    def __init__(self, patch, notebook, folder):
        self.cells, self.kept = code_cells(notebook.read_bytes()), AnswerFile(folder)
        patch.setattr(answer_file, "current", lambda: self.kept)
        patch.setattr(answer_file, "UNSAVED", Work())
        vars(sitting.sitting).update(vars(sitting.Sitting()))
        self.run()

    def run(self):
        names, self.cards = {}, {}
        for cell in self.cells:
            if not cell.source.startswith("check."):
                exec(cell.source, names)
            elif isinstance(result := eval(cell.source, names), check.Verdict):
                (self.cards[result.question.key.removeprefix("week1-")],) = card.shown_for(result)
        self.hand_in = result

    def enter(self, student):
        sent = []
        self.hand_in.send = sent.append
        self.hand_in.act("enter", student=student)
        if sent == [{"again": True}]:
            self.run()
        return sent[0] if sent else None

    def answer(self, student, **answers):
        """Answer rightly where `answers` has nothing else, and return the file."""
        self.enter(student)
        for name, shown in self.cards.items():
            if text := answers.get(name, shown.question.right_answer()):
                shown.act("answer", text=text)
        return self.enter(student)["text"]


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    source = tmp_path_factory.mktemp("teacher") / "week-1.md"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "execute", lambda *_: None)
        assert main(["build", str(source), "--to", str(source.parent), "--example"]) == 0
    return source


@pytest.fixture
def desk(sheet, tmp_path_factory, monkeypatch):
    notebook = sheet.with_suffix(".ipynb")
    with sitting.standing_in("", ""):
        yield lambda at=None: Desk(monkeypatch, notebook, at or tmp_path_factory.mktemp("desk"))


@pytest.fixture(scope="module")
def attempts(sheet, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, sitting.standing_in("", ""):

        def desk():
            return Desk(patch, sheet.with_suffix(".ipynb"), tmp_path_factory.mktemp("desk"))

        return {
            "Ada King": [desk().answer("ab1", stalk="5"), desk().answer(" AB1 ")],
            "Ben King": [desk().answer("cd2", stalk="5", simplest="1.5")],
            "Zoë Ng": [desk().answer("Zoe\u03083", outcome="zero", move="")],
        }


@pytest.fixture
def mark(sheet, attempts, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cgtcourse.sheet.RUNS", 2)

    def mark(*options, pile=None, source=sheet, status=0):
        Path("pile.zip").write_bytes(pile or layouts(attempts)["moodle"])
        assert main(["marks", str(source), "pile.zip", *options]) == status
        return capsys.readouterr()

    return mark


def test_every_site_gives_the_same_table_and_names_what_it_did_not_count(mark, attempts):
    printed = {site: mark(pile=pile) for site, pile in layouts(attempts).items()}
    assert {each.out for each in printed.values()} == {TABLE}
    assert printed["canvas"].err == printed["by mail"].err == ""
    assert printed["moodle"].err.count("onlinetext.html") == 3
    assert printed["blackboard"].err.count("-00.txt") == 4
    assert "AB1: Her last answers stand" in printed["blackboard"].err
    assert "submission_metadata.yml" in printed["gradescope"].err


def test_numbers_follow_from_the_id_and_the_sheets_name_in_every_release():
    def heaps(name, student):
        with sitting.standing_in(name, student):
            return check.student().sample(range(100), 4)

    assert heaps("week-1", "ab1") == heaps("week-1", " AB1") == [6, 30, 3, 4]
    assert heaps("week-1", "ab2") != heaps("week-1", "ab1") != heaps("week-2", "ab1")


def test_cards_are_shut_until_there_is_an_id(desk):
    hers = desk()
    assert all("your ID" in shown.words for shown in hers.cards.values())
    assert hers.enter("  ") is None and "Type your ID" in hers.hand_in.view["error"]
    assert hers.enter("ab1") == {"again": True}
    hers.cards["simplest"].act("answer", text="7")
    assert hers.enter("AB1")["name"] == "week-1-AB1.json"
    assert hers.hand_in.view["missing"] == ["week1-stalk", "week1-outcome", "week1-move"]


def test_with_no_feedback_a_right_answer_looks_like_a_wrong_one(desk, sheet):
    hers = desk()
    hers.enter("ab1")
    shown, views = hers.cards["simplest"], []
    for text in "1", "3/2":
        for action in "answer", "tell", "board":
            shown.act(action, text=text)
        views.append(shown.card.view | {"text": "", "redraws": 0})
        (typed,) = card.shown_for(check.value("{0|3}", answer=text))
        views += [typed.card.view | {"text": "", "redraws": 0}, repr(typed), typed.still_bundle()]
    assert views[:4] == views[4:] and views[0]["status"] == "kept" and shown.board is None
    shown.act("answer", text="{0|")
    assert shown.card.view["status"] == "unreadable"
    assert "right" not in hers.enter("ab1")["text"]
    assert [x.parent.name for x in sheet.parent.rglob("*.feedback.json")] == ["solutions"]
    assert "feedback=False" not in (sheet.parent / "solutions/week-1.ipynb").read_text("utf-8")


def test_she_can_hand_in_where_nothing_can_be_stored(desk, mark, tmp_path):
    (tmp_path / "file").write_text("")
    hers = desk(tmp_path / "file/folder")
    file = hers.answer("AB1")
    assert "Not saved" in hers.cards["stalk"].card.view["error"]
    assert mark(pile=zipped({"a.json": file})).out.endswith("AB1,1,1,1,1,4\n")


def test_other_numbers_no_id_and_another_sheet_are_reported(mark, attempts):
    ada = json.loads(attempts["Ada King"][-1])
    files = {
        "copied.json": ada | {"student": "ef6"},
        "nameless.json": ada | {"student": ""},
        "old.json": ada | {"student": "gh5", "answers": {"week0": [{"text": "1"}]}},
    }
    printed = mark(pile=zipped({x: json.dumps(y) for x, y in files.items()} | {"ivy.json": "{"}))
    assert printed.out.split()[1:] == ["ef6,,1,,,1", "gh5,,,,,", "ivy,,,,,", "nameless,,,,,"]
    for words in "ef6, week1-stalk: It was not", "gh5, old.json: It has no answer", "nameless: Her":
        assert words in printed.err


def test_a_figure_that_draws_numbers_counts_in_setting_them_again(tmp_path):
    codes = ["from cgtlib import *\npick = check.student()", "play(Nim(pick.randint(1, 3)))"]
    codes += ["check.value(Nim(pick.randint(1, 99)), answer=0)"]
    (tmp_path / "s.md").write_text("".join(f"```{{code-cell}}\n{x}\n```\n" for x in codes))
    with sitting.standing_in("s", "a"):
        pick = check.student()
    _, heap = pick.randint(1, 3), pick.randint(1, 99)
    assert sheet_called(str(tmp_path / "s.md")).asked_of("a")[0].question.truth == Nim(heap)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("feedback: false", "feedback: never", "true or false"),
        ("pick.randint(8, 11)", "8 // pick.randint(0, 3)", "ZeroDivisionError"),
        ("check.student()", "__import__('random').Random()", "from run to run"),
        ("**Exercise 2.**", "```{solution}\nIt is 9/16.\n```\n", "must be computed"),
    ],
)
def test_a_sheet_that_could_not_be_marked_is_refused(
    tmp_path, monkeypatch, capsys, old, new, words
):
    monkeypatch.setattr(building, "execute", lambda *_: None)
    (source := tmp_path / "s.md").write_text(EXAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    assert main(["build", str(source), "--to", str(tmp_path / "out")]) == 1
    assert words in capsys.readouterr().err and not (tmp_path / "out").exists()


ROSTER = [
    ["Student", "ID", "Quiz"],
    ["Points Possible", "", "10"],
    ["King, Ada", "ab1 ", "1"],
    ["King, Ben", "CD2", "2,5"],
    ["Ng, Zoë", "zoë3", ""],
    ["Absent, Al", "x9", "1"],
]


@pytest.mark.parametrize(
    ("delimiter", "encoding", "title"),
    [(",", "utf-8-sig", []), (";", "cp1252", [["Week 1"], []]), ("\t", "utf-16", [])],
)
def test_a_roster_comes_back_as_it_was_with_the_totals(mark, delimiter, encoding, title):
    with open("roster.csv", "w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(title + ROSTER)
    assert mark("--roster", "roster.csv", "--output", "out.csv").out == ""
    text = Path("out.csv").read_text("utf-8")
    totals = ["week-1 total", "", "4", "2", "2", ""]
    rows = title + [[*row, total] for row, total in zip(ROSTER, totals, strict=True)]
    assert text[0] == "\ufeff" and [*csv.reader(io.StringIO(text[1:]), delimiter=delimiter)] == rows
    assert "also to be read" in mark("--roster", "out.csv", "--output", "out.csv", status=1).err


@pytest.mark.parametrize(
    ("rows", "totals", "words"),
    [
        (["Ada,King,1", "Ben,King,1", "Zoë,Ng,1"], ["4", "2", "2"], "Her path puts her in row 2"),
        (["Al,King,1", "Bo,King,2", "Zoë,Ng,3"], ["", "", "2"], "No row fits"),
        (["Ada,A,ab1", "Ada,B,ab1", "Al,Ad,3"], ["", "", ""], "Rows 2, 3 all fit"),
        (["Cy,King,1"], [""], "also fits cd2"),
        (["Cy,King,ab1"], ["4"], "cd2, roster: Row 2 also fits AB1"),
    ],
)
def test_doubt_about_a_row_is_reported_and_never_guessed(mark, rows, totals, words):
    Path("roster.csv").write_text("\n".join(["First,Last,Other", *rows]), "utf-8")
    printed = mark("--roster", "roster.csv")
    assert [row.split(",")[-1] for row in printed.out.splitlines()[1:]] == totals
    assert words in printed.err


def test_an_id_whose_zeros_a_spreadsheet_dropped_finds_its_row_and_no_mark(mark, desk):
    Path("roster.csv").write_text("ID,Quiz\n12345,7\n'04321,1\n", "utf-8")
    pile = zipped({f"{n}.json": desk().answer(x) for n, x in enumerate(["0012345", "4321", "007"])})
    printed = mark("--roster", "roster.csv", pile=pile)
    assert printed.out == "ID,Quiz,week-1 total\n12345,7,4\n'04321,1,4\n"
    assert printed.err.startswith("007, roster: No row fits")


def test_a_file_that_came_with_the_sheet_is_named_and_gets_no_row(mark, attempts, sheet):
    files = {f"{x}.json": each[-1] for x, each in attempts.items()}
    handed_out = (sheet.parent / "solutions/week-1.feedback.json").read_bytes()
    printed = mark(pile=zipped(files | {"ada_week-1.feedback-1.json": handed_out}))
    assert printed.out == TABLE and "feedback-1.json: It came with the notebooks" in printed.err


def test_a_workbook_is_not_taken_for_a_roster(mark):
    Path("roster.xlsx").write_bytes(zipped({"[Content_Types].xml": ""}))
    assert "Save the gradebook as CSV" in mark("--roster", "roster.xlsx", status=1).err


def test_each_student_gets_her_own_page_on_which_her_words_stay_text(mark, attempts, desk, sheet):
    odd = desk().answer("../<b>AB1", stalk="<script>", move="none")
    pile = zipped({f"{x}.json": files[-1] for x, files in attempts.items()} | {"x.json": odd})
    mark("--feedback", "back", pile=pile)
    pages = {file.stem: file.read_text("utf-8") for file in Path("back").glob("*.html")}
    assert pages.keys() == {"AB1", "cd2", "Zoë3", "_b_AB1"}
    assert "<script" not in pages["_b_AB1"] and "&lt;b&gt;AB1" in pages["_b_AB1"]
    stalk = sheet_called(str(sheet)).asked_of("cd2")[0].question
    assert isinstance(stalk.given[0], Hackenbush) and stalk.solution_html() in pages["cd2"]
    for words in "2 of 4", "<b>1.5</b>", "That is half way", "is born first", "is worth less than":
        assert words in pages["cd2"]
    assert "No answer was found" in pages["Zoë3"]
    assert "Exercise 1.</strong> What is this stalk worth?" in pages["cd2"]
    assert "Try it" not in mark("--mistakes").out
    assert "does have a winning move" in pages["_b_AB1"]
    assert not any(x in page for page in pages.values() for x in ["Try it", "board", "just seen"])
