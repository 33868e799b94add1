"""Practice: who wins a blue and red picture, and how."""

from random import Random

from cgtlib.check.practising import ask_move, ask_outcome
from cgtlib.check.question import Question
from cgtlib.rulesets.hackenbush.samples import random_trees


def ask(pick: Random, level: int) -> Question:
    while True:  # A close game is the more interesting one.
        g = random_trees(pick, 2 + level // 3, 2 + 2 * level)
        if -1 <= g.value <= 1:
            break
    if level > 1 and pick.random() < 0.4:
        return ask_move(pick, g)
    return ask_outcome(g, "this picture")
