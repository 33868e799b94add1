"""Graphs: where their nodes go, what stands on them, and the moves that are clicked on them."""

from cmath import rect, sqrt
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import pi
from random import Random
from typing import Any

import networkx as nx

from cgtlib.core import LEFT, CgtError, Player, TooLarge
from cgtlib.pictures.palette import GREY, INK, PAPER
from cgtlib.pictures.sketch import Piece, Point, Sketch, shortened
from cgtlib.pictures.tokens import token

RADIUS, APART = 0.33, 1.35  # Of a node, and between the two closest nodes.
MOST_NODES = 100
_STARTS, _ROUNDS = 6, 120
_EFFORT = 4000  # Pairs of nodes, over all the random starts. A large graph gets fewer of those.

Marks = Mapping[Hashable, str]


class GraphPicture:
    """The `sketch` of a graph, on which moves can be marked.

    In `marks`, a node is `.` or absent if empty and `#` if blocked; anything else is drawn by
    `token`. Nodes stay where they were in `first`, an earlier graph, if that had them all.

    >>> from cgtlib.core import LEFT
    >>> picture = GraphPicture(nx.path_graph(3), {0: "o"})
    >>> picture.mark(LEFT, "take", [2], after=(nx.path_graph(3), {0: "o", 2: "x"}))
    >>> picture.sketch.texts(), len(picture.sketch.targets[LEFT, "take"].shows)
    (['0', '1', '2'], 1)
    """

    def __init__(
        self, graph: "nx.Graph[Any]", marks: Marks, first: "nx.Graph[Any] | None" = None
    ) -> None:
        self.sketch, self._marks = Sketch(), marks
        self._at = layout(first if first is not None and set(graph) <= set(first) else graph)
        self._edges = {frozenset(edge): self._edge(*edge) for edge in graph.edges()}
        self._nodes = {node: self._node(node, marks.get(node, ".")) for node in graph}
        for node in graph:
            name = shortened(str(node), 8)
            self.sketch.piece().text(self._beside(node, graph), name, GREY, 0.23, room=0.55)

    def mark(
        self,
        player: Player,
        label: Hashable,
        clicks: Sequence[Hashable],
        after: "tuple[nx.Graph[Any], Marks] | None" = None,
    ) -> None:
        """Mark a move that is made by clicking these nodes or edges, and preview what it leaves."""
        *via, last = map(self._target, clicks)
        drops, shows = [], []
        if after is not None:
            graph, marks = after
            kept = set(map(frozenset, graph.edges()))
            drops += [piece for edge, piece in self._edges.items() if edge not in kept]
            for node, piece in self._nodes.items():
                letter = marks.get(node, ".")
                if node not in graph:
                    drops.append(piece)
                elif letter != self._marks.get(node, "."):
                    shows.append(self._node(node, letter, hidden=True))
        self.sketch.mark(player, label, last, drops, shows, via)

    def _target(self, click: Hashable) -> Piece:
        if click in self._nodes:
            return self._nodes[click]
        if isinstance(click, tuple | frozenset) and frozenset(click) in self._edges:
            return self._edges[frozenset(click)]
        raise CgtError(f"{click!r} is neither a node nor an edge of this graph.")

    def _node(self, node: Hashable, letter: str, hidden: bool = False) -> Piece:
        piece = self.sketch.piece(hidden)
        if letter in (".", "#"):
            return piece.disc(self._at[node], RADIUS, PAPER if letter == "." else GREY, INK)
        return token(piece, letter, self._at[node], RADIUS)

    def _edge(self, one: Hashable, other: Hashable) -> Piece:
        if one == other:
            x, y = self._at[one]
            return self.sketch.piece().disc((x, y - RADIUS), 0.8 * RADIUS, None, INK, 0.05)
        return self.sketch.piece().line([self._at[one], self._at[other]], INK, 0.05)

    def _beside(self, node: Hashable, graph: "nx.Graph[Any]") -> Point:
        """Return a place for a node's name, as far as can be from the edges that leave it."""
        here = complex(*self._at[node])
        out = [complex(*self._at[other]) - here or -1j for other in graph[node]]
        ways = [1j ** (1 + eighth / 2) for eighth in range(8)]
        way = max(ways, key=lambda w: round(min([abs(w - z / abs(z)) for z in out] + [1.4]), 2))
        at = here + way * (RADIUS + 0.26)
        return at.real, at.imag


def painted_graph(
    places: Mapping[Hashable, Point | None],
    edges: Sequence[tuple[Hashable, Hashable]],
    marks: Marks,
    may_paint: Mapping[Player, Sequence[Hashable]],
) -> Sketch:
    """Return a graph in which a click paints a node, and that node is the move's label.

    A bare node that only one player may paint bears a small stone of hers. One that neither may
    paint is grey.
    """
    graph: nx.Graph[Hashable] = nx.empty_graph(places)
    graph.add_edges_from(edges)
    nx.set_node_attributes(graph, {n: at for n, at in places.items() if at is not None}, "pos")
    live = {node for nodes in may_paint.values() for node in nodes}
    marks = {node: "#" for node in places if node not in live} | dict(marks)
    picture = GraphPicture(graph, marks)
    for player, nodes in may_paint.items():
        letter = "x" if player is LEFT else "o"
        for node in nodes:
            if node not in may_paint[player.opponent]:
                token(picture._nodes[node], letter, picture._at[node], 0.42 * RADIUS)
            picture.mark(player, node, [node], (graph, {**marks, node: letter}))
    return picture.sketch


def layout(graph: "nx.Graph[Any]") -> dict[Hashable, Point]:
    """Return a place above y = 0 for each node, following their `pos` if they all have one."""
    if len(graph) > MOST_NODES:
        raise TooLarge(f"A graph is drawn only if it has at most {MOST_NODES} nodes.")
    if len(graph) < 2:
        return dict.fromkeys(graph, (0, RADIUS))
    given = nx.get_node_attributes(graph, "pos")
    if len(given) == len(graph):
        points = [complex(*given[node]) for node in graph]
    else:
        number = {node: n for n, node in enumerate(graph)}
        points = _spread(len(graph), tuple((number[a], number[b]) for a, b in graph.edges()))
    scale = APART / min((abs(a - b) for a, b in combinations(points, 2) if a != b), default=1)
    lift = RADIUS - scale * min(z.imag for z in points)
    return {n: (scale * z.real, scale * z.imag + lift) for n, z in zip(graph, points, strict=True)}


def distances(size: int, edges: Sequence[tuple[int, int]]) -> list[list[float]]:
    """Return how many edges apart any two nodes are. Separate parts count as fairly far apart."""
    graph: nx.Graph[int] = nx.empty_graph(size)
    graph.add_edges_from(edges)
    found = [nx.single_source_shortest_path_length(graph, node) for node in graph]
    far = 1 + max(max(row.values()) for row in found) / 2
    return [[row.get(node, far) for node in graph] for row in found]


def relaxed(points: list[complex], wanted: list[list[float]]) -> list[complex]:
    """Move each point towards where the others would have it: a step of stress majorisation."""
    after = []
    for z, row in zip(points, wanted, strict=True):
        pull, weight = 0j, 0.0
        for other, distance in zip(points, row, strict=True):
            if distance:
                share, apart = 1 / (distance * distance), z - other
                pull += share * (other + apart * (distance / (abs(apart) + 1e-9)))
                weight += share
        after.append((z + 2 * pull / weight) / 3)
    return after


@lru_cache(maxsize=64)
def _spread(size: int, edges: tuple[tuple[int, int], ...]) -> list[complex]:
    """Place nodes about as far apart as they are in the graph, in the best of several tries."""
    wanted, pick = distances(size, edges), Random(0).random
    across = max(map(max, wanted))
    # Starting on a line keeps a path straight, and starting on a circle keeps a cycle round.
    starts = [[complex(i) for i in range(size)]]
    starts += [[rect(across / 2, -2 * pi * i / size) for i in range(size)]]
    # Nodes that are near in the graph start near, if each is placed by its distance from a few.
    for _ in range(max(1, min(_STARTS, _EFFORT // size**2))):
        ways = [rect(1 / size**0.5, 2 * pi * pick()) for _ in range(size)]
        starts += [[sum(d * way for d, way in zip(row, ways, strict=True)) for row in wanted]]
    tries = []
    for n, points in enumerate(starts):
        for _ in range(min(_ROUNDS, 100 * _EFFORT // size**2)):
            points = relaxed(points, wanted)
        pairs = combinations(range(size), 2)
        stress = sum((abs(points[a] - points[b]) / wanted[a][b] - 1) ** 2 for a, b in pairs)
        tries.append((_grazes(points, edges), round(2 * stress, 2), n, points))
    best = min(tries)[-1]
    middle = sum(best) / size
    lean = sum((z - middle) ** 2 for z in best)  # Half of its angle is that of the longest axis.
    turn = sqrt(lean / abs(lean)) if abs(lean) > 0.01 * size else 1
    return [(z - middle) / turn for z in best]


def _grazes(points: list[complex], edges: tuple[tuple[int, int], ...]) -> int:
    """Count the times that an edge runs over a node that is not one of its ends."""
    seen = ((z - points[a]) / (points[b] - points[a] or 1) for a, b in edges for z in points)
    return sum(abs(z.real - 0.5) < 0.45 and abs(z.imag) < 0.12 for z in seen)
