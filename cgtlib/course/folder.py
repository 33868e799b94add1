"""The learner's course folder: copies of the notebooks, kept current without losing any work."""

import hashlib
import json
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cgtlib.core import CgtError

RECORD = ".cgtlib.json"
FORMAT = 1
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# JupyterLab writes these into a cell's metadata when it is merely run, scrolled or folded.
INCIDENTAL = {
    "collapsed",
    "execution",
    "jp-MarkdownHeadingCollapsed",
    "jupyter",
    "scrolled",
    "trusted",
}

Record = dict[str, dict[str, str]]  # For each copy, the digests of what was put there.


class Change(NamedTuple):
    """What became of one notebook. If it was kept, the newer version is at `newer`."""

    action: Literal["added", "refreshed", "kept"]
    path: Path
    newer: Path | None = None


def shipped_folder() -> Path:
    """Return the folder of the course's own notebooks: in the package, or else in its checkout."""
    package = Path(__file__).resolve().parents[1]
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


def notebooks_in(folder: Path) -> list[Path]:
    """Return the lessons, solutions and decks of a course, as paths relative to its folder."""
    patterns = ["*.ipynb", "solutions/*.ipynb", "demos/*.ipynb"]
    return [file.relative_to(folder) for each in patterns for file in sorted(folder.glob(each))]


def save_stills(model: dict[str, Any], **_: object) -> None:
    """Have JupyterLab save each widget that has a still picture as that picture alone.

    A saved widget outlives its kernel, and would reopen as "model not found".
    """
    if model.get("type") == "notebook":
        for cell in (model.get("content") or {}).get("cells", []):
            for output in cell.get("outputs", []):
                if output.get("data", {}).keys() & {"image/png", "text/html"}:
                    output["data"].pop(WIDGET_VIEW, None)


def copy_course(folder: Path, shipped: Path | None = None) -> list[Change]:
    """Add the notebooks that `folder` lacks, and refresh those that the learner has not changed.

    A changed notebook stays as it is, and any newer version goes beside it.
    """
    shipped = shipped or shipped_folder()
    if folder.resolve().is_relative_to(shipped.resolve()):
        raise CgtError(f"{folder} holds the course's originals. Choose another folder to work in.")
    if not (names := notebooks_in(shipped)):
        raise CgtError(f"There are no notebooks in {shipped}. Install cgtlib again.")
    record = _read_record(folder / RECORD)
    changes = []
    for name in names:
        original = (shipped / name).read_bytes()
        spare = name.with_suffix(".new.ipynb")
        if spare.as_posix() in record and not (folder / spare).exists():
            # The learner has taken up the newer version, or thrown it away: offer it no more.
            record[name.as_posix()] = record.pop(spare.as_posix())
        action = _place(original, folder, name, record)
        if action == "kept":
            spares = (name.with_suffix(f".new{n if n > 1 else ''}.ipynb") for n in count(1))
            newer = next(s for s in spares if _place(original, folder, s, record) != "kept")
            changes.append(Change(action, folder / name, folder / newer))
        elif action:
            changes.append(Change(action, folder / name))
    text = json.dumps({"format": FORMAT, "notebooks": record}, indent=1, sort_keys=True)
    _write(folder / RECORD, text.encode())
    return changes


def _place(
    original: bytes, folder: Path, name: Path, record: Record
) -> Literal["added", "refreshed", "kept"] | None:
    """Put a notebook at `name` unless work would be lost. Return None if it is there already."""
    file, key = folder / name, name.as_posix()
    new = {"bytes": hashlib.sha256(original).hexdigest(), "cells": _digest_of_cells(original)}
    if not file.exists():
        _write(file, original)
        record[key] = new
        return "added"
    old, theirs = record.get(key, {}), _digest_of_cells(file.read_bytes())
    if old == new:
        return None
    if theirs == old.get("cells"):
        _write(file, original)
        record[key] = new
        return "refreshed"
    if new["cells"] in (theirs, old.get("cells")):  # Their copy began from this very text.
        record[key] = new
        return None
    return "kept"


def _digest_of_cells(notebook: bytes) -> str:
    """Digest what a person wrote. Running and saving a notebook changes its bytes, but not this."""
    try:
        written = [
            [
                cell["cell_type"],
                "".join(cell["source"]),
                cell.get("attachments") or {},
                {key: value for key, value in cell["metadata"].items() if key not in INCIDENTAL},
            ]
            for cell in json.loads(notebook)["cells"]
            if cell["source"]  # Shift+Enter on the last cell adds an empty one.
        ]
    except (ValueError, LookupError, TypeError, AttributeError):
        return "not a notebook"
    return hashlib.sha256(json.dumps(written, sort_keys=True).encode()).hexdigest()


def _read_record(file: Path) -> Record:
    """Read the record. Without one nothing counts as untouched, so nothing is overwritten."""
    try:
        stored = json.loads(file.read_bytes())
        if stored["format"] > FORMAT:
            newer = f"A newer cgtlib made {file.parent}. Update cgtlib, or choose another folder."
        else:
            return {name: dict(digests) for name, digests in stored["notebooks"].items()}
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return {}
    raise CgtError(newer)


def _write(file: Path, content: bytes) -> None:
    """Write all or nothing: half a notebook would later pass for the learner's own work."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.partial")
    partial.write_bytes(content)
    partial.replace(file)
