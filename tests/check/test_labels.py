"""The labels of moves hide nothing, in every move exercise of the course."""

import pytest

from cgtlib import LEFT, Nim, Octal, check, game
from cgtlib.check.move_reading import label_text
from cgtlib.check.syllabus import lessons
from cgtlib.pictures.tags import extent
from tests.pictures.labels import sketches
from tools.record import exercises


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


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.number)
def test_no_label_covers_any_lettering(lesson):
    for question in (verdict.question for verdict in exercises(lesson)):
        if question.kind == "winning_move":
            assert_nothing_hidden(question.g, question.player)


@pytest.mark.parametrize(
    "g", [game("{1/4|7/8}") + Nim(3), game("{0, 1, *, ^ | 2}"), Octal("0.77", 12) + Nim(2, 2)]
)
def test_every_move_keeps_its_label_however_crowded(g):
    assert {label_text(move.label) for move in g.moves(LEFT)} <= assert_nothing_hidden(g, LEFT)
