"""Snort: paint a map so that no two neighbours have different colours."""

from cgtlib.rulesets.colouring import ColouringGame


class Snort(ColouringGame):
    """A graph in which a player paints a bare node that is not beside one of the other colour.

    `graph` is a networkx graph or a list of edges, in which `(3,)` is a node with no edge. `blue`
    and `red` name the nodes already painted. A move's label is its node. Every move reserves the
    nodes beside it for the mover, so the game is hot.

    >>> print(Snort([(0, 1), (0, 2), (0, 3)]).value, Snort([(0, 1), (1, 2)], blue=[1]).value)
    ±3 2
    """

    differ = False
