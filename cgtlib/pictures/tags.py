"""Tags: short labels, each on the piece that it names or, if it would hide something, near it."""

from collections.abc import Sequence
from itertools import islice, product

from cgtlib.pictures.palette import FAINT, GREY, INK, PAPER
from cgtlib.pictures.sketch import Box, Piece, Point, Shape, Sketch, text_width

LARGE, SMALL = 0.27, 0.22  # Letters, in a picture whose labels are all short, and in any other.
SHORT = 0.18  # A tag's line stops so far from its point, where something may be written.
STEP = 0.12
# Steps away from a piece, nearest first. Straight up or down counts as nearer than sideways.
NEARBY = sorted(product(range(-20, 21), repeat=2), key=lambda s: 2 * s[0] ** 2 + s[1] ** 2)


def extent(shapes: list[Shape]) -> Box:
    """Return the least box that holds these shapes."""
    return Sketch([Piece(shapes)]).bounds()


def _meet(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.bottom < b.top and b.bottom < a.top


def _room(text: str, size: float, at: Point) -> Box:
    (x, y), across, up = at, text_width(text, size) / 2 + 0.2 * size, 0.58 * size
    return Box(x - across, y - up, x + across, y + up)


def _crosses(room: Box, at: Point, lettering: list[Box]) -> bool:
    """Return whether the line from a tag would strike out lettering on the way to its point."""
    start, end = complex(*room.centre), complex(*at)
    way = [start + (end - start) * k / 16 for k in range(16)]
    dots = [Box(z.real, z.imag, z.real, z.imag) for z in way if abs(end - z) > SHORT]
    return any(_meet(dot, box) for dot in dots for box in lettering)


def _place(text: str, size: float, at: Point, lettering: list[Box], things: list[Box]) -> Box:
    """Return the room for a tag, which covers no lettering, and no thing but its own."""
    spot, room = Box(*at, *at).padded(0.05), _room(text, size, at)
    others = [*lettering, *(thing for thing in things if not _meet(thing, spot))]
    if not any(_meet(room, other) for other in others):
        return room
    taken = [*lettering, *things, spot.padded(0.1)]
    rooms = (_room(text, size, (at[0] + STEP * x, at[1] + STEP * y)) for x, y in NEARBY)
    free = (room for room in rooms if not any(_meet(room, other) for other in taken))
    above = _room(text, size, (at[0], max(box.top for box in taken) + size))
    nearest = list(islice(free, 60)) or [above]
    return next((room for room in nearest if not _crosses(room, at, lettering)), nearest[0])


def tag(sketch: Sketch, labels: Sequence[tuple[Point, str]]) -> None:
    """Write each label at its point. One that has to stand aside has a line to it."""
    shapes = sketch.shapes()
    lettering = [extent([shape]).padded(0.04) for shape in shapes if shape.text]
    # Stones, counters, joints and buttons. The edge of the box round one may be covered.
    solid = [extent([shape]) for shape in shapes if shape.fill and not shape.text]
    things = [box.padded(-0.04) for box in solid if 0.1 < min(box.width, box.height) < 0.9]
    size = LARGE if all(len(text) < 3 for _, text in labels) else SMALL
    frame, lines = sketch.bounds(), sketch.piece()
    for at, text in labels:
        room = _place(text, size, at, lettering, things)
        lettering.append(room.padded(0.01))
        if abs(away := complex(*room.centre) - complex(*at)) > SHORT:
            end = complex(*at) + away / abs(away) * SHORT
            lines.line([room.centre, (end.real, end.imag)], GREY, 0.025)
        sketch.piece().box(room, PAPER, FAINT, 0.02, 0.1).text(room.centre, text, INK, size)
    lefts, bottoms, rights, tops = zip(frame, *lettering, strict=True)
    sketch.frame = Box(min(lefts), min(bottoms), max(rights), max(tops))
