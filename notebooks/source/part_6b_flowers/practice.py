"""Practice: the outcomes and atomic weights of gardens."""

from random import Random

from cgtlib.check.kinds.quantities import NumberQuestion
from cgtlib.check.practising import ask_outcome, posed
from cgtlib.check.question import Question
from cgtlib.rulesets.hackenbush.flowers import flower, garden
from cgtlib.theory.infinitesimals import atomic_weight


def ask(pick: Random, level: int) -> Question:
    kinds = pick.choices(["blue", "red"], k=1 + level)
    g = garden(*(flower(kind, pick.randint(1, 2), pick.randint(1, 4)) for kind in kinds))
    if abs(kinds.count("blue") - kinds.count("red")) >= 2 and pick.random() < 0.6:
        return ask_outcome(g, "this picture")
    return posed(
        NumberQuestion(atomic_weight, g), "What is the atomic weight of G?", "this picture"
    )
