"""Where the course's own notebooks are, and how a learner's file is written."""

import json
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

ROUTE = "index.route.json"
WAITS = (0.02, 0.05, 0.1, 0.3, 0.5)  # Seconds between tries at replacing a file.


def shipped_folder() -> Path:
    """Return the folder of the course's own notebooks: in the package, or else in its checkout."""
    package = Path(__file__).resolve().parent
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


def is_own_course(folder: Path) -> bool:
    """Say whether a folder holds a course that a teacher built, and not the installed one."""
    try:
        return bool(json.loads((folder / ROUTE).read_bytes())["own"])
    except (OSError, ValueError, LookupError, TypeError):
        return False


def write_all(files: Mapping[Path, bytes]) -> None:
    """Write each file whole, in order, and through a symbolic link rather than over it.

    All are first written aside, so that a full disk changes none.
    """
    aside: dict[Path, Path] = {}
    try:
        for file, content in files.items():
            file = file.resolve()
            file.parent.mkdir(parents=True, exist_ok=True)
            partial = file.with_name(f".{file.name}.{token_hex(4)}.partial")
            aside[partial] = file
            with partial.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
        for partial, file in aside.items():
            _replace(partial, file)
    finally:
        for partial in aside:
            partial.unlink(missing_ok=True)


def _replace(partial: Path, file: Path) -> None:
    for wait in WAITS:
        # Windows refuses while any program has the file open, as a virus scanner briefly does.
        with suppress(PermissionError):
            partial.replace(file)
            return
        time.sleep(wait)
    partial.replace(file)
