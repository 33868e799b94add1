"""Col."""

from cgtlib.rulesets.col.rules import Col

__all__ = ["Col"]
