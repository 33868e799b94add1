"""What an author wrote under an exercise: its solution, and words for some wrong answers.

The build renders them into `NAME.feedback.json`, beside the notebook NAME.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cgtlib.check.verdict import Verdict
from cgtlib.core import LEFT, RIGHT, CgtError, Position, identical
from cgtlib.files import shipped_folder

if TYPE_CHECKING:
    from cgtlib.check.question import Question

ENDING = ".feedback.json"


class Words(NamedTuple):
    """A passage as plain text, and as HTML that the build has cleaned."""

    text: str
    html: str


class Written(NamedTuple):
    """An exercise's solution, if one is written, and the words for each of some wrong answers."""

    solution: Words | None
    mistakes: dict[str, Words]

    def explain(self, question: "Question", said: Any, verdict: Verdict) -> Verdict:
        """Return the verdict on a wrong answer as read, in the author's words if she foresaw it."""
        for answer, words in self.mistakes.items():
            with suppress(CgtError):  # Too large to compare, or the players have other names.
                if _same(question, said, question.read(answer)[0]):
                    invitation = f"\n{verdict.refutation.challenge}" if verdict.refutation else ""
                    text, trap = words.text + invitation, f"mistake {answer}"
                    return replace(verdict, words=text, html=words.html, trap=trap)
        return verdict


def _same(question: "Question", x: Any, y: Any) -> bool:
    """Return whether two wrong answers, as they were read, are spellings of one."""
    if question.kind == "position":
        return identical(x, y)
    if question.kind == "form":
        return all(
            {g.value for g in x.options(player)} == {g.value for g in y.options(player)}
            for player in (LEFT, RIGHT)
        )
    if isinstance(question.truth, set | frozenset):
        return all(item in y for item in x) and all(item in x for item in y)
    if isinstance(x, Position) and x == y == question.truth:  # Only their forms are wrong.
        return identical(x, y)
    return bool(x == y)


def written_for(question: "Question") -> Written:
    """Return what is written for this very question, beside the notebook or else in the course."""
    for file in _files():
        with suppress(OSError, ValueError, LookupError, TypeError):  # The computed words stand.
            found = _read(file, file.stat().st_mtime_ns)[question.key]
            if found["question"] == question.digest:
                mistakes = {answer: Words(*words) for answer, words in found["mistakes"].items()}
                return Written(found["solution"] and Words(*found["solution"]), mistakes)
    return Written(None, {})


def _files() -> Iterator[Path]:
    here = Path.cwd()
    above = [here.parent] if here.name in ("solutions", "demos") else []
    for folder in here, *above, shipped_folder(), shipped_folder() / "demos":
        yield from sorted(folder.glob(f"*{ENDING}"))


@lru_cache(maxsize=64)
def _read(file: Path, _changed_at: int) -> Any:
    return json.loads(file.read_bytes())["exercises"]


def as_json(questions: list["Question"]) -> bytes:
    """Return the content of the file that holds what is written for these questions."""
    exercises = {each.key: {"question": each.digest} | each.written._asdict() for each in questions}
    whole = {"format": 1, "exercises": exercises}
    return f"{json.dumps(whole, indent=1, ensure_ascii=False)}\n".encode()
