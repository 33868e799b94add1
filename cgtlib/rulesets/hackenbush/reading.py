"""Hackenbush pictures as people give them: lists of branches, places, and stalks in letters."""

import math
import re
import reprlib
from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import Any

from cgtlib.core import CgtError, TooLarge
from cgtlib.core.phrases import unpunctuated
from cgtlib.rulesets.hackenbush.graph import COLOURS, GROUND, Edge, Graph, Node, Place, members

LETTERS = COLOURS | {"l": "blue", "e": "green"}  # The books have bLue, Red and grEen.
MOST_BRANCHES = 10_000
EXAMPLE = 'Hackenbush([(0, 1, "blue"), (1, 2, "red")])'


def read_graph(edges: Any, places: Any) -> Graph:
    """Return the graph of a list of branches, or refuse it with the reason."""
    if isinstance(edges, str) or hasattr(edges, "adjacency") or not isinstance(edges, Iterable):
        raise CgtError(
            f"Hackenbush takes a list of branches, as in {EXAMPLE}. For letters, use "
            'Hackenbush.stalk("BR"), and for a networkx graph, Hackenbush.from_networkx.'
        )
    listed = list(islice(edges, MOST_BRANCHES + 1))
    refuse_too_many(len(listed))
    branches = tuple(_read_edge(index, edge) for index, edge in enumerate(listed))
    graph = Graph(branches, _read_places(places))
    if floating := members(graph.everything ^ graph.grounded(graph.everything)):
        raise CgtError(
            f"Branch {floating[0]}, {reprlib.repr(branches[floating[0]])}, is floating: no chain "
            "of branches joins it to the ground, which is node 0."
        )
    return graph


def read_stalks(text: Any) -> list[list[str]]:
    """Return the colours of each stalk that is spelt in letters or words, from the ground up.

    Commas between single branches only space them out. Between longer runs they part stalks.

    >>> read_stalks("b, r"), read_stalks("LE, red")
    ([['blue', 'red']], [['blue', 'green'], ['red']])
    """
    if not isinstance(text, str):
        raise CgtError(
            'A stalk is spelt with the letters B, R and G, as in Hackenbush.stalk("BRB"), '
            f"and {reprlib.repr(text)} is not text."
        )
    spelt = re.sub(r"(?i)(b)lue|(r)ed|(g)reen", r"\1\2\3", unpunctuated(text))
    spelt = re.sub(r"\s|(?<=\w)-(?=\w)", "", re.sub(r"(?i)\band\b", "+", spelt))
    letters = re.sub("[+,]", "", spelt)
    refuse_too_many(len(letters))
    for letter in letters:
        if letter.lower() not in LETTERS:
            raise CgtError(
                f"A stalk is spelt with B (blue), R (red) and G (green), and {letter!r} in "
                f"{reprlib.repr(text)} is none of them."
            )
    if re.search("(?i)[bg]", letters) and re.search("(?i)[le]", letters):
        raise CgtError(
            f"{reprlib.repr(text)} mixes two ways to spell a stalk. Use B, R and G, or the books' "
            "L, R and E."
        )
    stalks = []
    for group in spelt.lower().split("+"):
        runs = group.split(",")
        stalks += ["".join(runs)] if max(map(len, runs)) == 1 else runs
    return [[LETTERS[letter] for letter in stalk] for stalk in stalks if stalk]


def stalk_edges(stalks: list[list[str]]) -> list[Edge]:
    """Return the branches of stalks that stand in a row."""
    edges: list[Edge] = []
    for stalk in stalks:
        for height, colour in enumerate(stalk):
            edges.append((len(edges) if height else GROUND, len(edges) + 1, colour))
    return edges


def refuse_too_many(count: int) -> None:
    if count > MOST_BRANCHES:
        raise TooLarge(f"A Hackenbush picture may have at most {MOST_BRANCHES:,} branches.")


def _read_edge(index: int, edge: Any) -> Edge:
    if not isinstance(edge, tuple | list) or len(edge) != 3:
        raise CgtError(
            f"Branch {index} is {reprlib.repr(edge)}, but a branch is two nodes and a colour, "
            f"as in {EXAMPLE}."
        )
    u, v, colour = edge
    name = colour.strip().lower() if isinstance(colour, str) else ""
    name = COLOURS.get(name, name)
    if name not in COLOURS.values():
        raise CgtError(
            f"Branch {index} has the colour {reprlib.repr(colour)}. "
            'A branch is "blue", "red" or "green".'
        )
    return _read_node(u), _read_node(v), name


def _read_node(node: Any) -> Node:
    if isinstance(node, Integral):
        return int(node)
    if isinstance(node, str):
        return str(node)
    if isinstance(node, tuple):
        return tuple(map(_read_node, node))
    if isinstance(node, float) and math.isfinite(node):
        return int(node) if node.is_integer() else float(node)
    raise CgtError(
        f"{reprlib.repr(node)} cannot name a node. Use a number, some text, or a tuple of those."
    )


def _read_places(places: Any) -> tuple[tuple[Node, Place], ...]:
    if places is None:
        return ()
    if isinstance(places, list) and all(isinstance(p, tuple) and len(p) == 3 for p in places):
        places = {_read_node(node): (x, y) for node, x, y in places}
    if not isinstance(places, Mapping):
        raise CgtError("places= lists each (node, x, y), as in places=[(1, 0, 1), (2, 1, 2)].")
    return tuple((_read_node(node), _read_place(node, place)) for node, place in places.items())


def _read_place(node: Node, place: Any) -> Place:
    try:
        x, y = place
        if math.isfinite(x) and math.isfinite(y):
            return (x if type(x) is int else float(x), y if type(y) is int else float(y))
    except (TypeError, ValueError, OverflowError):
        pass
    raise CgtError(
        f"The place of node {node!r} is {reprlib.repr(place)}, but a place is two numbers, (x, y)."
    )
