"""`marks --roster`: a gradebook's own CSV, given back with the totals as a new last column."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from cgtcourse.marking import Marking, short
from cgtcourse.students import Student
from cgtlib.core import CgtError
from cgtlib.widgets.work import plain_id

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
MOST_WORDS = 5  # Of a name that is looked for in a path.
# Such a cell is a mark, and such a word a date or a copy's number.
NO_NAME = re.compile(r"\d{0,2}")


class Roster:
    """A gradebook's rows, each of which is known by any of its cells."""

    def __init__(self, file: Path) -> None:
        read = from_bytes(file.read_bytes(), threshold=1, cp_isolation=ENCODINGS).best()
        if not read or "\0" in (text := str(read)) or not text.strip():
            raise CgtError(f"{file} is not a table in text. Save the gradebook as CSV UTF-8.")
        try:
            tables = {x: [*csv.reader(io.StringIO(text, newline=""), delimiter=x)] for x in ",;\t"}
        except csv.Error as error:
            raise CgtError(f"{file} cannot be read as CSV: {error}.") from None
        self.delimiter, self.rows = max(tables.items(), key=lambda table: _regularity(table[1]))
        self.notes = list[str]()
        if read.encoding == "cp1252":
            self.notes.append(
                f"{file}: It is not UTF-8, so was read as Western. Check its accents."
            )
        self._by_id = defaultdict[str, set[int]](set)
        self._by_words = defaultdict[str, set[int]](set)
        for n, row in enumerate(self.rows):
            for cell in row:
                self._by_id[_as_saved(cell)].add(n)
                self._by_words[" ".join(_words(cell))].add(n)

    def with_totals(self, marking: Marking) -> str:
        """Return the CSV, and add to `notes` whoever has no row in it."""
        claims = defaultdict[int, list[tuple[bool, Student, int | None]]](list)
        for work in marking.work:
            student, total = work.student, marking.total(work)
            by_id = self._by_id.get(_as_saved(student.id), set()) if student.id else set()
            rows = sorted(by_id or set(self._named_in(student)))
            if len(rows) == 1:
                claims[rows[0]].append((bool(by_id), student, total))
            else:
                fit = (
                    f"Rows {', '.join(str(n + 1) for n in rows)} all fit" if rows else "No row fits"
                )
                self._note(student, f"{fit}, so no total was entered.", total)
        totals = {n: self._settled(n, rivals) for n, rivals in claims.items()}
        # Above the headings may be a title, and below them a row such as "Points Possible".
        above = range(min(claims, default=len(self.rows)))
        headings = max(above, key=lambda n: sum(map(bool, self.rows[n])), default=-1)
        width, text = max(map(len, self.rows)), io.StringIO()
        table = csv.writer(text, delimiter=self.delimiter, lineterminator="\n")
        for n, row in enumerate(self.rows):
            last = f"{marking.name} total" if n == headings else totals.get(n)
            table.writerow(
                [*row, *[""] * (width - len(row)), last] if row and n >= headings else row
            )
        return text.getvalue()

    def _named_in(self, student: Student) -> Iterator[int]:
        """Yield each row with a cell of its own that is whole words of one of her files' paths."""
        for file in student.files:
            words = _words(" ".join(file.place))
            for start in range(len(words)):
                for end in range(start + 1, start + MOST_WORDS + 1):
                    rows = self._by_words.get(name := " ".join(words[start:end]), set())
                    yield from rows if len(rows) == 1 and not NO_NAME.fullmatch(name) else ()

    def _settled(self, n: int, rivals: list[tuple[bool, Student, int | None]]) -> int | None:
        """Return a row's total. An ID outranks a path, and two paths leave it in doubt."""
        best = [x for x in rivals if x[0]] or [x for x in rivals if x[2] is not None] or rivals
        for rival in rivals:
            by_id, student, total = rival
            if len(best) > 1 or rival is not best[0]:
                others = ", ".join(x[1].name for x in rivals if x is not rival)
                self._note(student, f"Row {n + 1} also fits {others}, so this was left out.", total)
            elif student.id and not by_id:
                self._note(student, f"No cell is her ID. Her path puts her in row {n + 1}.", total)
        return best[0][2] if len(best) == 1 else None

    def _note(self, student: Student, words: str, total: int | None) -> None:
        mark = "" if total is None else f" Her total is {total}."
        self.notes.append(short(f"{student.name}, roster: {words}{mark}", 400))


def _regularity(rows: list[list[str]]) -> tuple[int, int]:
    """Return how many rows have the commonest number of cells, if that is several, and it."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _as_saved(student: str) -> str:
    """Return an ID without what a spreadsheet adds or drops: an apostrophe, or leading zeros."""
    return re.sub(r"^'*(0+(?=\d{4,}$))?", "", plain_id(student))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain_id(text))
