"""Practice: small positions of the new games, to value by hand and to win."""

from random import Random

from cgtlib.check.practising import ask_move, ask_value
from cgtlib.check.question import Question
from cgtlib.core import Position, Sum
from cgtlib.rulesets.amazons import Amazons
from cgtlib.rulesets.clobber import Clobber
from cgtlib.rulesets.toppling_dominoes import TopplingDominoes

from .games import cutcake

ROOMS = ["x..", ".x.", ".##|#x.", "#x.|.##", "x##|#..|.##", "x.o", "x..o", "x...o", "..xo."]


def _small(pick: Random) -> tuple[Position, str]:
    g, name = pick.choice(
        [
            (
                TopplingDominoes("B" * pick.randint(1, 5) + "R" * pick.randint(1, 4)),
                "row of dominoes",
            ),
            (Clobber("x" * pick.randint(1, 5) + "o"), "row of Clobber"),
            (Amazons(pick.choice(ROOMS)), "room of Amazons"),
        ]
    )
    return pick.choice([g, -g]), name


def ask(pick: Random, level: int) -> Question:
    if level > 1:
        return ask_move(pick, Sum([_small(pick)[0] for _ in range(level)]))
    if pick.random() < 0.25:
        return ask_value(cutcake((pick.randint(2, 4), pick.randint(2, 7))), "this cake")
    g, name = _small(pick)
    return ask_value(g, f"this {name}")
