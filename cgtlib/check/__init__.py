"""Exercises. Each check states a question, works out the truth, and returns a `Verdict`.

>>> from cgtlib import check
>>> check.value("{0|1}", answer=0.5).status
'right'
"""

from cgtlib.check.claims import claim
from cgtlib.check.figures import moves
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
from cgtlib.check.practice_card import practice
from cgtlib.check.progress_card import progress
from cgtlib.check.question import ask
from cgtlib.check.registry import trap
from cgtlib.check.verdict import Verdict

__all__ = [
    "Verdict",
    "ask",
    "canonical",
    "choice",
    "claim",
    "form",
    "function",
    "moves",
    "number",
    "outcome",
    "position",
    "practice",
    "progress",
    "proof",
    "relation",
    "trap",
    "value",
    "whether",
    "winner",
    "winning_move",
]
