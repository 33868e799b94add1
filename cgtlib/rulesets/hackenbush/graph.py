"""The graph under a Hackenbush picture, which all its followers share.

A set of branches is an `int` whose bit i stands for branch i. A search visits very many such sets,
so what stands after a cut is worked out here with bits rather than with networkx.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any

Node = Hashable
Edge = tuple[Node, Node, str]
Place = tuple[float, float]

GROUND = 0
FOOT = "foot {}"  # Among a picture's places, where the branch with this label meets the ground.
COLOURS = {"b": "blue", "r": "red", "g": "green"}


def members(branches: int) -> list[int]:
    """Return the indices in a set of branches, in order.

    >>> members(0b1101)
    [0, 2, 3]
    """
    found = []
    while branches:
        found.append(branches.bit_length() - 1)
        branches ^= 1 << found[-1]
    return found[::-1]


class Graph:
    """Branches and the places of their nodes. It hashes in constant time."""

    def __init__(self, edges: tuple[Edge, ...], places: tuple[tuple[Node, Place], ...] = ()):
        self.edges, self.places = edges, places
        self.everything = (1 << len(edges)) - 1
        self.cost = 1 + len(edges) // 2000  # Steps to visit a branch: long sets are slower.
        self._hash = hash((edges, places))
        number: dict[Node, int] = {GROUND: 0}  # Inside, the nodes are numbered from the ground.
        self.ends = [
            tuple(sorted(number.setdefault(node, len(number)) for node in edge[:2]))
            for edge in edges
        ]
        self.at = [0] * len(number)
        self.coloured = dict.fromkeys(COLOURS.values(), 0)
        for index, (u, v) in enumerate(self.ends):
            self.at[u] |= 1 << index
            self.at[v] |= 1 << index
            self.coloured[edges[index][2]] |= 1 << index
        self.loops = sum(1 << index for index, (u, v) in enumerate(self.ends) if u == v)
        self._touching = [(u and self.at[u]) | (v and self.at[v]) for u, v in self.ends]

    def grounded(self, among: int) -> int:
        """Return those branches of `among` that are joined to the ground within it."""
        return self._reach(self.at[GROUND] & among, among)

    def parts(self, among: int) -> Iterator[int]:
        """Yield the sets of branches that are joined to one another above the ground."""
        while among:
            part = self._reach(among & -among, among)
            yield part
            among ^= part

    def blocks(self, root: int, among: int) -> list[tuple[int, int, list[int]]]:
        """Return the blocks of the loopless branches joined to `root`, each after those it carries.

        A block is a bridge, or as many branches as no one node can separate. It is given as the
        node that it stands on, its branches, and its other nodes. This is depth-first search.
        """
        at, ends = self.at, self.ends
        found = []
        reached, explored = at[root] & among, 0  # Branches with one end visited, and with both.
        path: list[tuple[int, int, int, list[int]]] = []
        node, below, gathered, nodes = root, 0, 0, [root]
        while True:
            if onward := at[node] & among & ~explored:
                path.append((node, below, gathered, nodes))
                below |= at[node]
                node = sum(ends[onward.bit_length() - 1]) - node
                gathered, nodes = at[node] & among, [node]
                explored |= gathered & reached
                reached |= gathered
            elif path:
                block, above = gathered, nodes
                node, below, gathered, nodes = path.pop()
                if block & below:  # A cycle runs on down past this node.
                    gathered |= block
                    nodes += above
                else:
                    found.append((node, block, above))
                    gathered &= ~block
            else:
                return found

    def _reach(self, start: int, among: int) -> int:
        unseen, waiting = among ^ start, start
        while waiting and unseen:
            index = waiting.bit_length() - 1
            found = self._touching[index] & unseen
            unseen ^= found
            waiting ^= found | 1 << index
        return among ^ unseen

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Graph) and (self.edges, self.places) == (other.edges, other.places)

    def __reduce__(self) -> tuple[Any, ...]:
        return Graph, (self.edges, self.places)


def feet_in(places: dict[Node, Place], branches: int) -> dict[int, Place]:
    """Return the places that are feet, by their branch's label."""
    return {i: places[name] for i in range(branches) if (name := FOOT.format(i)) in places}
