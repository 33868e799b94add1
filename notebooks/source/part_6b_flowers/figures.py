"""The figures of Part 6b: pictures in a row, and gardens."""

from collections.abc import Mapping

from cgtlib.core import Position
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Sketch
from cgtlib.rulesets.hackenbush.flowers import flower, garden
from cgtlib.rulesets.hackenbush.rules import Hackenbush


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
