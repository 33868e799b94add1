"""Every exercise says what tests/record.txt has. `python -m tools.record` writes it afresh."""

import pytest

from cgtlib.check.syllabus import lessons
from tools.record import recorded, section


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.notebook)
def test_a_lesson_marks_as_recorded(lesson):
    assert section(lesson).splitlines() == recorded()[lesson.notebook].splitlines()
