"""An instructor's sheet: its exercises, and the questions that they ask."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cgtlib.check.notebook_reading import Cell, Exercise, code_cells, exercises, questions
from cgtlib.check.question import Question
from cgtlib.check.syllabus import lessons
from cgtlib.core import CgtError
from cgtlib.course.blanking import syntax_tree
from cgtlib.course.source import BuildError, cells_of, only_sets_up
from cgtlib.files import shipped_folder


class Asked(NamedTuple):
    """An exercise: the heading of its column, how it is written, and what it asks."""

    title: str
    written: Exercise
    question: Question


def exercises_in(source: Path, cells: list[dict[str, Any]]) -> Iterator[tuple[int, Exercise]]:
    """Yield each exercise with its cell's line, and refuse one that could not be marked."""
    taken = {"student": "a column of the marks", "total": "a column of the marks"}
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        found, line = list(exercises([Cell(cell["source"])])), cell["line"]
        if not found:
            continue
        match syntax_tree(cell["source"]).body[-1], found:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("check")))), [only]:
                if only.name in taken:
                    wrong = f'name="{only.name}" is taken by {taken[only.name]}.'
                    raise BuildError(source, line, wrong)
                taken |= {only.name: f"the exercise at line {line}"} if only.name else {}
                yield line, only
            case _:
                raise BuildError(
                    source, line, "give each exercise a cell, and end the cell with it."
                )


def asked_in(sheet: str) -> list[Asked]:
    """Run a source's cells, or an installed lesson's, and return the exercises in order."""
    source = Path(sheet)
    cells: list[dict[str, Any]]
    if installed := not source.is_file():
        source = _lesson(sheet)
        cells = [
            {"cell_type": "code", "source": cell.source, "line": n, "metadata": {}}
            for n, cell in enumerate(code_cells(source.read_bytes()))
        ]
    else:
        cells = [cell for cell in cells_of(source) if cell["cell_type"] == "code"]
    found = dict(exercises_in(source, cells))
    if not found:
        raise CgtError(f"{source.name} has no exercise, so there is nothing to mark.")
    asked: list[Asked] = []
    names: dict[str, Any] = {"display": print}
    for cell in cells:
        code, line = cell["source"], cell["line"]
        try:
            made = questions([Cell(code)], installed or only_sets_up(code), names)
        except Exception as error:
            if "raises-exception" in cell["metadata"].get("tags", []):
                continue
            raise BuildError(source, line, f"{type(error).__name__}: {error}") from None
        if line in found and made:
            question = [*made.values()][-1]
            asked.append(
                Asked(question.name or f"exercise {len(asked) + 1}", found[line], question)
            )
    return asked


def _lesson(wanted: str) -> Path:
    """Find an installed lesson from "part-3", "part-3-positions" or "part-3-positions.md"."""
    name = re.sub(r"\.(md|ipynb)$", "", wanted)
    for lesson in lessons():
        if name in (f"part-{lesson.number}", lesson.notebook):
            return shipped_folder() / f"{lesson.notebook}.ipynb"
    known = ", ".join(f"part-{lesson.number}" for lesson in lessons())
    raise CgtError(f"There is no file {wanted}, and no such lesson. The lessons are {known}.")
