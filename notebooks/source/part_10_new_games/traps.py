"""Mistakes that one exercise each is given, with `traps=`."""

import re

from cgtlib.check.registry import Attempt
from cgtlib.core import RIGHT

from . import games


def counted_the_squares(attempt: Attempt) -> str | None:
    """Speak of a move in `ENDGAME`, by the room in which it is made."""
    if attempt.answer is None:
        return None
    return {
        (0, 0): "That room looks the biggest prize, if you count squares. But how many moves can "
        "whoever takes it really make there? Find its value, and then compare incentives.",
        (4, 3): f"That move leaves you less of this room than you can get. Shut {RIGHT} in.",
        (4, 6): f"That room is a number, so its move can wait. Move where {RIGHT} can move too.",
        (6, 2): "That room is hot, but another has a greater incentive.",
    }[attempt.answer.label[0]]


def five_cases_are_no_theorem(attempt: Attempt) -> str | None:
    if size := re.search(r"(\d+)×(\d+)", attempt.answer):
        value = games.cutcake((int(size[1]), int(size[2]))).value
        return f"That cake is worth {value}, as she says. Find where a block of zeros ends."
    return (
        "Five cases do not make a theorem. All five of hers lie in one block of the table, "
        "and every block comes to an end."
    )
