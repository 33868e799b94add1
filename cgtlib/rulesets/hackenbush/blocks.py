"""Where to put the nodes of a block: a piece of a graph that no one node holds together.

Tutte's method draws a planar block with no crossings, but cramped. It is then relaxed, towards
branches of equal length, for as long as that makes nothing cross, and last it is loosened.
"""

from cmath import rect
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import asin, cos, inf, pi
from typing import Any

import networkx as nx

from cgtlib.pictures.graphs import distances, relaxed
from cgtlib.rulesets.hackenbush.curves import Points, moved, steps

CLEAR = 0.6  # How far a node should be from a branch that it is not on.
LARGEST = 400  # Nodes and branches. Past it, a block is drawn in layers.

Links = list[tuple[int, int]]


@dataclass(frozen=True)
class Foot:
    """The spot on the ground that a node stands on. The ground is one node, but a long one."""

    of: Hashable


def spread(
    links: list[Any], root: Hashable, grounded: bool, laden: Collection[Hashable]
) -> dict[Hashable, complex]:
    """Place a block above its root, which is 0 or, if `grounded`, a row of feet on the real axis.

    Nodes that are `laden` carry more of the picture, and go on the outside where they can.
    """
    block: nx.Graph[Any] = nx.Graph(links)
    if len(block) + block.size() > LARGEST:
        return _layers(block, root, grounded)
    rim, base, faces = _faces(block, root, laden)
    graph, feet = block, [root]
    if grounded:
        graph, feet = block.copy(), [Foot(node) for node in base]
        graph.remove_node(root)
        graph.add_edges_from([*zip(feet, base, strict=True), *pairwise(feet)])
        faces = [[*f[1:], Foot(f[-1]), Foot(f[1])] if f[0] == root else f for f in faces]
    nodes = [*feet, *rim, *graph]
    nodes = list(dict.fromkeys(nodes))
    number = {node: i for i, node in enumerate(nodes)}
    edges = [(number[u], number[v]) for u, v in graph.edges]
    start = _tutte(_outline(len(feet), len(rim)), len(nodes), edges, faces, number)
    stages = _relax(start, distances(len(nodes), edges), len(feet))
    places = min(reversed(stages), key=lambda stage: _faults(stage, edges))
    places = _loosen(places, edges, len(feet))
    return dict(zip(nodes, places, strict=True))


def _faces(
    block: "nx.Graph[Any]", root: Hashable, laden: Collection[Hashable]
) -> tuple[list[Any], list[Any], list[list[Any]]]:
    """Return the outer nodes and the root's neighbours, left to right, and the inner faces."""
    embedding: Any
    planar, embedding = nx.check_planarity(block)
    if not planar and block.size() <= 60:
        # Draw as much as can be drawn flat, and let only the rest cross it.
        flat: nx.Graph[Any] = nx.Graph()
        for edge in [*block.edges(root), *block.edges]:
            flat.add_edge(*edge)
            if not nx.is_planar(flat):
                flat.remove_edge(*edge)
        if nx.is_biconnected(flat):
            return _faces(flat, root, laden)
    if not planar:
        rim = list(nx.dfs_preorder_nodes(block, root))[1:]
        return rim, [node for node in rim if node in block[root]], []
    seen: set[tuple[Any, Any]] = set()
    sides = [*((root, node) for node in block[root]), *embedding.edges]
    faces = [embedding.traverse_face(*side, seen) for side in sides if side not in seen]
    outer = max(
        (face for face in faces if face[0] == root),
        key=lambda face: (sum(node in laden for node in face), len(face)),
    )
    around = list(embedding.neighbors_cw_order(root))
    first = around.index(outer[1])
    base = around[first:] + around[:first]
    if base[-1] != outer[-1]:
        base = [base[0], *base[:0:-1]]
    return outer[1:], base, [face for face in faces if face is not outer]


def _outline(feet: int, rim: int) -> Points:
    """Return the feet in a row, and then the rim on an arc from the first foot to the last."""
    row = [complex(i - (feet - 1) / 2) for i in range(feet)]
    radius = max((feet + rim) / (2 * pi), 0.55 * feet)
    gap = asin(row[-1].real / radius)
    angles = [gap + 2 * (pi - gap) * t for t in steps(rim + 2)[1:-1]]
    return row + [1j * radius * (cos(gap) - rect(1, -angle)) for angle in angles]


def _tutte(
    outline: Points, count: int, edges: Links, faces: list[list[Any]], number: dict[Any, int]
) -> Points:
    """Put each inner node at the mean of its neighbours. A prop in each face keeps it open."""
    props = [(count + i, number[node]) for i, face in enumerate(faces) for node in face]
    links: nx.Graph[int] = nx.Graph([*edges, *props])
    inner = {node: list(links[node]) for node in links if node >= len(outline)}
    places = outline + [0j] * len(inner)
    for _ in range(600):
        before = places.copy()
        for node, others in inner.items():
            places[node] = sum(places[other] for other in others) / len(others)
        if all(abs(old - new) < 1e-10 for old, new in zip(before, places, strict=True)):
            break
    return places[:count]


def _relax(places: Points, distance: list[list[float]], feet: int) -> list[Points]:
    """Return stages on the way to places that are as far apart as they are in the graph."""
    stages = [places]
    for step in range(1, 65):
        places = _centred(relaxed(places, distance), feet)
        places = [complex(z.real, max(z.imag, 0.55) * (i >= feet)) for i, z in enumerate(places)]
        if step.bit_count() == 1:
            stages.append(places)
    return stages


def _centred(places: Points, feet: int) -> Points:
    return moved(places, -sum(places[:feet]) / feet)


def _offsets(places: Points, edges: Links) -> Iterator[tuple[int, int, int, float, complex]]:
    """Yield each branch's ends and each other node, how far along it that is, and the way to it."""
    for u, v in edges:
        start, along = places[u], places[v] - places[u] + 1e-12
        for node, at in enumerate(places):
            if node != u and node != v:
                share = min(max(((at - start) / along).real, 0), 1)
                yield u, v, node, share, at - start - share * along


def _faults(places: Points, edges: Links) -> tuple[bool, int, float]:
    """Return whether a node lies on a branch, how many branches cross, and how cramped it is."""

    def parts(edge: tuple[int, int], other: tuple[int, int]) -> bool:
        start, along = places[edge[0]], places[edge[1]] - places[edge[0]] + 1e-12
        one, two = (((places[end] - start) / along).imag for end in other)
        return one * two < -1e-9

    gap = min(abs(away) for *_, away in _offsets(places, edges))
    crossings = sum(parts(a, b) and parts(b, a) for a, b in combinations(edges, 2))
    return gap < 1e-6, crossings, -min(gap, CLEAR)


def _loosen(places: Points, edges: Links, feet: int) -> Points:
    """Push nodes and branches apart, in steps too short to carry one across the other."""
    for _ in range(min(60, 200_000 // (len(edges) * len(places)))):
        force, limit = [0j] * len(places), [inf] * len(places)
        for u, v, node, share, away in _offsets(places, edges):
            if (gap := abs(away) + 1e-9) < 3 * CLEAR:  # No step is longer than CLEAR.
                push = away / gap * max(CLEAR - gap, 0) / 3
                for pushed, part in (node, 1), (u, share - 1), (v, -share):
                    force[pushed] += push * part
                    limit[pushed] = min(limit[pushed], gap)
        if min(limit) > 0.9 * CLEAR:
            break
        places = places.copy()
        for i, push in enumerate(force):
            if i < feet or (places[i].imag < 0.55 and push.imag < 0):
                push = push.real
            places[i] += push * min(1, min(limit[i] / 3, CLEAR) / (abs(push) + 1e-9))
    return _centred(places, feet)


def _layers(block: "nx.Graph[Any]", root: Hashable, grounded: bool) -> dict[Hashable, complex]:
    layers = list(nx.bfs_layers(block, root))
    rise = max(1, max(map(len, layers)) / len(layers) / 2)
    places: dict[Hashable, complex] = {
        node: complex(i - (len(layer) - 1) / 2, rise * (height + i % 2 / 3))
        for height, layer in enumerate(layers)
        for i, node in enumerate(layer)
    }
    return places | {Foot(node): places[node].real for node in block[root] if grounded}
