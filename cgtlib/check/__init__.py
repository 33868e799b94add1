"""Exercises. Each check states a question, works out the truth, and returns a `Verdict`.

>>> from cgtlib import check
>>> check.value("{0|1}", answer=0.5).status
'right'
"""

from cgtlib.check.claims import claim
from cgtlib.check.figures import moves
from cgtlib.check.hand_in_card import hand_in, student
from cgtlib.check.kinds import (
    canonical,
    choice,
    form,
    function,
    number,
    outcome,
    position,
    proof,
    relation,
    value,
    whether,
    winner,
    winning_move,
)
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
    "hand_in",
    "moves",
    "number",
    "outcome",
    "position",
    "practice",
    "progress",
    "proof",
    "relation",
    "student",
    "trap",
    "value",
    "whether",
    "winner",
    "winning_move",
]
