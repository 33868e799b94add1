"""Where each branch of a Hackenbush picture goes.

A graph is a tree of blocks, joined at single nodes. From the top down, all that a node carries is
laid out as its crown, with the node at 0. The crown is then moved into place as a whole.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from statistics import median
from typing import Any

from cgtlib.rulesets.hackenbush.curves import (
    Points,
    blossom,
    bud,
    bundle,
    dots,
    elbow_room,
    find_room,
    moved,
    petal,
    ring,
    side_by_side,
    steps,
    wedges,
    winding,
)
from cgtlib.rulesets.hackenbush.graph import GROUND, Edge, feet_in

GAP = 0.8  # Between neighbours, on the ground or in a fan.
TALLEST = 32  # A taller stalk would be a hairline, so it winds instead.
CROWDED = 2000  # Points in a cloud. Past it, nobody could see what the search for room gains.
STEM = [-1j * t for t in steps(6)]


@dataclass
class Crown:
    """Some curves by branch, the crowns set on them, and a cloud of points that covers it all."""

    curves: dict[int, Points] = field(default_factory=dict)
    carried: list[tuple["Crown", complex, complex]] = field(default_factory=list)
    cloud: Points = field(default_factory=lambda: dots([]))
    is_blossom: bool = False

    def cover(self, points: Points) -> None:
        self.cloud = self.cloud + points
        if len(self.cloud) > 4 * CROWDED:
            self.cloud = self.cloud[::2]

    def draw(self, branches: list[int], curves: list[Points]) -> "Crown":
        self.curves.update(zip(branches, curves, strict=True))
        self.cover(dots(curves))
        return self

    def carry(self, crown: "Crown", at: complex = 0, turn: complex = 1) -> None:
        self.carried.append((crown, at, turn))
        self.cover(moved(crown.cloud, at, turn))
        crown.cloud = dots([])  # Or a tall stalk would keep a copy for each of its nodes.

    def squeeze_in(self, crown: "Crown", at: complex, towards: complex) -> None:
        """Carry a crown wherever there is room for it, pointing as nearly `towards` as it can."""
        if len(self.cloud) > CROWDED:
            return self.carry(crown, at)
        turn = find_room(crown.cloud, moved(self.cloud, -at), towards, -at.imag)
        if crown.is_blossom and abs(turn) < 0.9:
            crown = Crown().draw([*crown.curves], bud(len(crown.curves)))
            turn = find_room(crown.cloud, moved(self.cloud, -at), towards, -at.imag)
        self.carry(crown, at, turn)

    def flattened(self) -> dict[int, Points]:
        curves, waiting = {}, [(self, 0j, 1 + 0j)]
        while waiting:
            crown, at, turn = waiting.pop()
            curves.update(
                {branch: moved(curve, at, turn) for branch, curve in crown.curves.items()}
            )
            waiting += [(above, at + turn * to, turn * by) for above, to, by in crown.carried]
        return curves


def _flower(loops: list[int]) -> Crown:
    return Crown(is_blossom=bool(loops)).draw(loops, blossom(len(loops)))


class Gardener:
    """The layout of one picture, while it is being made."""

    def __init__(self, edges: tuple[Edge, ...]) -> None:
        self.graph: dict[Hashable, dict[Hashable, None]] = {GROUND: {}}  # Neighbours, in order.
        self.loops: dict[Hashable, list[int]] = defaultdict(list)
        self.joins: dict[frozenset[Hashable], list[int]] = defaultdict(list)
        self.crowns: dict[Hashable, Crown] = {}
        self.edges = edges
        for branch, (u, v, _) in enumerate(edges):
            if u == v:
                self.loops[u].append(branch)
            else:
                self.joins[frozenset((u, v))].append(branch)
                self.graph.setdefault(u, {})[v] = self.graph.setdefault(v, {})[u] = None
        order = {node: n for n, node in enumerate(self.graph)}
        self.links = [(u, v) for u in self.graph for v in self.graph[u] if order[u] < order[v]]

    def between(self, u: Hashable, v: Hashable) -> list[int]:
        return self.joins[frozenset((u, v))]

    def join(self, crown: Crown, u: Hashable, v: Hashable, *ends: complex, **shape: float) -> None:
        """Draw the branches between two nodes, each from the end that it names first."""
        self._bundle(crown, u, self.between(u, v), *ends, **shape)

    def _bundle(
        self, crown: Crown, u: Hashable, branches: list[int], *ends: complex, **shape: float
    ) -> None:
        curves = zip(branches, bundle(ends[0], ends[1], len(branches), **shape), strict=True)
        crown.draw(branches, [c if self.edges[i][0] == u else c[::-1] for i, c in curves])

    def blocks(self) -> list[list[Any]]:
        """Return the links of each block. Only a picture with a cycle needs networkx loaded."""
        if len(self.links) == len(self.graph) - 1:
            return [[link] for link in self.links]
        import networkx as nx

        return [*map(list, nx.biconnected_component_edges(nx.Graph(self.links)))]

    def grow(self) -> dict[int, Points]:
        """Return the curve of every branch."""
        depth: dict[Hashable, int] = {GROUND: 0}
        reached = [*depth]
        for node in reached:
            fresh = [other for other in self.graph[node] if other not in depth]
            depth |= dict.fromkeys(fresh, depth[node] + 1)
            reached += fresh
        blocks = [sorted(edges, key=lambda edge: self.between(*edge)) for edges in self.blocks()]
        above: dict[Hashable, list[Any]] = defaultdict(list)
        for edges in sorted(blocks, key=lambda edges: self.between(*edges[0])):
            above[min((node for edge in edges for node in edge), key=depth.__getitem__)] += [edges]
        for node in sorted(depth, key=depth.__getitem__, reverse=True)[:-1]:
            self.crowns[node] = self.crown(node, above[node])
        parts = {i: Crown().draw([i], [ring()]) for i in self.loops[GROUND]}
        for edges in above[GROUND]:
            part = self.block(GROUND, edges) if len(edges) > 1 else self.fan(GROUND, edges)
            parts[self.between(*edges[0])[0]] = part
        curves, x = {}, 0.0
        for _, part in sorted(parts.items()):
            if not any(z.real for z in part.cloud) and len(stalk := part.flattened()) > TALLEST:
                part = Crown().draw([*stalk], [winding(c, len(stalk)) for c in stalk.values()])
            x -= min(z.real for z in part.cloud)
            curves.update({branch: moved(curve, x) for branch, curve in part.flattened().items()})
            x += max(z.real for z in part.cloud) + GAP
        return curves

    def crown(self, node: Hashable, blocks: list[list[Any]]) -> Crown:
        """Lay out all that a node carries: a fan of branches, blocks and loops."""
        loops = self.loops[node]
        if not blocks:
            return _flower(loops)
        crown = self.fan(node, [edges[0] for edges in blocks if len(edges) == 1])
        others = [self.block(node, edges) for edges in blocks if len(edges) > 1]
        has_block, leaf = bool(others), petal(min(0.9, 3 / (len(loops) or 1)), 0.7)
        others += [Crown().draw([branch], [leaf]) for branch in loops]
        sprays = [crown, *others] if crown.curves else others
        if has_block and (turns := wedges([spray.cloud for spray in sprays])):
            crown = Crown()
            for spray, turn in zip(sprays, turns, strict=True):
                crown.carry(spray, 0, turn if len(sprays) > 1 else 1)
            return crown
        for i, other in enumerate(others):
            lean = (-1) ** (i + 1) * (1.7 if crown.curves else 1)
            taken = crown.cloud + STEM
            crown.carry(other, 0, find_room(other.cloud, taken, lean + 1j, -2))
        return crown

    def fan(self, node: Hashable, edges: list[Any]) -> Crown:
        """Lay out branches that spread from a node, each with its own crown."""
        crown = Crown()
        if not edges:
            return crown
        tips = [v if u == node else u for u, v in edges]
        counts = [len(self.between(node, tip)) for tip in tips]
        clouds = [
            [*self.crowns[tip].cloud, -0.2 * (count - 1), 0.2 * (count - 1)]
            for tip, count in zip(tips, counts, strict=True)
        ]
        shifts = side_by_side(clouds, GAP + 0.15)
        dip = -min(z.imag for cloud in clouds for z in cloud)
        rise = max(1 if len(tips) == 1 else 0.9, 0.5 * shifts[-1], 0.25 * max(counts)) + dip * 0.7
        rise = max(rise, dip + 0.5)
        for i, (tip, shift) in enumerate(zip(tips, shifts, strict=True)):
            end, above = complex(shift, rise), self.crowns[tip]
            near = [
                complex(other, rise) for other in shifts[max(0, i - 1) : i + 2] if other != shift
            ]
            self.join(crown, node, tip, 0, end, room=elbow_room(0, end, near))
            crown.carry(above, end, end / abs(end) / 1j if above.is_blossom else 1)
        return crown

    def block(self, root: Hashable, edges: list[Any]) -> Crown:
        """Lay out a block, and find room round it for the crowns of its nodes."""
        from cgtlib.rulesets.hackenbush.blocks import Foot, spread

        block = dict.fromkeys(node for edge in edges for node in edge)
        laden = [node for node in block if node != root and any(self.crowns[node].cloud)]
        place = spread(edges, root, root == GROUND, laden)
        crown = Crown()
        for u, v in edges:
            start, end = (place[Foot(b) if a == GROUND else a] for a, b in [(u, v), (v, u)])
            others = [at for at in place.values() if at not in (start, end)]
            room = elbow_room(start, end, others) if len(self.between(u, v)) > 1 else 0
            self.join(crown, u, v, start, end, room=room)
        crown.cloud = [z for z in crown.cloud if z] if root == GROUND else crown.cloud
        middle = sum(crown.cloud) / len(crown.cloud)
        for node in sorted(laden, key=lambda node: -place[node].imag):
            at, above = place[node], self.crowns[node]
            outward = (at - middle) / (abs(at - middle) or 1)
            upright = outward.imag > 0.3 and not above.is_blossom
            towards = 1j if upright else (outward + 0.4j) or 1j
            crown.squeeze_in(above, at, towards)
        return crown

    def follow(self, place: dict[Hashable, complex], feet: dict[int, complex]) -> dict[int, Points]:
        """Return the curve of every branch, with the nodes and any `feet` where they were put."""
        crown, spots = Crown(), list(place.values())
        for u, v in self.links:
            usual, end = (place.get(a, place.get(b, 0).real) for a, b in [(u, v), (v, u)])
            bundles = defaultdict(list)
            for branch in self.between(u, v):
                bundles[feet.get(branch, usual) if u == GROUND else usual].append(branch)
            for start, branches in bundles.items():
                along = end - start
                seen = ((spot - start) / along for spot in spots)
                in_the_way = any(
                    abs(z.real - 0.5) < 0.45 and abs(z.imag * along) < 0.12 for z in seen
                )
                bow = (0.2 + 0.2 * len(branches)) * in_the_way
                self._bundle(crown, u, branches, start, end, bow=bow)
        for node, loops in self.loops.items():
            if node == GROUND:
                right = max((z.real for z in spots), default=0)
                crown.draw(loops, [moved(ring(), right + 1.2 * (i + 1)) for i in range(len(loops))])
                continue
            at = place[node]
            away = sum(at - place.get(other, at.real) for other in self.graph[node])
            crown.squeeze_in(_flower(loops), at, away or 1j)
        return crown.flattened()


@lru_cache(maxsize=256)
def layout(edges: tuple[Edge, ...], places: tuple[Any, ...] = ()) -> dict[int, Points]:
    """Return each branch's curve, by its index, above a ground that is the real axis.

    `places` holds pairs (node, (x, y)). They are followed if they put every node above the ground,
    each in a spot of its own.

    >>> layout(((0, 1, "blue"), (1, 2, "red")))[1]
    [1j, 2j]
    """
    gardener = Gardener(edges)
    place = {node: complex(*xy) for node, xy in places if node in gardener.graph}
    level = place.get(GROUND, 0).imag
    place = {node: at - 1j * level for node, at in place.items()}
    raised = {at for at in place.values() if at.imag > 0}
    if not raised or len(raised) < len(gardener.graph) - 1:
        return gardener.grow()
    ends = [(place.get(u), place.get(v)) for u, v in gardener.links]
    usual = median(
        abs(a - b) if a is not None and b is not None else (a or b or 1j).imag for a, b in ends
    )
    scale = 1 if 0.7 <= usual <= 3 else 1 / usual
    feet = {i: complex(x * scale) for i, (x, _) in feet_in(dict(places), len(edges)).items()}
    return gardener.follow({node: at * scale for node, at in place.items()}, feet)
