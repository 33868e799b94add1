"""The picture of a game made with `@ruleset`: its state, above a button for each move."""

from cgtlib.core import LEFT, RIGHT, CgtError, Player, Position, Sum, brief
from cgtlib.pictures.canvas import COLOUR, COUNTER, GREEN, GREY, INK, TINT
from cgtlib.pictures.positions import MOST_OPTIONS
from cgtlib.pictures.sketch import Box, Piece, Sketch, shortened, text_width
from cgtlib.rulesets.custom.rules import Custom
from cgtlib.rulesets.custom.slips import written

MOST_LINES = 12
WIDEST = 6.5  # Of a row of buttons.

Lines = list[str]


def paint(g: Custom) -> Sketch:
    same = [option._ident for option in g.left] == [option._ident for option in g.right]
    sketch, y = Sketch(), 0.0
    for players in [[LEFT, RIGHT]] if same else [[RIGHT], [LEFT]]:
        buttons = _buttons(g, players)
        if buttons.pieces:
            sketch.place(buttons, (0, y - buttons.bounds().bottom))
            y += buttons.bounds().height + 0.2
    if g.rules.picture:
        _write(sketch.piece(), _lines(g), 0, y + 0.1, 0.5)
    else:
        _write(sketch.piece(), [brief(g, 40)], 0, y, 0.3, INK if y else GREY)
    return sketch


def _lines(g: Custom) -> Lines:
    """Return the text that stands for a state."""
    try:
        text = str(g.rules.picture(g.state)) if g.rules.picture else written(g.state)
    except Exception as error:
        raise CgtError(f"The picture of {brief(g)} raised {error!r}.") from error
    lines = [shortened(line, 30) for line in text.splitlines()] if text.strip() else ["–"]
    return lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], "…"]


def _face(option: Position, g: Custom) -> list[Lines]:
    """Return what a button shows: the text of each part of an option, with + between."""
    face: list[Lines] = []
    for part in option.parts[:5] if isinstance(option, Sum) else [option]:
        if isinstance(part, Custom) and part.rules is g.rules:
            face += [["+"], _lines(part)]
        else:
            face += [["+"], [brief(part, 28)]]
    more = isinstance(option, Sum) and len(option.parts) > 5
    return face[1:] + [["…"]] * more or [["0"]]


def _size(lines: Lines, size: float) -> tuple[float, float]:
    """One line is set as ordinary text, and several as a grid of squares."""
    width = text_width(lines[0], size) if len(lines) == 1 else 1.1 * size * max(map(len, lines))
    return width, 1.1 * size * len(lines)


def _write(piece: Piece, lines: Lines, x: float, y: float, size: float, ink: str = INK) -> None:
    """Write text whose lower left corner is at (x, y)."""
    for row, line in enumerate(reversed(lines)):
        for column, text in enumerate([line] if len(lines) == 1 else line):
            at = x + 1.1 * size * (column + 0.5 * (len(lines) > 1)), y + 1.1 * size * (row + 0.5)
            piece.text(at, text, ink, size, "left" if len(lines) == 1 else "centre")


def _buttons(g: Custom, players: list[Player]) -> Sketch:
    """Return rows of buttons for the moves of one player or, in green, of both."""
    owner, options = players[0], g.options(players[0])
    fill, edge = (COUNTER, GREEN) if len(players) == 2 else (TINT[owner], COLOUR[owner])
    dashes = (0.08, 0.07) if owner is RIGHT else None
    sketch, x, top, bottom = Sketch(), 0.0, 0.0, 0.0
    for label, option in enumerate(options[:MOST_OPTIONS]):
        face = [(lines, *_size(lines, 0.28)) for lines in _face(option, g)]
        width = sum(w + 0.12 for _, w, _ in face) + 0.22
        if x and x + width > WIDEST:
            x, top = 0, bottom - 0.12
        box = Box(x, top - max(h for *_, h in face) - 0.2, x + width, top)
        button = sketch.piece().box(box, fill, edge, 0.03, 0.14, dashes)
        for lines, w, h in face:
            _write(button, lines, x + 0.17, box.centre[1] - h / 2, 0.28)
            x += w + 0.12
        for player in players:
            sketch.mark(player, label, button)
        x, bottom = box.right + 0.12, min(bottom, box.bottom)
    if len(options) > MOST_OPTIONS:
        sketch.piece().text((0, bottom - 0.3), "… and more", GREY, align="left")
    return sketch
