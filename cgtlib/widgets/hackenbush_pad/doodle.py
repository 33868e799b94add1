"""A Hackenbush picture while it is being drawn: the drawing pad, without its front end."""

from math import dist
from typing import NamedTuple

from cgtlib.core import CgtError
from cgtlib.rulesets.hackenbush.graph import FOOT, GROUND, Node, feet_in
from cgtlib.rulesets.hackenbush.layout import layout
from cgtlib.rulesets.hackenbush.rules import Hackenbush

WIDTH, HEIGHT = 14, 6  # The pad's dots run from (0, 0), on the ground, to (WIDTH, HEIGHT).
REACH = 0.5  # A joint catches whatever lands this near it.
MOST_BRANCHES = 100
GROWTH = [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)]  # Where a clicked joint tries to grow.
FLOATING = "Nothing would hold that up. Start on the ground, or at the end of a branch."

Spot = tuple[float, float]


class Branch(NamedTuple):
    start: Spot
    end: Spot
    colour: str


class Doodle:
    """Branches between spots, with every earlier state kept for `undo`.

    >>> doodle = Doodle()
    >>> doodle.add((3, 0), (3, 1), "blue")
    >>> doodle.grow((3, 1), "red")
    >>> doodle.position
    Hackenbush.stalk("BR")
    """

    def __init__(self, start: Hackenbush | None = None) -> None:
        self.states: list[list[Branch]] = [[] if start is None else _traced(start)]

    @property
    def branches(self) -> list[Branch]:
        return self.states[-1]

    @property
    def joints(self) -> dict[Spot, int]:
        """The spots above the ground where branches end, numbered from 1 in the order drawn."""
        spots = dict.fromkeys(spot for branch in self.branches for spot in branch[:2] if spot[1])
        return {spot: node for node, spot in enumerate(spots, 1)}

    @property
    def placed(self) -> Hackenbush:
        """The picture, with all that is needed to put it back on the pad just as it is."""
        node = self.joints
        edges = [(node.get(u, GROUND), node.get(v, GROUND), c) for u, v, c in self.branches]
        places: dict[Node, Spot] = {n: spot for spot, n in node.items()}
        for i, (start, end, _) in enumerate(self.branches):
            foot, top = sorted([start, end], key=lambda spot: spot[1])
            if not foot[1] and foot[0] != top[0]:
                places[FOOT.format(i)] = foot
        return Hackenbush(edges, places)

    @property
    def position(self) -> Hackenbush:
        """The picture. A branch's label there is its index in `branches`."""
        placed = self.placed
        upright = len({x for x, _ in self.joints}) <= 1
        stalk = upright and all(edge[:2] == (i, i + 1) for i, edge in placed.branches.items())
        return Hackenbush(placed.original) if stalk else placed

    def snap(self, spot: Spot) -> Spot:
        """Return the joint near `spot`, or else the nearest dot."""
        dot = min(max(round(spot[0]), 0), WIDTH), min(max(round(spot[1]), 0), HEIGHT)
        near = [joint for joint in self.joints if min(dist(joint, spot), dist(joint, dot)) < REACH]
        return min(near, key=lambda joint: dist(joint, spot), default=dot)

    def add(self, start: Spot, end: Spot, colour: str) -> None:
        """Draw a branch. From a joint to itself it is a loop."""
        start, end = self.snap(start), self.snap(end)
        if start[1] and (start not in self.joints or not end[1]):
            start, end = end, start
        if start[1] and start not in self.joints:
            raise CgtError(FLOATING)
        if not end[1]:
            raise CgtError(
                "A loop goes at a branch's end." if start == end else "Draw up from the ground."
            )
        if len(self.branches) >= MOST_BRANCHES:
            raise CgtError(f"The pad is full: it holds {MOST_BRANCHES} branches.")
        self.states.append([*self.branches, Branch(start, end, colour)])

    def grow(self, spot: Spot, colour: str) -> None:
        """Add a branch from the ground or a joint to the first free dot beside it."""
        x, y = spot = self.snap(spot)
        if y and spot not in self.joints:
            raise CgtError(FLOATING)
        for right, up in GROWTH if y else GROWTH[:1]:
            tip = self.snap((x + right, y + up))
            if dist(tip, spot) > REACH and (tip not in self.joints or not y):
                return self.add(spot, tip, colour)
        raise CgtError("There is no room to grow here. Drag to where the branch should end.")

    def recolour(self, index: int, colour: str) -> None:
        branches = list(self.branches)
        branches[index] = branches[index]._replace(colour=colour)
        self.states.append(branches)

    def remove(self, index: int) -> None:
        """Rub out a branch, with whatever it was holding up."""
        self.states.append([self.branches[i] for i in self.position.cut(index).branches])

    def clear(self) -> None:
        if self.branches:
            self.states.append([])

    def undo(self) -> None:
        if len(self.states) > 1:
            self.states.pop()


def _traced(picture: Hackenbush) -> list[Branch]:
    """Return the branches of a picture: where it puts them, if that is on the pad."""
    edges = picture.branches
    if len(edges) > MOST_BRANCHES:
        raise CgtError(f"The pad holds at most {MOST_BRANCHES} branches.")
    nodes = {node for edge in edges.values() for node in edge[:2]} - {GROUND}
    spot = {n: (x, y) for n, (x, y) in picture.places.items() if 0 <= x <= WIDTH and y <= HEIGHT}
    feet = feet_in(spot, len(picture.original))
    if len({spot[n] for n in nodes if n in spot and spot[n][1] > 0}) < len(nodes):
        spot, feet = _fitted(picture), {}

    def place(i: int, node: Node, other: Node) -> Spot:
        return spot[node] if node in nodes else (feet.get(i, spot.get(other, (0, 0)))[0], 0)

    return [Branch(place(i, u, v), place(i, v, u), colour) for i, (u, v, colour) in edges.items()]


def _fitted(picture: Hackenbush) -> dict[Node, Spot]:
    """Return the nodes of a picture as it is usually drawn, moved and shrunk onto the pad."""
    curves = layout(picture.original, tuple(picture.places.items()))
    edges = picture.branches
    ends = {edge[end]: complex(curves[i][-end]) for i, edge in edges.items() for end in (0, 1)}
    ends.pop(GROUND, None)
    across = [at.real for at in ends.values()]
    top = max(at.imag for at in ends.values())
    scale = min(1, HEIGHT / top, WIDTH / (max(across) - min(across) or 1))
    shift = (WIDTH - scale * (max(across) + min(across))) / 2
    return {n: (_tidy(scale * at.real + shift), _tidy(scale * at.imag)) for n, at in ends.items()}


def _tidy(x: float) -> float:
    return round(x) if round(x, 2) == round(x) else round(x, 2)
