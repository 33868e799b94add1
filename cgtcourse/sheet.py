"""An instructor's sheet: its exercises, and the questions that they ask."""

import ast
import os
import random
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cgtcourse.blanking import answers
from cgtcourse.blocks import attach
from cgtcourse.source import BuildError, cells_of, exercise_cells, only_sets_up
from cgtlib.check.notebook_reading import Cell, Exercise, exercises, parsed, questions
from cgtlib.check.question import Code, Question
from cgtlib.check.sitting import standing_in
from cgtlib.check.syllabus import Lesson, lessons
from cgtlib.core import CgtError
from cgtlib.core.players import renamed
from cgtlib.files import shipped_folder
from cgtlib.ipynb import read_notebook

# Runs of a sheet that draws at random. An unseeded coin falls alike in all once in half a million.
RUNS = 20
DRAWS = re.compile(r"random|secrets|uuid|student\(", re.IGNORECASE)
WORDING = re.compile(r"^\*\*Exercise\b.*(?:\n.+)*", re.MULTILINE)


class Asked(NamedTuple):
    """An exercise: the heading of its column, its code, what it asks, and its paragraph."""

    title: str
    line: int
    written: Exercise
    question: Question
    wording: str

    @property
    def by_hand(self) -> bool:
        return isinstance(self.question.entry, Code)


class Sheet(NamedTuple):
    """The name of the notebook that was handed out, and its exercises in order.

    If it calls `check.student()`, those are a stand-in's, and `asked_of` sets them for an ID.
    """

    name: str
    asked: list[Asked]
    asked_of: Callable[[str], list[Asked]] | None


class CellFailed(BuildError):
    """A cell that failed when run as plain Python."""


def exercises_in(source: Path, cells: list[dict[str, Any]]) -> Iterator[tuple[int, Exercise]]:
    """Yield each exercise with its cell's line, and refuse one that could not be marked."""
    taken = {"student": "a column of the marks", "total": "a column of the marks"}
    for cell in exercise_cells(cells):
        code, line = cell["source"], cell["line"]
        only, *others = exercises([Cell(code)])
        if others or ast.unparse(parsed(code).body[-1]) != ast.unparse(answers(code)[0].call):
            raise BuildError(source, line, "give each exercise a cell, and end the cell with it.")
        if only.name in taken:
            raise BuildError(source, line, f'name="{only.name}" is taken by {taken[only.name]}.')
        taken |= {only.name: f"the exercise at line {line}"} if only.name else {}
        yield line, only


def sheet_called(name: str) -> Sheet:
    """Run a source, or else the installed lesson of this name."""
    if (source := Path(name)).is_file():
        sheet = sheet_in(source, [x | {"source": renamed(x["source"])} for x in cells_of(source)])
    else:
        source = shipped_folder() / f"{lesson_called(name).notebook}.ipynb"
        cells = [
            cell | {"source": renamed(cell["source"]), "line": n}
            for n, cell in enumerate(read_notebook(source.read_bytes())["cells"])
        ]
        sheet = Sheet(source.stem, _Running(source, cells, lambda _: True).asked(), None)
    if not sheet.asked:
        raise CgtError(f"{source.name} has no exercise, so there is nothing to mark.")
    return sheet


def asked_in(source: Path, cells: list[dict[str, Any]]) -> list[Asked]:
    return sheet_in(source, cells).asked


def sheet_in(source: Path, cells: list[dict[str, Any]]) -> Sheet:
    """Run a source's cells, and refuse a sheet whose questions could not be told or set again."""
    codes = [cell for cell in cells if cell["cell_type"] == "code"]
    draws = any(DRAWS.search(cell["source"]) for cell in codes)
    running = _Running(source, cells, _draws_nothing if draws else only_sets_up)
    asked, lines = running.asked(), dict[str, int]()
    blocks = {cell["line"]: cell["blocks"] for cell in codes}
    for each in asked:
        attach(source, blocks[each.line], each.question)
        if (first := lines.setdefault(each.question.key, each.line)) != each.line:
            wrong = f"this exercise would share its answers with the one at line {first}."
            raise BuildError(source, each.line, f"{wrong} Give each its own name=.")
    for n in range(1, RUNS if draws else 0):
        for each in _changed(asked, running.asked()):
            wrong = "this question changes from run to run, so it could not be marked."
            advice = "Draw from check.student(), or seed what is random, as with random.seed(1)."
            raise BuildError(source, each.line, f"{wrong} {advice}")
        for each in _changed(asked, running.asked(f"stand-in {n}") if running.is_own else []):
            for block in blocks[each.line]:
                wrong = "each student has her own numbers here, so the words must be computed."
                raise BuildError(source, block.line, f"{wrong} Remove this block.")

    def asked_of(student: str) -> list[Asked]:
        shared = {(each.line, each.question.digest): each for each in asked}
        return [shared.get((x.line, x.question.digest), x) for x in running.asked(student)]

    return Sheet(source.stem, asked, asked_of if running.is_own else None)


def _changed(asked: list[Asked], again: list[Asked]) -> list[Asked]:
    pairs = zip(asked, again, strict=False)
    return [each for each, other in pairs if each.question.digest != other.question.digest]


@cache
def _draws_nothing(code: str) -> bool:
    """Say whether a cell ends in a mere show, unlike `play(Nim(pick.randint(1, 9)))`."""
    calls = (x for last in parsed(code).body[-1:] for x in ast.walk(last) if type(x) is ast.Call)
    return only_sets_up(code) and len(list(calls)) < 2


class _Running:
    """Runs a sheet's code cells, but for the last line of those where that is only `for_show`."""

    def __init__(
        self, source: Path, cells: list[dict[str, Any]], for_show: Callable[[str], bool]
    ) -> None:
        os.environ.setdefault("CGTLIB_PROGRESS", "0")
        os.environ.setdefault("MPLBACKEND", "agg")  # A sheet's own plot must open no window.
        self.source, self.found = source, dict(exercises_in(source, cells))
        self.cells, self.for_show = cells if self.found else [], for_show
        self.is_own = False  # Whether a run has asked for a student's own numbers.

    def asked(self, student: str = "") -> list[Asked]:
        random.seed()  # A seed that comes too late must not serve the next run.
        asked, names, wording = list[Asked](), {"display": print}, ""
        with standing_in(self.source.stem, student) as sitting:
            for cell in self.cells:
                code, line = cell["source"], cell["line"]
                if cell["cell_type"] != "code":
                    wording = [wording, *WORDING.findall(code)][-1]
                    continue
                try:
                    made = questions([Cell(code)], self.for_show(code), names)
                except Exception as error:
                    if "raises-exception" in cell["metadata"].get("tags", []):
                        continue
                    wrong = f"{type(error).__name__}: {error}"
                    if student:
                        raise BuildError(self.source, line, f"for {student}, {wrong}") from None
                    raise CellFailed(self.source, line, wrong) from None
                if line in self.found and made:
                    question = [*made.values()][-1]
                    title = question.name or f"exercise {len(asked) + 1}"
                    asked.append(Asked(title, line, self.found[line], question, wording))
                    wording = ""
            self.is_own |= sitting.drawn_for is not None
        return asked


def lesson_called(wanted: str) -> Lesson:
    """Find an installed lesson from "part-3", "part-3-positions" or "part-3-positions.md"."""
    name = re.sub(r"\.(md|ipynb)$", "", wanted)
    for lesson in lessons():
        if name in (f"part-{lesson.number}", lesson.notebook):
            return lesson
    known = ", ".join(f"part-{lesson.number}" for lesson in lessons())
    raise CgtError(f"There is no file {wanted}, and no such lesson. The lessons are {known}.")
