"""Model answers. For a code exercise, a worked solution shows the docstring and the body."""

from cgtlib.core import LEFT, RIGHT, Position


def solutions() -> dict[str, list[str]]:
    return {
        "3b-just-reversible": [
            f"The test is D ≥ G, with D = n. So let {RIGHT} start in n − G.",
            "She has no move in n, so she must move −G to −2. That leaves n − 2, "
            f"with {LEFT} to move.",
            f"{LEFT}, to move in n − 2, needs at least one spare move, so n must be 3 or more.",
        ],
        "3b-which-reversible": [
            "(a) Y is 1 = {0|}, so D is 0. G is zero, so D ≥ G. Reversible.",
            "(b) Y is 1 again, so D is 0. But G is positive, so D ≥ G is false.",
            "(c) Y is ∗ = {0|0}, so D is 0. G is zero, so D ≥ G. Reversible.",
            f"(d) Y is 0, where {LEFT} has no answer at all.",
            "So (a) and (c) are right.",
        ],
        "3b-equal-options": [
            f"∗ + ∗ = 0, so {LEFT}'s two options are equal. Delete one, and keep the shorter, 1.",
            f"{RIGHT}'s options are 0 and ∗, which are confused. Neither dominates, so both stay.",
            "That leaves {1 | 0, ∗}.",
        ],
        "3b-bypass": [
            f"The answer was D = ∗, which is {{0|0}}. {LEFT}'s one option from there is 0.",
            "Take out Y, put in that 0, and keep her other option. That leaves {0, ∗ | 0}.",
        ],
        "3b-one-twig": [
            f"{LEFT} can cut the blue branch and leave 0, or the green one and leave BR, a half.",
            f"{RIGHT} can cut the red branch and leave 1, or the green one and leave a half.",
            f"So BRG is {{0, 1/2 | 1/2, 1}}. {LEFT} keeps her greater option, and {RIGHT} "
            "her smaller: {1/2|1/2}, which the library writes as 1/2∗.",
        ],
        "3b-bush": [
            "Round 1 left G = {T|T}, where T is {1/2|1/2}. Round 2's test has passed, "
            "with D = 1/2, which is {0|1}.",
            f"Swap. {RIGHT}'s option from D is 1, so the new form is H = {{T|1}}.",
            f"Round 3. {RIGHT} answers {LEFT}'s move to T with D = 1/2.",
            f"Test. {LEFT} starts in D − H, which is 1/2 + {{−1|−T}}. She has two openings.",
            f"If she moves to 1/2 − 1, that is negative, and {RIGHT} wins.",
            f"If she moves to 0 + {{−1|−T}}, {RIGHT} moves to −T. {LEFT} must move to −1/2, "
            f"and {RIGHT} wins. So D ≤ H.",
            f"Swap. {LEFT}'s option from D is 0. So the shrub is {{0|1}} = 1/2.",
        ],
        "3b-orchard": [
            "The sprout is 1, the shrub's negative is −1/2, BG is 1 + ∗, RB is −1/2 and R is −1.",
            "The numbers cancel, so the orchard is ∗ beside the stalk GG.",
            f"So {LEFT} should cut green branch 1 in the 5th part, which is the top of GG. "
            f"Then {RIGHT} must start in ∗ + ∗, which is zero.",
        ],
    }


def at_least(g: Position, h: Position) -> bool:
    """G ≥ H unless RIGHT has a good first move in G − H. She can try either part."""
    good_in_g = any(at_least(h, to) for to in g.right)
    good_in_h = any(at_least(to, g) for to in h.left)
    return not (good_in_g or good_in_h)
