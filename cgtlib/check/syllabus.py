"""The lessons in order, found from the folders of `cgtlib.lessons`."""

import re
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType
from typing import NamedTuple

_PACKAGE = "cgtlib.lessons"


class Lesson(NamedTuple):
    """A folder `part_NUMBER_WORDS`. Its `__init__.py` has the title as docstring, and `TOPIC`."""

    folder: str
    number: str  # Such as "3b". The names of its exercises start with this and a hyphen.
    notebook: str  # Without ".ipynb".
    title: str
    topic: str | None  # What `check.practice` calls it, if it has a practice.py.

    def module(self, name: str) -> ModuleType | None:
        """Import one of the lesson's files, such as "traps", if it has it."""
        path = f"{_PACKAGE}.{self.folder}.{name}"
        return import_module(path) if find_spec(path) else None


@cache
def lessons() -> tuple[Lesson, ...]:
    """Return the lessons in the order of the course: 3, 3b, 4, and so on to 9 and 10."""
    found = {}
    for module in iter_modules(import_module(_PACKAGE).__path__):
        if parts := re.match(r"part_((\d+)([a-z]?))_", folder := module.name):
            package = import_module(f"{_PACKAGE}.{folder}")
            title, topic = (package.__doc__ or folder).rstrip("."), getattr(package, "TOPIC", None)
            lesson = Lesson(folder, parts[1], folder.replace("_", "-"), title, topic)
            found[int(parts[2]), parts[3], folder] = lesson
    return tuple(found[place] for place in sorted(found))


def model_solution(name: str) -> list[str]:
    """Return the lines that a lesson's `solutions()` gives for this exercise, if any."""
    modules = (lesson.module("models") for lesson in lessons())
    tables = (module.solutions() for module in modules if module and hasattr(module, "solutions"))
    return next((table[name] for table in tables if name in table), [])
