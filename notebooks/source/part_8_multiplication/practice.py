"""Practice: products of numbers and of nimbers."""

from random import Random

from cgtlib.check.kinds.values import ValueQuestion
from cgtlib.check.practising import posed
from cgtlib.check.question import Question
from cgtlib.check.wording import shown
from cgtlib.core import game
from cgtlib.theory.products import product


def ask(pick: Random, level: int) -> Question:
    factors = ["0 1 -1 2 * 1/2", "2 -2 1/2 -1/2 3/4 3/2", "* *2 *3 *4"][level - 1].split()
    g, h = (game(pick.choice(factors)) for _ in range(2))
    prompt = f"What is the product of {shown(g)} and {shown(h)} worth?"
    return posed(ValueQuestion(product(g, h)), prompt)
