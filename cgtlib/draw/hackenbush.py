"""Figures of Hackenbush: what a cut drops, who wins, and pictures weighed against stalks."""

from fractions import Fraction
from itertools import accumulate
from math import ceil

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Outcome,
    Player,
    Position,
    Sum,
    compare,
    exact,
    game,
    number_name,
    whole,
)
from cgtlib.pictures.balance import PAN, scales
from cgtlib.pictures.captions import counted, winners
from cgtlib.pictures.number_line import NumberLine
from cgtlib.pictures.palette import COLOUR, DASHES, FAINT, GOLD, GREY, INK, PAPER, TINT
from cgtlib.pictures.positions import highlight, paint
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Piece, Sketch
from cgtlib.rulesets.hackenbush.figures import row
from cgtlib.rulesets.hackenbush.gallery import PICTURES, gallery
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.theory.numbers import stalk_of

TALLEST = 14
LAST_HALVING = 6
PANEL = 3.7  # The width of one opening in the halving figure.
Cut = tuple[int, int]  # Which stalk, and how many of its branches are left.


def spare_moves(blue: int = 4, red: int = 2, ax: Axes | None = None) -> Drawing:
    """Draw so many separate blue and red branches, who wins, and who is ahead.

    >>> spare_moves(2, 2)
    2 blue and 2 red branches. If Lazuli starts, Ruby wins. If Ruby starts, Lazuli wins.
    """
    g = row(("B", blue), ("R", red))
    sketch = Sketch(frame=Box(-5.2, -2.5, 5.2, 1.3))
    sketch.fit(paint(g), Box(-5.2, -0.16, 5.2, 1.3))
    ahead = LEFT if g.outcome is Outcome.POSITIVE else RIGHT
    spare = f"{ahead} is {counted(abs(blue - red), 'move')} ahead."
    sketch.piece().text((0, -0.65), spare if blue != red else "Nobody is ahead.")
    said = winners(sketch, g, (-0.15, -1.8))
    return render(sketch, f"{blue} blue and {red} red branches. {said}", ax)


def falling(branch: int = 0, picture: Hackenbush | None = None, ax: Axes | None = None) -> Drawing:
    """Draw a picture, the gallery's tree unless given, before and after one branch is cut.

    >>> falling(1)
    Ruby cuts a red branch, and 2 more fall.
    """
    before = gallery("tree") if picture is None else picture
    if not isinstance(before, Hackenbush):
        raise CgtError("Only a Hackenbush picture has branches to cut.")
    after, fallen = before.cut(branch), len(before.dropped_by(branch))
    colour = before.branches[branch][2]
    player = RIGHT if colour == "red" else LEFT
    first, sketch = paint(before), Sketch()
    shadow = [
        shape._replace(fill=None, edge=FAINT, width=0.03, dashes=(0.05, 0.1))
        for shape in (t.piece.shapes[0] for t in first.targets.values())
    ]
    second = paint(after)
    second.pieces.insert(0, Piece(shadow))
    highlight(first, player, branch)
    box = first.bounds()
    sketch.place(first, (-0.8 - box.right, 0))
    sketch.place(second, (0.8 - box.left, 0))
    sketch.piece().text((0, box.top / 2), "→", GREY, 0.7)
    result = {0: "nothing else falls", 1: "1 more falls"}.get(fallen, f"{fallen} more fall")
    said = f"{player} cuts a {colour} branch, and {result}."
    sketch.piece().text((0, -0.7), said, INK)
    half = max(box.width + 0.8, 3.8)
    sketch.frame = Box(-half, -0.9, half, box.top)
    return render(sketch, said, ax)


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


def _halving_case(stalks: list[str], player: Player, opening: Cut, answer: Cut) -> Sketch:
    """Draw what is left after an opening and its answer, and say who wins it."""
    sketch, scale = Sketch(), min(1, 3.6 / len(stalks[0]))
    left = [stalk[: dict([opening, answer]).get(i)] for i, stalk in enumerate(stalks)]
    for i, (stalk, rest) in enumerate(zip(stalks, left, strict=True)):
        sketch.piece().line([(i - 1, 0), (i - 1, len(stalk) * scale)], FAINT, 0.1)
        sketch.place(paint(Hackenbush.stalk(rest)), (i - 1, 0), scale)
        sketch.piece().text((i - 1, -0.45), "PQZ"[i], size=0.36, bold=True)
    for turn, (mover, (i, height)) in enumerate([(player, opening), (player.opponent, answer)], 1):
        at = i - 1, (height + 0.5) * scale
        sketch.piece().disc(at, 0.24, COLOUR[mover]).text(at, str(turn), PAPER, 0.32, bold=True)
        words = f"{turn}. {mover} cuts {'PQZ'[i]}"
        sketch.piece().text((0, -0.55 - 0.55 * turn), words, COLOUR[mover], 0.36)
    outcome = Sum(map(Hackenbush.stalk, left)).outcome.name.lower()
    piece = sketch.piece().box((-1.7, -2.65, 1.7, -2.05), TINT[player.opponent], rounding=0.2)
    piece.text((0, -2.35), f"{outcome} is left", size=0.34, bold=True, room=3.2)
    return sketch


def halving(m: int = 1, ax: Axes | None = None) -> Drawing:
    """Draw the stalks of 1/2ᵐ⁺¹ + 1/2ᵐ⁺¹ − 1/2ᵐ, and a winning answer to each kind of opening.

    >>> halving(1)
    BRR + BRR + RB: each of the 4 kinds of opening has a winning answer
    """
    m = whole(m, "m", 0, LAST_HALVING)
    twin = "B" + "R" * (m + 1)
    stalks = [twin, twin, "R" + "B" * m]
    cases = [
        (LEFT, (0, 0), (1, m + 1)),
        (LEFT, (2, m), (0, m + 1)),
        (RIGHT, (0, m + 1), (1, 0)),
        (RIGHT, (2, 0), (0, 0)),
    ]
    sketch = Sketch(frame=Box(0, -2.7, 4 * PANEL, 3.7))
    for i, case in enumerate(cases):
        x = (i + 0.5) * PANEL
        if i:
            sketch.piece().line([(i * PANEL, -2.7), (i * PANEL, 3.7)], FAINT)
        if i == 1 and not m:
            sketch.piece().text((x, 0.8), f"{LEFT} has", GREY, 0.36)
            sketch.piece().text((x, 0.2), "no cut in Z.", GREY, 0.36)
        else:
            sketch.place(_halving_case(stalks, *case), (x, 0))
    said = f"{' + '.join(stalks)}: each of the {3 + bool(m)} kinds of opening has a winning answer"
    return render(sketch, said, ax)
