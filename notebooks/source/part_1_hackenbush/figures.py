"""The figures of Part 1: moves to spare, and what a cut drops."""

from matplotlib.axes import Axes

from cgtlib.core import LEFT, RIGHT, CgtError, Outcome
from cgtlib.pictures.captions import counted, winners
from cgtlib.pictures.palette import FAINT, GREY, INK
from cgtlib.pictures.positions import highlight, paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Piece, Sketch
from cgtlib.rulesets.hackenbush.figures import row
from cgtlib.rulesets.hackenbush.gallery import gallery
from cgtlib.rulesets.hackenbush.rules import Hackenbush


def spare_moves(blue: int = 4, red: int = 2, ax: Axes | None = None) -> Drawing:
    """Draw so many separate blue and red branches, who wins, and who is ahead.

    >>> spare_moves(2, 2)
    2 blue and 2 red branches. If Lazuli starts, Ruby wins. If Ruby starts, Lazuli wins.
    """
    g = row(("B", blue), ("R", red))
    sketch = Sketch(frame=Box(-5.2, -2.5, 5.2, 1.3))
    sketch.fit(paint(g), Box(-5.2, -0.16, 5.2, 1.3))
    ahead = LEFT if g.outcome is Outcome.POSITIVE else RIGHT
    spare = f"{ahead} is {counted(abs(blue - red), 'move')} ahead."
    sketch.piece().text((0, -0.65), spare if blue != red else "Nobody is ahead.")
    said = winners(sketch, g, (-0.15, -1.8))
    return render(sketch, f"{blue} blue and {red} red branches. {said}", ax)


def falling(branch: int = 0, picture: Hackenbush | None = None, ax: Axes | None = None) -> Drawing:
    """Draw a picture, the gallery's tree unless given, before and after one branch is cut.

    >>> falling(1)
    Ruby cuts a red branch, and 2 more fall.
    """
    before = gallery("tree") if picture is None else picture
    if not isinstance(before, Hackenbush):
        raise CgtError("Only a Hackenbush picture has branches to cut.")
    after, fallen = before.cut(branch), len(before.dropped_by(branch))
    colour = before.branches[branch][2]
    player = RIGHT if colour == "red" else LEFT
    first, sketch = paint(before), Sketch()
    shadow = [
        shape._replace(fill=None, edge=FAINT, width=0.03, dashes=(0.05, 0.1))
        for shape in (t.piece.shapes[0] for t in first.targets.values())
    ]
    second = paint(after)
    second.pieces.insert(0, Piece(shadow))
    highlight(first, player, branch)
    box = first.bounds()
    sketch.place(first, (-0.8 - box.right, 0))
    sketch.place(second, (0.8 - box.left, 0))
    sketch.piece().text((0, box.top / 2), "→", GREY, 0.7)
    result = {0: "nothing else falls", 1: "1 more falls"}.get(fallen, f"{fallen} more fall")
    said = f"{player} cuts a {colour} branch, and {result}."
    sketch.piece().text((0, -0.7), said, INK)
    half = max(box.width + 0.8, 3.8)
    sketch.frame = Box(-half, -0.9, half, box.top)
    return render(sketch, said, ax)
