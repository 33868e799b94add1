"""Worked solutions in the lesson's own words."""

from cgtlib.core import LEFT, RIGHT


def solutions() -> dict[str, list[str]]:
    return {
        "1-house": [
            "The balance is level at a guess of 1. Here is why whoever starts "
            "loses, when one red branch stands beside the house.",
            f"If {LEFT} starts, she cuts one side of the house. {RIGHT} cuts the roof "
            "where it meets the other side. That leaves one blue branch against one"
            f" red, with {LEFT} to move, so {LEFT} loses.",
            f"If {RIGHT} starts by cutting half of the roof, {LEFT} cuts the side that "
            f"holds the other half. Again one blue faces one red, but now {RIGHT} is to"
            " move, and loses.",
            f"If {RIGHT} starts with her spare move, {LEFT} cuts one side of the house."
            f" {RIGHT} cuts into the roof, and {LEFT} cuts the other side. Nothing is "
            f"left, so {RIGHT} loses.",
            "So the house is worth 1.",
        ],
        "1-zero-with-more-red": [
            "The house has two blue branches and two red ones, and you found that it is worth 1.",
            "Stand one red branch beside it. The sum is zero, with three red "
            "branches and two blue.",
        ],
    }
