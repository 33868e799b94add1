"""Practice: birthdays and the simplicity rule."""

from fractions import Fraction
from random import Random

from cgtlib.check.kinds.quantities import NumberQuestion
from cgtlib.check.kinds.values import ValueQuestion
from cgtlib.check.practising import posed
from cgtlib.check.question import Question
from cgtlib.check.wording import shown
from cgtlib.core import Form


def ask(pick: Random, level: int) -> Question:
    finest = 4 ** (level - 1)
    reach = 8 // level * finest
    low = Fraction(pick.randint(-reach, reach), finest)
    if pick.random() < 0.25:
        prompt = f"On which day is {shown(low)} born?"
        return posed(NumberQuestion("birthday", low), prompt)
    g = Form([low], [low + Fraction(pick.randint(1, 6), finest)])
    return posed(ValueQuestion(g), "What is G worth?")
