"""Corridors in Go."""

from cgtlib.rulesets.corridor.rules import Corridor

__all__ = ["Corridor"]
