"""Toads and Frogs."""

from cgtlib.rulesets.toads_and_frogs.rules import ToadsAndFrogs

__all__ = ["ToadsAndFrogs"]
