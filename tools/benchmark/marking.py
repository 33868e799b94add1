"""Marking a class: 300 students with 12 answers each, by the command itself."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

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


def table() -> Iterator[str]:
    """Yield the lines of a Markdown table."""
    yield f"| {STUDENTS} students, {len(QUESTIONS)} answers each | Seconds (target 30) | CPU |"
    yield "| --- | ---: | ---: |"
    with tempfile.TemporaryDirectory() as scratch:
        sheet, folder = Path(scratch, "sheet.md"), Path(scratch, "handed-in")
        cells = ["from cgtlib import *", *(_cell(n, q[1]) for n, q in enumerate(QUESTIONS))]
        sheet.write_text("".join(f"```{{code-cell}}\n{cell}\n```\n" for cell in cells))
        folder.mkdir()
        for title, share_right, options in [
            ("Two thirds right", 2 / 3, []),
            ("All guessed at random, with `--mistakes`", 0, ["--mistakes"]),
        ]:
            _hand_in(folder, share_right)
            command = [sys.executable, "-m", "cgtcourse", "marks", str(sheet), str(folder)]
            start, before = time.perf_counter(), sum(os.times()[2:4])
            subprocess.run(command + options, check=True, capture_output=True)
            used = sum(os.times()[2:4]) - before
            yield f"| {title} | {time.perf_counter() - start:.1f} | {used:.1f} |"
