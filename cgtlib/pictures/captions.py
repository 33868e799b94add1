"""Words in a picture: captions, paragraphs, counts, and who wins."""

from collections.abc import Iterable

from cgtlib.core import LEFT, RIGHT, Position, winner_of
from cgtlib.pictures.palette import COLOUR, INK, TINT
from cgtlib.pictures.render import MARGIN, UNIT, shrinkage
from cgtlib.pictures.sketch import Box, Point, Sketch, shortened, text_width

USUAL, LEGIBLE = 0.32, 0.2  # Sizes of a caption. The second is 11 pixels on a screen.
LONGEST = 80  # Letters in a footnote.


def fill_slots(sketch: Sketch, captions: Iterable[str]) -> tuple[float, float]:
    """Write a caption in each slot, and return the size in inches at which all of them are legible.

    One that is too long for its slot goes below the picture, as a footnote.
    """
    frame = sketch.bounds()
    scale, notes = shrinkage(frame), list[str]()
    least = LEGIBLE / scale
    size, ink = max(USUAL, least), Sketch()
    for slot, text in zip(sketch.slots, captions, strict=False):
        text = shortened(text, LONGEST)
        if len(sketch.slots) > 1 and text_width(text, least) > slot.width:
            mark = f"[{len(notes) + 1}]"
            notes, text = [*notes, f"{mark}  {text}"], mark
        room = max(slot.width, text_width(text, least))
        ink.piece().text(slot.centre, text, size=size, room=room)
    for n, note in enumerate(notes):
        at = frame.centre[0], frame.bottom - 1.5 * size * (n + 0.6)
        ink.piece().text(at, note, size=max(0.26, least))
    sketch.pieces += ink.pieces
    own, (middle, _) = ink.bounds(), frame.centre
    half = max(frame.width / 2, middle - own.left - MARGIN, own.right - middle - MARGIN)
    bottom = own.bottom if notes else frame.bottom
    sketch.frame = Box(middle - half, bottom, middle + half, frame.top)
    page = sketch.frame.padded(MARGIN)
    return max(page.width * UNIT * scale, 1), page.height * UNIT * scale


def paragraph(
    sketch: Sketch, text: str, room: Box, colour: str = INK, size: float = 0.3, bold: bool = False
) -> None:
    """Write text in lines from the top of `room`, smaller if it would not fit."""
    words, depth = [""], 0
    for letter in text:  # A short form is kept on one line.
        depth += (letter in "{(") - (letter in "})")
        if letter == " " and (depth <= 0 or len(words[-1]) > 24):
            words.append("")
        else:
            words[-1] += letter
    while True:
        lines, used = [""], 0.0
        for word in words:
            width = text_width(word, size, bold) + 0.42 * size
            if used and used + width > room.width:
                lines, used = [*lines, ""], 0
            lines[-1], used = f"{lines[-1]} {word}".strip(), used + width
        widest = max(text_width(line, size, bold) for line in lines)
        if len(lines) * 1.45 * size <= room.height and widest <= room.width + 0.2:
            break
        size *= 0.88
    for i, line in enumerate(lines):
        at = room.left, room.top - (i + 0.5) * 1.45 * size
        sketch.piece().text(at, line, colour, size, "left", bold)


def counted(count: int, thing: str, things: str = "") -> str:
    return f"{count:,} {thing if count == 1 else things or thing + 's'}"


def winners(sketch: Sketch, g: Position, at: Point) -> str:
    """Write who wins when each player starts, in two lines round `at`. Return the same in words."""
    (x, y), said = at, []
    for starter in (LEFT, RIGHT):
        winner = winner_of(g, starter)
        level = y + 0.36 * starter.sign
        piece = sketch.piece().text((x, level), f"If {starter} starts,", align="right")
        piece.box((x + 0.2, level - 0.29, x + 2.6, level + 0.29), TINT[winner], rounding=0.2)
        piece.text((x + 1.4, level), f"{winner} wins", COLOUR[winner], bold=True)
        said.append(f"If {starter} starts, {winner} wins.")
    return " ".join(said)
