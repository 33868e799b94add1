"""The course's own sources, in notebooks/source."""

import re
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from cgtcourse.index import stop_of
from cgtcourse.lesson import lesson_cells
from cgtcourse.source import cells_of, notebooks_from
from cgtlib.check import route
from cgtlib.check.syllabus import lesson_at, lessons

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"


def sources(root: Path = NOTEBOOKS) -> list[Path]:
    """Return every source file: the pages that are no lesson, the lessons, then the decks."""
    patterns = "source/*.md", "source/*/lesson.md", "source/*/deck.md"
    return [file for pattern in patterns for file in sorted(root.glob(pattern))]


def name_of(source: Path) -> str:
    """Return the name that commands know a source by, such as `demos/part-5-nimbers`."""
    lesson = source.parent.name.replace("_", "-")
    return {"lesson": lesson, "deck": f"demos/{lesson}"}.get(source.stem, source.stem)


def source_of(name: str) -> Path:
    """Return the source that has this name."""
    return next(source for source in sources() if name_of(source) == name)


def matches(name: str, wanted: str) -> bool:
    """Say whether `wanted` is this name, in full or up to a hyphen or a slash.

    >>> matches("part-3-positions", "part-3"), matches("part-3b-numbers", "part-3")
    (True, False)
    """
    wanted = re.sub(r"^notebooks/(source/)?|\.md$|\.ipynb$|/$", "", wanted)
    return name == wanted or name.startswith((f"{wanted}-", f"{wanted}/"))


def cells_in_course(source: Path) -> list[dict[str, Any]]:
    """Return a source's cells. A lesson's have its heading, numbers and links."""
    if source.name == "lesson.md":
        return lesson_cells(source, lesson_at(source), lessons())
    return cells_of(source)


def route_file() -> dict[str, bytes]:
    """Return the list of lessons that goes beside the index, by its name."""
    return {route.FILE: route.as_json([stop_of(source_of(x.notebook), x) for x in lessons()])}


def notebooks_of(source: Path) -> dict[str, NotebookNode]:
    """Return the notebooks of a source, not yet run, by their paths within the course."""
    return notebooks_from(source, cells_in_course(source), name_of(source))
