"""Flowers and gardens: Hackenbush pictures that show what ups are worth."""

from cgtlib.core import CgtError, whole
from cgtlib.rulesets.hackenbush.graph import GROUND, Edge, Node
from cgtlib.rulesets.hackenbush.reading import refuse_too_many
from cgtlib.rulesets.hackenbush.rules import Hackenbush


def flower(colour: str, stem: int = 1, petals: int = 1) -> Hackenbush:
    """Return a green stem of `stem` branches, topped with blue or red petals, which are loops.

    A blue flower is ∗stem : petals, and has atomic weight 1 whatever its size. The branches are
    labelled from the ground up, the stem first.

    >>> flower("blue")
    Hackenbush([(0, 1, "green"), (1, 1, "blue")])
    >>> flower("red").value, flower("blue", stem=2, petals=3) > flower("blue", stem=2, petals=2)
    (↓∗, True)
    """
    shade = colour.strip().lower() if isinstance(colour, str) else None
    if shade not in ("blue", "red"):
        raise CgtError('Say the colour of the petals first: flower("blue") or flower("red").')
    stem, petals = whole(stem, "The stem", 1), whole(petals, "The number of petals")
    refuse_too_many(stem + petals)
    return Hackenbush([(i, i + 1, "green") for i in range(stem)] + [(stem, stem, shade)] * petals)


def garden(*plants: Hackenbush) -> Hackenbush:
    """Return one picture with the flowers, or any other pictures, in a row. It is their sum.

    >>> garden(flower("blue"), Hackenbush.stalk("G"))
    Hackenbush([(0, 1, "green"), (1, 1, "blue"), (0, 2, "green")])
    >>> garden(*[flower("blue")] * 3, flower("red", petals=5)).outcome
    positive
    """
    names: dict[tuple[int, Node], int] = {}

    def renamed(plot: int, node: Node) -> int:
        return 0 if node == GROUND else names.setdefault((plot, node), len(names) + 1)

    edges: list[Edge] = []
    for plot, plant in enumerate(plants):
        if not isinstance(plant, Hackenbush):
            raise CgtError(
                'A garden takes Hackenbush pictures one by one, as in garden(flower("blue"), '
                f'flower("red")), and not a {type(plant).__name__}. For a list, use garden(*list).'
            )
        edges += [(renamed(plot, u), renamed(plot, v), c) for u, v, c in plant.branches.values()]
    return Hackenbush(edges)
