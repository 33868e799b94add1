"""Hackenbush pictures, some seeded and random, and their values by search alone."""

from functools import cache
from random import Random

from cgtlib import Hackenbush, flower, gallery, garden
from cgtlib.core import from_options

EXAMPLES = [
    Hackenbush(),
    Hackenbush.stalk("BRG"),
    gallery("house"),
    garden(flower("red"), Hackenbush.stalk("BR"), Hackenbush.stalk("G")),
]


def random_picture(seed, branches, nodes, colours="brg", reach=1000):
    """A tree whose nodes each stand on one of the `reach` before, and then any other branches."""
    pick = Random(seed)
    ends = [(pick.randrange(max(0, node - reach), node), node) for node in range(1, nodes)]
    ends += [(pick.randrange(nodes), pick.randrange(nodes)) for _ in range(branches - len(ends))]
    pick.shuffle(ends)
    return Hackenbush([(u, v, pick.choice(colours)) for u, v in ends])


def searched(picture):
    """The value from the rules of the game, with none of the library's Hackenbush code."""

    def standing(branches):
        reached = {0}
        while (
            more := {n for _, (u, v, _) in branches if {u, v} & reached for n in (u, v)} - reached
        ):
            reached |= more
        return frozenset(branch for branch in branches if branch[1][0] in reached)

    @cache
    def value(branches):
        after = [(branch[1][2], value(standing(branches - {branch}))) for branch in branches]
        left, right = ([v for colour, v in after if colour != other] for other in ("red", "blue"))
        return from_options(left, right)

    return value(frozenset(picture.branches.items()))
