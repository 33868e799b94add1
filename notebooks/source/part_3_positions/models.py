"""Model answers. For a code exercise, a worked solution shows the docstring and the body."""

from cgtlib.core import LEFT, RIGHT, Player, Position


def solutions() -> dict[str, list[str]]:
    return {
        "3-outweigh": [
            f"Play {{2|−1}} − n. The number n is greater if {RIGHT} wins that, whoever starts.",
            f"If {LEFT} starts, she moves to 2 − n. With n = 2 or less, that is zero"
            f" or positive with {RIGHT} to move, so {LEFT} wins. With n = 3 it is −1, "
            f"and {RIGHT} wins.",
            f"If {RIGHT} starts with n = 3, she moves to −1 − 3, and wins.",
            f"{RIGHT} wins {{2|−1}} − 3 whoever starts, but {LEFT}, starting, wins {{2|−1}} − 2.",
        ],
        "3-compare-forms": [
            "Play the difference, which is {1|1} + {−1|0}.",
            f"If {LEFT} starts, she moves to 1 + {{−1|0}}. {RIGHT} can only move to 1 + 0, "
            f"and {LEFT} wins.",
            f"If {RIGHT} starts by moving to {{1|1}} + 0, {LEFT} moves to 1, and wins.",
            f"If {RIGHT} starts by moving to 1 + {{−1|0}}, {LEFT} moves to 1 − 1. That is zero "
            f"with {RIGHT} to move, so {LEFT} wins.",
            f"{LEFT} wins whoever starts, so {{1|1}} > {{0|1}}.",
        ],
        "3-add-comparisons": [
            "Two of the stalks together are greater than 0, as you proved.",
            "The third is greater than ∗, as the arrows show.",
            "Comparisons add, so the three stalks are greater than 0 + ∗, which is ∗.",
        ],
        "3-jumble": [
            "Each stalk RB is worth −1/2, so the two of them and the blue branch "
            "make zero. Drop them.",
            "Whoever starts in {∗|∗} loses, so it is zero. Drop it too.",
            "What remains is a green stalk of three, which plays like a heap of 3, "
            "and a heap of 5.",
            f"So {LEFT} should take 2 from the heap of 5 in the 5th part. Then she "
            "copies between the stalk and the heap, and moves in the zero parts "
            f"only to answer {RIGHT} there.",
        ],
    }


def wins_moving_first(g: Position, player: Player) -> bool:
    """She wins if some option is lost for her opponent. With no options, `any` gives False."""
    return any(not wins_moving_first(to, player.opponent) for to in g.options(player))
