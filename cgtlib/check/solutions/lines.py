"""What a worked solution is made of, and the wording that its methods share."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from cgtlib.check.wording import in_a_list, name, shown, tidy
from cgtlib.core import (
    Form,
    Position,
    TooLarge,
    Value,
    identical,
    number_name,
    parts_of,
    searching,
    within,
)
from cgtlib.pictures.render import Drawing

Line = str | Callable[[], Drawing | None]  # A step in words, or a figure not yet drawn.
Lines = Iterator[Line]
MOST_CASES, MOST_LINES, LONGEST_LINE, MOST_FIGURES = 6, 26, 500, 2
MOST_STEPS = 400_000  # Of search.


# The lesson that first teaches each method.
TAUGHT_IN = {
    "values": "2",
    "forms": "3",
    "simplifying": "3b",
    "simplicity": "4",
    "nimbers": "5",
    "ups": "6",
    "weights": "6b",
    "stops": "7",
    "walls": "7b",
    "chilling": "9",
}


class Reader(NamedTuple):
    """Someone who has read as far as the lesson with this number, or else the whole course.

    >>> Reader("2").knows("values"), Reader("2").knows("forms"), Reader().knows("chilling")
    (True, False, True)
    """

    lesson: str = ""

    def knows(self, method: str) -> bool:
        # A number of two digits is past every method, and so is a name that is no number.
        return not re.fullmatch("[1-9][a-z]?", self.lesson) or TAUGHT_IN[method] <= self.lesson


def abridged(working: Lines) -> list[Line]:
    """Return as much of some working as anyone would read, or none if it is too long to find."""
    try:
        with searching(), within(MOST_STEPS):
            lines = list(working)
    except TooLarge:
        return []
    steps = [tidy(s) if len(s) <= LONGEST_LINE else s[:LONGEST_LINE] + "…" for s in words(lines)]
    if len(steps) > MOST_LINES:
        steps[MOST_LINES - 3 : -2] = ["… and so on."]
    return [*steps, *[line for line in lines if not isinstance(line, str)][:MOST_FIGURES]]


def drawn(lines: Iterable[Line]) -> list[Drawing]:
    """Draw a solution's figures, leaving out any that is too large."""
    figures = []
    for line in lines:
        with suppress(TooLarge), searching(), within(MOST_STEPS):
            if not isinstance(line, str) and (figure := line()):
                figures.append(figure)
    return figures


def pieces(g: Position) -> list[Position]:
    """Return the separate games that `g` is the sum of."""
    return [piece for part in parts_of(g) for piece in part.separate_parts()]


def is_named(g: Position) -> bool:
    """Return whether `g` is already written as its value."""
    if isinstance(g, Form) and not g.value.closed:
        return identical(g, g.value)
    return isinstance(g, Value) or name(g) == shown(g.value)


def listing(things: Iterable[Position | Fraction | int | str]) -> str:
    """Return "a, b and c", cut short if there are many."""
    texts = [
        x if isinstance(x, str) else shown(x) if isinstance(x, Position) else number_name(x)
        for x in things
    ]
    if (more := len(texts) - 2 * MOST_CASES) > 1:
        texts[2 * MOST_CASES :] = [f"{more:,} more"]
    return in_a_list(texts)


def words(lines: Iterable[Line]) -> list[str]:
    """Return the steps without the figures."""
    return [line for line in lines if isinstance(line, str)]


def some(steps: list[str], noun: str) -> list[str]:
    """Return the first few of these steps, and say how many are left out."""
    if (more := len(steps) - MOST_CASES) < 2:
        return steps
    return [*steps[:MOST_CASES], f"There are {more:,} more {noun} of the same sort."]


def headed(label: str, lines: Iterable[Line]) -> Lines:
    """Put a label before the first of some steps, and leave out their figures."""
    for i, line in enumerate(words(lines)):
        yield line if i else f"{label}: {line}"
