"""Subtraction games."""

from cgtlib.rulesets.subtraction.rules import Subtraction

__all__ = ["Subtraction"]
