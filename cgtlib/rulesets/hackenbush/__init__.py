"""Hackenbush."""

import sys

from cgtlib.rulesets.hackenbush import graph
from cgtlib.rulesets.hackenbush.rules import Hackenbush, _follower

# Stored pickles name `_follower` here, and the graph's class by this path.
sys.modules["cgtlib.rulesets.hackenbush_graph"] = graph

__all__ = ["Hackenbush", "_follower"]
