"""Model answers to the code exercises, and the solutions that follow the lesson's own method."""

from cgtlib.core import LEFT, RIGHT, Form, Position


def ordinal_sum(g: Position, h: Position) -> Position:
    """A move in the base leaves only its option. A move in the top leaves the base under it."""
    left = list(g.left) + [ordinal_sum(g, to) for to in h.left]
    right = list(g.right) + [ordinal_sum(g, to) for to in h.right]
    return Form(left, right)


def solutions() -> dict[str, list[str]]:
    return {
        "6b-colon-nimbers": [
            "A green stalk of three on a green stalk of three is a stalk of six, which is ∗6.",
            "The third stalk stands beside it, so add 6 and 3 in binary, without carrying.",
            "110 and 011 make 101, which is five.",
            "So ∗6 + ∗3 = ∗5.",
        ],
        "6b-build-garden": [
            f"{RIGHT} can win by starting if the total is ↑∗, which is fuzzy.",
            (
                "Take two blue buds and one red bud. That is six branches, and the weight is 2 − "
                "1 = 1."
            ),
            "One up cancels the down, and two of the three stars cancel: ↑∗ + ↑∗ + ↓∗ = ↑∗.",
            'One that will do is "GB + GB + GR".',
        ],
        "6b-duel": [
            "Your stem has height 3. Remember that a flower beats a bare copy of its own stem.",
            (
                f"Height 2: no. {RIGHT} starts by cutting your flower to a bare stem of 2, and her "
                "flower wins."
            ),
            (
                "Height 3: no. The bases match, and the colon keeps order, so her five petals "
                "beat your one."
            ),
            (
                "Heights 4 and 5: yes. If you start, or she plucks a petal, cut hers to a bare "
                "stem of 3."
            ),
            "If she starts by cutting your stem, cut hers to the same height, which leaves 0.",
            "If she starts by cutting her own stem, you are to move a flower ahead, and you win.",
            "So you win at heights 4 and 5: c and d are right.",
        ],
        "6b-orchard": [
            "The first trunk carries the stalks BR, BB and BR, and 1/2 + 2 + 1/2 = 3.",
            "The second carries R and BB, and −1 + 2 = 1.",
            (
                "Equal tops can replace each other, so these are blue flowers with three petals "
                "and with one."
            ),
            (
                "Their two stars cancel. Both have a first petal, but only one has a second and a"
                " third."
            ),
            "Flowers of three petals and of one petal have the digits 2, 1, 1.",
        ],
        "6b-close-race": [
            (
                f"{LEFT}'s flowers have 2, 4 and 1 petals, and {RIGHT}'s have 3, 1 and 2. The six "
                "stars cancel."
            ),
            f"They are level in first, second and third petals, but only {LEFT} has a fourth.",
            "So the digits are 0, 0, 0, 1.",
            (
                "A petal from a smaller flower would make an earlier digit negative, and she "
                "would lose."
            ),
            (
                f"A petal from her flower of four leaves every digit 0. Then {RIGHT} has to start, "
                "and loses."
            ),
            f"So {LEFT} should pluck any petal of that flower: for instance, cut blue branch 4.",
        ],
    }
