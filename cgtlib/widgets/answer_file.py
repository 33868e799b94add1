"""A learner's answers and drawings, kept in `answers.json`. docs/answers.md has the format."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from cgtlib.core import CgtError
from cgtlib.files import write_whole
from cgtlib.widgets.cells import _shell

NAME = "answers.json"
FORMAT = 1
MOST_TRIES = 50  # Kept for one exercise. The oldest go first.
PATIENCE = 3  # Seconds to wait for another notebook's write.


class LaterFormat(CgtError):
    """A file that only a newer cgtlib may read or change."""


class Entry(NamedTuple):
    """Text, and when it was given.

    `code` is the Python that gave an answer, if that was no literal. `status` is how it was marked
    then, and is kept only if the text cannot be marked again, as a function's cannot.
    """

    at: datetime
    text: str
    code: str = ""
    status: str = ""


@dataclass
class Work:
    """Each exercise's tries, the last of which is its answer, and each pad's drawing."""

    answers: dict[str, list[Entry]] = field(default_factory=dict)
    drawings: dict[str, Entry] = field(default_factory=dict)
    damaged: bool = False  # Whether this is what could be recovered from a damaged file.

    def merge(self, other: "Work") -> None:
        """Take in other work. Of two answers or drawings, the later stands."""
        for key, tries in other.answers.items():
            self.answers[key] = sorted({*self.answers.get(key, []), *tries})[-MOST_TRIES:]
        for key, drawing in other.drawings.items():
            self.drawings[key] = max(drawing, self.drawings.get(key, drawing))

    def as_json(self) -> str:
        def plain(entry: Entry) -> dict[str, str]:
            extras = {name: said for name in ("code", "status") if (said := getattr(entry, name))}
            return {"text": entry.text, "at": entry.at.isoformat(), **extras}

        answers = {key: list(map(plain, tries)) for key, tries in self.answers.items()}
        drawings = {key: plain(drawing) for key, drawing in self.drawings.items()}
        return json.dumps({"format": FORMAT, "answers": answers, "drawings": drawings}, indent=1)

    @classmethod
    def from_json(cls, content: bytes) -> "Work":
        """Read a file's content, or as much as is whole of a `damaged` one.

        >>> work = Work.from_json(b'{"answers": {"up": [{"text": "1", "at": "2030-01-01"}], "do')
        >>> work.damaged, work.answers["up"][-1].text
        (True, '1')
        """
        work = cls()
        try:
            stored = json.loads(content)
            _refuse_later(stored["format"])
            for key, tries in stored["answers"].items():
                work.answers[key] = _tries(tries)
            for key, drawing in stored.get("drawings", {}).items():
                work.drawings[key] = _entry(drawing)
        except LaterFormat:
            raise
        except _MALFORMED:
            return _salvage(content.decode(errors="replace"))
        return work


_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


def _refuse_later(number: int) -> None:
    if number > FORMAT:
        raise LaterFormat("A newer cgtlib wrote that file of answers. Update cgtlib to use it.")


def _entry(stored: dict[str, Any]) -> Entry:
    words = stored["text"], stored.get("code", ""), stored.get("status", "")
    if not all(isinstance(word, str) for word in words):
        raise TypeError(words)
    return Entry(datetime.fromisoformat(stored["at"]).astimezone(UTC), *words)


def _tries(stored: list[dict[str, Any]]) -> list[Entry]:
    first, *rest = map(_entry, stored)  # An exercise is listed only once it has been tried.
    return [first, *rest]


def _salvage(text: str) -> Work:
    """Find each key whose value is still whole: a list is an exercise's, and an object a pad's."""
    if number := re.search(r'"format"\s*:\s*(\d{1,9})', text):
        _refuse_later(int(number[1]))
    work, decoder = Work(damaged=True), json.JSONDecoder()
    for found in re.finditer(r'("(?:[^"\\\n]|\\.){1,200}")\s*:\s*(?=[\[{])', text):
        with suppress(*_MALFORMED):
            key, stored = json.loads(found[1]), decoder.raw_decode(text, found.end())[0]
            if isinstance(stored, list):
                work.answers[key] = _tries(stored)
            else:
                work.drawings[key] = _entry(stored)
    return work


class AnswerFile:
    """The work kept in a folder. With no folder it is kept in this object, and nothing is written.

    A change is on disk when its method returns. If it cannot be, a `CgtError` says why.

    >>> kept = AnswerFile(None)
    >>> kept.save_answer("star", "zero"), kept.save_answer("star", "fuzzy")
    (None, None)
    >>> kept.answer("star"), kept.answer("up")
    ('fuzzy', None)
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder, self._unwritten = folder, Work()
        self.alias = ""  # If set, the key of the one exercise that is being asked.

    def read(self) -> Work:
        """Return all that is stored, or raise a `CgtError`."""
        if self.folder is None:
            return self._unwritten
        try:
            work = Work.from_json((self.folder / NAME).read_bytes())
        except FileNotFoundError:
            return Work()
        except OSError as error:
            raise CgtError(f"{NAME} could not be read: {error.strerror}.") from None
        if work.damaged:
            with suppress(OSError):
                work.merge(Work.from_json((self.folder / f".{NAME}.spare").read_bytes()))
        return work

    def answer(self, key: str) -> str | None:
        """Return the last answer to an exercise, if there is one that can be marked again."""
        with suppress(CgtError, KeyError):
            last = self.read().answers[self.alias or key][-1]
            return None if last.status else last.text
        return None

    def drawing(self, key: str) -> str | None:
        """Return a pad's drawing, if there is one that can be read."""
        with suppress(CgtError, KeyError):
            return self.read().drawings[key].text
        return None

    def save_answer(self, key: str, text: str, code: str = "", status: str = "") -> None:
        """Add a try, unless it repeats the last."""
        key = self.alias or key

        def add(work: Work) -> None:
            last = work.answers.get(key, [None])[-1]
            if not last or last[1:] != (text, code, status):
                work.merge(Work({key: [Entry(_after(last), text, code, status)]}))

        self._change(add)

    def save_drawing(self, key: str, text: str) -> None:
        """Keep any text from which a pad can restore itself, in place of the last."""

        def replace(work: Work) -> None:
            work.drawings[key] = Entry(_after(work.drawings.get(key)), text)

        self._change(replace)

    def merge(self, other: Work) -> None:
        self._change(lambda work: work.merge(other))

    def _change(self, change: Callable[[Work], None]) -> None:
        if self.folder is None:
            return change(self._unwritten)
        file = self.folder / NAME
        try:
            with FileLock(self.folder / f".{NAME}.lock", timeout=PATIENCE):
                work = self.read()
                if work.damaged:
                    wreck = file.read_bytes()
                    aside = f"answers.damaged-{sha256(wreck).hexdigest()[:8]}.json"
                    write_whole(self.folder / aside, wreck)
                change(work)
                content = work.as_json().encode()
                write_whole(file, content)
                with suppress(OSError):  # The answer is safe without it.
                    write_whole(self.folder / f".{NAME}.spare", content)
        except Timeout:
            raise CgtError(f"Not saved: another notebook is using {NAME}. Try again.") from None
        except OSError as error:
            reason = f"{NAME} could not be written ({error.strerror or error})"
            raise CgtError(f"Not saved: {reason}. Your earlier answers are safe.") from None
        except CgtError as refusal:
            raise CgtError(f"Not saved. {refusal}") from None


def _after(last: Entry | None) -> datetime:
    """Return the time now, or just after the last entry if that came from a faster clock."""
    now = datetime.now(UTC)
    return max(now, last.at + timedelta(microseconds=1)) if last else now


class Request(NamedTuple):
    cell_id: str
    source: str


def running_cell() -> Request | None:
    """Return the cell being run, if a person's notebook sent it.

    A front end names the cell in its request. nbval and nbclient do not, and a script has none.
    """
    shell = _shell()
    message = shell.get_parent() if hasattr(shell, "kernel") else {}
    cell_id = message.get("metadata", {}).get("cellId")
    return Request(cell_id, message["content"]["code"]) if cell_id else None


def current() -> AnswerFile:
    """Return the file beside the running notebook; or, if that is no learner's, one never written.

    Call it while the cell runs, and keep it for the clicks that come later.
    """
    if running_cell() is None:
        return AnswerFile(None)
    folder = Path(_shell().starting_dir)
    for_show = folder.name in ("solutions", "demos") and any(folder.parent.glob("*.ipynb"))
    return AnswerFile(None if for_show else folder)
