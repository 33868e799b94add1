"""Amazons."""

from cgtlib.rulesets.amazons.rules import Amazons

__all__ = ["Amazons"]
