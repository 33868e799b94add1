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
from nbformat import NotebookNode

from cgtcourse.building import built, feedback, folder_with
from cgtcourse.folder import BUILT, PICTURES
from cgtcourse.ledger import Ledger
from cgtcourse.lesson import Cells
from cgtcourse.sheet import Asked, CellFailed, asked_in, exercises_in
from cgtcourse.source import BuildError, cells_of
from cgtlib.check.written import as_json
from cgtlib.core import LEFT, RIGHT
from cgtlib.core.players import COURSE_NAMES, renamed

HOMEWORK = re.compile(r"\b(student|hand_in)\(")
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
    files, _ = sheet_files(source, cells_of(source), folder)
    Ledger(folder / BUILT).publish(files)
    return [folder / path for path in files]


def sheet_files(source: Path, cells: Cells, folder: Path) -> tuple[dict[str, bytes], list[Asked]]:
    """Return what is built from a sheet's cells, by its paths in the folder, and the exercises."""
    names, name, files = [], source.stem, dict[str, bytes]()
    for line, exercise in exercises_in(source, cells):
        if exercise.answer == "...":
            wrong = "write the right answer after answer=. The student's notebook gets the dots."
            raise BuildError(source, line, wrong)
        names += [exercise.name] if exercise.name else []
    for cell in cells:
        files |= _for_code(source, cell) if cell["cell_type"] == "code" else _for_text(source, cell)
    if not isinstance(tells := front_matter(source).get("feedback", True), bool):
        raise BuildError(source, 1, "the front matter's `feedback:` needs true or false.")
    codes = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    is_homework, begin = not tells or any(map(HOMEWORK.search, codes)), f"begin({name!r}, {names!r}"
    cells = for_players(cells)
    if is_homework:
        cells = _opened(cells, "from cgtlib.check.sitting import begin", f"{begin})")
    written, asked = feedback(source, cells, name, folder, files), list[Asked]()
    made = built(source, cells, name, files | written)
    # The cells have run in a kernel. One that needs it is for `marks` to report, if that is used.
    excused = () if is_homework else (CellFailed,)
    with folder_with(files) as scratch, chdir(scratch), suppress(*excused):
        asked = asked_in(source, cells)
    if not tells:  # Only now, since the build reads the verdicts, and the solved twin keeps them.
        for cell in made[f"{name}.ipynb"].cells:
            cell.source = cell.source.replace(f"{begin})", f"{begin}, feedback=False)")
        files |= {path: as_json([]) for path in written if (folder / path).exists()}
        written = {f"solutions/{path}": content for path, content in written.items()}
    return files | written | as_files(made), asked


def as_files(notebooks: dict[str, NotebookNode]) -> dict[str, bytes]:
    return {path: f"{nbformat.writes(each)}\n".encode() for path, each in notebooks.items()}


def front_matter(source: Path) -> dict[str, Any]:
    """Return the fields at the top of a source whose cells have been read."""
    from jupytext.myst import myst_to_notebook

    fields = myst_to_notebook(source.read_text("utf-8-sig")).metadata
    return {str(field).lower(): value for field, value in fields.items()}


def for_players(cells: Cells) -> Cells:
    """Return cells that give the players the names that they now have, in text and in outputs."""
    if all(str(player) == name for player, name in COURSE_NAMES.items()):
        return cells
    cells = [cell | {"source": renamed(cell["source"])} for cell in cells]
    return _opened(cells, "import cgtlib", f'cgtlib.players("{LEFT}", "{RIGHT}")')


def _opened(cells: Cells, *lines: str) -> Cells:
    """Put lines at the top of the first code cell. A cell of their own might be skipped."""
    first = next((cell for cell in cells if cell["cell_type"] == "code"), None)
    return [
        cell | {"source": "\n".join([*lines, cell["source"]]), "line": cell["line"] - len(lines)}
        if cell is first
        else cell
        for cell in cells
    ]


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
