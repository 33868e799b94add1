"""Practice: small boards, sums of switches, stops, and comparing with a number."""

from fractions import Fraction
from random import Random

from cgtlib.check.kinds.quantities import NumberQuestion
from cgtlib.check.practising import ask_move, ask_relation, ask_value, posed
from cgtlib.check.question import Question
from cgtlib.check.samples import random_hot
from cgtlib.core import Form, Position, game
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
    if chance < 0.5:
        return ask_move(pick, _close_contest(pick, level + 1))
    if chance < 0.7:
        # Never at a stop itself, where the stops do not settle the comparison.
        return ask_relation(g, game(pick.choice(stops(g)) + Fraction(pick.choice([-1, 1]), 2)))
    return posed(NumberQuestion(stops, g), "What are the stops of G, the left one first?")


def _close_contest(pick: Random, count: int) -> Position:
    """Return a sum of switches of different temperatures, whose means add up to 0."""
    means = [pick.randint(-4, 4) for _ in range(count - 1)]
    means.append(-sum(means))
    pairs = zip(means, pick.sample(range(1, 7), count), strict=True)
    first, *rest = (Form([mean + t], [mean - t]) for mean, t in pairs)
    return sum(rest, start=game(first))
