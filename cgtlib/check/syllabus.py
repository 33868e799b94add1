"""The installed lessons in order, found from their folders and their front matter."""

import re
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from cgtlib.core import CgtError
from cgtlib.files import shipped_folder

FOLDER = re.compile(r"part_((\d+)([a-z]?))_\w+")
# Each field of the front matter, and what it takes.
FIELDS = {
    "title": (r".+", "the lesson's name"),
    "question": (r".+", "what the lesson answers"),
    "topic": (r"[^,]*", "the name of its practice, with no comma"),
    "minutes": (r"[1-9][0-9]*", "a whole number"),
    "elective": (r"true|false|", "true or false"),
    "picture": (r".+", "Python for a position or a figure"),
}


class Lesson(NamedTuple):
    """A folder `part_NUMBER_WORDS`, as the front matter of its lesson.md describes it."""

    folder: str
    number: str  # Such as "3b". The names of its exercises start with this and a hyphen.
    notebook: str  # Without ".ipynb".
    title: str
    question: str
    topic: str | None  # What `check.practice` calls it, if it has a practice.py.
    minutes: int  # Of the core.
    elective: bool
    picture: str

    @property
    def heading(self) -> str:
        return f"Part {self.number}: {self.title}"

    def module(self, name: str) -> ModuleType | None:
        """Import one of the lesson's files, such as "practice", if it has it."""
        path = f"cgtlib.lessons.{self.folder}.{name}"
        return import_module(path) if find_spec(path) else None


@cache
def lessons() -> tuple[Lesson, ...]:
    """Return the lessons in the order of the course: 3, 3b, 4, and so on to 9 and 10."""
    found = map(lesson_at, shipped_folder().glob("source/*/lesson.md"))
    return tuple(sorted(found, key=lambda x: (int(re.sub(r"\D", "", x.number)), x.number)))


def lesson_at(source: Path) -> Lesson:
    """Read a lesson.md's front matter. It has a field to a line, and so needs no YAML library."""
    folder, text = source.parent.name, source.read_text("utf-8-sig")
    if not (parts := FOLDER.fullmatch(folder)):
        raise CgtError(f"Name a lesson's folder like part_3b_numbers, and not {folder}.")
    top = re.match(r"--- *\n(.*?\n)---", text, re.DOTALL)
    said = dict.fromkeys(FIELDS, "")
    for line in filter(str.strip, top[1].splitlines() if top else []):
        field, _, value = map(str.strip, line.partition(":"))
        if field not in FIELDS:
            known = f"Each line starts with one of {', '.join(FIELDS)}."
            raise CgtError(f"{folder}/{source.name}: the front matter has {field!r}. {known}")
        said[field] = re.sub(r"""^(["'])(.*)\1$""", r"\2", value)
    for field, (form, wanted) in FIELDS.items():
        if not re.fullmatch(form, said[field]):
            raise CgtError(f"{folder}/{source.name}: the front matter's `{field}:` needs {wanted}.")
    return Lesson(
        folder,
        parts[1],
        folder.replace("_", "-"),
        said["title"],
        said["question"],
        said["topic"] or None,
        int(said["minutes"]),
        said["elective"] == "true",
        said["picture"],
    )
