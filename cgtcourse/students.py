"""Whose each file of a pile is. Where that is in doubt, files get rows of their own."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from cgtcourse.pile import File, Place
from cgtlib.widgets.work import LONG_AGO, Work, plain_id

ENDINGS = re.compile(r"(\.(json|ipynb|txt|zip))+$", re.IGNORECASE)
MEANT = re.compile(r"\.(json|ipynb|zip)\b", re.IGNORECASE)  # To be work, even if it is not.
HANDED_OUT = "It came with the notebooks, and holds no answers."


class Student(NamedTuple):
    """A row of the marks. `id` is her ID as she last typed it, if a file bears one."""

    name: str
    files: list[File]
    id: str = ""
    doubt: str = ""


def students(files: list[File], sheet: str) -> tuple[list[Student], list[File]]:
    """Share out a pile, in which only the files that bear on this sheet still have content.

    A student is an ID, or else a file or a folder, by its name. A folder that holds more than one
    person's work is shared out in its turn, and if it holds the whole class its name is left off.
    Also return the files that are nobody's: where a class has IDs, a course site's receipts.
    """
    given = {"answers", _key(sheet)}
    rows = [row for top in _by_name(_unwrapped(files, given), 0) for row in _rows(top, 1, given)]
    has_ids = any(map(_id, files))
    found, strays, by_id = list[Student](), list[File](), dict[str, list[list[File]]]()
    for place, own in rows:
        if whose := next(filter(None, map(_id, own)), ""):
            by_id.setdefault(plain_id(whose), []).append(own)
        elif has_ids and not _work(own) and not any(map(_is_meant, own)):
            strays += own
        else:
            doubt = f"{place[0]} may hold several people's work, so this has its own row."
            found.append(
                Student(_normal("/".join(place)), own, "", _normal(doubt) * bool(place[1:]))
            )
    found += map(_pooled, by_id.values())
    return sorted(found, key=lambda student: student.name.casefold()), strays


def _is_meant(file: File) -> bool:
    return file.content != HANDED_OUT and bool(MEANT.search(file.place[-1]))


def _id(file: File) -> str:
    return file.content.student if isinstance(file.content, Work) else ""


def _pooled(groups: list[list[File]]) -> Student:
    """Make one row of the files that go with an ID. They may be attempts, or a copy passed on."""
    files = [file for group in groups for file in group]
    whose = _normal(_id(max(filter(_id, files), key=_last_answered)))
    names = ", ".join("/".join(file.place) for file in files if _id(file))
    doubt = f"Her last answers stand, from these files with her ID: {names}." * (len(groups) > 1)
    return Student(whose, files, whose, doubt)


def _last_answered(file: File) -> datetime:
    assert isinstance(file.content, Work)
    return max((tries[-1].when for tries in file.content.answers.values()), default=LONG_AGO)


def _unwrapped(files: list[File], given: set[str]) -> list[File]:
    """Take off the folders that wrap the whole pile, unless what they wrap is one student's."""
    inner = files
    while len(_by_name(inner, 0)) == 1 and all(len(file.place) > 1 for file in inner):
        inner = [File(place[1:], content) for place, content in inner]
    if any(len(x.place) == 1 and _key(x.place[0]) in given and _work([x]) for x in inner):
        return files
    if any(file.place == ("index.ipynb",) for file in inner):  # It is a course folder.
        return files
    tops = _by_name(inner, 0)
    spoilt = any(not _work(top) and ENDINGS.search(x.place[-1]) for top in tops for x in top)
    return inner if len(tops) > 1 and (spoilt or not _is_one_persons(files, given)) else files


def _rows(files: list[File], depth: int, given: set[str]) -> Iterator[tuple[Place, list[File]]]:
    """Yield the rows for the files whose places agree in their first `depth` names."""
    name = tuple(map(_stem, files[0].place[:depth]))
    if _is_one_persons(files, given):
        yield name, files
        return
    # A file of this name is the student's own, as is one inside that kept the name it was given.
    own, others = list[File](), list[File]()
    for file in files:
        rest = file.place[depth:]
        (own if len(rest) < 2 and given.issuperset(map(_key, rest)) else others).append(file)
    below = _by_name(others, depth)
    if _work(own):
        own += [file for group in below if not _work(group) for file in group]
        below = [group for group in below if _work(group)]
    if own and _is_one_persons(own, given):
        yield name, own
    else:
        yield from (((*name[:-1], *file.place[depth - 1 :]), [file]) for file in own)
    for group in below:
        yield from _rows(group, depth + 1, given)


def _is_one_persons(files: list[File], given: set[str]) -> bool:
    """One person has a notebook and a file of answers, or several such files that bear her ID."""
    notebooks = [x for x in files if isinstance(x.content, list)]
    stored = [x for x in files if isinstance(x.content, Work)]
    ids = {plain_id(x.content.student) for x in files if isinstance(x.content, Work)}
    if len(notebooks) > 1 or (len(stored) > 1 and (len(ids) > 1 or "" in ids)):
        return False
    return not (notebooks and stored) or any(_go_together(notebooks[0], x, given) for x in stored)


def _go_together(notebook: File, stored: File, given: set[str]) -> bool:
    """Say whether two files bear one person's name, or lie side by side and one bears nobody's."""
    places = [[_key(part) for part in file.place] for file in (notebook, stored)]
    first, second = (place[:-1] if place[-1] in given else place for place in places)
    if places[0] == places[1] or (first and first == second):
        return True
    beside = places[0][:-1] == places[1][:-1]
    return beside and any(name in place[-1] for place in places for name in given)


def _work(files: list[File]) -> bool:
    return any(not isinstance(file.content, str) for file in files)


def _by_name(files: list[File], depth: int) -> list[list[File]]:
    groups: dict[str, list[File]] = {}
    for file in files:
        groups.setdefault(_key(file.place[depth]), []).append(file)
    return list(groups.values())


def _stem(name: str) -> str:
    return ENDINGS.sub("", name) or name


def _normal(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _key(name: str) -> str:
    """Return a name in the form in which names are compared, which is that of IDs."""
    return plain_id(_stem(name))
