"""Figures of infinitesimals: ups against stars, a threat, and a zoom into the line around 0."""

from cgtlib.core import (
    LEFT,
    RIGHT,
    WHO_WINS,
    CgtError,
    GameLike,
    Outcome,
    Player,
    Position,
    brief,
    closed,
    compare,
    game,
    searching,
    whole,
)
from cgtlib.pictures.palette import (
    COLOUR,
    DASHES,
    GOLD,
    GREEN,
    GREY,
    INK,
    OUTCOME_COLOUR,
    OUTCOME_SIGN,
    OUTCOME_TINT,
)
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.hackenbush.flowers import flower, garden
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.toads_and_frogs.rules import ToadsAndFrogs
from cgtlib.theory.infinitesimals import tiny

MOST_UPS, MOST_STAR = 3, 4


def ups_and_stars(n: int = 1, m: int = 0, ax: Axes | None = None) -> Drawing:
    """Draw n·↑ + ∗m as a Hackenbush picture, and mark its place in a grid of outcomes.

    >>> ups_and_stars(1, 1)
    ↑∗ is fuzzy. Whoever starts wins
    """
    n = whole(n, "The number of ups", -MOST_UPS, MOST_UPS)
    m = whole(m, "The nimber", 0, MOST_STAR)
    sketch = Sketch(frame=Box(-7.2, -1.75, 7.2, 4.25))
    grid = sketch.piece()

    def cell(ups: int, star: int) -> Box:
        x, y = 3.9 + 0.92 * ups, 0.82 * star + 0.4
        return Box(x - 0.42, y - 0.37, x + 0.42, y + 0.37)

    for ups in range(-MOST_UPS, MOST_UPS + 1):
        grid.text((cell(ups, 0).centre[0], -0.35), str(closed(0, ups)), INK if ups == n else GREY)
        for star in range(MOST_STAR + 1):
            outcome, box = closed(0, ups, star).outcome, cell(ups, star)
            grid.box(box, OUTCOME_TINT[outcome], rounding=0.1)
            grid.text(box.centre, OUTCOME_SIGN[outcome], OUTCOME_COLOUR[outcome], 0.4, bold=True)
    for star in range(MOST_STAR + 1):
        at = 0.5, cell(0, star).centre[1]
        grid.text(at, str(closed(star=star)), INK if star == m else GREY, align="right")
    grid.box(cell(n, m).padded(0.04), None, INK, 0.08, 0.14)

    up = garden(Hackenbush.stalk("GB"), Hackenbush.stalk("G"))
    plants = [(up if n > 0 else -up, "↑" if n > 0 else "↓")] * abs(n)
    if m or not n:
        plants.append((Hackenbush.stalk("G" * m), str(closed(star=m))))
    for i, (plant, name) in enumerate(plants):
        x = -3.75 + 1.7 * (i - (len(plants) - 1) / 2)
        picture = paint(plant)
        sketch.place(picture, (x - 0.8 * picture.bounds().centre[0], 0.15), 0.8)
        sketch.piece().text((x, -0.35), name, size=0.36)
    g = closed(0, n, m)
    said = f"{g} is {g.outcome}. {WHO_WINS[g.outcome]}"
    sketch.piece().text((0, -1.35), said, OUTCOME_COLOUR[g.outcome], 0.38, bold=True)
    return render(sketch, said, ax)


@searching()
def threat(g: GameLike, ax: Axes | None = None) -> Drawing:
    """Draw as a tree each player's only move in g, and then each player's only move after Ruby's.

    >>> from cgtlib import ToadsAndFrogs
    >>> threat(ToadsAndFrogs("T.TFFF"))
    A tree of pictures, worth {0 | {0 | −1/4}}
    """
    sketch = Sketch(frame=Box(-7, -0.15, 7, 6.2))

    def show(h: Position, x: float, y: float) -> str:
        sketch.fit(paint(h), Box(x - 2.4, y, x + 2.4, y + 1.25))
        sketch.piece().text((x, y - 0.3), f"worth {brief(h.value)}", size=0.36, room=4.6)
        return brief(h.value)

    def follow(h: Position, player: Player, x: float, y: float) -> Position:
        if len(options := h.options(player)) != 1:
            raise CgtError(f"This figure needs {player} to have exactly one move in {brief(h)}.")
        out, colour = -player.sign, COLOUR[player]
        tail, tip = (x + 0.5 * out, y + 1.3), (x + 1.5 * out, y + 1.9)
        piece = sketch.piece().arrow(tail, tip, colour, 0.05, DASHES[player])
        side = "left" if player is RIGHT else "right"
        piece.text((x + 1.4 * out, y + 1.47), str(player), colour, 0.28, side)
        return options[0]

    root, x = game(g), -1.5
    sketch.fit(paint(root), Box(x - 2.4, -0.15, x + 2.4, 1.1))
    won = show(follow(root, LEFT, x, -0.15), x - 3, 2.4)
    show(hop := follow(root, RIGHT, x, -0.15), x + 3, 2.4)
    answered = show(follow(hop, LEFT, x + 3, 2.4), x, 4.95)
    ignored = show(follow(hop, RIGHT, x + 3, 2.4), x + 6, 4.95)
    return render(sketch, f"A tree of pictures, worth {{{won} | {{{answered} | {ignored}}}}}", ax)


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
