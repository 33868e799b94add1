"""Record how each exercise marks many answers: `python -m tools.record [NAME ...]`.

The record is tests/record.txt, and a test holds the course to it. Read every line that changes.
It has each question's truth, and each answer's status and diagnosis, but none of the words.
"""

import ast
import sys
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from cgtcourse.blocks import attach
from cgtcourse.source import cells_of, exercise_cells
from cgtlib import Domineering, Hackenbush, Position, ToadsAndFrogs, game
from cgtlib.check import Verdict
from cgtlib.check.practising import topics
from cgtlib.check.question import Buttons, Code, MoveOn, PositionOf, Question
from cgtlib.check.syllabus import Lesson, lessons
from cgtlib.check.wording import shown
from tools.sources import NOTEBOOKS, cells_in_course, matches, source_of

RECORD = NOTEBOOKS.parent / "tests" / "record.txt"
NUMBERS = ["-6", "-2", "-1", "-1/2", "-1/8", "0", "1/64", "1/4", "1/2", "1", "3/2", "2", "3", "15"]
VALUES = ["*", "*2", "*3", "*400", "^", "^*", "1*", "{|}", "{1|0}", "{*|0}", "{2|1}", "{0,1|*}"]
DRAWN: dict[type[Position] | None, list[str]] = {
    Hackenbush: ["B", "R", "BR", "RBB", "BRB", "RRBRRBRB", "BB + RR", "G", "GB", "GB + GBB"],
    Domineering: ["..", ".|.", "..|..", "..|.#", "...|#.#", "...."],
    ToadsAndFrogs: ["T.", ".F", "T.F", "T.TFF", "TT.FF", "F.FTT"],
}


def expressions(source: Path, names: dict[str, Any]) -> Iterator[str]:
    """Run a source's statements in `names`, and yield each bare expression, not yet evaluated."""
    for cell in cells_of(source):
        tags = cell["metadata"].get("tags", [])
        if cell["cell_type"] == "code" and "raises-exception" not in tags:
            for step in ast.parse(cell["source"]).body:
                if isinstance(step, ast.Expr):
                    yield ast.unparse(step)
                else:
                    exec(ast.unparse(step), names)


@cache
def exercises(lesson: Lesson) -> list[Verdict]:
    """Return the verdict on each answer in a lesson's source. Its question has its blocks."""
    source, names = source_of(lesson.notebook), dict[str, Any]()
    verdicts = [eval(code, names) for code in expressions(source, names) if "answer=" in code]
    for cell, verdict in zip(exercise_cells(cells_in_course(source)), verdicts, strict=True):
        attach(source, cell["blocks"], verdict.question)
    return verdicts


def questions(lesson: Lesson) -> Iterator[Question]:
    """Yield a lesson's exercises, and then four of its practice questions at each level."""
    yield from (verdict.question for verdict in exercises(lesson) if verdict.question)
    if lesson.topic:
        for level in 1, 2, 3:
            pick = Random(level)
            for _ in range(4):
                question = topics()[lesson.topic](pick, level)
                question.lesson = lesson.number  # As in practice, so that it uses no later idea.
                yield question


def guesses(question: Any) -> list[Any]:
    """Return answers of the kind that the question takes. Most are wrong."""
    entry, truth = question.entry, question.truth
    if isinstance(entry, Buttons):
        several = ["none", ", ".join(entry.texts), ", ".join(entry.texts[:2])]
        return [*entry.texts, *several * entry.several]
    if isinstance(entry, MoveOn):
        return ["none", *map(question.text_of, question.legal[:: len(question.legal) // 12 + 1])]
    if isinstance(entry, PositionOf):
        return DRAWN.get(entry.game, NUMBERS + VALUES)
    if isinstance(entry, Code):
        results = [True, False, 0, 1, 7, Fraction(1, 2), (0, 0), (1, -1), game("*"), game(0)]
        return [lambda *_, result=result: result for result in results]
    if getattr(entry, "several", False):
        truth = list(truth)
        slips = [[*truth[:i], x + d, *truth[i + 1 :]] for i, x in enumerate(truth) for d in (-1, 1)]
        return [truth[::-1], *slips]
    if not hasattr(entry, "notation"):  # It is answered over several turns, on a board.
        return []
    close = [truth + 1, truth - 1, truth + Fraction(1, 2), 2 * truth, -truth]
    near = [str(x.value if isinstance(x, Position) else x) for x in close]
    return [*near, *NUMBERS, *VALUES * entry.notation]


def _tried(question: Question) -> list[Any]:
    tried = guesses(question)
    return tried + [answer for answer in question.written.mistakes if answer not in tried]


def section(lesson: Lesson) -> str:
    """Return a lesson's part of the record."""
    lines = [f"# {lesson.notebook}"]
    for question in questions(lesson):
        lines.append(f"{question.key} ({question.digest}): {question.right_answer()}")
        alike: dict[str, list[str]] = {}
        for answer in _tried(question):
            verdict = question.mark(answer)
            said = f"returns {shown(answer())}" if callable(answer) else str(answer)
            alike.setdefault(f"{verdict.status} [{verdict.trap or ''}]", []).append(said)
        lines += [f"  {kind} {' ; '.join(dict.fromkeys(alike[kind]))}" for kind in sorted(alike)]
    return "\n".join(lines) + "\n"


def recorded() -> dict[str, str]:
    """Return the sections of the record, by notebook."""
    parts = ("\n" + RECORD.read_text("utf-8")).split("\n# ")[1:] if RECORD.exists() else []
    return {part.partition("\n")[0]: f"# {part.rstrip()}\n" for part in parts}


def main(names: list[str]) -> None:
    old, new = recorded(), []
    for lesson in lessons():
        wanted = not names or any(matches(lesson.notebook, name) for name in names)
        new.append(section(lesson) if wanted else old.get(lesson.notebook, ""))
    RECORD.write_text("\n".join(filter(None, new)), "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
