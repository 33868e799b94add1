"""`marks --feedback`: a page for each student, which needs no script and no other file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from html import escape
from itertools import count
from pathlib import Path

from cgtcourse.ledger import Ledger
from cgtcourse.marking import MOST_CHARACTERS, STEPS, Marking, short
from cgtcourse.markup import cleaned, picture, prose
from cgtcourse.submissions import Submission
from cgtlib.check.question import Question
from cgtlib.check.verdict import Verdict
from cgtlib.check.wording import shown
from cgtlib.core import CgtError, Position, budget, searching
from cgtlib.pictures.render import DRAWING, Drawing

RECORD = ".cgtlib-feedback.json"
PAGE = """<!DOCTYPE html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>body {{ max-width: 46em; margin: auto; padding: 1em; font: 16px/1.5 system-ui, sans-serif;
overflow-wrap: anywhere }} img {{ max-width: 100% }}</style>
<h1>{title}</h1>
{body}
</html>
"""


def write_feedback(marking: Marking, folder: Path) -> None:
    """Write the pages, or none if that would replace a file of somebody's own."""
    pages, taken = {}, set[str]()
    for work in marking.work:
        stem = re.sub(r"[^\w-]+", "_", work.student.name)[:50]
        stem += "_" * bool(re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem))  # On Windows.
        names = (f"{stem}-{n}.html" if n > 1 else f"{stem}.html" for n in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        title = escape(f"{marking.name}: {short(work.student.name, 200)}")
        with DRAWING:  # Only SVG is wanted, so no matplotlib figure need be made.
            page = PAGE.format(title=title, body="\n".join(_body(marking, work)))
        pages[name] = page.encode(errors="replace")
    Ledger(folder / RECORD).publish(pages)


def _body(marking: Marking, work: Submission) -> Iterator[str]:
    if (total := marking.total(work)) is None:
        yield "<p>Nothing that you handed in could be marked. Ask your teacher.</p>"
        return
    yield f"<p>{total} of {sum(not asked.by_hand for asked in work.asked)} right.</p>"
    marked = {title: (answer, verdict) for title, answer, verdict in marking.last(work)}
    for asked in work.asked:
        yield f"<h2>{escape(asked.title)}</h2>"
        yield _worded(asked.wording)
        if asked.by_hand:
            yield "<p>Your teacher marks this one.</p>"
            continue
        question, solution = _set_out(asked.question)
        yield question
        if asked.title in marked:
            answer, verdict = marked[asked.title]
            yield f"<p>Your answer: <b>{escape(short(answer.text, MOST_CHARACTERS))}</b></p>"
            yield from _said(verdict)
        elif asked.title in work.set_aside:
            yield "<p>Your answer was to another question, so it was not marked.</p>"
        else:
            yield "<p>No answer was found.</p>"
        yield solution


def _said(verdict: Verdict) -> Iterator[str]:
    yield verdict._repr_html_()
    if verdict.picture and verdict.picture != verdict.question.figure:
        with suppress(CgtError):  # Too large to draw.
            yield _image(verdict.picture())


@cache
def _worded(markdown: str) -> str:
    return cleaned(prose(markdown), lambda _: None)


@lru_cache(maxsize=1000)
def _set_out(question: Question) -> tuple[str, str]:
    """Return what a question gives, and its worked solution, as far as each can be worked out."""
    given = ", ".join(shown(g) for g in question.given if isinstance(g, Position))
    asked, solution = f"<p>{escape(question.prompt or given)}</p>", ""
    with suppress(CgtError), budget(STEPS), searching():
        asked += _image(question.figure())
        if html := question.solution_html():
            solution = f"<h3>Worked solution</h3>{html}"
            solution += "".join(map(_image, question.solution_figures()))
    return asked, solution


def _image(figure: Drawing | None) -> str:
    if not figure:
        return ""
    image = picture("image/svg+xml", figure.svg(), repr(figure), figure.pixels[0], trim=False)
    return f"<p>{image}</p>"
