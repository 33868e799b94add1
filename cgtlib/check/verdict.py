"""What a check says about an answer, and how that looks in a notebook."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any, ClassVar, Literal

from cgtlib.check.refutations import Refutation
from cgtlib.core import CgtError

Status = Literal["unattempted", "right", "wrong", "unreadable", "kept"]

# The tint is see-through and the text keeps the page's colour, which suits light and dark themes.
_LOOKS = {
    "unattempted": ("✎", "Your turn.", "128,134,144"),
    "right": ("✓", "Right.", "46,160,90"),
    "wrong": ("✗", "Not quite.", "230,140,20"),
    "kept": ("✎", "Kept.", "70,120,200"),  # Only a card says this, where a sheet has no feedback.
    "unreadable": ("?", "That answer could not be checked.", "140,110,220"),
}


@dataclass(frozen=True, eq=False, repr=False)
class Verdict:
    """The result of a check: its `status`, and the `message` that the learner reads.

    `trap` names the mistake if it is a known one. `refutation` is a game that the learner should
    win if her answer is right, and cannot. `picture` draws what the message speaks of.
    `question` is what was asked, and can mark another `answer`. `html` is the first line of the
    words, where an author wrote them.

    >>> Verdict("right", "Whoever starts loses.")
    right: Right. Whoever starts loses.
    """

    status: Status
    words: str
    trap: str | None = None
    refutation: Refutation | None = None
    picture: Callable[[], Any] | None = None
    reading: str = ""
    question: Any = None
    answer: object = ...
    html: str = ""
    on_screen: ClassVar[Callable[["Verdict"], list[Any]]]  # Given by the cards, which lie above.

    @property
    def message(self) -> str:
        return f"{_LOOKS[self.status][1]} {self.words} {self.reading}".strip()

    @cached_property
    def solution(self) -> str:
        """The worked solution, or "" if there is none. It is never part of `message`."""
        return (self.question and self.question.solution()) or ""

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        return f"{self.status}: {self.message}"

    def _repr_html_(self) -> str:
        sign, heading, colour = _LOOKS[self.status]
        first, *lines = map(as_text, self.words.split("\n"))
        # Notation errors point at the place with a caret, which needs letters of equal width.
        fixed = ";font-family:monospace" if self.status == "unreadable" else ""
        rest = "".join(f'<div style="white-space:pre-wrap{fixed}">{line}</div>' for line in lines)
        if self.reading:
            rest += f'<div style="font-size:90%;font-style:italic">{as_text(self.reading)}</div>'
        return (
            f'<div class="cgt-verdict cgt-{self.status} tex2jax_ignore mathjax_ignore" '
            f'style="border-left:5px solid rgb({colour});background-color:rgba({colour},0.13);'
            'border-radius:4px;padding:8px 14px;max-width:867px;line-height:1.5">'
            f"<b>{sign} {heading}</b> {self.html or first}{rest}</div>"
        )

    def exhibits(self) -> list[Any]:
        """Return the figure and the board that go under the message, if it has them."""
        found = []
        with suppress(CgtError):  # Too large to show. The message stands without it.
            found += [self.picture()] if self.picture else []
            found += [self.refutation.board()] if self.refutation else []
        return [exhibit for exhibit in found if exhibit is not None]

    def _ipython_display_(self) -> None:
        from IPython import display

        show: Any = display.display
        if self.question is None:
            show({"text/plain": repr(self), "text/html": self._repr_html_()}, raw=True)
        for part in Verdict.on_screen(self) if self.question else self.exhibits():
            show(part)


def as_text(words: str) -> str:
    """Return words as HTML in which nothing is markup or a formula."""
    return escape(words).replace("$", "<span>$</span>")


def right(words: str) -> Verdict:
    return Verdict("right", words)
