"""The curves of a Hackenbush picture. A point is a complex number, so to turn is to multiply."""

from cmath import phase, rect
from collections import defaultdict
from itertools import product
from math import cos, inf, pi, sin

Points = list[complex]
ROOM = 0.32  # How far apart two branches should stay.


def steps(count: int) -> list[float]:
    """Return so many numbers, evenly spaced from 0 to 1."""
    return [i / (count - 1) for i in range(count)]


def moved(points: Points, at: complex = 0, turn: complex = 1) -> Points:
    return [at + turn * z for z in points]


def bundle(
    start: complex, end: complex, count: int, bow: float = 0, room: float = inf
) -> list[Points]:
    """Return `count` curves that bow apart between two points. `bow` bends them all.

    They keep within `room` of the straight line, if they can and still be told apart.
    """
    along = end - start
    spacing = min(0.44, 1.5 * abs(along) / count, max(0.2, 2 * room / max(1, count - 1)))
    curves = []
    for i in range(count):
        bulge = bow + spacing * ((count - 1) / 2 - i)
        if bulge:
            plump = min(1, 2 * abs(bulge) / abs(along))  # A wide bow leaves its ends sideways.
            forward = [t + plump * ((1 - cos(pi * t)) / 2 - t) for t in steps(21)]
            aside = [bulge / abs(along) * sin(pi * t) for t in steps(21)]
            curves.append(moved([*map(complex, forward, aside)], start, along))
        else:
            curves.append([complex(start), complex(end)])
    return curves


def elbow_room(start: complex, end: complex, others: list[complex]) -> float:
    """Return how far a branch can bow before it nears the line from either end to another node."""
    seen = [(at - start) / (end - start) for at in others]
    angle = min((abs(phase(way)) for z in seen for way in (z, 1 - z)), default=pi)
    return abs(end - start) * angle / 5


def ring() -> Points:
    """Return a round loop that stands on 0."""
    return [0.38j * (1 - rect(1, 2 * pi * t)) for t in steps(41)]


def petal(angle: float, length: float = 0.8) -> Points:
    """Return a loop that points up from 0 and fills a wedge of this angle."""
    return [1j * rect(length * abs(sin(pi * t)) ** 0.6, angle * (t - 0.5)) for t in steps(41)]


def blossom(count: int) -> list[Points]:
    """Return loops that share the room round 0, and leave a gap below for the stem."""
    if count <= 1:
        return [ring()] * count
    step = min(0.5 * pi, 1.7 * pi / count)
    shape = petal(0.92 * step, max(0.8, min(0.1 * count, 3)))
    return [moved(shape, 0, rect(1, step * ((count - 1) / 2 - i))) for i in range(count)]


def bud(count: int) -> list[Points]:
    """Return loops like `blossom`'s, but folded up to fit a tight corner."""
    step = min(0.8, 2.2 / count)
    return [moved(petal(step, 0.7), 0, rect(1, step * ((count - 1) / 2 - i))) for i in range(count)]


def winding(heights: Points, length: int) -> Points:
    """Return where the points of a straight stalk go if it winds to and fro as it climbs."""
    width = round((2 * length) ** 0.5)
    places = (divmod(round(z.imag) - 1, width) for z in heights)
    return [complex(width - 1 - x if y % 2 else x, y + 1) if y >= 0 else 0j for y, x in places]


def dots(curves: list[Points]) -> Points:
    """Return points close together along the curves, to stand for them in tests of distance."""
    cloud = [0j]
    for curve in curves:
        if len(curve) == 2:
            along = curve[1] - curve[0]
            cloud += [curve[0] + along * t for t in steps(min(2 + int(5 * abs(along)), 200))]
        else:
            cloud += curve[::2]
    return cloud


def find_room(cloud: Points, taken: Points, towards: complex, floor: float) -> complex:
    """Return how to turn `cloud` about 0, and shrink it if need be, to keep clear of `taken`.

    The cloud points up. It should point as nearly `towards` as it can, and stay above `floor`.
    """
    cloud = [z for z in cloud if abs(z) > 0.15]
    cloud = cloud[:: 1 + len(cloud) // 120]
    reach = max(map(abs, cloud)) + ROOM
    taken = [z for z in taken if abs(z) < reach]
    near: dict[tuple[float, float], Points] = defaultdict(list)  # By squares of side ROOM.
    for z, across, up in product(taken[:: 1 + len(taken) // 600], (-1, 0, 1), (-1, 0, 1)):
        near[z.real // ROOM + across, z.imag // ROOM + up].append(z)
    side = -1 if towards.real >= 0 else 1
    turns = [0, *(way * side * step * pi / 12 for step in range(1, 13) for way in (1, -1))]
    best, most = 1 + 0j, -inf
    for scale in (1, 0.75, 0.55):
        for turn in turns:
            change = rect(scale, turn) * towards / abs(towards) / 1j
            room = inf
            for z in moved(cloud, 0, change):
                gaps = [abs(z - other) for other in near[z.real // ROOM, z.imag // ROOM]]
                # Near their common node, two branches need only part at a fair angle.
                wanted = min(ROOM * scale**0.5, 0.55 * abs(z))
                room = min(room, min([z.imag - floor, *gaps]) / wanted)
                if room < 1 and room * scale <= most:
                    break
            if room >= 1:
                return change
            if room * scale > most:
                best, most = change, room * scale
    return best


def wedges(clouds: list[Points]) -> list[complex] | None:
    """Return turns about 0 that give each cloud its own wedge, or None if they will not fit."""
    angles = [[phase(z / 1j) for z in cloud if abs(z) > 0.15] for cloud in clouds]
    total = sum(max(angle) - min(angle) + 0.5 for angle in angles) - 0.5
    edge, turns = total / 2, []
    for angle in angles:
        turns.append(rect(1, edge - max(angle)))
        edge -= max(angle) - min(angle) + 0.5
    return turns if total < 1.7 * pi else None


def side_by_side(clouds: list[Points], gap: float) -> list[float]:
    """Return how far to shift each cloud, so that they stand in order, `gap` apart, round 0."""
    if len(clouds) == 1:
        return [0]
    lowest = min(z.imag for cloud in clouds for z in cloud)
    edge: dict[int, float] = defaultdict(lambda: -inf)  # How far right each level band is taken.
    shifts: list[float] = []
    for cloud in clouds:
        banded = [(int((z.imag - lowest) * 4), z.real) for z in cloud]
        shifts.append(max(edge[band] - x for band, x in banded) + gap if shifts else 0)
        for band, x in dict(sorted(banded)).items():
            for near in range(band - 2, band + 3):
                edge[near] = max(edge[near], x + shifts[-1])
    return [shift - shifts[-1] / 2 for shift in shifts]
