"""The ways in which cgtlib says no."""

from collections.abc import Sequence
from linecache import getline
from traceback import walk_tb

_EXCERPT = 30  # characters shown on each side of a marked place


class CgtError(ValueError):
    """A refusal, with a sentence that says what to change."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the learner's own lines, without a thousand frames of search."""
        own = [
            f"line {line}: {getline(frame.f_code.co_filename, line).strip()}"
            for error in (self, self.__cause__ or self)
            for frame, line in walk_tb(error.__traceback__)
            if frame.f_globals.get("__name__") == "__main__"
        ]
        return [*list(dict.fromkeys(own))[:10], f"{type(self).__name__}: {self}"]


class NotationError(CgtError):
    """Text that is not a position. `reason` says why, and `place` is an index into `text`."""

    def __init__(self, reason: str, text: str = "", place: int = 0) -> None:
        super().__init__(reason, text, place)
        self.reason, self.text, self.place = reason, text, place

    def __str__(self) -> str:
        if not self.text.strip():
            return self.reason
        start, end = max(0, self.place - _EXCERPT), self.place + _EXCERPT
        before = "…" * (start > 0) + self.text[start : self.place]
        after = self.text[self.place : end] + "…" * (end < len(self.text))
        line = "".join(c if c.isprintable() else " " for c in before + after)
        return f"{self.reason}\n  {line}\n  {' ' * len(before)}^"


class TooLarge(CgtError):
    """A request past the search budget or another stated limit."""


class Loopy(CgtError):
    """A game that can return to a position. `cycle` starts and ends with that position."""

    def __init__(self, cycle: Sequence[object]) -> None:
        super().__init__(cycle)
        self.cycle = tuple(cycle)

    def __str__(self) -> str:
        shown = [repr(position) for position in self.cycle]
        if len(shown) > 10:
            shown[5:-3] = ["…"]
        return (
            f"This game can go round for ever: {' → '.join(shown)}. "
            "Change the rule so that no position can come back, even if one player keeps moving."
        )
