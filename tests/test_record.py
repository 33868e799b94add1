"""Every exercise marks as tests/record.txt has it. `python -m tools.record` writes that."""

import pytest

from cgtlib.check.syllabus import lessons
from tools.record import recorded, section


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.notebook)
def test_a_lesson_marks_as_recorded(lesson):
    assert section(lesson).splitlines() == recorded()[lesson.notebook].splitlines()
