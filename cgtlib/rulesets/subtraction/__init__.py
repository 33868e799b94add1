"""Subtraction games."""

from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.impartial import Period

__all__ = ["Period", "Subtraction"]  # Stored pickles name them here.
