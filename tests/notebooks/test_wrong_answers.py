"""Every lesson runs to its end whatever the learner answers."""

import nbformat
import pytest

from cgtcourse.blanking import answers, with_answers
from cgtcourse.building import execute, statuses
from tools.sources import NOTEBOOKS

# No exercise has both of a pair right. The last is left in place for the cells that follow.
GUESSES = {
    "choice": ['"a"', '"b"'],
    "outcome": ['"zero"', '"positive"'],
    "position": ['Hackenbush.stalk("RRBRRBRB")'],
    "relation": ['"="', '"<"'],
    "whether": ['"yes"', '"no"'],
    "winner": ['"Lazuli"', '"Ruby"'],
}

# The kernel keeps the errors that a check hides, and the last cell fails on any.
SET_UP = """
import logging
from cgtlib import Hackenbush
_errors, _handler = [], logging.Handler()
_handler.emit = lambda record: _errors.append(_handler.format(record))
logging.getLogger("cgtlib.check").setLevel(logging.DEBUG)
logging.getLogger("cgtlib.check").handlers = [_handler]
"""


LESSONS = sorted(file.name for file in NOTEBOOKS.glob("solutions/*.ipynb"))
SAMPLE = ["part-3-positions.ipynb", "part-7b-temperature.ipynb"]  # The others are in the tour.


@pytest.fixture(scope="module")
def attempted(request):
    """Run the lessons in one kernel, with no names carried over. Give each exercise's attempts."""
    chosen = [
        item for item in request.session.items if "attempted" in getattr(item, "fixturenames", ())
    ]
    cells, exercises = [], {item.callspec.params["name"]: [] for item in chosen}
    for name in exercises:
        cells.append(nbformat.v4.new_code_cell(SET_UP))
        for cell in nbformat.read(NOTEBOOKS / name, 4).cells:
            if cell.cell_type == "code" and (asked := answers(cell.source)):
                guesses = ['"no idea"', *GUESSES.get(asked[0].call.func.attr, ['"37/64"'])]
                tries = [with_answers(cell.source, guess, f"return {guess}") for guess in guesses]
                exercises[name].append([nbformat.v4.new_code_cell(code) for code in tries])
                cells += exercises[name][-1]
            elif cell.cell_type == "code":
                cells.append(cell)
        cells.append(nbformat.v4.new_code_cell("assert not _errors, _errors[0]\n%reset -f"))
    execute(nbformat.NotebookNode(nbformat.v4.new_notebook() | {"cells": cells}))
    return exercises


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[] if n in SAMPLE else pytest.mark.tour) for n in LESSONS]
)
def test_a_lesson_runs_with_wrong_and_unreadable_answers(attempted, name):
    assert attempted[name]
    for nonsense, *attempts in attempted[name]:
        assert set(statuses(nonsense)) <= {"wrong", "unreadable"}, nonsense.source
        assert all(statuses(attempt) for attempt in [nonsense, *attempts]), nonsense.source
        verdicts = {status for attempt in attempts for status in statuses(attempt)}
        assert verdicts & {"wrong", "unreadable"}, nonsense.source
