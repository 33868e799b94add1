"""Practice: what stalks and trees are worth."""

from random import Random

from cgtlib.check.practising import ask_value
from cgtlib.check.question import Question
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.hackenbush.samples import random_trees


def ask(pick: Random, level: int) -> Question:
    if level == 3:
        return ask_value(random_trees(pick, 2, 7), "this picture")
    length = pick.randint(2 * level, 2 * level + 2)
    return ask_value(Hackenbush.stalk("".join(pick.choices("BR", k=length))), "this picture")
