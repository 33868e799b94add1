"""The figures of Part 6b: pictures in a row, gardens, and a zoom into the line around 0."""

from collections.abc import Mapping

from matplotlib.axes import Axes

from cgtlib.core import Outcome, Position, compare, whole
from cgtlib.pictures.palette import GOLD, GREEN, GREY, INK, OUTCOME_TINT
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.hackenbush.flowers import flower, garden
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.toads_and_frogs.rules import ToadsAndFrogs
from cgtlib.theory.infinitesimals import tiny


def in_a_row(pictures: Mapping[str, Position]) -> Drawing:
    """Draw narrow positions side by side, each over the lines of its caption."""
    sketch = Sketch()
    for i, (caption, g) in enumerate(pictures.items()):
        picture = paint(g)
        sketch.place(picture, (4 * i - picture.bounds().centre[0], 0))
        for row, line in enumerate(caption.splitlines()):
            sketch.piece().text((4 * i, -0.6 - 0.45 * row), line)
    return render(sketch, ". ".join(pictures).replace("\n", " "))


def at_a_joint(*limbs: str) -> Hackenbush:
    """Return a green stalk of two, with these stalks growing from its middle joint."""
    colours = {"B": "blue", "R": "red"}
    branches: list[tuple[int, int, str]] = [(0, 1, "green"), (1, 2, "green")]
    for limb in limbs:
        for n, letter in enumerate(limb):
            branches.append((len(branches) if n else 1, len(branches) + 1, colours[letter]))
    return Hackenbush(branches)


def replaced_at_a_joint() -> Drawing:
    """Draw two equal pictures, which differ in what grows from one joint."""
    before, after = at_a_joint("BR", "BR"), at_a_joint("B")
    return in_a_row({"BR and BR at the joint": before, "B in their place:\nthe same value": after})


def short_flowers(blue: list[int], red: list[int]) -> Hackenbush:
    """Return a garden of flowers with stems of one branch, and these numbers of petals."""
    return garden(*[flower("blue", 1, n) for n in blue], *[flower("red", 1, n) for n in red])


def trees(*crowns: list[str]) -> Hackenbush:
    """Return a row of green trunks, each of which carries some stalks."""
    tops = [garden(*map(Hackenbush.stalk, crown)).branches.values() for crown in crowns]
    lifted = [[((u, 1), (v, 1), colour) for u, v, colour in top] for top in tops]
    return garden(*[Hackenbush([(0, (0, 1), "green"), *top]) for top in lifted])


def _rungs() -> list[Position]:
    """Return positions, each worth infinitely less than the one before."""
    return [
        Hackenbush.stalk("B"),
        *[garden(flower("blue", petals=n), flower("red", petals=n - 1)) for n in (1, 2, 3)],
        ToadsAndFrogs("T.TFFF"),
        ToadsAndFrogs(".T.TFFF"),
        tiny(1),
    ]


def zoom(level: int = 0, ax: Axes | None = None) -> Drawing:
    """Magnify the line around 0, from the numbers (level 0) through ups and uptimals to tinies.

    >>> zoom(1)
    In steps of ↑. Confused with ∗: ↓, 0, ↑
    """
    rungs = _rungs()
    level = whole(level, "The level", 0, len(rungs) - 1)
    units = [rung.value for rung in rungs]
    sketch = Sketch(frame=Box(-7.2, -1.6, 7.2, 4.7))
    piece, middle, step, reach = sketch.piece(), 2.4, 2.0, 2
    ends = middle - step * reach - 0.4, middle + step * reach + 0.4

    def steps(k: int, unit: Position) -> str:
        if unit.value.closed or k == 0:
            return str((k * unit).value)
        return f"{abs(k)}·" * (abs(k) > 1) + str(unit if k > 0 else -unit)

    def line(y: float, unit: Position, ink: str) -> None:
        piece.line([(ends[0], y), (ends[1], y)], ink, 0.04)
        for k in range(-reach, reach + 1):
            x = middle + step * k
            piece.line([(x, y - 0.1), (x, y + 0.1)], ink, 0.04)
            piece.text((x, y + (0.4 if y else -0.5)), steps(k, unit), ink, 0.36, room=1.8)

    if level:
        piece.polygon([(middle, 2.9), (ends[0], 0), (ends[1], 0)], "#fff5d6")
        line(2.9, units[level - 1], GREY)
        piece.disc((middle, 2.9), 0.12, GOLD, INK)
        piece.text((middle, 1.35), "all inside that one dot", GREY, 0.28)
    else:
        piece.text((middle, 1.9), "Look closely at 0. Is it just a point?", GREY, 0.34)
    cloud = [k for k in range(-reach, reach + 1) if compare(k * units[level], "*") == "||"]
    left, right = middle + step * cloud[0] - 0.22, middle + step * cloud[-1] + 0.22
    if len(cloud) > 2 * reach:
        left, right = ends[0] - 0.2, ends[1] + 0.2
    piece.box(
        (left, -0.22, right, 0.22), OUTCOME_TINT[Outcome.FUZZY], GREEN, 0.025, 0.2, (0.1, 0.08)
    )
    piece.text((middle, 0.5), "confused with ∗", GREEN, 0.28, bold=True)
    line(0, units[level], INK)
    piece.disc((middle, 0), 0.12, GOLD, INK)

    for i, unit in enumerate(units):
        x, here = 6.3 - 2.1 * (len(units) - 1 - i), i == level
        if here:
            piece.box((x - 0.78, 4.1, x + 0.78, 4.7), GOLD, rounding=0.15)
        piece.text((x, 4.4), str(unit), INK if here else GREY, 0.32)
        if i:
            piece.text((x - 1.03, 4.4), "≫", GREY)
    sketch.fit(paint(rungs[level]), Box(-7.2, -0.16, -3, 3.4))
    piece.text((-5.1, -0.65), f"worth {units[level]}", size=0.34)
    hazy = ", ".join(steps(k, units[level]) for k in cloud)
    return render(sketch, f"In steps of {units[level]}. Confused with ∗: {hazy}", ax)
