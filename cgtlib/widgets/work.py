"""A learner's work as data, and as `answers.json`, whose format is in docs/architecture.md."""

import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

from cgtlib import older
from cgtlib.core import CgtError

FORMAT = 2
MOST_TRIES = 50  # Kept for one exercise, besides those on which credit may rest.
LONG_AGO = datetime.min.replace(tzinfo=UTC)


class LaterFormat(CgtError):
    """A file that only a newer cgtlib may read or change."""


class Entry(NamedTuple):
    """A try or a drawing: its text, and when it was given, if that is known.

    `code` is the Python that gave an answer, if that was no literal. `status` is how it was marked
    then, and is kept only if the text cannot be marked again, as a function's cannot. `question`
    is the `digest` of what was asked, and `right` says that the answer was right when given.
    """

    at: datetime | None
    text: str
    code: str = ""
    status: str = ""
    question: str = ""
    right: bool = False

    @property
    def when(self) -> datetime:
        """The time by which to sort. An unknown one comes before all that are known."""
        return self.at or LONG_AGO

    def is_to(self, question: str) -> bool:
        """Return whether this answers the question with this digest. With none, its name counts."""
        return self.question in ("", question)


def plain_id(student: str) -> str:
    """Return an ID in the form in which IDs are compared.

    >>> plain_id(" AB123 ")
    'ab123'
    """
    return unicodedata.normalize("NFC", student.strip().casefold())


@dataclass
class Work:
    """Each exercise's tries and each pad's drawings, of which the last stands; and whose it is."""

    answers: dict[str, list[Entry]] = field(default_factory=dict)
    drawings: dict[str, list[Entry]] = field(default_factory=dict)
    student: str = ""  # Her ID as she typed it. Compare by `plain_id`.
    damaged: bool = False  # Whether this is what could be recovered from a damaged file.

    def tries(self, key: str, question: str) -> list[Entry]:
        """Return the tries under a key, but for those that answered another question."""
        return [entry for entry in self.answers.get(key, []) if entry.is_to(question)]

    def merge(self, other: "Work") -> None:
        """Take in other work. The later stands, and where no time is known, that is the other's."""
        self.student = self.student or other.student
        for key, tries in other.answers.items():
            both = _in_order([*self.answers.get(key, []), *tries])
            self.answers[key] = _capped(_last_of_each((entry, entry) for entry in both))
        for key, drawings in other.drawings.items():
            both = _in_order([*self.drawings.get(key, []), *drawings])
            self.drawings[key] = _last_of_each((entry.text, entry) for entry in both)

    def as_json(self) -> str:
        def plain(entry: Entry) -> dict[str, Any]:
            fields = entry._asdict() | {"at": entry.at and entry.at.isoformat()}
            return {"text": entry.text} | {name: said for name, said in fields.items() if said}

        whose = {"student": self.student} if self.student else {}
        answers = {key: list(map(plain, each)) for key, each in self.answers.items()}
        drawings = {key: list(map(plain, each)) for key, each in self.drawings.items()}
        whole = {"format": FORMAT, **whose, "answers": answers, "drawings": drawings}
        return json.dumps(whole, indent=1)

    @classmethod
    def from_json(cls, content: bytes) -> "Work":
        """Read a file's content, in any format so far, or as much as is whole of a `damaged` one.

        >>> work = Work.from_json(b'{"answers": {"up": [{"text": "1", "at": "2030-01-01"}], "do')
        >>> work.damaged, work.answers["up"][-1].text
        (True, '1')
        """
        try:
            stored = json.loads(content)
            _refuse_later(stored["format"])
            return cls(
                {key: _entries(each) for key, each in stored["answers"].items()},
                {key: _entries(each) for key, each in stored.get("drawings", {}).items()},
                str(stored.get("student") or "").strip(),
            )
        except LaterFormat:
            raise
        except _MALFORMED:
            return _salvage(content.decode(errors="replace"))


def _in_order(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.when)


def _last_of_each(labelled: Iterable[tuple[object, Entry]]) -> list[Entry]:
    """Return the entries in their order, with only the last of those that share a label."""
    kept: dict[object, Entry] = {}
    for label, entry in labelled:
        kept.pop(label, None)
        kept[label] = entry
    return list(kept.values())


def _capped(tries: list[Entry]) -> list[Entry]:
    """Drop the oldest tries, but never a question's last right one, or one that was not marked."""
    credit = {entry.question: entry for entry in tries if entry.right}.values()
    older = [entry for entry in tries[:-MOST_TRIES] if entry in credit or not entry.question]
    return older + tries[-MOST_TRIES:]


_STRING = r'"(?:[^"\\\n]|\\.){1,200}"'
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


def _refuse_later(number: int) -> None:
    if number > FORMAT:
        raise LaterFormat("A newer cgtlib wrote that file of answers. Update cgtlib to use it.")


def _entries(stored: Any) -> list[Entry]:
    """Read a list that is not empty."""
    first, *rest = map(_entry, older.entries(stored))
    return [first, *rest]


def _entry(stored: dict[str, Any]) -> Entry:
    words = stored["text"], stored.get("code", ""), stored.get("status", "")
    question = stored.get("question", "")
    if not all(isinstance(word, str) for word in (*words, question)):
        raise TypeError(words)
    at = datetime.fromisoformat(stored["at"]).astimezone(UTC) if "at" in stored else None
    return Entry(at, *words, question, stored.get("right") is True)


def _salvage(text: str) -> Work:
    """Find each key whose value is still whole, and file it under the heading that it follows."""
    if number := re.search(r'"format"\s*:\s*(\d{1,9})', text):
        _refuse_later(int(number[1]))
    work, decoder = Work(damaged=True), json.JSONDecoder()
    headings, section = {"answers": work.answers, "drawings": work.drawings}, work.answers
    with suppress(*_MALFORMED):
        work.student = json.loads(re.findall(rf'"student"\s*:\s*({_STRING})', text)[0]).strip()
    for found in re.finditer(rf"({_STRING})\s*:\s*(?=([\[{{]))", text):
        with suppress(*_MALFORMED):
            key, is_list = json.loads(found[1]), found[2] == "["
            if key in headings and not is_list:
                section = headings[key]
            else:
                entries = _entries(decoder.raw_decode(text, found.end())[0])
                (section if is_list else work.drawings).setdefault(key, entries)
    return work
