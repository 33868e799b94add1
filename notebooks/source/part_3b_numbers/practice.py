"""Practice: canonical forms."""

from random import Random

from cgtlib.check.kinds.values import CanonicalQuestion
from cgtlib.check.practising import posed
from cgtlib.check.question import Question
from cgtlib.check.samples import random_form
from cgtlib.core import identical


def ask(pick: Random, level: int) -> Question:
    leaves = "-2 -1 0 1/2 1 2" + " * * 0" * (level > 1)
    while True:
        g = random_form(pick, 1 + level // 3, 3 - level // 3, leaves)
        # Level 1 needs only deleting: the options that stay are options that it had.
        kept = all(any(x is y for y in g.left + g.right) for x in g.value.left + g.value.right)
        if not identical(g, g.value) and (level > 1 or (kept and not g.value.closed)):
            return posed(CanonicalQuestion(g), "What is the canonical form of G?")
