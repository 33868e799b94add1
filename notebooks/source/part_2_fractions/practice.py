"""Practice: what stalks are worth."""

from random import Random

from cgtlib.check.practising import ask_value
from cgtlib.check.question import Question
from cgtlib.rulesets.hackenbush.rules import Hackenbush


def ask(pick: Random, level: int) -> Question:
    length = pick.randint(2 * level, 2 * level + 2)
    return ask_value(Hackenbush.stalk("".join(pick.choices("BR", k=length))), "this picture")
