"""Where the course's own notebooks are, and how a learner's file is written."""

import os
from pathlib import Path
from secrets import token_hex


def shipped_folder() -> Path:
    """Return the folder of the course's own notebooks: in the package, or else in its checkout."""
    package = Path(__file__).resolve().parent
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


def write_whole(file: Path, content: bytes) -> None:
    """Write all or nothing, and through a symbolic link rather than over it."""
    file = file.resolve()
    partial = file.with_name(f".{file.name}.{token_hex(4)}.partial")
    try:
        with partial.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
