"""Whose each file of a pile is. Where that is in doubt, files get rows of their own."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from cgtcourse.pile import File, Place
from cgtlib.widgets.work import Work, plain_id

ENDINGS = re.compile(r"(\.(json|ipynb|txt|zip))+$", re.IGNORECASE)


class Student(NamedTuple):
    """A row of the marks. `apart_from` is a folder of several people's work that it lies in."""

    name: str
    files: list[File]
    apart_from: str = ""


def students(files: list[File], sheet: str) -> list[Student]:
    """Share out a pile, in which only the files that bear on this sheet still have content.

    A student is a file or a folder, by its name. A folder that holds more than one person's work
    is shared out in its turn, and if it holds the whole class its name is left off.
    """
    given = {"answers", _key(sheet)}
    rows = [row for top in _by_name(_unwrapped(files, given), 0) for row in _rows(top, 1, given)]
    found = [
        Student(_normal("/".join(place)), own, _normal(place[0]) if len(place) > 1 else "")
        for place, own in rows
    ]
    return sorted(found, key=lambda student: student.name.casefold())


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
