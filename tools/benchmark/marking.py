"""Marking a class with 12 answers each, by the command itself."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from cgtcourse.sheet import sheet_called
from cgtlib.widgets.work import Entry, Work

STUDENTS = 300
# Each call up to its answer, and the right answer.
QUESTIONS = [
    ('value(Hackenbush.stalk("BRB")', "3/4"),
    ('value(Hackenbush.stalk("BBRB") + Hackenbush.stalk("RB")', "5/4"),
    ('value("{0|3}"', "1"),
    ("value(Nim(3, 4, 5)", "*2"),
    ("value(Domineering.empty(2, 3)", "{2|-1/2}"),
    ("value(Domineering.empty(3, 4)", "-3/2"),
    ('canonical("{0,*|0}"', "^*"),
    ('number(temperature, "{3|-1}"', "2"),
    ('number("birthday", "11/4"', "5"),
    ('outcome("^*"', "fuzzy"),
    ('relation("^", "*"', "||"),
    ("winning_move(Nim(3, 4, 5), LEFT", "take 2 from the heap of 3"),
]
WORDS = {
    "outcome": ["positive", "negative", "zero"],
    "relation": ["<", ">", "="],
    "winning_move": ["none", *(f"take {n} from the heap of 5" for n in range(1, 6))],
}
# Twelve questions that differ from student to student.
DRAWING = """from cgtlib import *
pick = check.student()
stalk = lambda: Hackenbush.stalk("".join(pick.choices("BR", k=7)))
heaps = lambda: Nim(*pick.sample(range(1, 16), 3))
switch = lambda: game(f"{{{pick.randint(1, 40)}|-{pick.randint(1, 40)}/2}}")
gap = lambda: game(f"{{{pick.randint(-60, 0)}/16|{pick.randint(1, 60)}/16}}") + pick.randint(0, 9)
toads = lambda: ToadsAndFrogs("".join(pick.sample("TTFF..", 6)))"""
OWN = [
    *("value(stalk()", "value(stalk() + stalk()", "value(gap()", "value(heaps()", "value(toads()"),
    *("value(Domineering.empty(pick.randint(2, 3), pick.randint(2, 4))", "canonical(toads()"),
    *("number(temperature, switch()", 'number("birthday", gap()', "outcome(stalk() + heaps()"),
    *("relation(switch(), gap()", "winning_move(heaps(), LEFT"),
]


def _cell(n: int, answer: str) -> str:
    return f'check.{QUESTIONS[n][0]}, answer="{answer}", name="q{n}")'


def _answer(n: int, pick: random.Random, share_right: float) -> str:
    question, right = QUESTIONS[n]
    a, b = pick.randint(-20, 20), pick.randint(-20, 20)
    values = [f"{a}/{2 ** pick.randint(0, 5)}", f"{{{a}|{b}}}", f"{a}*{abs(b)}", f"{a}^"]
    wrong = pick.choice(WORDS.get(question.partition("(")[0], values))
    return right if pick.random() < share_right else wrong


def _hand_in(folder: Path, share_right: float) -> None:
    """Half give a file of answers, and half a notebook that has 300 kB of saved pictures."""
    pick, picture = random.Random(0), [{"data": {"image/png": "A" * 25_000}}]
    for student in range(STUDENTS):
        said = [_answer(n, pick, share_right) for n in range(len(QUESTIONS))]
        tries = {f"q{n}": [{"text": text, "at": "2030-01-01"}] for n, text in enumerate(said)}
        cells = [
            {"cell_type": "code", "source": _cell(n, text), "outputs": picture}
            for n, text in enumerate(said)
        ]
        content = {"cells": cells} if student % 2 else {"format": 1, "answers": tries}
        ending = "ipynb" if student % 2 else "json"
        (folder / f"student-{student}.{ending}").write_text(json.dumps(content))


def _hand_in_own(sheet: Path, pile: Path, students: int) -> None:
    """Zip a file for each ID, with two answers in three right."""
    asked_of, pick = sheet_called(str(sheet)).asked_of, random.Random(0)
    assert asked_of
    with ZipFile(pile, "w") as archive:
        for student in range(students):
            work = Work(student=f"s{student}")
            for n, asked in enumerate(asked_of(work.student)):
                right = asked.question.right_answer() or ""
                text = right if pick.random() < 2 / 3 else _answer(n, pick, 0)
                work.answers[asked.title] = [Entry(None, text, question=asked.question.digest)]
            archive.writestr(f"Student_{student}_file_/sheet.json", work.as_json())


def _timed(title: str, *arguments: str | Path) -> str:
    start, before = time.perf_counter(), sum(os.times()[2:4])
    command = [sys.executable, "-m", "cgtcourse", "marks", *arguments]
    subprocess.run(command, check=True, capture_output=True)
    return f"| {title} | {time.perf_counter() - start:.1f} | {sum(os.times()[2:4]) - before:.1f} |"


def _write(sheet: Path, *cells: str) -> None:
    sheet.write_text("".join(f"```{{code-cell}}\n{cell}\n```\n" for cell in cells))


def table() -> Iterator[str]:
    """Yield the lines of a Markdown table."""
    yield f"| {len(QUESTIONS)} answers each | Seconds | CPU |"
    yield "| --- | ---: | ---: |"
    with tempfile.TemporaryDirectory() as scratch:
        sheet, folder = Path(scratch, "sheet.md"), Path(scratch, "handed-in")
        _write(sheet, "from cgtlib import *", *(_cell(n, q[1]) for n, q in enumerate(QUESTIONS)))
        folder.mkdir()
        _hand_in(folder, 2 / 3)
        yield _timed(f"{STUDENTS} students, two thirds right (target 30)", sheet, folder)
        _hand_in(folder, 0)
        yield _timed(f"{STUDENTS} who guess, with `--mistakes`", sheet, folder, "--mistakes")
        _write(sheet, DRAWING, *(f'check.{x}, answer=0, name="q{n}")' for n, x in enumerate(OWN)))
        _hand_in_own(sheet, pile := Path(scratch, "class.zip"), STUDENTS)
        yield _timed(f"{STUDENTS} with their own numbers, in a zip (target 60)", sheet, pile)
        yield _timed("The same, with `--feedback`", sheet, pile, "--feedback", Path(scratch, "out"))
        _hand_in_own(sheet, pile, 10 * STUDENTS)
        yield _timed(f"{10 * STUDENTS:,} with their own numbers", sheet, pile)
