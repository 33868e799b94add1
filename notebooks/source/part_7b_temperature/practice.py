"""Practice: cooling, means and temperatures."""

from random import Random

from cgtlib.check.kinds.quantities import NumberQuestion
from cgtlib.check.practising import posed
from cgtlib.check.question import Question
from cgtlib.check.samples import random_hot
from cgtlib.theory.temperature import cool, mean, temperature


def ask(pick: Random, level: int) -> Question:
    chance, g, t = pick.random(), random_hot(pick, level), pick.randint(1, 3)
    if chance < 0.3 and level < 3:
        return posed(NumberQuestion(cool, g, t), f"What is G cooled by {t}?")
    if chance < 0.6:
        return posed(NumberQuestion(mean, g), "What is the mean of G?")
    return posed(NumberQuestion(temperature, g), "What is the temperature of G?")
