"""Practice: adding and comparing ups, stars and tinies."""

from random import Random

from cgtlib.check.practising import ask_outcome, ask_relation, ask_value
from cgtlib.check.question import Question
from cgtlib.core import closed, game


def ask(pick: Random, level: int) -> Question:
    g, h = (closed(0, pick.randint(-level, level), pick.randint(0, level)) for _ in range(2))
    if level == 3 and pick.random() < 0.5:
        few = ["tiny 1", "tiny 2", "miny 1", "^", "*", "1/64", "0"]
        return ask_relation(*map(game, pick.sample(few, 2)))
    return (
        ask_relation(g, h) if pick.random() < 0.5 else pick.choice([ask_outcome, ask_value])(g + h)
    )
