"""Practice: rows of dominoes, to value and to win."""

from random import Random

from cgtlib.check.practising import ask_move, ask_value
from cgtlib.check.question import Question
from cgtlib.core import Sum
from cgtlib.rulesets.toppling_dominoes import TopplingDominoes


def _row(pick: Random, longest: int) -> TopplingDominoes:
    if pick.random() < 0.3:
        return TopplingDominoes("BR" * pick.randint(1, longest - 1))
    return TopplingDominoes("B" * pick.randint(1, longest) + "R" * pick.randint(1, longest))


def ask(pick: Random, level: int) -> Question:
    if level == 1:
        return ask_value(_row(pick, 7), "this row of dominoes")
    return ask_move(pick, Sum([_row(pick, 4) for _ in range(level)]))
