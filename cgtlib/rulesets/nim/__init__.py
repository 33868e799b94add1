"""Nim and Poker-Nim."""

from cgtlib.rulesets.nim.rules import Nim, PokerNim

__all__ = ["Nim", "PokerNim"]
