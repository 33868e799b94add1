"""Mistakes in guessing a pattern and in counting a room, and the code exercises."""

import re
from itertools import product

from cgtlib.check.registry import Attempt, spots, task
from cgtlib.core import RIGHT, Form, brief
from cgtlib.rulesets.amazons import Amazons
from cgtlib.rulesets.toppling_dominoes import TopplingDominoes
from cgtlib.theory.reduced import reduced
from cgtlib.theory.temperature import stops

from . import games, models

JUMPS = [
    *[("xo.", 0, 1), ("x..", 0, 1), ("xx.", 0, 1), ("xoo.", 0, 1), ("xo", 0, 1), (".xo", 2, -1)],
    *[("ox.", 1, -1), ("xo.o.", 0, 1), ("xo.x.", 0, 1), ("xo|..", 0, 1), ("x.|o.|..", 0, 3)],
]

task(
    "cuts",
    models.cuts,
    lambda: sorted(product(range(1, 5), range(1, 5), (True, False)), key=lambda x: x[0] * x[1]),
    same=lambda result, truth: sorted(tuple(map(tuple, pair)) for pair in result) == truth,
)
task("jumps", models.jumps, lambda: JUMPS)


@spots("value", of=TopplingDominoes)
def the_pushed_domino_falls_too(attempt: Attempt) -> str | None:
    row = re.fullmatch("(B+)(R+)", attempt.g.row)
    if row and attempt.answer == Form([len(row[1])], [-len(row[2])]):
        return "The domino that a player pushes falls too, so she cannot keep all of her own."
    return None


@spots("value", of=Amazons)
def territory_is_not_its_squares(attempt: Attempt) -> str | None:
    g = attempt.g
    sign = bool(g.squares("x")) - bool(g.squares("o"))
    if sign and attempt.answer == sign * len(g.squares(".")):
        return (
            "That counts the free squares, but she cannot use them all. Follow each first move, "
            "and see which squares her arrow cuts off."
        )
    return None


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


@spots("number", about=games.first_path_not_hot)
def path_is_hot(attempt: Attempt) -> str | None:
    if attempt.answer not in range(2, 8):
        return "Choose Snort and the path in the figure, and try each length from 2 to 7."
    left, right = stops(games.snort_path(int(attempt.answer)))
    return f"That path is hot: its stops are {left} and {right}.".replace("-", "−")


@spots("number", about=games.cake_value)
def wrong_block(attempt: Attempt) -> str | None:
    return (
        "Find how wide the blocks are in that row. The zeros begin at the column with that "
        "number, and the value goes up by 1 with each block after them."
    )


@spots("number", about=games.incentive)
def gain_is_a_difference(attempt: Attempt) -> str | None:
    g = attempt.g.value
    return (
        f"Added to {brief(g)}, her incentive must give her option, {brief(g.left[0])}. Yours does "
        "not. Subtract the whole position from her option."
    )


@spots("number", about=reduced)
def not_reduced(attempt: Attempt) -> str | None:
    if reduced(attempt.answer) == attempt.truth:
        return "That is close, but it still holds an infinitesimal. Find the stops of each option."
    return "That differs from the position by more than an infinitesimal. Reduce each option alone."
