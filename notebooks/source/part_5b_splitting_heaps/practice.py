"""Practice: Grundy values and winning moves in Kayles and Dawson's Kayles."""

from random import Random

from cgtlib.check.kinds.moves import MoveQuestion
from cgtlib.check.kinds.quantities import NumberQuestion
from cgtlib.check.practising import posed
from cgtlib.check.question import Question
from cgtlib.core import LEFT
from cgtlib.rulesets.octal.rules import Octal
from cgtlib.theory.impartial import grundy

from .games import DAWSON, KAYLES, values

RULES = {KAYLES: "one pin or two neighbours", DAWSON: "exactly two neighbours"}


def ask(pick: Random, level: int) -> Question:
    code, longest = pick.choice([*RULES][:level]), 4 + 2 * level
    table = ", ".join(map(str, values(code, range(1, longest + 1))))
    known = f"A move knocks down {RULES[code]}. Rows of 1 to {longest} have Grundy values {table}."
    rows, chance = Octal(code, *pick.sample(range(2, longest + 1), 2 + (level > 1))), pick.random()
    if chance < 0.2:
        question = NumberQuestion(grundy, Octal(code, longest + 1))
        return posed(question, f"{known} What is the Grundy value of a row of {longest + 1}?")
    if chance < 0.5:
        sizes = " and ".join(map(str, rows.heaps))
        asked = f"What is the Grundy value of rows of {sizes} together?"
        return posed(NumberQuestion(grundy, rows), f"{known} {asked}")
    return posed(MoveQuestion(rows, LEFT), f"{known} {LEFT} starts. Can she win?")
