"""An instructor's sheet: its exercises, and the questions that they ask."""

import ast
import os
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cgtcourse.blanking import answers
from cgtcourse.blocks import attach
from cgtcourse.source import BuildError, cells_of, exercise_cells, only_sets_up
from cgtlib.check.notebook_reading import Cell, Exercise, code_cells, exercises, parsed, questions
from cgtlib.check.question import Code, Question
from cgtlib.check.syllabus import lessons
from cgtlib.core import CgtError
from cgtlib.files import shipped_folder

# Runs of a sheet that draws at random. An unseeded coin falls alike in all once in half a million.
RUNS = 20


class Asked(NamedTuple):
    """An exercise: the heading of its column, how it is written, and what it asks."""

    title: str
    line: int
    written: Exercise
    question: Question

    @property
    def by_hand(self) -> bool:
        return isinstance(self.question.entry, Code)


class Sheet(NamedTuple):
    """The name of the notebook that was handed out, and its exercises in order."""

    name: str
    asked: list[Asked]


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
        asked = asked_in(source, cells_of(source))
    else:
        source = _lesson(name)
        cells = [
            {"cell_type": "code", "source": cell.source, "line": n, "metadata": {}}
            for n, cell in enumerate(code_cells(source.read_bytes()))
        ]
        asked = _run(source, cells, quick=True)
    if not asked:
        raise CgtError(f"{source.name} has no exercise, so there is nothing to mark.")
    return Sheet(source.stem, asked)


def asked_in(source: Path, cells: list[dict[str, Any]]) -> list[Asked]:
    """Run a source's cells, and refuse a sheet whose questions could not be told or set again."""
    cells = [cell for cell in cells if cell["cell_type"] == "code"]
    asked, lines = _run(source, cells), dict[str, int]()
    for each in asked:
        if (first := lines.setdefault(each.question.key, each.line)) != each.line:
            wrong = f"this exercise would share its answers with the one at line {first}."
            raise BuildError(source, each.line, f"{wrong} Give each its own name=.")
    for _ in range(RUNS - 1 if any("random" in cell["source"] for cell in cells) else 0):
        random.seed()  # A seed that comes too late must not serve the next run.
        for each, again in zip(asked, _run(source, cells), strict=False):
            if each.question.digest != again.question.digest:
                wrong = "this question changes from run to run, so it could not be marked."
                advice = "Seed what is random, as with random.seed(1)."
                raise BuildError(source, each.line, f"{wrong} {advice}")
    return asked


def _run(source: Path, cells: list[dict[str, Any]], quick: bool = False) -> list[Asked]:
    os.environ.setdefault("CGTLIB_PROGRESS", "0")
    os.environ.setdefault("MPLBACKEND", "agg")  # A sheet's own plot must open no window.
    found, asked = dict(exercises_in(source, cells)), list[Asked]()
    names: dict[str, Any] = {"display": print}
    for cell in cells if found else []:
        code, line = cell["source"], cell["line"]
        try:
            made = questions([Cell(code)], quick or only_sets_up(code), names)
        except Exception as error:
            if "raises-exception" in cell["metadata"].get("tags", []):
                continue
            raise CellFailed(source, line, f"{type(error).__name__}: {error}") from None
        if line in found and made:
            question = [*made.values()][-1]
            if not quick:
                attach(source, cell["blocks"], question)
            title = question.name or f"exercise {len(asked) + 1}"
            asked.append(Asked(title, line, found[line], question))
    return asked


def _lesson(wanted: str) -> Path:
    """Find an installed lesson from "part-3", "part-3-positions" or "part-3-positions.md"."""
    name = re.sub(r"\.(md|ipynb)$", "", wanted)
    for lesson in lessons():
        if name in (f"part-{lesson.number}", lesson.notebook):
            return shipped_folder() / f"{lesson.notebook}.ipynb"
    known = ", ".join(f"part-{lesson.number}" for lesson in lessons())
    raise CgtError(f"There is no file {wanted}, and no such lesson. The lessons are {known}.")
