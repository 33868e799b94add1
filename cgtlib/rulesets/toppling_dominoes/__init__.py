"""Toppling Dominoes."""

from cgtlib.rulesets.toppling_dominoes.rules import TopplingDominoes

__all__ = ["TopplingDominoes"]
