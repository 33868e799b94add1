"""Hackenbush pictures. Blue is solid, red is hollow and green is beaded, so grey prints read."""

from collections import Counter
from collections.abc import Hashable

from cgtlib.core import LEFT, RIGHT
from cgtlib.pictures.palette import BLUE, GREEN, INK, PAPER, RED
from cgtlib.pictures.paths import box_round, through
from cgtlib.pictures.sketch import Box, Piece, Point, Shape, Sketch
from cgtlib.rulesets.hackenbush.graph import GROUND
from cgtlib.rulesets.hackenbush.layout import layout
from cgtlib.rulesets.hackenbush.rules import Hackenbush

EARTH = "#ebe4d6"
PAINT = {"blue": BLUE, "red": RED, "green": GREEN}
CUTTERS = {"blue": [LEFT], "red": [RIGHT], "green": [LEFT, RIGHT]}
MOST_PREVIEWS = 500  # In a larger picture, a preview shows the cut but not what it drops.


def branch(piece: Piece, points: list[Point], colour: str, weight: float = 1) -> Piece:
    """Draw one branch along the points."""
    path = through(points)
    piece.add(Shape(path, None, PAINT[colour], 0.125 * weight))
    if colour == "red":
        piece.add(Shape(path, None, "#ffe9e4", 0.028 * weight))
    if colour == "green":
        piece.add(Shape(path, None, PAPER, 0.06 * weight, (0, 0.15 * weight)))
    return piece


def ground(piece: Piece, left: float, right: float, weight: float = 1) -> Piece:
    """Draw the ground, along y = 0."""
    piece.box((left, -0.16 * weight, right, 0), EARTH)
    return piece.line([(left, 0), (right, 0)], INK, 0.045 * weight)


def paint(g: Hackenbush) -> Sketch:
    curves = layout(g.original, tuple(g.places.items()))
    everything = [(z.real, z.imag) for curve in curves.values() for z in curve]
    left, _, right, top = box_round(everything or [(0, 0)])
    weight = max(1, top / 22, (right - left) / 40)  # Keep a large picture's lines visible.
    sketch = Sketch(frame=Box(left - 0.5 * weight, -0.16, right + 0.5 * weight, top + 0.1))
    standing = g.branches
    pieces = {
        i: branch(sketch.piece(), [(z.real, z.imag) for z in curves[i]], colour, weight)
        for i, (_, _, colour) in standing.items()
    }
    ground(sketch.piece(), sketch.bounds().left, sketch.bounds().right, weight)
    joints: dict[Hashable, Piece] = {}
    for i, (u, v, _) in standing.items():
        for node, at in [(u, curves[i][0]), (v, curves[i][-1])]:
            if node != GROUND and node not in joints:
                size = min(weight, 2)
                joints[node] = sketch.piece().disc(
                    (at.real, at.imag), 0.085 * size, PAPER, INK, 0.035 * size
                )
    degree = Counter(node for edge in standing.values() for node in edge[:2])
    for i, (_, _, colour) in standing.items():
        lost = [i, *g.dropped_by(i)] if len(standing) <= MOST_PREVIEWS else [i]
        ends = Counter(node for j in lost for node in standing[j][:2] if node != GROUND)
        bare = [joints[node] for node, count in ends.items() if count == degree[node]]
        for player in CUTTERS[colour]:
            sketch.mark(player, i, pieces[i], [*map(pieces.__getitem__, lost), *bare])
    return sketch
