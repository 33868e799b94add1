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
        "3b-bush": [
            "Inside first. Cutting a twig leaves BRG, which is {0, 1/2 | 1/2, 1}. "
            "Deleting gives {1/2|1/2}. Call that Y.",
            f"Write the form. {LEFT} can also cut the trunk, and {RIGHT} the red "
            "branch: {0, Y | Y, 1}.",
            "Delete. Any move in Y leaves 1/2, so Y is positive. In Y − 1 such a "
            "move leaves −1/2, so Y is less than 1. Each player keeps Y, and G is "
            "{Y|Y}.",
            f"Bypass for {RIGHT}. {LEFT} answers Y with D = 1/2. Let {RIGHT} start in 1/2 − G.",
            f"If she moves −G to −Y, {LEFT} moves that to −1/2, leaving 0. If she "
            f"moves 1/2 to 1, {LEFT} moves −G to −Y, leaving 1 − Y, which is "
            "positive. So D ≥ G.",
            f"{RIGHT}'s option from 1/2 is 1, so now G is {{Y|1}}, and −G is {{−1|−Y}}.",
            f"Bypass for {LEFT}. {RIGHT} answers Y with D = 1/2. Let {LEFT} start in 1/2 − G.",
            f"If she moves −G to −1, that leaves −1/2. If she moves 1/2 to 0, {RIGHT} "
            f"moves −G to −Y, which is negative. {RIGHT} wins both, so D ≤ G.",
            f"{LEFT}'s option from 1/2 is 0. So the shrub is {{0|1}} = 1/2.",
        ],
    }


def at_least(g: Position, h: Position) -> bool:
    """G ≥ H unless RIGHT has a good first move in G − H. She can try either part."""
    good_in_g = any(at_least(h, to) for to in g.right)
    good_in_h = any(at_least(to, g) for to in h.left)
    return not (good_in_g or good_in_h)
