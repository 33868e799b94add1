"""Mistakes that one exercise each is given, with `traps=`."""

from cgtlib.check.registry import Attempt
from cgtlib.rulesets.hackenbush.green import collapse
from cgtlib.theory.impartial import heap_size, nim_sum


def trunk_in_the_nim_sum(attempt: Attempt) -> str | None:
    """For a green tree with one fork: spot the trunk being taken for one more stalk."""
    (step,) = collapse(attempt.g)
    trunk = step.before.height - len(step.branches)
    if heap_size(attempt.answer.value) == nim_sum(trunk, step.after.height - trunk):
        return (
            "That is what you get if the trunk goes into the nim-sum too. Only the stalks that "
            "grow up from the joint do. The trunk is under them, so its length adds as usual."
        )
    return None
