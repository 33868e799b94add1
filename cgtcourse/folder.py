"""The learner's course folder: copies of the notebooks, kept current without losing any work."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from cgtcourse.ledger import Ledger, digests, written
from cgtlib.core import CgtError
from cgtlib.files import shipped_folder as shipped_folder
from cgtlib.files import write_all

RECORD = ".cgtlib.json"
BUILT = ".cgtlib-built.json"
EARLIER = "earlier"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
PICTURES = {".gif", ".jpeg", ".jpg", ".pdf", ".png", ".svg", ".webp"}


class Change(NamedTuple):
    """What became of one file. If it was moved, her copy is now at `to`."""

    action: Literal["added", "refreshed", "moved"]
    path: Path
    to: Path | None = None


def notebooks_in(folder: Path, ending: str = ".ipynb") -> list[Path]:
    """Return the lessons, solutions and decks of a course, as paths relative to its folder."""
    found = (sorted(folder.glob(f"{place}*{ending}")) for place in ("", "solutions/", "demos/"))
    return [file.relative_to(folder) for files in found for file in files]


def _built_in(folder: Path) -> list[str]:
    files = notebooks_in(folder) + notebooks_in(folder, ".feedback.json")
    return [file.as_posix() for file in files]


def _pictures_in(folder: Path) -> list[str]:
    files = [file.relative_to(folder) for file in sorted(folder.rglob("*"))]
    own = [x for x in files if x.parts[0] != "source" and not any(p[0] == "." for p in x.parts)]
    return [file.as_posix() for file in own if file.suffix.lower() in PICTURES]


def copy_course(folder: Path, shipped: Path | None = None) -> list[Change]:
    """Bring a folder up to date. An edited copy that must give way goes to `earlier/`.

    Her work is copied before anything is replaced, each write is whole, and the ledger comes
    last. So a start that was cut off is finished by the next, and two at once need no lock.
    """
    shipped = shipped or shipped_folder()
    if folder.resolve().is_relative_to(shipped.resolve()):
        raise CgtError(f"{folder} holds the course's originals. Choose another folder to work in.")
    if not (names := _built_in(shipped)):
        raise CgtError(f"There are no notebooks in {shipped}. Install cgtlib again.")
    originals = {name: (shipped / name).read_bytes() for name in names + _pictures_in(shipped)}
    ledger, current = Ledger(folder / RECORD), {k: digests(k, v) for k, v in originals.items()}

    new = {k: v for k, v in originals.items() if _is_due(ledger, k, current[k])}
    retired = [name for name in _built_in(folder) if name in ledger.files and name not in current]
    old = _copies(folder, [*new, *retired])
    edited = {name: content for name, content in old.items() if not ledger.wrote(name, content)}
    if old:
        from cgtcourse.carrying import carried  # It loads all of `check`, which takes a second.

        new = carried(folder, old, edited, new)
    for name in edited.keys() & new.keys():
        if written(name, edited[name]) == written(name, new[name]):
            del edited[name], new[name]  # It is the new one already.

    moved = {name: _set_aside(folder, name, content) for name, content in edited.items()}
    write_all({folder / name: content for name, content in new.items()})
    for name in retired:
        (folder / name).unlink(missing_ok=True)
    reached = {name: current[name] for name in current if (folder / name).exists()}
    files = {name: known for name, known in ledger.files.items() if name in current} | reached
    if ledger.files != files:
        ledger.files = files
        with suppress(OSError):  # The lessons are in place, and a stale ledger loses nothing.
            write_all({ledger.file: ledger.content()})
    return [Change("moved", folder / name, moved[name]) for name in sorted(moved)] + [
        Change("refreshed" if name in old else "added", folder / name)
        for name in new
        if name not in moved
    ]


def _is_due(ledger: Ledger, name: str, current: dict[str, str]) -> bool:
    """Say whether a file is missing or out of date. New outputs alone displace no edited copy."""
    file, known = ledger.folder / name, ledger.files.get(name, {})
    if not file.exists():
        return not os.path.lexists(file)  # A link may lead to a disk that is not plugged in.
    if known.get("cells") != current["cells"]:
        return True
    return known != current and ledger.wrote(name, file.read_bytes())


def _copies(folder: Path, names: list[str]) -> dict[str, bytes]:
    """Read those of these files that exist, in the order in which they were last saved."""
    found = []
    for name in names:
        with suppress(FileNotFoundError):
            found.append(((folder / name).stat().st_mtime, name, (folder / name).read_bytes()))
    return {name: content for _, name, content in sorted(found)}


def _set_aside(folder: Path, name: str, content: bytes) -> Path:
    """Keep a copy in `earlier/`, under the first name that holds nothing else."""
    first = folder / EARLIER / name
    places = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    place = next(
        file
        for file in places
        if not os.path.lexists(file) or (file.is_file() and file.read_bytes() == content)
    )
    write_all({place: content})
    return place
