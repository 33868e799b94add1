"""Practice: the estimates of a product, and the next guess at a reciprocal."""

from fractions import Fraction
from random import Random

from cgtlib.check.kinds.quantities import NumberQuestion
from cgtlib.check.practising import posed
from cgtlib.check.question import Question
from cgtlib.core import Position, Value, braces, game
from cgtlib.theory.products import Step, product_steps
from cgtlib.theory.reciprocals import reciprocal

FACTORS = ["2 3 4 5 6", "2 3 -1 -2 1/2 3/2", "1/2 -1/2 1/4 3/4 3/2 5/2"]


def _share(taken: Fraction, people: int) -> Fraction:
    return (1 - taken) / (people - 1)


def _step(g: Position, h: Position, g_option: Position, h_option: Position) -> Step:
    return next(x for x in product_steps(g, h) if (x.g_option, x.h_option) == (g_option, h_option))


def _estimate(*chosen: Position) -> Value:
    return _step(*chosen).value


vars(_estimate)["working"] = lambda *chosen: [_step(*chosen).working]


def _cake(pick: Random, level: int) -> Question:
    people = pick.choice([3, 5, 9])
    found = reciprocal(people, level + 2)[-1]
    taken = (found.right if level % 2 else found.left)[-1]
    prompt = (
        f"You take {taken} of a cake, as a guess at 1/{people}. "
        f"Your {people - 1} friends share the rest. What does each get?"
    )
    return posed(NumberQuestion(_share, taken, people, of="the share"), prompt)


def ask(pick: Random, level: int) -> Question:
    if pick.random() < 0.2:
        return _cake(pick, level)
    g, h = (game(pick.choice(FACTORS[level - 1].split())) for _ in range(2))
    step = pick.choice(product_steps(g, h))
    prompt = (
        f"To multiply {g} = {braces(g)} by {h} = {braces(h)}, choose the option {step.g_option} "
        f"of the first and {step.h_option} of the second. What is the estimate?"
    )
    question = NumberQuestion(_estimate, g, h, step.g_option, step.h_option, of="the estimate")
    return posed(question, prompt)
