"""The figures of Part 9: the rules of Go, an endgame, and a corridor as it is chilled."""

from collections.abc import Sequence

from cgtlib.core import LEFT, RIGHT, Position, Sum, brief, number_name
from cgtlib.pictures.captions import counted, paragraph
from cgtlib.pictures.palette import FAINT, GREY, INK
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.corridor.picture import SIDES, GoDiagram
from cgtlib.rulesets.corridor.rules import Corridor
from cgtlib.theory.chilling import chilled_name
from cgtlib.theory.temperature import cool

from .endgame import COLOUR, Endgame

RULES = {
    1: ("..... .xx.. xoo.. .xx.. .....", "The white group has one liberty left, at a."),
    2: ("..... .xx.. x..x. .xx.. .....", "Black plays there, and takes two prisoners."),
    3: (".x.xo xxxxo ooooo ..o.. ..o..", "Two eyes: this black group is alive."),
    4: ("bbxow bbxow xxxoo bxoow bxoww", "Territory: Black has 6 points, and White has 5."),
    5: ("bbxow Obxow xxxoo bxoow bxoww", "With a dead white stone, it is 7 to 5."),
}


def rules(*numbers: int) -> Drawing:
    """Draw some of the five pictures that teach Go, side by side."""
    sketch = Sketch()
    for i, n in enumerate(numbers):
        rows, caption = RULES[n]
        diagram = GoDiagram(rows.split(), SIDES)
        if n == 1:
            diagram.name((2, 3), "a")
        sketch.place(diagram.sketch, (4.4 * i, 0))
        paragraph(sketch, f"{n}. {caption}", Box(4.4 * i, -1.2, 4.4 * i + 3.9, -0.2))
    return render(sketch, " ".join(f"Picture {n}. {RULES[n][1]}" for n in numbers))


def unmarked(g: Endgame) -> Drawing:
    """Draw a board as its players see it, with no marks on territory or dead stones."""
    rows = [row.lower().replace("b", ".").replace("w", ".") for row in g.rows]
    return render(GoDiagram(rows, g.edges).sketch, f"A Go board: {' '.join(rows)}")


def captives() -> Drawing:
    """Draw the two shortest corridors that hold a captive, side by side."""
    sketch = Sketch()
    for length in 1, 2:
        left = 3.5 * (length - 1)
        sketch.place(Corridor(length, 1).to_sketch(), (left, 0))
        paragraph(sketch, f"Length {length}", Box(left, -0.7, left + 2, -0.2))
    return render(sketch, "Black's corridors of lengths 1 and 2, each with one captive.")


def _mixed(g: Position) -> str | None:
    """Write a number such as 17/8 as the lesson does, 2 1/8. Anything else gives None."""
    if not g.value.is_number:
        return None
    x = g.value.as_fraction()
    return f"{number_name(int(x))} {abs(x) % 1}" if int(x) and x % 1 else None


def _chilled(parts: Sequence[Position]) -> str:
    return _mixed(Sum([cool(part, 1) for part in parts])) or chilled_name(parts)


def paint(g: Endgame) -> Sketch:
    """Draw an endgame with a letter on each mouth, and under it the points that are settled."""
    owners = {point: lane.owner for lane in g.lanes for point in lane.points + lane.captives}
    diagram = GoDiagram(g.rows, g.edges, owners)
    sketch, room = diagram.sketch, diagram.sketch.bounds()
    for lane in g.lanes:
        diagram.name(lane.points[0], lane.letter)
        for player in LEFT, RIGHT:
            diagram.mark(player, lane.letter, lane.points[0])
    points = [f"{COLOUR[p]} {sum(g.counted(p))}" for p in (LEFT, RIGHT)]
    held = [f"{COLOUR[p]} has taken {counted(n, 'prisoner')}" for p, n in g.lifted.items() if n]
    note = ". ".join([f"Points so far: {', '.join(points)}", *held])
    sketch.piece().text((room.centre[0], -0.35), f"{note}.", INK, 0.3, room=room.width)
    sketch.frame = room._replace(bottom=-0.55, right=room.right + 5.4 * g.ledger)
    if g.ledger:
        _ledger(sketch, g, Box(room.right + 0.3, room.bottom, room.right + 5.4, room.top))
    return sketch


def _ledger(sketch: Sketch, g: Endgame, box: Box) -> None:
    piece = sketch.piece().box(box, "#f6f7f9", FAINT, rounding=0.2)
    piece.text((box.centre[0], box.top - 0.5), "Chilled values", INK, 0.34, bold=True)
    lines = [(lane.letter, _chilled([lane.corridor])) for lane in g.lanes]
    for i, (label, value) in enumerate([*lines, ("settled", number_name(g.banked))]):
        y = box.top - 1.15 - 0.55 * i
        piece.text((box.left + 1.4, y), label, GREY, 0.34, "right")
        piece.text((box.left + 1.7, y), value, INK, 0.34, "left", room=3.2)
    y = box.bottom + 1.2
    piece.line([(box.left + 0.3, y), (box.right - 0.3, y)], GREY, 0.02)
    piece.text((box.centre[0], y - 0.3), "total", GREY, 0.3)
    total = _chilled(g.separate_parts())
    piece.text((box.centre[0], y - 0.8), total, INK, 0.34, bold=True, room=box.width - 0.3)


def chilling(length: int, stones: int = 0) -> Drawing:
    """Draw a corridor, with what each move in it leaves, before and after the tax.

    >>> chilling(2)
    Corridor(2) is {1|∗}, and chills to 1/2
    >>> chilling(3)
    Corridor(3) is {2|{1|∗}}, and chills to 1 1/4
    """
    g = Corridor(length, stones)
    blocked, pushed = g.left[0], g.right[0]
    sketch, name = Sketch(frame=Box(0, -0.3, 12.6, 5.6)), _chilled([g])
    sketch.fit(g.to_sketch(), Box(0, -0.3, 2.2, 5.6))

    def said(part: Position) -> str:
        """Chill a part, and write it as the lesson does, with a hot corridor in braces."""
        return brief(cool(part, 1).value) if stones > 1 else _chilled([part])

    table = [
        ("leaves", said(blocked), f"length {length - 1}" if length > 2 else brief(pushed.value)),
        ("which chills to", said(blocked), said(pushed)),
        ("after the tax", said(blocked - 1), said(pushed + 1)),
    ]
    piece = sketch.piece()
    for x, heading in (7.2, "Black's block"), (10.7, "White's push"):
        piece.text((x, 4.9), heading, INK, 0.36, bold=True)
    for i, (label, *both) in enumerate(table):
        piece.text((5.6, 4 - 0.8 * i), label, GREY, 0.34, "right")
        for x, entry in zip((7.2, 10.7), both, strict=True):
            piece.text((x, 4 - 0.8 * i), entry, INK, 0.36, room=3.6)
    piece.box(Box(3, 0.3, 12.5, 1.5), "#f6f7f9", FAINT, rounding=0.2)
    piece.text((7.75, 0.9), f"Length {length} chills to {name}", INK, 0.46, bold=True, room=9)
    return render(sketch, f"{g!r} is {brief(g.value)}, and chills to {name}")
