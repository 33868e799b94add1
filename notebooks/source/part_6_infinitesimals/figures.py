"""The figures of Part 6: ups against stars, the moves from a position, and a threat."""

from collections.abc import Mapping

from matplotlib.axes import Axes

from cgtlib.core import (
    LEFT,
    RIGHT,
    WHO_WINS,
    CgtError,
    GameLike,
    Player,
    Position,
    Value,
    brief,
    closed,
    game,
    searching,
    whole,
)
from cgtlib.pictures.palette import (
    COLOUR,
    DASHES,
    GREY,
    INK,
    OUTCOME_COLOUR,
    OUTCOME_SIGN,
    OUTCOME_TINT,
)
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.hackenbush.flowers import garden
from cgtlib.rulesets.hackenbush.rules import Hackenbush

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
def fork(g: Position, names: Mapping[Value, str] | None = None) -> Drawing:
    """Draw a small position under its options, each with its value or its name in `names`.

    >>> from cgtlib import ToadsAndFrogs
    >>> fork(ToadsAndFrogs("TFT.FF"))
    Lazuli can move to 0. Ruby can move to −1/4.
    """
    sketch, root, said = Sketch(), paint(g), []
    room = root.bounds()
    sketch.place(root, (-room.centre[0], -room.top))
    step, size = room.width + 0.5, max(0.4, room.width / 13)
    for player in (LEFT, RIGHT):
        out, colour, options = -player.sign, COLOUR[player], [move.to for move in g.moves(player)]
        labels = [(names or {}).get(to.value, brief(to.value)) for to in options]
        for i, (to, label) in enumerate(zip(options, labels, strict=True)):
            x = out * 0.3 + step * (i + 0.5 - len(options) * (player is LEFT))
            sketch.fit(paint(to), Box(x - step / 2, 1.1, x + step / 2, 1.1 + room.height))
            sketch.piece().text((x, 1.4 + room.height), label, colour, size, bold=True)
            sketch.piece().arrow((0.15 * x, 0.1), (0.85 * x, 0.95), colour, 0.05, DASHES[player])
        at = out * (room.width / 2 + 0.4), -0.4
        sketch.piece().text(at, str(player), colour, size, "left" if out > 0 else "right")
        said.append(f"{player} can move to {', '.join(labels)}.")
    return render(sketch, " ".join(said))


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
