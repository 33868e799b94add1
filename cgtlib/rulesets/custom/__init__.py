"""A learner's own game, made with `@ruleset`."""

from cgtlib.rulesets.custom.rules import Custom, Ruleset, ruleset

__all__ = ["Custom", "Ruleset", "ruleset"]
