"""`cgtlib marks`: a class's answers, marked against the instructor's own questions."""

import csv
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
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
    r"|(?i:(\d+[ /-]?)?(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(t|ch|il|e|y)?[ /-]?\d+$)"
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
            self.work, self._strays = submissions_in(submissions, sheet)
        if not self.work:
            raise CgtError(f"There is nothing in {submissions}.")
        self.name, self.sheet = sheet.name, sheet.asked
        self._verdicts: dict[tuple[str, str, str, type], Verdict] = {}

    def _verdict(self, asked: Asked, answer: Answer) -> Verdict:
        if answer.value is ...:
            return Verdict("unreadable", "It is not a literal, so it was not run.")
        if len(answer.text) > MOST_CHARACTERS:
            return Verdict("unreadable", f"It has over {MOST_CHARACTERS:,} characters.")
        key = asked.title, asked.question.digest, answer.text, type(answer.value)
        if key not in self._verdicts:
            with budget(STEPS), searching():
                self._verdicts[key] = _without_board(asked.question.mark(answer.value))
        return self._verdicts[key]

    def last(self, work: Submission) -> Iterator[tuple[str, Answer, Verdict]]:
        """Yield each exercise that she answered, with the answer that counts and its verdict."""
        for asked in _marked(work.asked):
            for answer in work.tries.get(asked.title, [])[-1:]:
                yield asked.title, answer, self._verdict(asked, answer)

    def total(self, work: Submission) -> int | None:
        """Return her total, unless there was nothing to mark."""
        return sum(bool(verdict) for *_, verdict in self.last(work)) if work.tries else None

    def marks(self) -> Iterator[Row]:
        """Yield the heading and a row a student, which is empty if there was nothing to mark."""
        titles = [asked.title for asked in self.sheet]
        yield ["student", *titles, "total"]
        for work in self.work:
            won = {asked.title: 0 for asked in _marked(self.sheet)}
            won |= {title: int(bool(verdict)) for title, _, verdict in self.last(work)}
            shown: dict[str, str | int] = {**won, **dict.fromkeys(work.set_aside, "")}
            cells = [*(shown.get(title, BY_HAND) for title in titles), sum(won.values())]
            yield [work.student.name, *(cells if work.tries else [""] * len(cells))]

    def notes(self) -> Iterator[str]:
        """Yield a line for each thing that the instructor should look at."""
        by_hand = [asked.title for asked in self.sheet if asked.by_hand]
        for title in by_hand:
            yield f"{title}: This Python exercise is left for you to mark, and is not in the total."
        for place, why in self._strays:
            yield short(f"{'/'.join(place)}: {why} It has no row.", 400)
        for work in self.work:
            for where, words in [*work.notes, *self._doubts(work)]:
                if where not in by_hand:
                    yield short(
                        f"{', '.join(filter(None, [work.student.name, where]))}: {words}", 400
                    )

    def _doubts(self, work: Submission) -> Iterator[tuple[str, str]]:
        """Yield a note on each 0 that is not simply for a wrong answer."""
        for title, answer, verdict in self.last(work):
            text = short(answer.text, 60)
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
        for title in [asked.title for asked in _marked(self.sheet)]:
            counts, first = Counter[str](), dict[str, tuple[Answer, Verdict]]()
            varies = (
                len({x.question.digest for w in self.work for x in w.asked if x.title == title}) > 1
            )
            meanings: dict[tuple[str, str], str] = {}
            for work, asked in ((w, x) for w in self.work for x in w.asked if x.title == title):
                made = {}
                for answer in work.tries.get(asked.title, []):
                    if (verdict := self._verdict(asked, answer)).status == "wrong":
                        if (said := (asked.question.digest, answer.text)) not in meanings:
                            meanings[said] = _meaning(asked, answer, verdict, varies)
                        first.setdefault(meanings[said], (answer, verdict))
                        made[meanings[said]] = 1
                counts.update(made)
            for meaning, count in counts.most_common(COMMONEST):
                answer, verdict = first[meaning]
                words = verdict.words.partition("\n")[0]
                yield Mistake(title, count, answer.text, verdict.trap or "", words)


def _without_board(verdict: Verdict) -> Verdict:
    """Put what a verdict's game would have shown in place of the invitation to play it."""
    if not (game := verdict.refutation):
        return verdict
    played = f"{game.premise} With best play, that is not so. {game.moral}"
    return replace(verdict, words=verdict.words.replace(game.challenge, played))


def _marked(sheet: list[Asked]) -> list[Asked]:
    return [asked for asked in sheet if not asked.by_hand]


def _meaning(asked: Asked, answer: Answer, verdict: Verdict, varies: bool) -> str:
    if varies:  # Among different numbers, only a named mistake is the same mistake.
        return verdict.trap or f"{asked.question.digest} {_meaning(asked, answer, verdict, False)}"
    with suppress(CgtError), budget(STEPS), searching():  # It may have several readings.
        return repr(asked.question.read(answer.value)[0])
    return answer.text


def short(text: str, most: int) -> str:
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
        text = short(cell, MOST_CHARACTERS)
        return f"'{text}" if NOT_LEFT_AS_TEXT.match(text) else text

    table = csv.writer(stream, lineterminator="\n")
    table.writerows([as_text(x) if isinstance(x, str) else x for x in row] for row in rows)
