"""What the build writes into a lesson: its heading, its exercises' numbers and its links."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from cgtcourse.source import BuildError, cells_of
from cgtlib.check.notebook_reading import Cell, exercises
from cgtlib.check.syllabus import Lesson

Cells = list[dict[str, Any]]
FURTHER = re.compile(r"## Going further\b", re.IGNORECASE)
LABEL = re.compile(r"\*\*(Exercise|Challenge)( \([^)]*\))?\.\*\*")
REFERENCE = re.compile(r"\{exercise\}`([^`]*)`")
BY_HAND = {
    r"\A# ": "the build writes the heading, from the title in the front matter.",
    r"\b(Exercise|Challenge)\s\d|\*\*(Exercise|Challenge)(?! \d|( \([^)]*\))?\.\*\*)\b": (
        "the build numbers exercises. Label one **Exercise.**, **Exercise (optional).** or "
        "**Challenge.**, and refer to one as {exercise}`its-name`."
    ),
}


class Numbered(NamedTuple):
    """An exercise: its name, what the text calls it, and whether it lies outside the core."""

    name: str
    label: str
    extra: bool


def lesson_cells(source: Path, lesson: Lesson, course: Sequence[Lesson]) -> Cells:
    """Return the cells of a lesson, as it stands in this course."""
    cells = cells_of(source)
    labels = {each.name: each.label for each in number(source, lesson, cells)}

    def referring(text: str, line: int) -> str:
        for name in REFERENCE.findall(text):
            if not labels.get(name):
                raise BuildError(source, line, f"no labelled exercise here is named {name}.")
        return REFERENCE.sub(lambda found: labels[found[1]], text)

    for cell in cells:
        cell["source"] = referring(cell["source"], cell["line"])
        cell["blocks"] = [
            x._replace(markdown=referring(x.markdown, x.line)) for x in cell["blocks"]
        ]
    end = next((n for n, cell in enumerate(cells) if FURTHER.match(cell["source"])), len(cells))
    core, further, onward = cells[:end], cells[end:], "\n\n".join(links(lesson, course))
    again = [*further, text_cell(onward)] if further else []
    return [text_cell(f"# {lesson.heading}"), *core, text_cell(onward), *again]


def number(source: Path, lesson: Lesson, cells: Cells) -> list[Numbered]:
    """Write the numbers into the labels in these cells, and return the exercises."""
    found, counts = list[Numbered](), Counter[str]()
    label, optional, further = "", False, False

    def numbered(written: re.Match[str]) -> str:
        nonlocal label, optional
        kind, aside = written.groups("")
        counts[kind] += 1
        label, optional = f"{kind} {counts[kind]}", kind == "Challenge" or "optional" in aside
        return f"**{label}{aside}.**"

    for cell in cells:
        text, line = cell["source"], cell["line"]
        if cell["cell_type"] == "code":
            for name, call, *_ in exercises([Cell(text)]):
                if not name.startswith(f"{lesson.number}-") or name in [x.name for x in found]:
                    wrong = (
                        f'give this exercise a name of its own, like name="{lesson.number}-hedge".'
                    )
                    raise BuildError(source, line, wrong)
                in_python = call.startswith("check.function(")
                found.append(Numbered(name, label, further or optional or in_python))
            continue
        for form, wrong in BY_HAND.items():
            if written := re.search(form, text):
                raise BuildError(source, line + text.count("\n", 0, written.start()), wrong)
        if text.startswith("## "):
            label, optional, further = "", False, further or bool(FURTHER.match(text))
        cell["source"] = LABEL.sub(numbered, text)
    return found


def links(lesson: Lesson, course: Sequence[Lesson]) -> Iterator[str]:
    """Yield the paragraphs that lead on. The route skips electives, but mentions them."""
    place = course.index(lesson)
    later = course[place + 1 :]
    onward = next((each for each in later if not each.elective), None)
    if onward:
        yield f"**Next:** {_link(onward)}. {onward.question}"
    elif not lesson.elective:
        yield "**You have reached the end of the route.**"
    for elective in later[: later.index(onward)] if onward else later:
        yield f"An elective, if you would like more: {_link(elective)}. {elective.question}"
    back = [f"Back to {_link(each)}" for each in course[:place] if not each.elective][-1:]
    yield " · ".join([*back, "[The route](index.ipynb)", "[Glossary](glossary.ipynb)"])


def _link(lesson: Lesson) -> str:
    return f"[{lesson.heading}]({quote(lesson.notebook)}.ipynb)"


def text_cell(markdown: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": markdown, "line": 1, "blocks": []}
