"""Practice: Domineering, stops, and comparing a hot position with a number."""

from random import Random

from cgtlib.check.kinds.quantities import NumberQuestion
from cgtlib.check.practising import ask_relation, ask_value, posed
from cgtlib.check.question import Question
from cgtlib.check.samples import random_hot
from cgtlib.core import game
from cgtlib.rulesets.domineering.rules import Domineering
from cgtlib.theory.temperature import stops


def ask(pick: Random, level: int) -> Question:
    chance, g = pick.random(), random_hot(pick, level)
    if chance < 0.35:
        squares = [(0, 0)]
        while len(squares) < 2 + level:
            (row, column), step = pick.choice(squares), pick.choice([(0, 1), (1, 0)])
            squares = sorted({*squares, (row + step[0], column + step[1])})
        rows, columns = (range(1 + max(side)) for side in zip(*squares, strict=True))
        lines = ("".join("#."[(row, column) in squares] for column in columns) for row in rows)
        return ask_value(Domineering("|".join(lines)))
    if chance < 0.7:
        return ask_relation(g, game(pick.choice(stops(g)) + pick.randint(-1, 1)))
    return posed(NumberQuestion(stops, g), "What are the stops of G, the left one first?")
