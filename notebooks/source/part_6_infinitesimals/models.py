"""Model answers to the code exercises, and the solutions that follow the lesson's own method."""

from cgtlib.core import LEFT, RIGHT, Position


def is_dicotic(g: Position) -> bool:
    """Both players can move or neither can, and the same goes for every option."""
    return bool(g.left) == bool(g.right) and all(is_dicotic(to) for to in g.left + g.right)


def solutions() -> dict[str, list[str]]:
    return {
        "6-pile-of-buds": [
            "Each bud is ↑∗, and stars cancel in pairs. Add up each pile, and take away six ups.",
            (
                "6 buds make six ups and no star. The difference is 0, so they are equal, and not"
                " greater."
            ),
            (
                "7 buds make seven ups and a star. The difference is ↑∗, which is fuzzy: a star "
                "hides one up."
            ),
            "8 buds make eight ups and no star. The difference is ⇑, which is positive.",
            (
                "9 buds make nine ups and a star. Three ups are left, and one star cannot hide so"
                " many."
            ),
            "So the piles of 8 and 9 buds are greater: c and d are right.",
        ],
        "6-toads-down": [
            "The strip T.TFF is worth ↑, and ↓ is its negative, so swap the players.",
            "Turn each toad into a frog, and each frog into a toad. That gives F.FTT.",
            "But now each animal would move the wrong way, so read it backwards: TTF.F.",
            'One that will do is "TTF.F".',
        ],
        "6-mixed-sum": [
            "There is no star, so take the largest scale first.",
            "The numbers cancel: 1/2 − 1/2 = 0.",
            "Next come the arrows. There is one down, and no up to cancel it.",
            "Tiny 1/4 is infinitely smaller than ↑, so it cannot make up for that.",
            f"So the sum is negative: {RIGHT} wins, whoever starts.",
        ],
        "6-medley-move": [
            "The three stalks cancel: 1/2 + 1/2 − 1 = 0.",
            "The two heaps add as in Nim: ∗2 + ∗3 = ∗. With the down, the total is ↓∗.",
            f"{LEFT} must leave a total that is zero or positive.",
            (
                "A cut in a stalk makes the numbers negative, and no infinitesimal can make up "
                "for that."
            ),
            "A move in a heap leaves a down and a nimber, which is negative or fuzzy.",
            "That leaves the down, which is {∗ | 0}. She can turn it into a star, and ∗ + ∗ = 0.",
            f"So {LEFT} should move to ∗ in the 5th part.",
        ],
    }
