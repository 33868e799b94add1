"""Practice: Nim, the mex rule and Grundy values."""

from random import Random

from cgtlib.check.kinds.quantities import NumberQuestion
from cgtlib.check.practising import ask_move, ask_value, posed
from cgtlib.check.question import Question
from cgtlib.core import Form, closed
from cgtlib.rulesets.nim.rules import Nim
from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.impartial import grundy


def ask(pick: Random, level: int) -> Question:
    heaps = Nim(*pick.sample(range(1, 3 + 4 * level), 2 + (level > 1)))
    chance = pick.random()
    if chance < 0.35:
        return ask_value(heaps)
    if chance < 0.6:
        three = Nim(*pick.sample(range(1, 2 + 4 * level), 3))
        return ask_move(pick, three)
    if level < 3:
        options = [closed(star=n) for n in pick.sample(range(2 + 2 * level), 1 + 2 * level)]
        return ask_value(Form(options, options))
    g = Subtraction(pick.sample(range(1, 6), 2), pick.randint(7, 15))
    rule = f"A move takes {g.takes[0]} or {g.takes[1]} counters from a heap of {g.heap}."
    return posed(NumberQuestion(grundy, g), f"{rule} What is its Grundy value?")
