"""Carrying a learner's answers, drawings and functions from old lessons into new ones."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cgtlib import older
from cgtlib.check.notebook_reading import Cell, Exercise, check_calls, code_cells, exercises, parsed
from cgtlib.check.remembering import take_in
from cgtlib.core import CgtError
from cgtlib.widgets.answer_file import AnswerFile, Work

Files = dict[str, bytes]  # By their paths in the course's folder.


def carried(folder: Path, old: Files, edited: Files, new: Files) -> Files:
    """Store what the `old` lessons show, and return the `new` files with her functions in them.

    Of two functions for one exercise, the later in `edited` stands. Nothing of hers is run.
    """
    kept, lessons = AnswerFile(folder), dict(_lessons(new))
    if edited:
        take_in(kept)
    for name, cells in _lessons(old):
        _carry_drawings(kept, cells, lessons.get(older.lesson_of(name), []))
    functions = {
        each.name: each
        for _, cells in _lessons(edited)
        for each in exercises(cells)
        if each.name and each.call.startswith("check.function") and _is_attempted(each)
    }
    return new | {name: _with(functions, new[name], cells) for name, cells in lessons.items()}


def _lessons(files: Files) -> Iterator[tuple[str, list[Cell]]]:
    """Yield the notebooks that she works in. Solutions and decks lie in folders of their own."""
    for name, content in files.items():
        if name.endswith(".ipynb") and "/" not in name:
            with suppress(CgtError):  # A damaged one is only set aside.
                yield name, code_cells(content)


def _carry_drawings(kept: AnswerFile, old: list[Cell], new: list[Cell]) -> None:
    """Give the lesson's first free pad the drawings of cells that have gone, since ids key them."""
    if pad := next((cell for cell in new if re.search(r"\bpad\(", cell.source)), None):
        gone = {f"cell-{cell.id}" for cell in old} - {f"cell-{cell.id}" for cell in new}
        for key, drawings in kept.read().drawings.items():
            cell, _, purpose = key.rpartition("-")
            if cell in gone:
                kept.merge(Work(drawings={f"cell-{pad.id}-{purpose}": drawings}))


def _with(functions: dict[str, Exercise], notebook: bytes, cells: list[Cell]) -> bytes:
    """Put her functions in place of a notebook's blank ones, and write it as Jupyter would."""
    filled = {
        blank.cell.source: _filled(blank, functions[blank.name])
        for blank in exercises(cells)
        if blank.name in functions
    }
    if not filled:
        return notebook
    whole = json.loads(notebook)
    for cell in whole["cells"]:
        if source := filled.get("".join(cell["source"])):
            cell.update(source=source.splitlines(keepends=True), outputs=[], execution_count=None)
    return f"{json.dumps(whole, indent=1, sort_keys=True, ensure_ascii=False)}\n".encode()


def _filled(blank: Exercise, hers: Exercise) -> str:
    """Return the new cell, with her code for its blank function. What else it has stands."""
    statements = _statements(blank.cell)
    given = {_label(statement) for statement, _ in statements} - {blank.answer}
    own = [
        text
        for statement, text in _statements(hers.cell)
        if _label(statement) not in given and not any(check_calls(statement))
    ]
    own += [f"\n{blank.answer} = {hers.answer}"] * (hers.answer != blank.answer)
    parts = ["\n".join(own) if _label(x) == blank.answer else text for x, text in statements]
    return "\n".join(parts)


def _is_attempted(exercise: Exercise) -> bool:
    """Say whether the answer is in its own cell, and is more than a docstring and dots."""
    for statement, _ in reversed(_statements(exercise.cell)):
        match statement:
            case ast.FunctionDef(name, body=body) if name == exercise.answer:
                return not all(
                    isinstance(x, ast.Expr) and isinstance(x.value, ast.Constant) for x in body
                )
            case ast.Assign([ast.Name(name)]) if name == exercise.answer:
                return True
    return exercise.answer.startswith("lambda")


def _statements(cell: Cell) -> list[tuple[ast.stmt, str]]:
    """Return each statement with its text, which takes in the comments and blank lines above it."""
    lines, body = cell.source.split("\n"), parsed(cell.source).body
    ends = [0, *(statement.end_lineno for statement in body)]
    return [(x, "\n".join(lines[a:b])) for x, a, b in zip(body, ends, ends[1:], strict=False)]


def _label(statement: ast.stmt) -> str:
    return statement.name if isinstance(statement, ast.FunctionDef) else ast.dump(statement)
