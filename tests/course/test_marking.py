"""`cgtlib marks`, on work as people hand it in."""

import csv
import io
import json
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from cgtcourse import main, pile
from cgtlib import Nim, check
from tests.course.piles import zipped
from tools.sources import NOTEBOOKS

CALLS = {
    "half": 'check.value(g, answer={}, name="half")',
    "one": 'check.value("{{0|3}}", answer={}, name="one")',
    "star": 'check.outcome("*", answer={}, name="star")',
}
RIGHT = {"half": "1/2", "one": "1", "star": "fuzzy"}
FULL, EMPTY = ["1", "1", "1", "3"], [""] * 4


def cells(**changed):
    answers = {name: repr(text) for name, text in RIGHT.items()} | changed
    return [CALLS[name].format(answer) for name, answer in answers.items()]


def notebook(codes):
    made = [{"cell_type": "code", "source": code.splitlines(True), "outputs": []} for code in codes]
    return json.dumps({"cells": made}, indent=1, ensure_ascii=False)


def stored(answers=RIGHT, student="", **changed):
    def entries(tries):
        tries = tries if isinstance(tries, list) else [tries]
        return [{"at": "2030-01-01"} | (x if isinstance(x, dict) else {"text": x}) for x in tries]

    answers = {name: entries(tries) for name, tries in (answers | changed).items()}
    whose = {"format": 2, "student": student} if student else {"format": 1}
    return json.dumps(whose | {"answers": answers}, indent=1)


@pytest.fixture
def mark(tmp_path, monkeypatch, capsys):
    """Hand in files, and return the table's rows and the notes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")

    def mark(files, *options, codes=None, sheet="hw.md", status=0, place="in"):
        codes = ['from cgtlib import *\ng = Hackenbush.stalk("BR")', *(codes or cells())]
        Path("hw.md").write_text("".join(f"```{{code-cell}}\n{code}\n```\n" for code in codes))
        for name, content in files.items():
            (file := Path("in", name)).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        assert main(["marks", sheet, place, *options]) == status
        printed = capsys.readouterr()
        return list(csv.reader(io.StringIO(printed.out))), printed.err

    return mark


def test_a_column_an_exercise_and_a_row_a_student(mark):
    files = {
        "Ben.ipynb": notebook(cells(half="0.5", one="3/2", star="'zero'")),
        "ada.json": stored(),
    }
    rows = [["student", *RIGHT, "total"], ["ada", *FULL], ["Ben", "1", "0", "0", "1"]]
    assert mark(files) == (rows, "")


@pytest.mark.parametrize(
    "files",
    [
        {"a.json": notebook(cells())},
        {"a.IPYNB.txt": stored()},
        {"a": stored()},
        {"a.ipynb": notebook(cells()).replace('"outputs": []', '"outputs": null')},
        {"a.ipynb": notebook(cells(half="1/2")), "a.json": stored()},
        {"a/deep/er/answers (1).json": stored(), ".DS_Store": b"\0"},
        {"a.ipynb": notebook(cells(half="...")), "a.json": stored({"half": "0.5"})},
        {"a/hw (2).ipynb": notebook(cells(half="...")), "a/my answers.json": stored()},
        {"a.ipynb": notebook(cells(half="...")), "a/answers.json": stored()},
        {"a/solutions/hw.ipynb": notebook(cells())},
        {"a/demos/answers.json": stored()},
        {"a.zip": zipped({"work/": "", "work/answers.json": stored(), "__MACOSX/work/._a": "?"})},
        {"a/download": zipped({"answers.json": stored()})},
        {"a/work.ZIP": zipped({"more.zip": zipped({"hw.ipynb": notebook(cells())})})},
        {"a.ipynb": notebook(f"if False:\n    %pip install cgtlib\n{x}" for x in cells())},
        {"a.ipynb": notebook(f"  %pip install cgtlib\n\t!ls\n{x}" for x in cells())},
        {"a.ipynb": notebook(f"%%time\nn = (7\n  % 2)\n{x}" for x in cells())},
        {"a.ipynb": notebook(code.replace("answer=", "") for code in cells())},
        {"a.ipynb": notebook(["%pip list", "oops(", *reversed(cells()), "answer = 3"])},
        {"a.ipynb": notebook(cells() + cells() + cells(half="...", one="''"))},
        {"a.ipynb": notebook(code.replace(', name="half"', "") for code in cells())},
        {"a.ipynb": notebook(f"# Mine\r\n%time 1\r\n{code}\r\n" for code in cells())},
        {"a.ipynb": notebook(cells(half="'½'")).replace("\n", "\r\n").encode("utf-8-sig")},
        {"a.ipynb": notebook(cells(half="'½'")).encode("utf-16")},
        {"a.json": stored().replace("\n", "\r\n").encode("utf-16")},
        {"a.json": stored(one=["3/2", "1"], other="7")},
    ],
)
def test_work_as_people_hand_it_in_gets_the_same_marks(mark, files):
    rows, notes = mark(files)
    assert (rows[1:], notes) == ([["a", *FULL]], "")


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"a.ipynb": notebook(cells())[:-40]}, "damaged"),
        ({"a.json": ""}, "damaged"),
        ({"a.json": "[" * 100_000}, "damaged"),
        ({"a.json": '{"cells": [{"cell_type": "code", "source": 3}]}'}, "damaged"),
        ({"a.json": '{"format": 99}'}, "newer cgtlib"),
        ({"a/work.zip": b"PK\3\4"}, "damaged"),
        ({"a.zip": zipped({"answers.json": stored()}, zipfile.ZIP_BZIP2)}, "Unpack"),
        ({"a.zip": zipped({"x.json": stored()}, 0).replace(b"fuzzy", b"FUZZY")}, "damaged"),
        ({"a.zip": zipped({})}, "no work"),
        ({"a.json": stored({"week2": "1"})}, "no answer to this sheet"),
        ({"a.ipynb": notebook(['check.value(g, answer="1/2", name="b")'])}, "to this sheet"),
        ({"a.ipynb": notebook(['check.value(2, answer="1/2", name="half")'])}, "to this sheet"),
        ({"a.ipynb": notebook(cells(half="...", one="...", star="..."))}, "answers.json"),
        ({"a/.ipynb_checkpoints/hw.ipynb": notebook(cells())}, "no work"),
    ],
)
def test_a_bad_file_costs_only_its_row(mark, files, reason):
    rows, notes = mark(files | {"b.json": stored()})
    assert rows[1:] == [["a", *EMPTY], ["b", *FULL]]
    assert notes.startswith("a") and reason in notes and notes.count("\n") == 1


HOPELESS = " + ".join(f"{{{n}|{{{n // 2}|-{n * n}}}}}" for n in range(3, 40))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (notebook(cells(half="g.value")), "g.value earns nothing. It is not a literal"),
        (stored(half={"text": "1/2", "code": "g.value"}), "g.value earns nothing"),
        (stored(half={"text": "no idea", "status": "right"}), "no idea earns nothing"),
        (notebook(cells(half="“1/2”")), "not valid Python"),
        (notebook(cells()[1:]), "No answer is typed for half"),
        (notebook(cells(half="...")), "No answer is typed for half"),
        (stored(half=[{"text": "0.5", "right": True}, "2"]), "once took 0.5 to be right"),
        (notebook(cells() + cells(half="1")), "Of 1/2 and 1, 1 was marked"),
        (notebook(['check.value(1, answer=1, name="half")', *cells()[1:]]), "not yours"),
        (stored().replace('"1/2"', '"1/2'), "damaged"),
        (stored(half="{" * 30_000), "over 20,000 characters"),
        (stored(half=HOPELESS), "too large"),
        (stored(half="\x1b[2J\ud800\n"), "earns nothing"),
    ],
    ids=lambda value: value[:20] if value[0] != "{" else "",
)
def test_a_bad_answer_costs_only_its_cell(mark, content, reason):
    rows, notes = mark({"a.json": content, "b.json": stored()})
    assert rows[1:] == [["a", "0", "1", "1", "2"], ["b", *FULL]]
    assert reason in notes and notes[:-1].isprintable()


WRONG = {"half": "9", "one": "9", "star": "zero"}
NONE = ["0"] * 4
CLASS = {
    "ada/answers.json": stored(),
    "ben.json": stored(WRONG),
    "cy.ipynb": notebook(cells()),
    "di.zip": zipped({"week 1\\answers.json": stored()}),
    "ed/": "",
}


@pytest.mark.parametrize("wrapper", ["", "export/week 1/"])
@pytest.mark.parametrize("packing", ["folder", "zip", "zip in a folder"])
def test_a_class_gets_the_same_table_however_it_is_wrapped(mark, wrapper, packing):
    files = {wrapper + name: content for name, content in CLASS.items()}
    if packing == "folder":
        Path("in", wrapper, "ed").mkdir(parents=True)
        del files[f"{wrapper}ed/"]
    else:
        files = {"all.zip": zipped(files)}
    rows, notes = mark(files, place="in/all.zip" if packing == "zip" else "in")
    assert rows[1:] == [
        ["ada", *FULL],
        ["ben", *NONE],
        ["cy", *FULL],
        ["di", *FULL],
        ["ed", *EMPTY],
    ]
    assert notes.startswith("ed") and notes.count("\n") == 1


@pytest.mark.parametrize(
    ("first", "second"),
    [("ada.json", "ben.ipynb"), ("ada/answers.json", "ben/hw.ipynb"), ("ada.ipynb", "ben.ipynb")],
)
def test_a_class_of_two_is_not_taken_for_one_student(mark, first, second):
    files = {f"class/{x}": stored() if "json" in x else notebook(cells()) for x in (first, second)}
    assert mark(files)[0][1:] == [["ada", *FULL], ["ben", *FULL]]


def test_a_class_that_did_another_sheet_still_gets_a_row_each(mark):
    files = {f"class/{name}/answers.json": stored({"week2": "1"}) for name in "ab"}
    assert mark(files)[0][1:] == [["a", *EMPTY], ["b", *EMPTY]]


@pytest.mark.parametrize(
    ("file", "row"),
    [
        ("a/ben/answers.json", "a/ben"),
        ("a/answers (1).json", "a/answers (1)"),
        ("a/ben.zip", "a/ben"),
    ],
)
@pytest.mark.parametrize("ids", [("", ""), ("a1", ""), ("a1", "b2")])
def test_a_friends_later_answers_are_never_pooled_with_hers(mark, file, row, ids):
    later = stored(WRONG, ids[1]).replace("2030", "2031")
    later = zipped({"answers.json": later}) if file.endswith("zip") else later
    rows, notes = mark({"a/answers.json": stored(student=ids[0]), file: later})
    assert sorted(rows[1:]) == sorted([[ids[0] or "a", *FULL], [ids[1] or row, *NONE]])
    assert notes.startswith(f"{row}: a may hold several people's work") != bool(ids[1])


def test_files_of_one_name_are_not_pooled_either(mark):
    rows, _ = mark({"a.json": stored(), "a.txt": stored(WRONG)})
    assert rows[1:] == [["a.json", *FULL], ["a.txt", *NONE]]


def test_files_that_bear_one_id_are_pooled(mark):
    later = stored({"half": "1/2"}, " ab1").replace("2030", "2031")
    rows, notes = mark({"a/1.json": later, "a/2.json": stored(student="AB1", half="9")})
    assert (rows[1:], notes) == ([["ab1", *FULL]], "")


@pytest.mark.parametrize(("first", "second"), [("Ben", "ben"), ("Zo\u00eb", "Zoe\u0308")])
def test_a_name_is_one_row_in_any_case_or_spelling(mark, first, second):
    typed = notebook(cells(half="..."))
    files = {f"{first}.json": stored({"half": "1/2"}), f"{second}.ipynb": typed}
    (row,) = mark(files)[0][1:]
    assert row[0].lower() == first.lower() and row[1:] == FULL


def test_a_courses_solved_notebook_earns_nothing_even_if_she_has_deleted_her_own(mark):
    rows, notes = mark({"a/index.ipynb": notebook([]), "a/solutions/hw.ipynb": notebook(cells())})
    assert rows[1:] == [["a", *EMPTY]] and "solutions/hw.ipynb: It lies where a course" in notes


def test_every_file_that_is_not_marked_is_named(mark):
    files = {
        "a/answers.json": stored(one="9"),
        "a/hw.ipynb": notebook(cells(half="...", one="...", star="...")),
        "a/solutions/hw.ipynb": notebook(cells()),
        "a/earlier/hw.ipynb": notebook(cells()),
        "a/other.ipynb": notebook(["check.value(1, answer=2)"]),
        "a/essay.pdf": b"%PDF\xff",
        "a/essay.docx": zipped({"word/document.xml": ""}),
    }
    rows, notes = mark(files)
    assert rows[1:] == [["a", "1", "0", "1", "2"]]
    assert all(name[2:] in notes for name in list(files)[2:])


@pytest.mark.parametrize(
    ("limit", "most", "words"),
    [("MOST_FILES", 4, "4 files"), ("MOST_BYTES_UNPACKED", 10**6, "1 MB"), ("MOST_NESTED", 2, "2")],
)
def test_a_zip_past_a_limit_costs_only_its_row(mark, monkeypatch, limit, most, words):
    monkeypatch.setattr(pile, limit, most)
    large = zipped({"in.zip": zipped({"1.json": stored(), "2": "", "3": " " * 10**6})})
    rows, notes = mark({"all.zip": zipped({"a.zip": large, "b.json": stored()})})
    assert rows[1:] == [["a", *EMPTY], ["b", *FULL]]
    assert words in notes and "Unpack it" in notes


@pytest.mark.parametrize("body", ["...", "return abs(x)"])
def test_a_notebook_whose_answers_are_in_cards_gets_an_empty_row(mark, body):
    python = 'def f(x):\n    {}\ncheck.function(abs, inputs=[(1,)], answer=f, name="code")'
    files = {"a.ipynb": notebook([*cells(half="...", one="...", star="..."), python.format(body)])}
    rows, notes = mark(files, codes=[*cells(), python.format("return abs(x)")])
    assert rows[1] == ["a", *EMPTY, ""] and "a: Answers given in cards are in answers.json" in notes


def test_an_answer_to_another_question_is_reported_and_not_marked_wrong(mark):
    this, other = (check.value(g).question for g in ("{0|3}", "{1|3}"))
    here, there = {"text": "1", "question": this.digest}, {"text": "2", "question": other.digest}
    files = {
        "both.json": stored(one=[here, there]),
        "other.json": stored(one=there),
        "renamed.json": stored({"half": "1/2", "star": "fuzzy"}, old=here),
    }
    rows, notes = mark(files)
    assert [row[1:] for row in rows[1:]] == [FULL, ["1", "", "1", "2"], ["1", "", "1", "2"]]
    assert [note.partition(":")[0] for note in notes.splitlines()] == ["other, one", "renamed, one"]


def test_an_answer_to_an_unnamed_question_that_was_corrected_is_reported(mark):
    files = {"a.json": stored({check.value("{1|3}").question.key: "2", "star": "fuzzy"})}
    rows, notes = mark(files, codes=['check.value("{0|3}", answer=1)', cells()[2]])
    assert rows[1] == ["a", "", "1", "1"] and "2 answers another sheet's question" in notes


def test_a_sheet_that_draws_at_random_is_marked_only_if_it_is_seeded(mark):
    draw = 'check.value(Nim(n), answer=f"*{n}", name="n")'
    codes = ["import random", "random.seed(1)", "n = random.choice([2, 3])", draw]
    files = {"a.json": stored({"n": "*2"})}
    assert mark(files, codes=codes)[0][1] == ["a", "1", "1"]
    too_late = [codes[0], codes[2], codes[1], draw]
    assert "changes from run to run" in mark(files, codes=too_late, status=1)[1]


def test_a_stored_answer_stands_over_a_typed_one(mark):
    rows, notes = mark({"a/hw.ipynb": notebook(cells(one="2")), "a/answers.json": stored()})
    assert (rows[1], notes) == (["a", *FULL], "a, one: Of 2 and 1, 1 was marked.\n")


def test_no_code_of_a_students_is_run_and_python_is_left_for_the_instructor(mark):
    touch = "open('ran', 'w')"
    python = 'def f(x):\n    return {}\ncheck.function(abs, inputs=[(1,)], answer=f, name="code")'
    files = {
        "a.ipynb": notebook([touch, *cells(half=touch, one=repr(touch)), python.format(touch)]),
        "b.json": stored(code={"text": touch, "code": "f", "status": "right"}),
    }
    rows, notes = mark(files, codes=[*cells(), python.format("abs(x)")])
    assert rows[1:] == [["a", "0", "0", "1", "by hand", "1"], ["b", "1", "1", "1", "by hand", "3"]]
    assert notes.startswith("code: This Python exercise is left for you")
    assert not Path("ran").exists()


def test_exercises_with_no_name_are_told_apart(mark):
    def codes(*answers):
        return [f"h = Nim({n})\ncheck.value(h, answer={x!r})" for n, x in enumerate(answers, 1)]

    files = {
        "a.ipynb": notebook(reversed(codes("*", "0"))),
        "b.json": stored({check.value(Nim(2)).question.key: "*2"}),
        "c.ipynb": notebook(["check.value(h, answer='*')"]),
    }
    rows, notes = mark(files, codes=codes("*", "*2"))
    assert rows[0] == ["student", "exercise 1", "exercise 2", "total"]
    assert rows[1:] == [["a", "1", "0", "1"], ["b", "0", "1", "1"], ["c", "", "", ""]]
    assert "c, exercise 1: It has no name=" in notes


def test_fractions_in_a_tuple_are_literals(mark):
    code = 'check.number(stops, "{{3/2|1}}", answer={}, name="stops")'
    files = {"a.ipynb": notebook([code.format("(3/2, 1)")])}
    assert mark(files, codes=[code.format('"3/2, 1"')])[0][1] == ["a", "1", "1"]


def test_the_commonest_wrong_answers_come_with_their_traps(mark):
    tries = [["2"], ["3/2", "1.5", "1"], ["1.5"], ["what?"], ["1"]]
    files = {f"{n}.json": stored(one=said) for n, said in enumerate(tries)}
    (heading, first, second), _ = mark(files, "--mistakes")
    assert heading == ["exercise", "students", "answer", "trap", "message"]
    assert first[:3] == ["one", "2", "'3/2"] and "average" in first[3] and "average" in first[4]
    assert second[:3] == ["one", "1", "2"]


def test_names_and_answers_stay_text_in_a_spreadsheet(mark):
    names = ["+-1", "=1", " =2", "@a", "-a", "007", "1-2", "1e5", "mar12"]
    files = {f"{name}.json": stored(one="+-1") for name in [*names, 'Zoë, "Z"', "1234"]}
    assert {row[0] for row in mark(files)[0][1:]} == {f"'{x}" for x in names} | {'Zoë, "Z"', "1234"}
    assert mark(files, "--mistakes")[0][1][:3] == ["one", "11", "'+-1"]


def test_the_whole_sheet_is_run_as_a_notebook_would(mark):
    set_up = ["heaps = []", "heaps.append(2)", ":tags: [raises-exception]\n1 / 0", "display(g)"]
    codes = [*set_up, 'check.value(Nim(*heaps), answer="*2", name="nim")']
    assert mark({"a.json": stored({"nim": "*2"})}, codes=codes)[0][1] == ["a", "1", "1"]


def test_the_instructors_own_slips_are_named(mark):
    assert "no folder in" in mark({}, status=1)[1]
    assert "line 6: NameError" in mark({}, codes=["nim(2).value", *cells()], status=1)[1]
    assert "has no exercise" in mark({}, codes=["g"], status=1)[1]
    assert "The lessons are part-1, " in mark({}, sheet="part-99", status=1)[1]


def test_a_lesson_is_marked_by_its_name_with_no_extra_as_by_its_source(mark, monkeypatch):
    (source,) = NOTEBOOKS.glob("source/part_2_*/lesson.md")
    Path("in").mkdir()
    shutil.copy(NOTEBOOKS / "solutions/part-2-fractions.ipynb", "in/a.ipynb")
    (heading, row), notes = mark({}, sheet=str(source))
    assert len(row) > 5 and set(row[1:-1]) == {"1"} and not notes
    monkeypatch.setitem(sys.modules, "jupytext.myst", None)
    assert mark({}, sheet="part-2")[0] == [heading, row]
