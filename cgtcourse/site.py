"""Putting exported files into a folder: all or none, and never over somebody else's."""

import hashlib
import json
import re
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from cgtlib.core import CgtError

RECORD = ".cgtlib-site.json"
# Version 0.1 kept no record, so its pages are known by their frame and its styles by their digest.
OLD_PAGE = re.compile(
    rb'<!DOCTYPE html>\n<html lang="en-GB">\n<head>\n(?:<meta .*\n){2}<title>.*\n'
    rb'<link rel="stylesheet" href="\.\.?/course\.css">\n</head>\n<body>\n'
    rb"<nav>.*<span>The pictures here are still\..*</span></nav>\n"
    rb"<main>\n(?s:.*)</main>\n</body>\n</html>\n"
)
OLD_STYLES = "7ff9c1f30a1a45f105bb5bf225877f2e3b7fb233a1d5481a1b98f9e1240f1a4d"


def publish(site: Path, files: dict[str, bytes], *, solutions: bool) -> None:
    """Write these files, by their paths in `site`, or else raise and leave it as it was."""
    record = _read_record(site / RECORD)
    if not solutions:
        left = [
            file.parent for each in ("solutions", "demos") for file in site.glob(f"{each}/*.html")
        ]
        left += [site / name for name in record if name not in files and (site / name).exists()]
        if left:
            raise CgtError(
                f"{left[0]} is from an earlier export, and perhaps still holds answers. "
                "Remove it, or choose a new folder."
            )
    changed = {}
    for name, content in files.items():
        file = site / name
        old = file.read_bytes() if file.is_file() else None
        if old is not None and not file.is_symlink() and _is_ours(old, record.get(name)):
            record[name] = _digest(content)
        elif old == content:  # Somebody else's, which needs no change, and stays theirs.
            continue
        elif file.exists() or file.is_symlink():
            raise CgtError(
                f"{file} was not written by cgtlib, or has been changed since. Move it, or "
                "choose a new folder. Nothing was written."
            )
        changed[name], record[name] = content, _digest(content)
    changed[RECORD] = json.dumps({"files": record}, indent=1, sort_keys=True).encode()
    _write_all(site, changed)


def _is_ours(content: bytes, recorded: str | None) -> bool:
    if recorded:
        return _digest(content) == recorded
    content = content.replace(b"\r\n", b"\n")
    styles = content[content.find(b"body { margin") :]
    return bool(OLD_PAGE.fullmatch(content)) or _digest(styles) == OLD_STYLES


def _digest(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()  # Git may change line ends.


def _read_record(file: Path) -> dict[str, str]:
    try:
        return dict(json.loads(file.read_bytes())["files"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return {}


def _write_all(site: Path, files: dict[str, bytes]) -> None:
    """Write everything aside first, so that only renaming remains, which can be undone."""
    site.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=site, prefix=".") as aside, ExitStack() as undo:
        for n, content in enumerate(files.values()):
            Path(aside, f"new-{n}").write_bytes(content)
        for n, name in enumerate(files):
            file = site / name
            for folder in reversed(file.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            if file.exists():
                undo.callback(file.replace(Path(aside, f"old-{n}")).replace, file)
            undo.callback(Path(aside, f"new-{n}").replace(file).unlink)
        undo.pop_all()
