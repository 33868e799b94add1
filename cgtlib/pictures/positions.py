"""Any position as a picture: by its ruleset's painter, as a sum, or failing those as its braces."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from itertools import islice
from math import ceil

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Player,
    Position,
    Sum,
    TooLarge,
    brief,
    game,
    parts_of,
    searching,
)
from cgtlib.pictures.buttons import buttons
from cgtlib.pictures.captions import fill_slots
from cgtlib.pictures.palette import GOLD, GREY, INK, PAPER
from cgtlib.pictures.paths import Path
from cgtlib.pictures.render import HALF_PAGE, Axes, Drawing, is_narrow, render
from cgtlib.pictures.sketch import Box, Piece, Shape, Sketch
from cgtlib.theory.ordinal import OrdinalSum

MOST_PARTS = 36
SMALLEST = 0.5  # Parts that have split shrink to this scale, and then their frame widens.
ROW = 17  # The width past which a sum goes on in a new row.
GAP = 0.7  # Between the parts of a sum.
CAPTION = 0.65  # The height of a caption.
WOOD, GRAIN, TRAY = "#dcb67f", "#8a6430", 0.14
MOST_LAYERS, MOST_MOVES = 8, 200  # Of an ordinal sum.

Captions = bool | Callable[[Position], str]


def paint(g: Position, playing: bool = False) -> Sketch:
    """Return a sketch of the position that stands on y = 0, with its moves marked.

    If somebody is `playing`, it has buttons for any moves that have no place in the picture.
    """
    return own_picture(g, playing) or _in_braces(g)


def own_picture(g: Position, playing: bool = False) -> Sketch | None:
    """Return the picture of a position, if it has one other than its braces."""
    if isinstance(g, Sum):
        return arrange(g, g if playing else None) if g.parts else None
    if isinstance(g, OrdinalSum):
        return _stacked(g, playing)
    sketch: Sketch | None = g.to_sketch()
    return sketch.with_buttons if playing and sketch and sketch.with_buttons else sketch


def _in_braces(g: Position) -> Sketch:
    """Return the position as its braces, with a button for each move."""
    sketch = Sketch()
    sides = {player: _buttons(g, player) for player in (LEFT, RIGHT)}
    height = max(0.5, *(side.bounds().height for side in sides.values()))
    for player, side in sides.items():
        box, out = side.bounds(), -player.sign
        x = 0.2 * out - (box.right if player is LEFT else box.left)
        sketch.place(side, (x, height / 2 - box.centre[1]))
        sketch.piece().add(_brace(out * (box.width + 0.3), out, -0.1, height + 0.1))
    sketch.piece().line([(0, -0.1), (0, height + 0.1)], INK, 0.04)
    if not (name := brief(g, limit=40)).startswith("{"):
        title = sketch.piece().text((sketch.bounds().centre[0], height + 0.45), name)
        title.shapes[0] = title.shapes[0]._replace(tells=True)
    # An option may have a name although this position has none, so the room for one is kept.
    sketch.frame = sketch.bounds()._replace(top=height + 0.6)
    return sketch


def _buttons(g: Position, player: Player) -> Sketch:
    return buttons(((move.label, brief(move.to, limit=28)) for move in g.moves(player)), [player])


def _brace(x: float, out: int, bottom: float, top: float) -> Shape:
    """Return a curly brace whose point faces left (`out` = −1) or right (+1)."""
    middle, back, tip, r = (bottom + top) / 2, x + 0.11 * out, x + 0.22 * out, 0.12
    points = [(x, bottom), (back, bottom), (back, bottom + r), (back, middle - r), (back, middle)]
    points += [(tip, middle), *[(u, top + bottom - v) for u, v in reversed(points)]]
    return Shape(Path(points, "MQLQQLQ"), None, INK, 0.04)


def _stacked(g: OrdinalSum, playing: bool) -> Sketch:
    """Return each layer standing on the last, on a tray that falls with any move below."""
    sketch, layers = Sketch(), g.layers[:MOST_LAYERS]
    base = paint(layers[0], playing)
    sketch.place(base, part=0)
    frame, ends = base.bounds(), [len(sketch.pieces)]
    for level, layer in enumerate(layers[1:], 1):
        picture = paint(layer, playing)
        own, x = picture.bounds(), frame.centre[0]
        half = max(frame.width, own.width) / 2
        # What a picture has below its ground line, such as a heap's size, goes on the tray's front.
        floor = min(frame.top, replace(sketch, frame=None).bounds().top)
        tray = Box(x - half, floor, x + half, floor + max(TRAY, 0.08 - own.bottom))
        sketch.piece().box(tray, WOOD, GRAIN, rounding=0.05)
        sketch.place(picture, (x - own.centre[0], tray.top), part=level)
        if own.bottom > -1.5 * TRAY:  # That is only a strip of ground, which the tray replaces.
            sketch.piece().box(tray, WOOD, GRAIN, rounding=0.05)
        frame = tray._replace(bottom=frame.bottom, top=tray.top + own.top)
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
                sketch.mark(player, index, target.piece, [*target.drops, *falls], *target[2:])


def _caption(g: Position) -> str:
    try:
        return brief(g.value, limit=24)
    except TooLarge:
        return "too large"


def arrange(
    g: Position, start: Position | None = None, under: float = 0, narrow: bool = False
) -> Sketch:
    """Set the parts of `g` side by side, each in the room that it took up in `start`.

    Each part gets a slot for a caption, if some height is left `under` it. If `narrow`, the rows
    suit half a page.
    """
    parts, playing = parts_of(g), start is not None
    shown = [paint(part, playing) for part in parts[:MOST_PARTS]]
    steady = start is not None and len(parts_of(start)) == len(parts)
    firsts = parts_of(start)[:MOST_PARTS] if start is not None and steady else parts
    rooms = [
        (now if first is part else paint(first, playing)).bounds()
        for first, part, now in zip(firsts, parts, shown, strict=False)
    ]
    rooms = [_widened(room, 1.2) for room in rooms]
    sketch, boxes, floor = Sketch(), [], 0.0
    for row in _short_rows(rooms) if narrow else _rows(rooms):
        floor -= max(rooms[i].top for i in row)
        lowest = min(rooms[i].bottom for i in row)
        x = -(sum(rooms[i].width + GAP for i in row) - GAP) / 2
        for i in row:
            room, own = rooms[i], shown[i].bounds()
            box = Box(x, floor + room.bottom, x + room.width, floor + room.top)
            part = None if parts[0] is g else i
            if _holds(room.padded(0.15), own):
                sketch.place(shown[i], (x - room.left, floor), part=part)
            else:
                sketch.fit(shown[i], box, part=part)
            if i:
                sketch.piece().text((x - GAP / 2, floor + 0.28), "+", GREY)
            if under:
                y = floor + lowest - 0.38
                sketch.slots.append(Box(x - 0.3 * GAP, y, box.right + 0.3 * GAP, y))
            boxes.append(box._replace(left=x - GAP * (i > 0), bottom=floor + lowest - under))
            x += room.width + GAP
        floor += lowest - under - 0.45
    if (rest := len(parts) - len(shown)) > 0:
        sketch.piece().text((0, floor - 0.1), f"… and {rest:,} more parts", GREY, 0.5)
        boxes.append(Box(-3, floor - 0.4, 3, floor))
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    sketch.frame = Box(min(lefts), min(bottoms), max(rights), max(tops))
    return sketch


def _widened(box: Box, width: float) -> Box:
    extra = max(0, width - box.width) / 2
    return box._replace(left=box.left - extra, right=box.right + extra)


def _holds(outer: Box, inner: Box) -> bool:
    across = outer.left <= inner.left and inner.right <= outer.right
    return across and outer.bottom <= inner.bottom and inner.top <= outer.top


def _rows(rooms: list[Box]) -> list[list[int]]:
    """Share out the rooms, in order, among rows of about equal width."""
    total = sum(room.width + GAP for room in rooms)
    longest = max(ROW, (2 * total * max(room.height for room in rooms)) ** 0.5)
    share = total / ceil(total / longest)
    rows: dict[int, list[int]] = {}
    x = 0.0
    for i, room in enumerate(rooms):
        rows.setdefault(int((x + room.width / 2) / share), []).append(i)
        x += room.width + GAP
    return list(rows.values())


def _short_rows(rooms: list[Box]) -> list[list[int]]:
    """Fill rows in turn, none wider than half a page unless a single room is."""
    rows: list[list[int]] = []
    for i, room in enumerate(rooms):
        if not rows or sum(rooms[n].width + GAP for n in rows[-1]) + room.width > HALF_PAGE:
            rows.append([])
        rows[-1].append(i)
    return rows


def highlight(sketch: Sketch, player: Player, label: Hashable) -> None:
    """Put a halo round a move, if it is in the picture."""
    if target := sketch.targets.get((player, label)):
        # What a move of several clicks adds would hide the piece that it takes.
        lit = target.shows if target.shows and not target.via else (*target.via, target.piece)
        for piece in dict.fromkeys(lit):
            path, fill, _, width, *_ = piece.shapes[0]
            halo = Piece([Shape(path, fill and GOLD, INK, width + 0.19)])
            halo.add(Shape(path, fill and GOLD, GOLD, width + 0.16))
            halo.shapes += piece.shapes if piece.hidden else []
            sketch.pieces.insert(sketch.pieces.index(piece), halo)
        if len(target.via) > 1:  # Two halos are a piece and its goal. More need their order.
            for piece in dict.fromkeys(lit):
                turns = ",".join(str(n) for n, each in enumerate(lit, 1) if each is piece)
                box = piece.shapes[0].path.box
                at, radius = box.centre, 0.3 * box.height
                badge = sketch.piece().disc(at, radius, INK)
                badge.text(at, turns, PAPER, 1.4 * radius, bold=True, room=1.7 * radius)


@searching()
def position(
    g: GameLike,
    ax: Axes | None = None,
    *,
    values: Captions = False,
    start: GameLike | None = None,
    hint: tuple[Player, Hashable] | None = None,
    bare: bool = False,
) -> Drawing:
    """Draw a position, with the parts of a sum side by side, and return the figure.

    `values` writes each part's value under it, or is a function that words each part's caption.
    `start` is an earlier position of the same game, whose frame and layout are kept. `hint` is a
    player and the label of a move to light up. `bare` leaves out values and its name, for an exam.

    >>> position("{0, * | 0}")
    A picture of {0, ∗ | 0}
    """
    g, start = game(g), None if start is None else game(start)
    if hint is not None and start is None:
        start = g
    values = False if bare else values
    under = CAPTION if values else 0
    sketch = arrange(g, start, under, bare or is_narrow(ax))
    if start is not None and len(parts_of(start)) != len(parts_of(g)):
        inner, room = sketch, arrange(start, start, under).bounds()
        spill = max(0, SMALLEST * inner.bounds().width - room.width) / 2
        sketch = Sketch(frame=room._replace(left=room.left - spill, right=room.right + spill))
        sketch.fit(inner, sketch.bounds())
    if hint is not None:
        if not (isinstance(hint, tuple) and len(hint) == 2 and isinstance(hint[1], Hashable)):
            raise CgtError("hint= is a player and the label of a move, such as (LEFT, 0).")
        highlight(sketch, *hint)
    if bare:
        return render(sketch.bared(), "A picture of a position", ax)
    size = None
    if values:
        size = fill_slots(sketch, map(values if callable(values) else _caption, parts_of(g)))
    return render(sketch, f"A picture of {brief(g, limit=200)}", ax, size)
