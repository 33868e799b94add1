"""The answers that count besides those given in a card: `answer=` as it is run, or as saved."""

import ast
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from cgtlib.check.notebook_reading import Cell, code_cells, exercises, literal
from cgtlib.check.question import Code
from cgtlib.check.verdict import Verdict
from cgtlib.core import CgtError
from cgtlib.widgets import answer_file
from cgtlib.widgets.answer_file import AnswerFile, Entry, Work


def learners_file() -> AnswerFile:
    """Return the running notebook's answers. Call it while the cell runs."""
    kept = answer_file.current()
    if kept.folder:
        _take_in_once(kept.folder)
    return kept


def remember(verdict: Verdict, answer: object) -> str:
    """Store an `answer=` whose verdict a cell is showing. Return why that failed, or ""."""
    cell, question = answer_file.running_cell(), verdict.question
    if not cell or not question or verdict.status == "unattempted":
        return ""
    written = [each.answer for each in exercises([Cell(cell.source)]) if each.name == question.key]
    written = written or [each.answer for each in exercises([Cell(cell.source)])]
    code = next((each for each in written if literal(each) is ...), "")
    text, status = cell.source, str(verdict.status)
    if not isinstance(question.entry, Code):
        text = str(getattr(answer, "position", answer))  # A pad stands for its picture.
        for spelling in dict.fromkeys([text, repr(getattr(answer, "position", answer))]):
            if isinstance(answer, str) or question.mark(spelling).status == verdict.status:
                text, status = spelling, ""
                break
    try:
        learners_file().save_answer(
            question.key, text, code, status, question.digest, bool(verdict)
        )
    except CgtError as failure:
        return str(failure)
    return ""


def typed_into(cells: Iterable[Cell]) -> Work:
    """Return the named answers in a notebook's cells, without running any of them.

    Nobody knows when they were typed, so they never displace an answer whose time is known.
    """
    work = Work()
    for name, call, answer, cell in exercises(cells):
        marked = cell.status if cell.status in ("right", "wrong") else ""
        if not name or answer in ("...", "''", "'...'"):
            continue
        if (said := literal(answer)) is not ...:
            work.answers[name] = [Entry(None, str(said))]
        elif _reads_as_text(answer) and not call.startswith("check.function"):
            work.answers[name] = [Entry(None, answer, answer)]
        elif marked:
            text = cell.source if call.startswith("check.function") else answer
            work.answers[name] = [Entry(None, text, answer, marked)]
    return work


def _reads_as_text(code: str) -> bool:
    """Return whether this is like LEFT or Nim(1, 2), which a card would understand if typed."""
    tree = ast.parse(code, mode="eval").body
    names = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return isinstance(tree, ast.Name | ast.Call) and len(names) == 1 and code[0].isupper()


def load(kept: AnswerFile, name: str, content: bytes) -> str:
    """Merge a file of answers, or a lesson that has answers typed into it, and say so."""
    work = Work.from_json(content)
    if work.damaged:
        with suppress(CgtError):
            work = typed_into(code_cells(content))
    if not (work.answers or work.drawings):
        advice = "Choose the answers.json that you downloaded. Nothing has changed."
        raise CgtError(f"No answers could be found in {name}. {advice}")
    kept.merge(work)
    number = f"{len(work.answers)} exercise{'s' * (len(work.answers) != 1)}"
    partly = f"{name} is damaged, and only part of it could be read. " * work.damaged
    both = any(len(kept.drawings(key)) > 1 for key in work.drawings)
    rule = "Where there were two, the later stands."
    rule += " A pad that now has two drawings has a button for the other." * both
    return f"{partly}Loaded your answers to {number}. {rule}"


def take_in(kept: AnswerFile) -> None:
    """Store the answers that were typed into the folder's lessons, and are not stored yet."""
    known, news = kept.read(), Work()
    files = [x for x in kept.folder.glob("part-*.ipynb") if x.is_file()] if kept.folder else []
    for file in sorted(files, key=lambda file: file.stat().st_mtime):
        with suppress(CgtError, OSError):
            for name, (entry,) in typed_into(code_cells(file.read_bytes())).answers.items():
                if not any(old.at or old.text == entry.text for old in known.answers.get(name, [])):
                    news.merge(Work({name: [entry]}))
    if news.answers or known.damaged:
        kept.merge(news)


@cache
def _take_in_once(folder: Path) -> None:
    with suppress(CgtError):  # The card will say so when there is an answer to store.
        take_in(AnswerFile(folder))
