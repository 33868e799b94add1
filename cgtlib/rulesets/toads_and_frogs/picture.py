"""Toads and Frogs on lily pads. Toads are dark and warty, and frogs are pale and striped."""

from cgtlib.core import LEFT, RIGHT, Player
from cgtlib.pictures.palette import COLOUR, GREY, INK, PAPER, RED, TINT
from cgtlib.pictures.paths import Path, oval, through, together
from cgtlib.pictures.sketch import Box, Piece, Point, Shape, Sketch
from cgtlib.rulesets.toads_and_frogs.rules import LETTER, ToadsAndFrogs, hops

WATER, PAD, PAD_EDGE = "#dff1f7", "#bfe3bd", "#6fae74"
SKIN = {LEFT: "#3f6fd1", RIGHT: "#ffc4b8"}
OUTLINE = {LEFT: "#0f2f70", RIGHT: RED}
FADED = {LEFT: "#8ea9de", RIGHT: "#eb9a93"}
SQUARE, ROW_HEIGHT = 1.25, 2.0
IN_A_ROW, MOST_SQUARES = 16, 96


def _figure(player: Player, plump: float) -> list[Shape]:
    """Return the shapes of an animal that faces right. The first, its body, takes the click."""
    skin, outline = SKIN[player], OUTLINE[player]
    eyes = [(0.33, 0.75), (0.13, 0.77)]
    body = together(
        oval(-0.05, 0.37, 0.42, plump, 28),
        oval(0.21, 0.56, 0.29, 0.19),
        *[oval(x, y, 0.11, 0.115) for x, y in eyes],
    )
    arm = through([(0.16, 0.33), (0.22, 0.09), (0.36, 0.08)])
    smile = Path([(0.46, 0.54), (0.25, 0.41), (0.1, 0.55)], "MQ")
    if player is LEFT:
        warts = [(-0.12, 0.56), (-0.26, 0.49), (-0.09, 0.45), (0.03, 0.37)]
        marks = Shape(together(*[oval(x, y, 0.032, 0.032) for x, y in warts]), TINT[LEFT])
    else:
        backs = [(-0.07, 0.58), (-0.19, 0.52), (-0.3, 0.44)]
        stripes = [through([(x, y), (x + 0.07, y - 0.1)]) for x, y in backs]
        marks = Shape(together(*stripes), None, outline, 0.035)
    return [
        Shape(body, skin, outline, 0.06),
        Shape(arm, None, outline, 0.12),
        Shape(body, skin),
        Shape(arm, None, skin, 0.06),
        marks,
        Shape(oval(-0.23, 0.23, 0.23, 0.15, 25), skin, outline),
        Shape(oval(-0.14, 0.08, 0.22, 0.045), skin, outline),
        Shape(together(*[oval(x, y, 0.078, 0.083) for x, y in eyes]), PAPER),
        Shape(together(*[oval(x + 0.025, y, 0.04, 0.046) for x, y in eyes]), INK),
        Shape(smile, None, outline),
    ]


FIGURES = {LEFT: _figure(LEFT, 0.3), RIGHT: _figure(RIGHT, 0.23)}


def _put(piece: Piece, shapes: list[Shape], player: Player, at: Point) -> Piece:
    """Add shapes to a piece, facing the way that this player's animals go."""
    piece.shapes += [shape._replace(path=shape.path.moved(at, player.sign)) for shape in shapes]
    return piece


def _leap(piece: Piece, player: Player, start: Point, end: Point) -> Piece:
    """Draw a dotted flight from one pad to another, and the animal's outline where it lands."""
    (x, y), (u, v) = start, end
    peak = (x + u) / 2, max(y, v) + (1.5 if abs(u - x) > 1.5 * SQUARE else 1.25)
    flight = Path([(x, y + 0.9), peak, (u, v + 0.9)], "MQ")
    piece.add(Shape(flight, None, COLOUR[player], 0.05, (0, 0.13)))
    inks: dict[str | None, str] = {SKIN[player]: PAPER, OUTLINE[player]: FADED[player], INK: GREY}
    outline = [
        shape._replace(fill=inks.get(shape.fill, shape.fill), edge=inks.get(shape.edge))
        for shape in FIGURES[player]
    ]
    return _put(piece, outline, player, end)


def paint(g: ToadsAndFrogs) -> Sketch:
    strip = g.strip[:MOST_SQUARES]
    rows = max(1, -(-len(strip) // IN_A_ROW))
    pads = [
        (SQUARE * (i % IN_A_ROW), ROW_HEIGHT * (rows - 1 - i // IN_A_ROW))
        for i in range(len(strip))
    ]
    right = SQUARE * max(0, min(len(strip), IN_A_ROW) - 1) + 0.72
    sketch = Sketch(frame=Box(-0.72, -0.6, right, ROW_HEIGHT * (rows - 1) + 1.3))
    pond = sketch.piece()
    for row in range(rows):
        y = ROW_HEIGHT * row
        pond.box((-0.72, y - 0.2, right, y + 0.34), WATER, rounding=0.25)
    for square, (x, y) in enumerate(pads):
        pond.add(Shape(oval(x, y + 0.06, 0.56, 0.17), PAD, PAD_EDGE))
        pond.polygon([(x + 0.08, y + 0.05), (x + 0.17, y - 0.13), (x + 0.36, y - 0.1)], WATER)
        pond.text((x, y - 0.42), str(square), GREY, 0.27)
    if rest := len(g.strip) - len(strip):
        pond.text((right, -0.95), f"… and {rest:,} more squares", GREY, 0.4, "right")
        sketch.frame = sketch.bounds()._replace(bottom=-1.2)
    for player in (LEFT, RIGHT):
        animals = {
            square: _put(sketch.piece(), FIGURES[player], player, pads[square])
            for square, letter in enumerate(strip)
            if letter == LETTER[player]
        }
        for start, end in hops(strip, player):
            leap = _leap(sketch.piece(hidden=True), player, pads[start], pads[end])
            sketch.mark(player, start, animals[start], drops=[animals[start]], shows=[leap])
    return sketch
