"""Octal games, such as Kayles."""

from cgtlib.rulesets.octal.rules import Octal

__all__ = ["Octal"]
