"""The kinds of question, a file each: the public check, and the `Question` that it makes."""

from cgtlib.check.kinds.choices import choice
from cgtlib.check.kinds.forms import form
from cgtlib.check.kinds.functions import function
from cgtlib.check.kinds.moves import winning_move
from cgtlib.check.kinds.outcomes import outcome
from cgtlib.check.kinds.positions import position
from cgtlib.check.kinds.proofs import proof
from cgtlib.check.kinds.quantities import number
from cgtlib.check.kinds.relations import relation
from cgtlib.check.kinds.truths import whether
from cgtlib.check.kinds.values import canonical, value
from cgtlib.check.kinds.winners import winner

__all__ = [
    "canonical",
    "choice",
    "form",
    "function",
    "number",
    "outcome",
    "position",
    "proof",
    "relation",
    "value",
    "whether",
    "winner",
    "winning_move",
]
