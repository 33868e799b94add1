"""Snort."""

from cgtlib.rulesets.snort.rules import Snort

__all__ = ["Snort"]
