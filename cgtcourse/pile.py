"""The files that a class hands in, found at any depth of folders and zips, and read as data."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cgtlib.check.notebook_reading import Cell, code_cells
from cgtlib.core import CgtError
from cgtlib.widgets.work import Work

MOST_BYTES = 50_000_000
MOST_BYTES_OF_ANSWERS = 5_000_000
# For a zip, with those inside it.
MOST_BYTES_UNPACKED = 1_000_000_000
MOST_FILES = 20_000
MOST_NESTED = 3
MOST_DEPTH = 50  # Of folders.
# What systems leave lying about, and the wreck that is set aside when answers are recovered.
LITTER = re.compile(r"\.[^.].*|__MACOSX|Thumbs\.db|desktop\.ini|answers\.damaged-.*")
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)

Place = tuple[str, ...]


class File(NamedTuple):
    """A file's place in the pile, and its code cells, its answers, or why it has neither."""

    place: Place
    content: list[Cell] | Work | str


def files_in(pile: Path) -> list[File]:
    """Read a folder, a zip or a single file. A zip counts as a folder, and nothing is unpacked."""
    tops = sorted(pile.iterdir()) if pile.is_dir() else [pile]
    return [file for top in tops for file in _on_disk(top, (top.name,))]


def _on_disk(path: Path, place: Place) -> Iterator[File]:
    if LITTER.fullmatch(path.name):
        return
    try:
        if len(place) > MOST_DEPTH:
            yield File(place, f"It is over {MOST_DEPTH} folders deep.")
        elif path.is_dir() and (len(place) == 1 or not path.is_symlink()):  # A link may loop.
            found = [x for p in sorted(path.iterdir()) for x in _on_disk(p, (*place, p.name))]
            yield from _or_empty(found, place)
        elif not path.is_file():
            yield File(place, "It is not a file that can be opened.")
        else:
            with path.open("rb") as stream:
                if _is_zip(place, start := stream.read(4)):
                    yield from _Unpacking().files(path, place)
                else:
                    yield File(place, _content(start + stream.read(MOST_BYTES)))
    except OSError as error:
        yield File(place, f"It cannot be read: {error.strerror}.")


def _is_zip(place: Place, content: bytes) -> bool:
    return place[-1].lower().endswith(".zip") or content.startswith(b"PK\3\4")


def _or_empty(found: list[File], place: Place) -> list[File]:
    """Keep a folder with nothing in it, since it may be a student's."""
    return found or [File(place, "There is no work in it.")]


class _Unpacking:
    """Reads a zip, and those inside it, within one allowance."""

    def __init__(self) -> None:
        self.files_left, self.bytes_left = MOST_FILES, MOST_BYTES_UNPACKED

    def files(self, packed: Path | io.BytesIO, place: Place, depth: int = 1) -> list[File]:
        try:
            with zipfile.ZipFile(packed) as archive:
                if {"[Content_Types].xml", "mimetype"}.intersection(archive.namelist()):
                    return [File(place, "It is a document, and not a file of answers.")]
                self._allow(archive.infolist(), depth)
                members = {
                    (*place, *parts): member
                    for member in archive.infolist()
                    if (parts := _parts(member.filename)) and not any(map(LITTER.fullmatch, parts))
                }
                folders = {inner[:n] for inner in members for n in range(len(inner))}
                found = [
                    file
                    for inner in sorted(members)
                    if not (members[inner].is_dir() and inner in folders)
                    for file in self._member(archive, members[inner], inner, depth)
                ]
                return _or_empty(found, place)
        except CgtError as refusal:
            return [File(place, f"{refusal} Unpack it, if it holds the answers.")]
        except _DAMAGED:
            return [File(place, "It is not a zip, or it is damaged.")]

    def _allow(self, members: list[zipfile.ZipInfo], depth: int) -> None:
        size = sum(member.file_size for member in members)  # No more than this is ever read.
        if depth > MOST_NESTED:
            raise CgtError(f"It lies inside {MOST_NESTED} other zips.")
        if len(members) > self.files_left:
            raise CgtError(f"It would take a zip past {MOST_FILES:,} files.")
        if size > self.bytes_left:
            raise CgtError(f"It would take a zip past {MOST_BYTES_UNPACKED // 10**6:,} MB.")
        if any(len(_parts(member.filename)) > MOST_DEPTH for member in members):
            raise CgtError(f"Its folders are over {MOST_DEPTH} deep.")
        if len({member.filename for member in members}) < len(members):
            raise CgtError("It holds two files of one name.")
        self.files_left -= len(members)
        self.bytes_left -= size

    def _member(
        self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, place: Place, depth: int
    ) -> list[File]:
        if member.is_dir():
            return _or_empty([], place)
        # Other methods cannot be stopped part of the way through a file.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return [File(place, "It is packed in an unusual way. Unpack its zip.")]
        try:
            with archive.open(member) as stream:
                content = stream.read(min(member.file_size, MOST_BYTES) + 1)
        except _DAMAGED:
            return [File(place, "It is damaged, or needs a password.")]
        if _is_zip(place, content) and len(content) <= MOST_BYTES:
            return self.files(io.BytesIO(content), place, depth + 1)
        return [File(place, _content(content))]


def _parts(name: str) -> Place:
    return tuple(part for part in re.split(r"[/\\]", name) if part not in ("", "."))


def _content(content: bytes) -> list[Cell] | Work | str:
    """Tell a notebook from a file of answers by what it holds, since either may be renamed."""
    if len(content) > MOST_BYTES:
        return f"It is over {MOST_BYTES // 10**6} MB."
    try:
        return code_cells(content)
    except CgtError:
        pass
    try:
        work = Work.from_json(content if len(content) <= MOST_BYTES_OF_ANSWERS else b"")
    except CgtError as refusal:
        return str(refusal)
    if work.damaged and not work.answers:
        return "It is neither a notebook nor a file of answers, or it is damaged."
    return work
