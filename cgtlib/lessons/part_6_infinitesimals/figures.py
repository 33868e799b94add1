"""The figures of Parts 6 and 6b: ups against stars, piles on a balance, threats and a zoom."""

from matplotlib.axes import Axes

from cgtlib.core import (
    LEFT,
    RIGHT,
    WHO_WINS,
    CgtError,
    GameLike,
    Outcome,
    Player,
    Position,
    Relation,
    brief,
    closed,
    compare,
    game,
    multiple,
    searching,
    whole,
)
from cgtlib.pictures.canvas import (
    BLUE,
    COLOUR,
    FAINT,
    GOLD,
    GREEN,
    GREY,
    INK,
    OUTCOME_COLOUR,
    OUTCOME_SIGN,
    PAPER,
    TINT,
)
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Piece, Sketch
from cgtlib.rulesets.hackenbush.flowers import flower, garden
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.toads_and_frogs.rules import ToadsAndFrogs
from cgtlib.theory.infinitesimals import tiny

__all__ = ["pile", "threat", "ups_and_stars", "zoom"]

PALE = {
    Outcome.POSITIVE: TINT[LEFT],
    Outcome.NEGATIVE: TINT[RIGHT],
    Outcome.ZERO: "#eceef1",
    Outcome.FUZZY: "#d5efdc",
}
MOST_UPS, MOST_STAR = 3, 4
ACROSS, MOST_BRICKS = 6, 36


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
            grid.box(box, PALE[outcome], rounding=0.1)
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


def _bricks(piece: Piece, x: float, y: float, name: str, copies: int) -> None:
    """Stack labelled bricks in rows, and say how many more there are if they do not all fit."""
    wide = 0.92
    for i in range(min(copies, MOST_BRICKS)):
        row, place = divmod(i, ACROSS)
        left = x + wide * (place - min(ACROSS, copies - ACROSS * row) / 2)
        brick = Box(left + 0.02, y + 0.46 * row, left + wide - 0.02, y + 0.46 * row + 0.43)
        piece.box(brick, PALE[Outcome.POSITIVE], BLUE, 0.02, 0.06)
        piece.text(brick.centre, name, BLUE, 0.32, room=wide - 0.12)
    if copies > MOST_BRICKS:
        piece.text((x, y + 3.05), f"… and {copies - MOST_BRICKS:,} more", GREY)


@searching()
def pile(g: GameLike, copies: int, against: GameLike, ax: Axes | None = None) -> Drawing:
    """Weigh copies of g against another position. The greater side of the balance sinks.

    >>> pile("^", 1000000, "1/1024")
    1,000,000 copies of ↑ < 1/1024
    """
    g, h = game(g).value, game(against).value
    copies = whole(copies, "The number of copies", 0, 10**18 if g.closed else 1000)
    relation, name, rival = compare(multiple(copies, g), h), brief(g, 16), brief(h, 16)
    tilt = {Relation.GREATER: 1, Relation.LESS: -1}.get(relation, 0)
    sketch = Sketch(frame=Box(-6.5, -1.85, 6.5, 4.15))
    stand = sketch.piece().polygon([(0, 0), (-0.5, -0.9), (0.5, -0.9)], FAINT, GREY)
    if relation is Relation.CONFUSED:
        for lean in (-0.4, 0.4):
            stand.line([(-3.5, -lean), (3.5, lean)], GREEN, 0.05, (0.1, 0.15))
    stand.line([(-3.5, -0.4 * tilt), (3.5, 0.4 * tilt)], GREY, 0.1)
    stand.disc((0, 0), 0.14, GOLD if relation is Relation.EQUAL else PAPER, GREY)
    for side in (-1, 1):
        x, y = 3.5 * side, 0.4 * tilt * side
        stand.line([(x, y), (x, y + 0.45)], GREY, 0.1)
        stand.line([(x - 2.85, y + 0.45), (x + 2.85, y + 0.45)], GREY, 0.07)
    _bricks(sketch.piece(), -3.5, 0.5 - 0.4 * tilt, name, copies)
    weight = Box(2.5, 0.5 + 0.4 * tilt, 4.5, 1.25 + 0.4 * tilt)
    sketch.piece().box(weight, GOLD, INK, 0.03, 0.12).text(
        weight.centre, rival, INK, 0.38, room=1.8
    )
    sign = relation.replace("||", "‖")
    said = f"{copies:,} {'copy' if copies == 1 else 'copies'} of {name} {sign} {rival}"
    sketch.piece().text((0, -1.5), said, size=0.42, room=12.5)
    return render(sketch, said, ax)


@searching()
def threat(g: GameLike, ax: Axes | None = None) -> Drawing:
    """Draw as a tree each player's only move in g, and then each player's only move after Ruby's.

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
        piece = sketch.piece().line([tail, tip], colour, 0.05, (0.1, 0.1) if out > 0 else None)
        barbs = [(tip[0] - 0.26 * out, tip[1] - 0.02), (tip[0] - 0.14 * out, tip[1] - 0.22)]
        piece.polygon([tip, *barbs], colour, colour)
        piece.text(
            (x + 1.4 * out, y + 1.47), str(player), colour, 0.28, "left" if out > 0 else "right"
        )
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
    piece.box((left, -0.22, right, 0.22), PALE[Outcome.FUZZY], GREEN, 0.025, 0.2, (0.1, 0.08))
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
