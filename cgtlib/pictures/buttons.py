"""Rows of buttons, for moves that have no place of their own in a picture."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from string import ascii_lowercase

from cgtlib.core import RIGHT, Player
from cgtlib.pictures.palette import COLOUR, COUNTER, GREEN, GREY, TINT
from cgtlib.pictures.sketch import Box, Sketch

MOST = 24  # Each of them may need a letter of its own.
GAP = 0.12


def buttons(
    faces: Iterable[tuple[Hashable, Sketch | str]], players: Sequence[Player], widest: float = 5.5
) -> Sketch:
    """Return a button for each move's label and face: one player's or, in green, both players'.

    Faces that look alike are lettered. Only the first few are read, so `faces` may be endless.

    >>> buttons([(0, "1/2"), (1, "∗"), (2, "1/2")], [RIGHT]).texts()
    ['1/2', '(a)', '∗', '1/2', '(b)']
    """
    moves = list(islice(faces, MOST + 1))
    drawn = [_written(face) if isinstance(face, str) else face for _, face in moves[:MOST]]
    fill, edge = (COUNTER, GREEN) if len(players) > 1 else (TINT[players[0]], COLOUR[players[0]])
    dashes = (0.08, 0.07) if players[0] is RIGHT and len(players) == 1 else None
    sketch, x, top, bottom = Sketch(), 0.0, 0.0, 0.0
    for (label, _), face in zip(moves, _told_apart(drawn), strict=False):
        own, centred = face.bounds(), Sketch()
        width = max(own.width + 0.3, 0.55)
        if x and x + width > widest:
            x, top = 0, bottom - GAP
        box = Box(x, top - max(own.height + 0.2, 0.52), x + width, top)
        centred.place(face, (box.centre[0] - own.centre[0], box.centre[1] - own.centre[1]))
        button = sketch.piece().box(box, fill, edge, 0.03, 0.14, dashes)
        button.shapes += centred.shapes()
        for player in players:
            sketch.mark(player, label, button)
        x, bottom = box.right + GAP, min(bottom, box.bottom)
    if len(moves) > MOST:
        sketch.piece().text((0, bottom - 0.3), "… and more", GREY, align="left")
    return sketch


def _written(text: str) -> Sketch:
    """Return a line of text, framed so that all such lines share a baseline."""
    sketch = Sketch()
    sketch.piece().text((0, 0), text)
    sketch.frame = sketch.bounds()._replace(bottom=-0.16, top=0.16)
    return sketch


def _told_apart(faces: list[Sketch]) -> Iterable[Sketch]:
    """Letter the faces whose ink is alike."""
    inks = [face.shapes() for face in faces]
    for i, face in enumerate(faces):
        if inks.count(inks[i]) == 1:
            yield face
            continue
        own, lettered = face.bounds(), Sketch([*face.pieces])
        letter = ascii_lowercase[inks[:i].count(inks[i])]
        lettered.piece().text((own.right + GAP, own.centre[1]), f"({letter})", GREY, align="left")
        lettered.frame = own._replace(right=lettered.bounds().right)
        yield lettered
