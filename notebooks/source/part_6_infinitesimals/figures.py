"""The figures of Part 6: the moves from a position, and the threat in a tiny."""

from collections.abc import Mapping

from cgtlib.core import LEFT, RIGHT, Position, Value, brief, game, searching
from cgtlib.pictures.palette import COLOUR, DASHES
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch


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


def threat(x: int) -> Drawing:
    """Draw the tree of tiny x, with each move called by its name.

    >>> threat(2)
    Ruby can threaten to move to −2, and Lazuli can answer by moving to 0.
    """
    sketch, prize = Sketch(), game(-x)
    start, threatened = (0.0, 0.0), (2.0, 1.7)
    sketch.piece().text(start, f"{{0 | {{0 | {prize}}}}}", size=0.42, bold=True)
    for (u, v), player, verb, to in [
        (start, LEFT, "moves", "0"),
        (start, RIGHT, "threatens", f"{{0 | {prize}}}"),
        (threatened, LEFT, "answers", "0"),
        (threatened, RIGHT, "carries it out", str(prize)),
    ]:
        out, colour, piece = -player.sign, COLOUR[player], sketch.piece()
        piece.arrow(
            (u + 0.4 * out, v + 0.4), (u + 1.7 * out, v + 1.35), colour, 0.05, DASHES[player]
        )
        side = "left" if player is RIGHT else "right"
        piece.text((u + 1.45 * out, v + 0.75), f"{player} {verb}", colour, 0.3, side)
        piece.text((u + 2 * out, v + 1.7), to, size=0.42, bold=True)
    said = f"{RIGHT} can threaten to move to {prize}, and {LEFT} can answer by moving to 0."
    return render(sketch, said)
