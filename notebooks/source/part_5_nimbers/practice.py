"""Practice: nim-sums, winning moves in Nim, and the mex rule."""

from random import Random

from cgtlib.check.practising import ask_move, ask_value
from cgtlib.check.question import Question
from cgtlib.core import Form, closed
from cgtlib.rulesets.nim.rules import Nim


def ask(pick: Random, level: int) -> Question:
    heaps = Nim(*pick.sample(range(1, 3 + 4 * level), 2 + (level > 1)))
    chance = pick.random()
    if chance < 0.35:
        return ask_value(heaps)
    if chance < 0.6:
        three = Nim(*pick.sample(range(1, 2 + 4 * level), 3))
        return ask_move(pick, three)
    options = [closed(star=n) for n in pick.sample(range(2 + 2 * level), 1 + 2 * level)]
    return ask_value(Form(options, options))
