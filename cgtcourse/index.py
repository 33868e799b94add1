"""The list of lessons that goes beside a course's index, made from their sources."""

from pathlib import Path

import cgtlib
from cgtcourse.lesson import number
from cgtcourse.source import BuildError, cells_of
from cgtlib.check.route import Stop
from cgtlib.check.syllabus import Lesson
from cgtlib.core import Position
from cgtlib.widgets.screen import image


def stop_of(source: Path, lesson: Lesson) -> Stop:
    """Return what an index needs to know of a lesson. None of its cells is run."""
    found = number(source, lesson, cells_of(source))
    return Stop(
        lesson.notebook,
        lesson.number,
        lesson.title,
        lesson.question,
        lesson.topic,
        lesson.minutes,
        lesson.elective,
        exercises=[each.name for each in found],
        core=[each.name for each in found if not each.extra],
        picture=picture_of(source, lesson),
    )


def picture_of(source: Path, lesson: Lesson) -> str:
    """Draw the front matter's picture, which may name anything of cgtlib's, and a lesson's file."""
    names = {name: getattr(cgtlib, name) for name in cgtlib.__all__}
    files = source.parent.glob("*.py") if lesson.folder else ()
    names |= {file.stem: lesson.module(file.stem) for file in files}
    try:
        shown = eval(lesson.picture, names)
        figure = cgtlib.draw.position(shown, bare=True) if isinstance(shown, Position) else shown
        return str(image(figure)["svg"])
    except Exception as error:  # An author's Python may raise anything.
        wrong = f"the picture of {lesson.heading} cannot be drawn. {type(error).__name__}: {error}"
        raise BuildError(source, 1, wrong) from None
