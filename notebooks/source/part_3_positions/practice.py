"""Practice: outcomes and comparisons of forms."""

from random import Random

from cgtlib.check.kinds.outcomes import OutcomeQuestion
from cgtlib.check.practising import ask_outcome, ask_relation, posed
from cgtlib.check.question import Question
from cgtlib.check.samples import random_form
from cgtlib.pictures.render import Drawing
from cgtlib.pictures.trees import tree


class _OutcomeOfTree(OutcomeQuestion):
    def figure(self) -> Drawing:
        return tree(self.given[0])


def ask(pick: Random, level: int) -> Question:
    g = random_form(pick, min(level, 2), 2)
    if pick.random() < 0.4:
        return ask_relation(random_form(pick, 1, min(level, 2)), random_form(pick, level // 3, 1))
    if level == 3:
        return ask_outcome(g + random_form(pick, 0, 1, "1 -1 *"))
    return posed(_OutcomeOfTree(g), "What is the outcome of G?")
