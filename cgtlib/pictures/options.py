"""From a picture to its form: every move drawn, between braces."""

from cgtlib.core import LEFT, RIGHT, GameLike, Position, TooLarge, brief, game, searching
from cgtlib.pictures.palette import COLOUR, TINT
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import HALF_PAGE, Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch, text_width

MOST_OPTIONS = 12
TALL = 3.4  # The room for a picture.


@searching()
def options(g: GameLike, ax: Axes | None = None, *, bare: bool = False) -> Drawing:
    """Draw a position beside each of its options, with their values. The best ones are boxed.

    `bare` leaves out the values and the boxes, for an exam, and gives each player her own rows.

    >>> options("{0, 1/2 | 1}")
    {0, 1/2 | 1} is {0, 1/2 | 1}, which is worth 3/4
    """
    g = game(g)
    sides = {player: g.options(player) for player in (LEFT, RIGHT)}
    if (count := len(g.left) + len(g.right)) > MOST_OPTIONS:
        raise TooLarge(f"There are {count:,} options, and this figure has room for {MOST_OPTIONS}.")
    if bare:
        return render(_in_rows(g), "A position and its options", ax)
    names = {player: [brief(o.value, limit=16) for o in side] for player, side in sides.items()}
    parent = paint(g)
    own = parent.bounds()
    scale = min(1, TALL / (own.height or 1), 9.5 / (count + 1) / (own.width or 1))
    labels = [brief(g.value, limit=16), *names[LEFT], *names[RIGHT]]
    cell = max(1.2, own.width * scale + 0.2, *(text_width(label) + 0.3 for label in labels))
    sketch, top = Sketch(), max(own.top * scale, 1.2)

    def stand(picture: Sketch, x: float, label: str) -> float:
        sketch.place(picture, (x + cell / 2 - picture.bounds().centre[0] * scale, 0), scale)
        sketch.piece().text((x + cell / 2, -0.5), label)
        return x + cell + 0.1

    x = stand(parent, 0, labels[0])
    sketch.piece().text((x + 0.25, top / 2), "=", size=0.5).text((x + 0.9, top / 2), "{", size=1.3)
    x += 1.4
    for player, side in sides.items():
        start = x
        for option, name in zip(side, names[player], strict=True):
            if not any(other > option if player is LEFT else other < option for other in side):
                box = x, -0.85, x + cell, top + 0.1
                sketch.piece().box(box, TINT[player], COLOUR[player], 0.025, 0.15)
            x = stand(paint(option), x, name)
        x = max(x, start + 1.3)
        sketch.piece().text(((start + x) / 2, -1.2), str(player), COLOUR[player])
        sketch.piece().text((x + 0.3, top / 2), "|" if player is LEFT else "}", size=1.3)
        x += 0.7
    sketch.frame = Box(min(0, x / 2 - 7), -1.4, max(x, x / 2 + 7), top + 0.3)
    form = "{" + " | ".join(", ".join(side) for side in names.values()) + "}"
    return render(sketch, f"{brief(g, limit=120)} is {form}, which is worth {labels[0]}", ax)


def _in_rows(g: Position) -> Sketch:
    """Return the position above each player's options, in rows that suit half a page."""
    parent, sketch = paint(g).bared(), Sketch()
    own = parent.bounds()
    sketch.place(parent, (-own.left, -own.bottom))
    floor, width = 0.0, max(HALF_PAGE, own.width)
    for player in (LEFT, RIGHT):
        side = [paint(option).bared() for option in g.options(player)]
        heading = f"{player} can move to" if side else f"{player} has no move"
        sketch.piece().text((0, floor - 0.6), heading, COLOUR[player], align="left")
        x, floor = width, floor - 0.7
        tall = max((picture.bounds().height for picture in side), default=0)
        for picture in side:
            room = picture.bounds()
            if x + room.width >= width:
                x, floor = 0, floor - tall - 0.6
            box = Box(x, floor + 0.15, x + room.width, floor + 0.15 + tall)
            sketch.piece().box(box.padded(0.15), None, COLOUR[player], 0.02, 0.1)
            sketch.fit(picture, box)
            x = box.right + 0.5
    return sketch
