"""`cgtlib marks`: a class's answers, marked against the instructor's own questions."""

import csv
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TextIO

from cgtcourse.sheet import Asked, Sheet
from cgtcourse.submissions import Answer, Submission, submissions_in
from cgtlib.check.verdict import Verdict
from cgtlib.core import CgtError, budget, searching

# For one answer. A larger search would empty the caches when it failed, and slow all the rest.
STEPS = 500_000
MOST_CHARACTERS = 20_000
COMMONEST = 5
BY_HAND = "by hand"
# A spreadsheet would run the first kind of text, and make a date or another number of the second.
NOT_LEFT_AS_TEXT = re.compile(
    r"\s*[-+=@＝＋－＠]|(?!(0|[1-9]\d{0,10})$)[\d\s.,/:%()eE-]*\d[\s%)]*$"
)

Row = Sequence[str | int]


class Mistake(NamedTuple):
    exercise: str
    students: int
    answer: str
    trap: str
    message: str


class Marking:
    """A sheet and what was handed in. An answer that many give is judged once."""

    def __init__(self, sheet: Sheet, submissions: Path) -> None:
        if not submissions.exists():
            raise CgtError(f"There is no folder {submissions}.")
        with warnings.catch_warnings(action="ignore"):  # Merely parsing a student's cell may warn.
            self.work = submissions_in(submissions, sheet)
        if not self.work:
            raise CgtError(f"There is nothing in {submissions}.")
        self.sheet = sheet.asked
        self._marked = [asked for asked in self.sheet if not asked.by_hand]
        self._verdicts: dict[tuple[str, str, type], Verdict] = {}

    def _verdict(self, asked: Asked, answer: Answer) -> Verdict:
        if answer.value is ...:
            return Verdict("unreadable", "It is not a literal, so it was not run.")
        if len(answer.text) > MOST_CHARACTERS:
            return Verdict("unreadable", f"It has over {MOST_CHARACTERS:,} characters.")
        if (key := (asked.title, answer.text, type(answer.value))) not in self._verdicts:
            with budget(STEPS), searching():
                self._verdicts[key] = asked.question.mark(answer.value)
        return self._verdicts[key]

    def _last(self, work: Submission) -> Iterator[tuple[str, Answer, Verdict]]:
        for asked in self._marked:
            for answer in work.tries.get(asked.title, [])[-1:]:
                yield asked.title, answer, self._verdict(asked, answer)

    def marks(self) -> Iterator[Row]:
        """Yield the heading and a row a student, which is empty if there was nothing to mark."""
        titles = [asked.title for asked in self.sheet]
        yield ["student", *titles, "total"]
        for work in self.work:
            won = {asked.title: 0 for asked in self._marked}
            won |= {title: int(bool(verdict)) for title, _, verdict in self._last(work)}
            shown: dict[str, str | int] = {**won, **dict.fromkeys(work.set_aside, "")}
            cells = [*(shown.get(title, BY_HAND) for title in titles), sum(won.values())]
            yield [work.student, *(cells if work.tries else [""] * len(cells))]

    def notes(self) -> Iterator[str]:
        """Yield a line for each thing that the instructor should look at."""
        by_hand = [asked.title for asked in self.sheet if asked.by_hand]
        for title in by_hand:
            yield f"{title}: This Python exercise is left for you to mark, and is not in the total."
        for work in self.work:
            for where, words in [*work.notes, *self._doubts(work)]:
                if where not in by_hand:
                    yield _short(f"{', '.join(filter(None, [work.student, where]))}: {words}", 400)

    def _doubts(self, work: Submission) -> Iterator[tuple[str, str]]:
        """Yield a note on each 0 that is not simply for a wrong answer."""
        for title, answer, verdict in self._last(work):
            text = _short(answer.text, 60)
            if verdict.status in ("unreadable", "unattempted") and answer.text.strip(" .…"):
                yield title, f"{text} earns nothing. {verdict.words}"
            elif not verdict and (once := [x.text for x in work.tries[title] if x.was_right]):
                yield title, f"{text} earns nothing. The card once took {once[-1]} to be right."

    def mistakes(self) -> Iterator[Row]:
        """Yield each exercise's commonest wrong answers.

        A card says at once that an answer is wrong, and most students then try again. So every try
        counts here, once a student, and spellings that are read alike count together.
        """
        yield Mistake._fields
        for asked in self._marked:
            counts, first = Counter[str](), dict[str, tuple[Answer, Verdict]]()
            meanings: dict[str, str] = {}
            for work in self.work:
                made = {}
                for answer in work.tries.get(asked.title, []):
                    if (verdict := self._verdict(asked, answer)).status == "wrong":
                        if answer.text not in meanings:
                            meanings[answer.text] = _meaning(asked, answer)
                        first.setdefault(meanings[answer.text], (answer, verdict))
                        made[meanings[answer.text]] = 1
                counts.update(made)
            for meaning, count in counts.most_common(COMMONEST):
                answer, verdict = first[meaning]
                words = verdict.words.partition("\n")[0]
                yield Mistake(asked.title, count, answer.text, verdict.trap or "", words)


def _meaning(asked: Asked, answer: Answer) -> str:
    with suppress(CgtError), budget(STEPS), searching():  # It may have several readings.
        return repr(asked.question.read(answer.value)[0])
    return answer.text


def _short(text: str, most: int) -> str:
    """Return one line that cannot steer a terminal."""
    line = "".join(c if c.isprintable() else " " for c in text[:most])
    return line + "…" * (len(text) > most)


def write_csv(rows: Iterable[Row], stream: TextIO) -> None:
    """Write a table, with an apostrophe before any text that a spreadsheet would not leave alone.

    >>> import sys
    >>> write_csv([["+-1", "=1", "1/2", "007", "12", "{0|1}", 3]], sys.stdout)
    '+-1,'=1,'1/2,'007,12,{0|1},3
    """

    def as_text(cell: str) -> str:
        text = _short(cell, MOST_CHARACTERS)
        return f"'{text}" if NOT_LEFT_AS_TEXT.match(text) else text

    table = csv.writer(stream, lineterminator="\n")
    table.writerows([as_text(x) if isinstance(x, str) else x for x in row] for row in rows)
