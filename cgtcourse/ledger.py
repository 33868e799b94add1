"""Writing into a folder that may hold somebody's work, with a ledger of what was put there."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from cgtlib import older
from cgtlib.core import CgtError
from cgtlib.files import write_all
from cgtlib.ipynb import read_notebook

FORMAT = 2
# What a person sets in a cell's metadata. Editors add other things when a cell is merely run.
DELIBERATE = {"@deathbeds/jupyterlab-fonts", "jupyterlab-deck", "nbgrader", "slideshow", "tags"}
UNSET: tuple[object, ...] = ([], {}, {"slide_type": ""})


class Ledger:
    """The `digests` of the `files` that were written in a folder, by their paths in it.

    If the ledger is lost or damaged, every file counts as somebody's own.
    """

    def __init__(self, file: Path) -> None:
        self.file, self.folder = file, file.parent
        self.files: dict[str, dict[str, str]] = {}
        later = False
        with suppress(FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
            stored = json.loads(file.read_bytes())
            later = stored.get("format", 1) > FORMAT
            self.files = older.ledger_files(stored)
        if later:
            advice = "Update cgtlib, or choose another folder."
            raise CgtError(f"A newer cgtlib made {self.folder}. {advice}")

    def wrote(self, name: str, content: bytes) -> bool:
        """Say whether this is what was written. Running it is no change, nor are line ends."""
        spellings = content, content.replace(b"\r\n", b"\n")
        return self.files.get(name, {}).get("cells") in {written(name, x) for x in spellings}

    def publish(self, files: Mapping[str, bytes]) -> None:
        """Write all of these files, or none if that would replace anything of somebody's own."""
        ours = {}
        for name, content in files.items():
            file = self.folder / name
            there = file.read_bytes() if file.is_file() else b""
            is_same = file.is_file() and written(name, there) == written(name, content)
            if is_same and name not in self.files:
                continue  # It needs no change, and stays theirs.
            if os.path.lexists(file) and not is_same and not self.wrote(name, there):
                why = "has been changed" if name in self.files else "was not written by cgtlib"
                advice = "Move it, or choose another folder."
                raise CgtError(f"{file} {why}, so nothing was written. {advice}")
            ours[file], self.files[name] = content, digests(name, content)
        write_all(ours | {self.file: self.content()})

    def content(self) -> bytes:
        whole = {"format": FORMAT, "files": self.files}
        return json.dumps(whole, indent=1, sort_keys=True).encode()


def digests(name: str, content: bytes) -> dict[str, str]:
    return {"bytes": sha256(content).hexdigest(), "cells": written(name, content)}


def written(name: str, content: bytes) -> str:
    """Digest what a person wrote. Running and saving a notebook changes its bytes, but not this."""
    if name.endswith(".ipynb"):
        with suppress(CgtError):
            cells = [
                [cell["cell_type"], cell["source"], cell["attachments"], _settings(cell)]
                for cell in read_notebook(content)["cells"]
                if cell["source"]  # Shift+Enter on the last cell adds an empty one.
            ]
            content = json.dumps(cells, sort_keys=True).encode()
    return sha256(content).hexdigest()


def _settings(cell: dict[str, Any]) -> dict[str, Any]:
    return {k: v for k, v in cell["metadata"].items() if k in DELIBERATE and v not in UNSET}
