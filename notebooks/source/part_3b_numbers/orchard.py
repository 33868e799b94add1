"""The pictures with green twigs that Part 3b learns to value."""

from cgtlib.rulesets.hackenbush.rules import Hackenbush

stalk = Hackenbush.stalk
sprout = Hackenbush([(0, 1, "blue"), (1, 2, "green"), (1, 3, "green")])
shrub = Hackenbush([(0, 1, "blue"), (1, 2, "red"), (2, 3, "green"), (2, 4, "green")])
orchard = sprout + -shrub + stalk("BG") + stalk("RB") + stalk("GG") + stalk("R")
