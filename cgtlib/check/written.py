"""What an author wrote under an exercise: its solution, and words for some wrong answers.

The build renders them into `NAME.feedback.json`, beside the notebook NAME.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cgtlib.check.verdict import as_text
from cgtlib.core import latex_text
from cgtlib.core.players import renamed
from cgtlib.files import shipped_folder

ENDING = ".feedback.json"


class Words(NamedTuple):
    """A passage as plain text, as HTML that the build has cleaned, and a solution as LaTeX."""

    text: str
    html: str
    latex: str = ""

    def renamed(self) -> "Words":
        """Return the passage with the course's names changed to what the players are now called."""
        return Words(
            renamed(self.text), renamed(self.html, as_text), renamed(self.latex, latex_text)
        )


class Written(NamedTuple):
    """An exercise's solution, if one is written, and the words for each of some wrong answers."""

    solution: Words | None
    mistakes: dict[str, Words]


def written_for(key: str, digest: str) -> Written:
    """Return what is written for this very question, beside the notebook or else in the course."""
    for file in _files():
        with suppress(OSError, ValueError, LookupError, TypeError):  # The computed words stand.
            found = _read(file, file.stat().st_mtime_ns)[key]
            if found["question"] == digest:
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


def as_json(questions: Iterable[tuple[str, str, Written]]) -> bytes:
    """Return the content of the file that holds what is written for each key and digest."""
    exercises = {key: {"question": digest} | each._asdict() for key, digest, each in questions}
    whole = {"format": 1, "exercises": exercises}
    return f"{json.dumps(whole, indent=1, ensure_ascii=False)}\n".encode()
