"""The `answers.json` beside a notebook: whose it is, and how it is changed without loss."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from cgtlib.core import CgtError
from cgtlib.files import write_all
from cgtlib.widgets.cells import _shell
from cgtlib.widgets.work import Entry, Work

__all__ = ["NAME", "AnswerFile", "Entry", "Request", "Work", "current", "running_cell"]

NAME = "answers.json"
PATIENCE = 3  # Seconds to wait for another notebook's write.
UNSAVED = Work()  # What this Python failed to store. She can still hand it in.


class AnswerFile:
    """The work kept in a folder. With no folder it is kept in this object, and nothing is written.

    A change is on disk when its method returns. If it cannot be, a `CgtError` says why. With no
    folder, that is the `warning`, if there is one.

    >>> kept = AnswerFile(None)
    >>> kept.save_answer("star", "zero"), kept.save_answer("star", "fuzzy")
    (None, None)
    >>> kept.answer("star"), kept.answer("up")
    ('fuzzy', None)
    """

    def __init__(self, folder: Path | None, warning: str = "") -> None:
        self.folder, self._warning, self._unwritten = folder, warning, Work()
        self._on_pad: dict[str, str] = {}  # The drawing last handed out or saved, by key.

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

    def answer(self, key: str, question: str = "") -> str | None:
        """Return the last answer to the question with this digest, if it can be marked again."""
        with suppress(CgtError, IndexError):
            last = self.read().tries(key, question)[-1]
            return None if last.status else last.text
        return None

    def drawings(self, key: str) -> list[str]:
        """Return a pad's drawings. The last is the one to show, and a load displaced the others."""
        with suppress(CgtError, KeyError):
            return [entry.text for entry in self.read().drawings[key]]
        return []

    def drawing(self, key: str) -> str | None:
        """Return the drawing that a pad is to show, and which its next stroke will replace."""
        for text in self.drawings(key)[-1:]:
            self._on_pad[key] = text
        return self._on_pad.get(key)

    def is_drawn_over(self, key: str, question: str) -> bool:
        """Return whether the exercise's pad has come to show something else since its last try."""
        with suppress(CgtError, LookupError):
            work = self.read()
            drawn, tried = work.drawings[key][-1], work.tries(key, question)[-1]
            return drawn.when > tried.when and drawn.text != tried.text
        return False

    def save_answer(
        self,
        key: str,
        text: str,
        code: str = "",
        status: str = "",
        question: str = "",
        right: bool = False,
    ) -> None:
        """Add a try. If it repeats the last, only note whether that has proved to be `right`."""

        def add(work: Work) -> None:
            tries = work.answers.get(key, [])
            new = Entry(_after(tries), text, code, status, question, right)
            if tries and new._replace(at=tries[-1].at, right=tries[-1].right) == tries[-1]:
                tries[-1] = tries[-1]._replace(right=right or tries[-1].right)
            else:
                work.merge(Work({key: [new]}))

        self._change(add)

    def save_drawing(self, key: str, text: str) -> None:
        """Keep any text from which a pad can restore itself, in place of what that pad showed.

        Going back to a drawing that was displaced replaces nothing.
        """

        def replace(work: Work) -> None:
            old = work.drawings.get(key, [])
            gone = text if any(entry.text == text for entry in old) else self._on_pad.get(key)
            work.drawings[key] = [*(x for x in old if x.text != gone), Entry(_after(old), text)]

        self._change(replace)
        self._on_pad[key] = text

    def save_student(self, student: str) -> None:
        """Keep her ID, in place of any other."""
        self._change(lambda work: setattr(work, "student", student.strip()))

    def merge(self, other: Work) -> None:
        self._change(lambda work: work.merge(other))

    def _change(self, change: Callable[[Work], None]) -> None:
        try:
            self._store(change)
        except CgtError:
            change(UNSAVED)
            raise

    def _store(self, change: Callable[[Work], None]) -> None:
        if self.folder is None:
            change(self._unwritten)
            if self._warning:
                raise CgtError(self._warning)
            return
        file = self.folder / NAME
        try:
            with FileLock(self.folder / f".{NAME}.lock", timeout=PATIENCE):
                work = self.read()
                if work.damaged:
                    wreck = file.read_bytes()
                    aside = f"answers.damaged-{sha256(wreck).hexdigest()[:8]}.json"
                    write_all({self.folder / aside: wreck})
                change(work)
                content = work.as_json().encode()
                write_all({file: content})
                with suppress(OSError):  # The answer is safe without it.
                    write_all({self.folder / f".{NAME}.spare": content})
        except Timeout:
            raise CgtError(f"Not saved: another notebook is using {NAME}. Try again.") from None
        except OSError as error:
            reason = f"{NAME} could not be written ({error.strerror or error})"
            raise CgtError(f"Not saved: {reason}. Your earlier answers are safe.") from None
        except CgtError as refusal:
            raise CgtError(f"Not saved. {refusal}") from None


def _after(entries: list[Entry]) -> datetime:
    """Return the time now, or just after the last entry if that came from a faster clock."""
    return max([datetime.now(UTC), *(x.when + timedelta(microseconds=1) for x in entries)])


class Request(NamedTuple):
    cell_id: str  # Empty unless the front end sends it.
    source: str


def running_cell() -> Request | None:
    """Return the cell being run, if this is a notebook's kernel."""
    if not hasattr(shell := _shell(), "kernel"):
        return None
    message = shell.get_parent()
    cell_id = message.get("metadata", {}).get("cellId", "")
    return Request(cell_id, message.get("content", {}).get("code", ""))


def current() -> AnswerFile:
    """Return the file beside the running notebook; or, if that is no learner's, one never written.

    Whatever runs notebooks with no person at them says so, by setting CGTLIB_ANSWERS to 0.
    """
    if os.environ.get("CGTLIB_ANSWERS") == "0":
        return AnswerFile(None)
    if running_cell() is None:
        return AnswerFile(None, "Not saved: answers are kept only in a Jupyter notebook.")
    folder = Path(_shell().starting_dir)
    for_show = folder.name in ("solutions", "demos") and any(folder.parent.glob("*.ipynb"))
    return AnswerFile(None if for_show else folder)
