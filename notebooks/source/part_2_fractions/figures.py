"""The figures of Part 2: who wins, pictures on a balance, and the stalk of a fraction."""

from fractions import Fraction
from itertools import accumulate
from math import ceil

from matplotlib.axes import Axes

from cgtlib.core import LEFT, RIGHT, CgtError, GameLike, Position, compare, exact, game, number_name
from cgtlib.pictures.balance import PAN, scales
from cgtlib.pictures.captions import counted, winners
from cgtlib.pictures.number_line import NumberLine
from cgtlib.pictures.palette import COLOUR, DASHES, GOLD, GREY, INK
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.hackenbush.figures import row
from cgtlib.rulesets.hackenbush.gallery import PICTURES, gallery
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.theory.numbers import stalk_of

TALLEST = 14


def who_wins(g: GameLike, ax: Axes | None = None) -> Drawing:
    """Draw a position, and beside it who wins, with best play, when each player starts.

    >>> who_wins(Hackenbush.stalk("BR"))
    A picture. If Lazuli starts, Lazuli wins. If Ruby starts, Lazuli wins.
    """
    g = game(g)
    picture, sketch = paint(g), Sketch()
    own = picture.bounds()
    box = Box(-min(own.width, 8.5), 0, 0, min(own.height, 6))
    sketch.fit(picture, box)
    return render(sketch, f"A picture. {winners(sketch, g, (3.1, max(box.top / 2, 0.65)))}", ax)


def _weigh(
    g: Position, h: Position, names: tuple[str, str], tall: float, ax: Axes | None
) -> Drawing:
    """Draw g and h on a balance, which tips towards whoever wins g + h."""
    relation, sketch = compare(g + h, 0), Sketch(frame=Box(-6.4, -2.75, 6.4, tall + 0.9))
    for (x, y), load, name in zip(scales(sketch, relation), (g, h), names, strict=True):
        sketch.piece().text((x, -0.85), name)
        sketch.fit(paint(load), Box(x - PAN, y, x + PAN, y + tall))
    if relation == "=":
        sketch.piece().text((0, 1.5), "Level!", INK, 0.36, bold=True)
    said = winners(sketch, g + h, (-0.15, -2.05))
    return render(sketch, f"A balance: {names[0]} against {names[1]}. {said}", ax)


def balance(copies: int = 1, red: int = 1, stalk: str = "BR", ax: Axes | None = None) -> Drawing:
    """Weigh copies of a stalk against separate red branches, by who wins their sum.

    >>> balance(2, 1)  # doctest: +ELLIPSIS
    A balance: 2 copies against 1 red branch. If Lazuli starts, Ruby wins. If Ruby starts, Laz...
    """
    loads = row((stalk, copies)), row(("R", red))
    names = counted(copies, "copy", "copies"), counted(red, "red branch", "red branches")
    return _weigh(*loads, names, 3.1, ax)


def weighing(picture: GameLike, guess: GameLike, ax: Axes | None = None) -> Drawing:
    """Weigh a position against the stalk worth −guess. They balance if the guess is its value.

    The position may be the name of a picture in the gallery.

    >>> weighing(Hackenbush.stalk("BR"), 1)  # doctest: +ELLIPSIS
    A balance: the picture against a stalk worth −1. If Lazuli starts, Ruby wins. If Ruby...
    """
    g = gallery(picture) if isinstance(picture, str) and picture in PICTURES else game(picture)
    weight = -exact(guess)
    names = "the picture", f"a stalk worth {number_name(weight)}"
    return _weigh(g, Hackenbush.stalk(stalk_of(weight)), names, 3.5, ax)


def worths(letters: str) -> list[Fraction]:
    """Return what each branch of a blue and red stalk counts for, by Berlekamp's rule.

    >>> [str(worth) for worth in worths("BBRB")]
    ['1', '1', '-1/2', '1/4']
    """
    whole = len(letters) - len(letters.lstrip(letters[:1]))
    return [
        Fraction(1 if letter == "B" else -1, 2 ** max(0, height + 1 - whole))
        for height, letter in enumerate(letters)
    ]


def growing_stalk(number: GameLike = Fraction(13, 16), ax: Axes | None = None) -> Drawing:
    """Draw the stalk that is worth a number, with its running total above a number line.

    >>> growing_stalk("7/4")
    The stalk BBRB: 1 + 1 − 1/2 + 1/4 = 7/4
    """
    target = exact(number)
    letters = stalk_of(target)
    if len(letters) > TALLEST:
        raise CgtError(
            f"That stalk has {len(letters)} branches. This figure has room for {TALLEST}."
        )
    steps, reach = worths(letters), max(2, ceil(abs(target)))
    rise = 5.4 / max(6, len(letters))
    sketch = Sketch(frame=Box(-2.9, -1.4, 11.6, 5.55))
    sketch.place(paint(Hackenbush.stalk(letters)), (-2.3, 0), rise)
    line = NumberLine(sketch, -reach, reach, 0, 9.8, finest=Fraction(1, 2))
    totals = [Fraction(0), *accumulate(steps)]
    for height, step in enumerate(steps):
        player, y = LEFT if step > 0 else RIGHT, rise * (height + 0.5)
        start, end, colour = line.x(totals[height]), line.x(totals[height + 1]), COLOUR[player]
        piece = sketch.piece().line([(start, max(0, y - rise)), (start, y)], GREY, 0.015)
        piece.text((-2, y), f"{'+' if step > 0 else ''}{number_name(step)}", colour, align="left")
        piece.arrow((start, y), (end, y), colour, 0.05, DASHES[player])
        beside = max(start, end, line.x(target)) + 0.15
        piece.text((beside, y), f"makes {number_name(totals[height + 1])}", GREY, 0.27, "left")
    drop = [(line.x(target), rise * max(0, len(steps) - 0.5)), (line.x(target), 0)]
    sketch.piece().line(drop, GREY, 0.025, (0, 0.09)).disc(drop[1], 0.12, GOLD, INK)
    terms = " + ".join(map(number_name, steps)).replace("+ −", "− ")
    said = f"{terms} = {number_name(target)}"
    if len(steps) < 2:
        said = f"One branch: {terms}" if steps else "No branches at all: 0"
    sketch.piece().text((4.3, -1.1), said, INK, 0.36 * min(1, 70 / len(said)))
    return render(sketch, f"The stalk {letters}: {said}" if steps else said, ax)


TREES = [
    Hackenbush([(0, 1, "blue"), (1, 2, "red"), (2, 3, "blue"), (2, 4, "blue"), (1, 5, "red")]),
    Hackenbush([(0, 1, "blue"), (1, 2, "red"), (2, 3, "blue"), (3, 4, "blue"), (1, 5, "red")]),
    Hackenbush.stalk("BRRBB"),
]
REASONS = [
    "Start at the top. A red branch carries two blue twigs. On the ground they would be two spare "
    "moves, worth 2. The stalk worth 2 is BB, so we stand BB there in their place.",
    "Now the trunk carries two stalks. On the ground, RBB would be worth −1/4 and R would be worth "
    "−1. That is −5/4 in all. The stalk worth −5/4 is RRBB, so we stand RRBB on the trunk.",
    "The tree has become the stalk BRRBB. By Berlekamp's rule it is worth "
    "1 − 1/2 − 1/4 + 1/8 + 1/16 = 7/16, and so is the tree that we began with.",
]


def tree_to_stalk(step: int) -> tuple[Drawing, str]:
    """Draw a tree that forks twice, and so many steps of its way to a stalk, with the reason."""
    sketch = Sketch(frame=Box(-2, -0.3, 11.5, 5.3))
    for n, tree in enumerate(TREES[: step + 1]):
        sketch.fit(paint(tree), Box(4.8 * n - 1.8, -0.16, 4.8 * n + 1.8, 5.3))
        if n:
            sketch.piece().arrow((4.8 * n - 2.9, 1.5), (4.8 * n - 1.9, 1.5), GREY)
    return render(sketch, f"A tree after {counted(step, 'step', 'steps')}"), REASONS[step]
