"""The learner's course folder: copies of the notebooks, kept current without losing any work."""

import hashlib
import json
import re
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cgtlib.core import CgtError
from cgtlib.files import shipped_folder as shipped_folder
from cgtlib.files import write_whole

RECORD = ".cgtlib.json"
FORMAT = 1
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
PICTURES = {".gif", ".jpeg", ".jpg", ".pdf", ".png", ".svg", ".webp"}
# What a person sets in a cell's metadata. Editors add other things when a cell is merely run.
DELIBERATE = {"@deathbeds/jupyterlab-fonts", "jupyterlab-deck", "nbgrader", "slideshow", "tags"}
UNSET: tuple[object, ...] = ([], {}, {"slide_type": ""})

Record = dict[str, dict[str, str]]  # For each copy, the digests of what was put there.


class Change(NamedTuple):
    """What became of one notebook. If it was kept, the newer version is at `newer`."""

    action: Literal["added", "refreshed", "kept"]
    path: Path
    newer: Path | None = None


def notebooks_in(folder: Path) -> list[Path]:
    """Return the lessons, solutions and decks of a course, as paths relative to its folder."""
    patterns = ["*.ipynb", "solutions/*.ipynb", "demos/*.ipynb"]
    return [file.relative_to(folder) for each in patterns for file in sorted(folder.glob(each))]


def _pictures_in(folder: Path) -> list[Path]:
    files = [file.relative_to(folder) for file in sorted(folder.rglob("*"))]
    own = [file for file in files if not any(part[0] == "." for part in file.parts)]
    return [file for file in own if file.suffix.lower() in PICTURES and file.parts[0] != "source"]


def save_stills(model: dict[str, Any], **_: object) -> None:
    """Have JupyterLab save each widget that has a still picture as that picture alone.

    A saved widget outlives its kernel, and would reopen as "model not found". The empty output
    in which a progress bar stood is dropped.
    """
    if model.get("type") == "notebook":
        for cell in (model.get("content") or {}).get("cells", []):
            for output in cell.get("outputs", []):
                if output.get("data", {}).keys() & {"image/png", "text/html"}:
                    output["data"].pop(WIDGET_VIEW, None)
            if "outputs" in cell:
                cell["outputs"] = [output for output in cell["outputs"] if output.get("data") != {}]


def copy_course(folder: Path, shipped: Path | None = None) -> list[Change]:
    """Add the notebooks and pictures that `folder` lacks, and refresh those left unchanged.

    A changed notebook stays as it is, and any newer version goes beside it. Two starts at once
    need no lock: each write is whole, and both come to the same result.
    """
    shipped = shipped or shipped_folder()
    if folder.resolve().is_relative_to(shipped.resolve()):
        raise CgtError(f"{folder} holds the course's originals. Choose another folder to work in.")
    if not (names := notebooks_in(shipped)):
        raise CgtError(f"There are no notebooks in {shipped}. Install cgtlib again.")
    record = _read_record(folder / RECORD)
    changes = []
    for name in names + _pictures_in(shipped):
        original = (shipped / name).read_bytes()
        offered = [key for key in record if _is_spare(Path(key), name)]
        for key in offered:
            if not (folder / key).exists():
                # The learner has taken up that version, or thrown it away: offer it no more.
                gone = record.pop(key)
                if record.get(name.as_posix(), {}).get("cells") != digests(original, name)["cells"]:
                    record[name.as_posix()] = gone
        action = _place(original, folder, name, record)
        if action == "kept":
            fresh = (name.with_suffix(f".new{n if n > 1 else ''}{name.suffix}") for n in count(1))
            spares = chain((Path(key) for key in offered if key in record), fresh)
            newer = next(s for s in spares if _place(original, folder, s, record) != "kept")
            changes.append(Change(action, folder / name, folder / newer))
        elif action:
            changes.append(Change(action, folder / name))
    text = json.dumps({"format": FORMAT, "notebooks": record}, indent=1, sort_keys=True)
    with suppress(OSError):  # The lessons are in place, and a stale record overwrites nothing.
        write_whole(folder / RECORD, text.encode())
    return changes


def _is_spare(file: Path, name: Path) -> bool:
    return file.with_stem(re.sub(r"\.new\d*$", "", file.stem)) == name != file


def _place(
    original: bytes, folder: Path, name: Path, record: Record
) -> Literal["added", "refreshed", "kept"] | None:
    """Put a file at `name` unless work would be lost. Return None if it is there already."""
    file, key = folder / name, name.as_posix()
    old, new = record.get(key, {}), digests(original, name)
    if not file.exists():
        if file.is_symlink():  # Perhaps to a disk that is not plugged in.
            return "kept"
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, original)
        record[key] = new
        return "added"
    if old == new:
        return None
    theirs = digests(file.read_bytes(), name)
    if theirs != new and theirs["cells"] == old.get("cells"):
        write_whole(file, original)
        record[key] = new
        return "refreshed"
    if new["cells"] in (theirs["cells"], old.get("cells")):  # Their copy began from this very text.
        record[key] = new
        return None
    return "kept"


def digests(content: bytes, name: Path) -> dict[str, str]:
    """Digest a file's "bytes", and its "cells", which for a notebook is what a person wrote."""
    whole = hashlib.sha256(content).hexdigest()
    return {
        "bytes": whole,
        "cells": _digest_of_cells(content) if name.suffix == ".ipynb" else whole,
    }


def _digest_of_cells(notebook: bytes) -> str:
    """Digest what a person wrote. Running and saving a notebook changes its bytes, but not this."""
    try:
        written = [
            [
                cell["cell_type"],
                "".join(cell["source"]),
                cell.get("attachments") or {},
                {k: v for k, v in cell["metadata"].items() if k in DELIBERATE and v not in UNSET},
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
            return {name: dict(known) for name, known in stored["notebooks"].items()}
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return {}
    raise CgtError(newer)
