"""Col: paint a map so that no two neighbours have the same colour."""

from cgtlib.rulesets.colouring import ColouringGame


class Col(ColouringGame):
    """A graph in which a player paints a bare node that is not beside one of her own colour.

    `graph` is a networkx graph or a list of edges, in which `(3,)` is a node with no edge. `blue`
    and `red` name the nodes already painted. A move's label is its node. Every move spoils the
    mover's own chances nearby, so the value is always a number, or a number plus ∗.

    >>> print(Col([(0, 1), (1, 2)]).value, Col([(0, 1), (1, 2)], red=[0]).value)
    0 1/2
    """

    differ = True
