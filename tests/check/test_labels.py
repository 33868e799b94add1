"""The labels of moves hide nothing, in every move exercise of the course."""

import ast
import json

import pytest

from cgtlib import LEFT, Nim, Octal, check, game
from cgtlib.check.move_reading import label_text
from cgtlib.pictures.render import sketches
from cgtlib.pictures.tags import extent
from tools.sources import NOTEBOOKS

LESSONS = [f for f in sorted(NOTEBOOKS.glob("part-*.ipynb")) if b"winning_move(" in f.read_bytes()]


def move_questions(lesson):
    """Run the lesson's imports, definitions and move exercises, and none of its figures."""
    names = {}
    cells = [cell for cell in json.loads(lesson.read_bytes())["cells"] if "outputs" in cell]
    for step in (step for cell in cells for step in ast.parse("".join(cell["source"])).body):
        code = ast.unparse(step)
        if code.startswith("check.winning_move("):
            yield eval(code, names).question
        elif isinstance(step, ast.Import | ast.ImportFrom | ast.Assign | ast.FunctionDef):
            exec(code, names)


def assert_nothing_hidden(g, player):
    (sketch,) = sketches(check.moves(g, player))
    shapes = sketch.shapes()
    for i, under in enumerate(shapes):
        if under.text:
            a = extent([under])
            for over in (shape for shape in shapes[i + 1 :] if shape.fill):
                b = extent([over])
                apart = a.right <= b.left or b.right <= a.left
                assert apart or a.top <= b.bottom or b.top <= a.bottom, (g, under.text)
    return set(sketch.texts())


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda file: file.stem)
def test_no_label_covers_any_lettering(lesson):
    questions = list(move_questions(lesson))
    assert len(questions) == lesson.read_text("utf-8").count("check.winning_move(")
    for question in questions:
        assert_nothing_hidden(question.g, question.player)


@pytest.mark.parametrize(
    "g", [game("{1/4|7/8}") + Nim(3), game("{0, 1, *, ^ | 2}"), Octal("0.77", 12) + Nim(2, 2)]
)
def test_every_move_keeps_its_label_however_crowded(g):
    assert {label_text(move.label) for move in g.moves(LEFT)} <= assert_nothing_hidden(g, LEFT)
