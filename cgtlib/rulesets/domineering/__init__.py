"""Domineering."""

from cgtlib.rulesets.domineering.rules import Domineering

__all__ = ["Domineering"]
