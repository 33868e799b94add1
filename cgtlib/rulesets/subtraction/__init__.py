"""Subtraction games."""

from cgtlib.rulesets.subtraction.rules import Period, Subtraction

__all__ = ["Period", "Subtraction"]  # Stored pickles name them here.
