"""An ordinal sum as one picture standing on another, on a tray that falls with any move below."""

from collections.abc import Callable
from itertools import islice

from cgtlib.core import LEFT, RIGHT, Position
from cgtlib.pictures.canvas import GREY
from cgtlib.pictures.sketch import Box, Piece, Sketch
from cgtlib.theory.ordinal import OrdinalSum

WOOD, GRAIN = "#dcb67f", "#8a6430"
TRAY = 0.14
MOST_LAYERS, MOST_MOVES = 8, 200


def stacked(g: OrdinalSum, paint: Callable[[Position], Sketch]) -> Sketch:
    sketch, layers = Sketch(), g.layers[:MOST_LAYERS]
    base = paint(layers[0])
    sketch.place(base, part=0)
    frame, ends = base.bounds(), [len(sketch.pieces)]
    for level, layer in enumerate(layers[1:], 1):
        picture = paint(layer)
        own, x = picture.bounds(), frame.centre[0]
        half = max(frame.width, own.width) / 2
        tray = Box(x - half, frame.top, x + half, frame.top + TRAY)
        sketch.piece().box(tray, WOOD, GRAIN, rounding=0.05)
        sketch.place(picture, (x - own.centre[0], tray.top - own.bottom), part=level)
        frame = tray._replace(bottom=frame.bottom, top=tray.top + own.height)
        ends.append(len(sketch.pieces))
    sketch.frame = frame
    if rest := len(g.layers) - len(layers):
        sketch.piece().text((frame.centre[0], frame.top + 0.4), f"… and {rest:,} more", GREY, 0.5)
        sketch.frame = frame.padded(1.5)._replace(bottom=frame.bottom)
    _relabel(sketch, g, [sketch.pieces[end:] for end in ends])
    return sketch


def _relabel(sketch: Sketch, g: OrdinalSum, above: list[list[Piece]]) -> None:
    """Turn each layer's marks into moves of the whole, which also drop the pieces above."""
    placed, sketch.targets = sketch.targets, {}
    for player in (LEFT, RIGHT):
        inner = (
            (i, move.label) for i, layer in enumerate(g.layers) for move in layer.moves(player)
        )
        for index, (level, label) in enumerate(islice(inner, MOST_MOVES)):
            if target := placed.get((player, (level, label))):
                falls = [piece for piece in above[level] if not piece.hidden]
                sketch.mark(player, index, target.piece, [*target.drops, *falls], target.shows)
