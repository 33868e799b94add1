"""An all-green picture collapses to one stalk, by the fusion and colon principles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from itertools import count, islice, pairwise
from operator import xor
from typing import Literal, NamedTuple

from cgtlib.core import CgtError, searching, spend
from cgtlib.rulesets.hackenbush.graph import GROUND, Edge, Node
from cgtlib.rulesets.hackenbush.rules import Hackenbush


class Collapse(NamedTuple):
    """One step that keeps a green picture's value. `branches` are those of `before` it changes."""

    before: Hackenbush
    after: Hackenbush
    principle: Literal["fusion", "loops", "colon"]
    branches: tuple[int, ...]
    reason: str


@searching()
def collapse(picture: Hackenbush) -> list[Collapse]:
    """Return the steps that turn a green picture into the one stalk that has its value.

    Cycles are fused, then loops become twigs, then forks become stalks from the top down.

    >>> triangle = Hackenbush([(0, 1, "green"), (1, 2, "green"), (2, 0, "green")])
    >>> [step.principle for step in collapse(triangle)]
    ['fusion', 'loops', 'colon']
    """
    if not isinstance(picture, Hackenbush):
        raise CgtError("Only a Hackenbush picture can be collapsed to a stalk.")
    for index, (_, _, colour) in picture.branches.items():
        if colour != "green":
            raise CgtError(f"Fusion needs an all-green picture, and branch {index} is {colour}.")
    steps = []
    while step := _fuse_cycle(picture) or _open_loops(picture) or _join_fork(picture):
        spend(20 * picture.height)
        steps.append(step)
        picture = step.after
    return steps


def _fuse_cycle(picture: Hackenbush) -> Collapse | None:
    import networkx as nx

    graph = picture.to_networkx()
    graph.remove_edges_from([(u, v) for u, v in graph.edges() if u == v])
    try:
        cycle = nx.find_cycle(graph, GROUND)
    except nx.NetworkXNoCycle:
        return None
    nodes = [edge[0] for edge in cycle]
    lowest = min(nodes, key=nx.shortest_path_length(graph, GROUND).__getitem__)
    fused = dict.fromkeys(nodes, lowest)
    edges = [(fused.get(u, u), fused.get(v, v), c) for u, v, c in picture.branches.values()]
    reason = (
        f"Fusion: the {len(nodes)} joints of a cycle are squeezed into one, "
        "and each branch between them becomes a loop."
    )
    return Collapse(picture, Hackenbush(edges), "fusion", tuple(e[-1] for e in cycle), reason)


def _open_loops(picture: Hackenbush) -> Collapse | None:
    loops = tuple(index for index, (u, v, _) in picture.branches.items() if u == v)
    if not loops:
        return None
    tips = _unused_nodes(picture)
    edges = [(u, next(tips) if u == v else v, c) for u, v, c in picture.branches.values()]
    reason = "A loop is one move that drops nothing, so it may be redrawn as a single twig."
    return Collapse(picture, Hackenbush(edges), "loops", loops, reason)


def _join_fork(tree: Hackenbush) -> Collapse | None:
    import networkx as nx

    between = {frozenset(edge[:2]): index for index, edge in tree.branches.items()}
    above: dict[Node, list[tuple[Node, int]]] = defaultdict(list)
    for node, child in nx.bfs_edges(tree.to_networkx(), GROUND):
        above[node].append((child, between[frozenset((node, child))]))
    forks = [node for node, children in above.items() if len(children) > 1]
    if not forks:
        return None
    fork = forks[-1]  # The highest fork carries nothing but stalks.
    stalks = []
    for child, branch in above[fork]:
        stalks.append([branch])
        while above[child]:
            child, branch = above[child][0]
            stalks[-1].append(branch)
    lengths = [len(stalk) for stalk in stalks]
    total = reduce(xor, lengths)
    gone = tuple(branch for stalk in stalks for branch in stalk)
    edges: list[Edge] = [edge for index, edge in tree.branches.items() if index not in gone]
    edges += [(u, v, "green") for u, v in pairwise([fork, *islice(_unused_nodes(tree), total)])]
    reason = (
        f"Colon: stalks of {', '.join(map(str, lengths[:-1]))} and {lengths[-1]} meet at "
        f"{'the ground' if fork == GROUND else 'a joint'}. Their nim-sum is {total}, so "
        + (f"one stalk of {total} takes their place." if total else "they vanish.")
    )
    return Collapse(tree, Hackenbush(edges), "colon", gone, reason)


def _unused_nodes(picture: Hackenbush) -> Iterator[int]:
    used = {node for u, v, _ in picture.branches.values() for node in (u, v)}
    return (node for node in count(1) if node not in used)
