"""`cgtlib build`: a sheet's two notebooks and its images, in a folder that may hold other work."""

import os
import posixpath
import re
from contextlib import chdir, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import nbformat

from cgtcourse.building import built, feedback, folder_with
from cgtcourse.folder import PICTURES
from cgtcourse.ledger import Ledger
from cgtcourse.sheet import CellFailed, asked_in, exercises_in
from cgtcourse.source import BuildError, cells_of

RECORD = ".cgtlib-built.json"
_ENDING = "|".join(map(re.escape, sorted(PICTURES)))
# Code matches first, so that an image which it only spells is left alone.
IN_TEXT = re.compile(
    r"```.*?```|`[^`]*`|"
    r"""(?P<before>!\[(?:[^][]|\[[^][]*\])*\]\( *|<img\b[^>]*?\bsrc=["']|"""
    r"""(?:\]\(|^ *\[[^]]+\]: ) *)"""
    rf"""(?!<?\w\w+:|//)(?P<path><[^>\n]+(?:{_ENDING})>|[^\n"<>[\]]+?(?:{_ENDING})(?=[\s)"']|$))""",
    re.DOTALL | re.IGNORECASE | re.MULTILINE,
)
IN_CODE = re.compile(rf"""(["'])([^"'\n]{{1,200}}(?:{_ENDING}))\1""", re.IGNORECASE)


def build_sheet(source: Path, folder: Path) -> list[Path]:
    """Build a sheet into a folder, all or nothing, and return its files."""
    cells = cells_of(source)
    for line, exercise in exercises_in(source, cells):
        if exercise.answer == "...":
            wrong = "write the right answer after answer=. The student's notebook gets the dots."
            raise BuildError(source, line, wrong)
    files: dict[str, bytes] = {}
    for cell in cells:
        files |= _for_code(source, cell) if cell["cell_type"] == "code" else _for_text(source, cell)
    files |= feedback(source, cells, source.stem, folder, files)
    made = built(source, cells, source.stem, files)
    # The cells have run in a kernel. One that needs it is for `marks` to report, if that is used.
    with folder_with(files) as scratch, chdir(scratch), suppress(CellFailed):
        asked_in(source, cells)
    for path, notebook in made.items():
        files[path] = f"{nbformat.writes(notebook)}\n".encode()
    Ledger(folder / RECORD).publish(files)
    return [folder / path for path in files]


def _for_text(source: Path, cell: dict[str, Any]) -> dict[str, bytes]:
    """Return the images that a text cell uses, and point it at where they will be."""
    files = {}

    def carry(found: re.Match[str]) -> str:
        if not found["path"]:
            return found[0]
        path = posixpath.normpath(unquote(found["path"].strip("<>")).replace("\\", "/"))
        try:
            content = (source.parent / path).read_bytes()
        except OSError as error:
            line = cell["line"] + found.string.count("\n", 0, found.start("path"))
            raise BuildError(source, line, f"{path} cannot be read: {error.strerror}.") from None
        if not _is_inside(path):
            path = f"images/{sha256(content).hexdigest()[:8]}-{Path(path).name}"
        files[path] = content
        return found["before"] + quote(path)

    cell["source"] = IN_TEXT.sub(carry, cell["source"])
    return files


def _for_code(source: Path, cell: dict[str, Any]) -> dict[str, bytes]:
    """Return the images that code names. It cannot be repointed, so each notebook gets a copy."""
    return {
        place + path: (source.parent / path).read_bytes()
        for path in (posixpath.normpath(found[2]) for found in IN_CODE.finditer(cell["source"]))
        if _is_inside(path) and os.path.isfile(source.parent / path)
        for place in ("", "solutions/")
    }


def _is_inside(path: str) -> bool:
    return not (path.startswith("../") or Path(path).anchor)
