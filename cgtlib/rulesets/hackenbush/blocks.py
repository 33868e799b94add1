"""Where to put the nodes of a block: a piece of a graph that no one node holds together.

Tutte's method draws a planar block with no crossings, but cramped. It is then relaxed, towards
branches of equal length, for as long as that makes nothing cross, and last it is loosened.
"""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from itertools import pairwise
from math import pi
from typing import Any

import networkx as nx
import numpy as np

from cgtlib.rulesets.hackenbush.curves import Points

CLEAR = 0.6  # How far a node should be from a branch that it is not on.
LARGEST = 1400  # Nodes and branches. Past it, a block is drawn in layers.


@dataclass(frozen=True)
class Foot:
    """The spot on the ground that a node stands on. The ground is one node, but a long one."""

    of: Hashable


def spread(
    block: "nx.Graph[Any]", root: Hashable, grounded: bool, laden: Collection[Hashable]
) -> dict[Hashable, complex]:
    """Place a block above its root, which is 0 or, if `grounded`, a row of feet on the real axis.

    Nodes that are `laden` carry more of the picture, and go on the outside where they can.
    """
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
    edges = np.array([(number[u], number[v]) for u, v in graph.edges])
    start = _tutte(_outline(len(feet), len(rim)), len(nodes), edges, faces, number)
    stages = _relax(start, nx.floyd_warshall_numpy(graph, nodes), len(feet))
    places = min(reversed(stages), key=lambda stage: _faults(stage, edges))
    places = _loosen(places, edges, len(feet))
    return dict(zip(nodes, places.tolist(), strict=True))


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
    row = np.arange(feet) - (feet - 1) / 2
    radius = max((feet + rim) / (2 * pi), 0.55 * feet)
    gap = np.arcsin(row[-1] / radius)
    angles = np.linspace(gap, 2 * pi - gap, rim + 2)[1:-1]
    return np.concatenate([row, 1j * radius * (np.cos(gap) - np.exp(-1j * angles))])


def _tutte(
    outline: Points, count: int, edges: Any, faces: list[list[Any]], number: dict[Any, int]
) -> Points:
    """Put each inner node at the mean of its neighbours. A prop in each face keeps it open."""
    props = [(count + i, number[node]) for i, face in enumerate(faces) for node in face]
    links = np.zeros((count + len(faces),) * 2)
    for u, v in [*edges, *props]:
        links[u, v] = links[v, u] = 1
    fixed = len(outline)
    laplacian = np.diag(links.sum(axis=1)) - links
    inner = np.linalg.solve(laplacian[fixed:, fixed:], links[fixed:, :fixed] @ outline)
    return np.concatenate([outline, inner])[:count]


def _relax(places: Points, distance: Any, feet: int) -> list[Points]:
    """Return stages on the way to places that are as far apart as they are in the graph."""
    weight = np.divide(1, distance**2, out=np.zeros_like(distance), where=distance > 0)
    stages = [places]
    for step in range(1, 65):
        apart = places[:, None] - places
        wanted = places + distance * apart / (abs(apart) + 1e-9)
        places = (places + 2 * (weight * wanted).sum(axis=1) / weight.sum(axis=1)) / 3
        places -= places[:feet].mean()
        places = places.real + 1j * np.maximum(places.imag, 0.55)
        places[:feet] = places[:feet].real
        if step.bit_count() == 1:
            stages.append(places)
    return stages


def _offsets(places: Points, edges: Any) -> tuple[Points, Points]:
    """Return each node as seen from each branch, which runs from 0 to 1, and the way to it."""
    start, end = places[edges[:, 0], None], places[edges[:, 1], None]
    seen = (places - start) / (end - start + 1e-12)
    away = (seen - seen.real.clip(0, 1)) * (end - start)
    away[np.arange(len(edges))[:, None], edges] = 1e6
    return seen, away


def _faults(places: Points, edges: Any) -> tuple[bool, int, float]:
    """Return whether a node lies on a branch, how many branches cross, and how cramped it is."""
    seen, away = _offsets(places, edges)
    parted = seen.imag[:, edges[:, 0]] * seen.imag[:, edges[:, 1]] < -1e-9
    gap = float(abs(away).min())
    return gap < 1e-6, int((parted & parted.T).sum()), -min(gap, CLEAR)


def _loosen(places: Points, edges: Any, feet: int) -> Points:
    """Push nodes and branches apart, in steps too short to carry one across the other."""
    for _ in range(min(60, 200_000 // (len(edges) * len(places)))):
        seen, away = _offsets(places, edges)
        gaps = abs(away) + 1e-9
        if gaps.min() > 0.9 * CLEAR:
            break
        push = away / gaps * np.maximum(CLEAR - gaps, 0) / 3
        force, limit, along = push.sum(axis=0), gaps.min(axis=0), seen.real.clip(0, 1)
        for ends, share in [(edges[:, 0], 1 - along), (edges[:, 1], along)]:
            np.subtract.at(force, ends, (push * share).sum(axis=1))
            np.minimum.at(limit, ends, gaps.min(axis=1))
        force[:feet] = force[:feet].real
        force.imag[places.imag < 0.55] = force.imag[places.imag < 0.55].clip(0)
        places = places + force * np.minimum(1, limit / 3 / (abs(force) + 1e-9))
    return np.asarray(places - places[:feet].mean())


def _layers(block: "nx.Graph[Any]", root: Hashable, grounded: bool) -> dict[Hashable, complex]:
    layers = list(nx.bfs_layers(block, root))
    rise = max(1, max(map(len, layers)) / len(layers) / 2)
    places: dict[Hashable, complex] = {
        node: complex(i - (len(layer) - 1) / 2, rise * (height + i % 2 / 3))
        for height, layer in enumerate(layers)
        for i, node in enumerate(layer)
    }
    return places | {Foot(node): places[node].real for node in block[root] if grounded}
