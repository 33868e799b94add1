"""The pictures with green leaves that Part 3b learns to value."""

from cgtlib.rulesets.hackenbush.rules import Hackenbush

stalk = Hackenbush.stalk
sprout = Hackenbush([(0, 1, "blue"), (1, 2, "green"), (1, 3, "green")])
bush = Hackenbush([(0, 1, "blue"), (1, 2, "red"), (2, 3, "green"), (2, 4, "green")])
orchard = sprout + -bush + stalk("BG") + stalk("RB") + stalk("GG") + stalk("R")
