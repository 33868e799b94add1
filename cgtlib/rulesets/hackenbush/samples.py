"""Kinds of picture that the lessons tell apart, and random pictures to practise on."""

from random import Random

from cgtlib.core import Position, parts_of
from cgtlib.rulesets.hackenbush.rules import Hackenbush


def is_picture(g: object) -> bool:
    """Return whether this is Hackenbush, in one piece or several."""
    return isinstance(g, Position) and all(isinstance(part, Hackenbush) for part in parts_of(g))


def colours(g: Position) -> list[str]:
    """Return the colour of each Hackenbush branch in a position."""
    pictures = [part for part in parts_of(g) if isinstance(part, Hackenbush)]
    return [colour for picture in pictures for *_, colour in picture.branches.values()]


def is_blue_red(g: Position) -> bool:
    """Return whether this is Hackenbush with no green."""
    return is_picture(g) and "green" not in colours(g)


def random_trees(pick: Random, plants: int, branches: int) -> Hackenbush:
    """Return blue and red trees. Most branches grow from the tip of the one before."""
    edges = []
    for n in range(branches):
        below = 0 if n < plants else n + 1 - plants if pick.random() < 0.8 else pick.randint(1, n)
        edges.append((below, n + 1, pick.choice(["blue", "red"])))
    return Hackenbush(edges)
