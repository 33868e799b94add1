"""Exercises. Each check states a question, works out the truth, and returns a `Verdict`.

>>> from cgtlib import check
>>> check.value("{0|1}", answer=0.5).status
'right'
"""

from cgtlib.check.building import position
from cgtlib.check.choices import choice, whether
from cgtlib.check.claims import claim
from cgtlib.check.figures import moves
from cgtlib.check.functions import function
from cgtlib.check.moving import winning_move
from cgtlib.check.practice_card import practice
from cgtlib.check.quantities import number
from cgtlib.check.registry import trap
from cgtlib.check.values import canonical, form, value
from cgtlib.check.verdict import Verdict
from cgtlib.check.winners import outcome, relation, winner

__all__ = [
    "Verdict",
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
    "relation",
    "trap",
    "value",
    "whether",
    "winner",
    "winning_move",
]
