"""The curves of a Hackenbush picture. A point is a complex number, so to turn is to multiply."""

from cmath import rect
from math import inf, pi
from typing import Any

import numpy as np
from numpy.typing import NDArray

Points = NDArray[Any]  # Complex.
ROOM = 0.32  # How far apart two branches should stay.


def bundle(
    start: complex, end: complex, count: int, bow: float = 0, room: float = inf
) -> list[Points]:
    """Return `count` curves that bow apart between two points. `bow` bends them all.

    They keep within `room` of the straight line, if they can and still be told apart.
    """
    along = end - start
    spacing = min(0.44, 1.5 * abs(along) / count, max(0.2, 2 * room / max(1, count - 1)))
    t = np.linspace(0, 1, 21)
    curves = []
    for i in range(count):
        bulge = bow + spacing * ((count - 1) / 2 - i)
        if bulge:
            plump = min(1, 2 * abs(bulge) / abs(along))  # A wide bow leaves its ends sideways.
            forward = t + plump * ((1 - np.cos(pi * t)) / 2 - t)
            curves.append(start + along * (forward + 1j * bulge / abs(along) * np.sin(pi * t)))
        else:
            curves.append(np.array([start, end], dtype=complex))
    return curves


def elbow_room(start: complex, end: complex, others: list[complex]) -> float:
    """Return how far a branch can bow before it nears the line from either end to another node."""
    seen = (np.array(others) - start) / (end - start)
    angle = abs(np.angle([*seen, *(1 - seen)])).min(initial=pi)
    return float(abs(end - start) * angle / 5)


def ring() -> Points:
    """Return a round loop that stands on 0."""
    return np.asarray(0.38j * (1 - np.exp(1j * np.linspace(0, 2 * pi, 41))))


def petal(angle: float, length: float = 0.8) -> Points:
    """Return a loop that points up from 0 and fills a wedge of this angle."""
    t = np.linspace(-pi / 2, pi / 2, 41)
    return np.asarray(1j * length * np.abs(np.cos(t)) ** 0.6 * np.exp(1j * angle * t / pi))


def blossom(count: int) -> list[Points]:
    """Return loops that share the room round 0, and leave a gap below for the stem."""
    if count <= 1:
        return [ring()] * count
    step = min(0.5 * pi, 1.7 * pi / count)
    shape = petal(0.92 * step, max(0.8, min(0.1 * count, 3)))
    return [shape * rect(1, step * ((count - 1) / 2 - i)) for i in range(count)]


def bud(count: int) -> list[Points]:
    """Return loops like `blossom`'s, but folded up to fit a tight corner."""
    step = min(0.8, 2.2 / count)
    return [petal(step, 0.7) * rect(1, step * ((count - 1) / 2 - i)) for i in range(count)]


def winding(heights: Points, length: int) -> Points:
    """Return where the points of a straight stalk go if it winds to and fro as it climbs."""
    width = round((2 * length) ** 0.5)
    row, along = np.divmod(heights.imag.round() - 1, width)
    wound = np.where(row % 2, width - 1 - along, along) + 1j * (row + 1)
    return np.where(row < 0, 0, wound)


def dots(curves: list[Points]) -> Points:
    """Return points close together along the curves, to stand for them in tests of distance."""
    spread = [
        np.linspace(c[0], c[1], min(2 + int(5 * abs(c[1] - c[0])), 200)) if len(c) == 2 else c[::2]
        for c in curves
    ]
    return np.concatenate([np.zeros(1, dtype=complex), *spread])


def find_room(cloud: Points, taken: Points, towards: complex, floor: float) -> complex:
    """Return how to turn `cloud` about 0, and shrink it if need be, to keep clear of `taken`.

    The cloud points up. It should point as nearly `towards` as it can, and stay above `floor`.
    """
    cloud = cloud[abs(cloud) > 0.15]
    cloud = cloud[:: 1 + len(cloud) // 120]
    taken = taken[abs(taken) < abs(cloud).max() + ROOM]
    taken = taken[:: 1 + len(taken) // 600]
    side = -1 if towards.real >= 0 else 1
    turns = [0, *(way * side * step * pi / 12 for step in range(1, 13) for way in (1, -1))]
    best, most = 1 + 0j, -np.inf
    for scale in (1, 0.75, 0.55):
        for turn in turns:
            change = rect(scale, turn) * towards / abs(towards) / 1j
            tried = cloud * change
            gaps = np.minimum(abs(tried[:, None] - taken).min(axis=1), tried.imag - floor)
            # Near their common node, two branches need only part at a fair angle.
            room = (gaps / np.minimum(ROOM * scale**0.5, 0.55 * abs(tried))).min()
            if room >= 1:
                return change
            if room * scale > most:
                best, most = change, room * scale
    return best


def wedges(clouds: list[Points]) -> list[complex] | None:
    """Return turns about 0 that give each cloud its own wedge, or None if they will not fit."""
    angles = [np.angle(cloud[abs(cloud) > 0.15] / 1j) for cloud in clouds]
    total = sum(np.ptp(angle) + 0.5 for angle in angles) - 0.5
    edge, turns = total / 2, []
    for angle in angles:
        turns.append(rect(1, edge - angle.max()))
        edge -= np.ptp(angle) + 0.5
    return turns if total < 1.7 * pi else None


def side_by_side(clouds: list[Points], gap: float) -> list[float]:
    """Return how far to shift each cloud, so that they stand in order, `gap` apart, round 0."""
    if len(clouds) == 1:
        return [0]
    lowest = min(cloud.imag.min() for cloud in clouds)
    bands = [((cloud.imag - lowest) * 4).astype(int) + 2 for cloud in clouds]
    edge = np.full(max(band.max() for band in bands) + 3, -np.inf)
    shifts: list[float] = []
    for cloud, band in zip(clouds, bands, strict=True):
        shifts.append(float((edge[band] - cloud.real).max()) + gap if shifts else 0)
        for near in (-2, -1, 0, 1, 2):
            np.maximum.at(edge, band + near, cloud.real + shifts[-1])
    return [shift - shifts[-1] / 2 for shift in shifts]
