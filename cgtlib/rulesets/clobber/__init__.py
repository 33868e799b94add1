"""Clobber."""

from cgtlib.rulesets.clobber.rules import Clobber

__all__ = ["Clobber"]
