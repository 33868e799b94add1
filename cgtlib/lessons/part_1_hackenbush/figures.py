"""The figures of Part 1: what a cut drops, and who wins."""

from matplotlib.axes import Axes

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Outcome,
    Position,
    game,
    whole,
    winner_of,
)
from cgtlib.pictures.canvas import COLOUR, FAINT, GREY, INK, TINT
from cgtlib.pictures.positions import highlight, paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Piece, Point, Sketch
from cgtlib.rulesets.hackenbush.gallery import gallery
from cgtlib.rulesets.hackenbush.rules import Hackenbush

__all__ = ["falling", "spare_moves", "who_wins"]

MOST = 200  # Branches in a row.


def counted(count: int, thing: str, things: str = "") -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def row(*stalks: tuple[str, int]) -> Hackenbush:
    """Return one picture with so many copies of each stalk.

    >>> print(row(("BR", 4), ("R", 1)).value)
    1
    """
    edges: list[tuple[int, int, str]] = []
    for letters, copies in stalks:
        for _ in range(whole(copies, "The number of copies", 0, MOST)):
            for height, (_, _, colour) in enumerate(Hackenbush.stalk(letters).original):
                edges.append((len(edges) if height else 0, len(edges) + 1, colour))
    return Hackenbush(edges)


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


def who_wins(g: GameLike, ax: Axes | None = None) -> Drawing:
    """Draw a position, and beside it who wins, with best play, when each player starts.

    >>> who_wins(Hackenbush.stalk("BR"))
    A picture. If Lazuli starts, Lazuli wins. If Ruby starts, Lazuli wins.
    """
    g = game(g)
    picture, sketch = paint(g), Sketch()
    own = picture.bounds()
    box = Box(-min(own.width, 8.5), 0, 0, min(own.height, 6))
    sketch.fit(picture, box)
    return render(sketch, f"A picture. {winners(sketch, g, (3.1, max(box.top / 2, 0.65)))}", ax)


def spare_moves(blue: int = 4, red: int = 2, ax: Axes | None = None) -> Drawing:
    """Draw so many separate blue and red branches, who wins, and who has moves to spare.

    >>> spare_moves(2, 2)
    2 blue and 2 red branches. If Lazuli starts, Ruby wins. If Ruby starts, Lazuli wins.
    """
    g = row(("B", blue), ("R", red))
    sketch = Sketch(frame=Box(-5.2, -2.5, 5.2, 1.3))
    sketch.fit(paint(g), Box(-5.2, -0.16, 5.2, 1.3))
    ahead = LEFT if g.outcome is Outcome.POSITIVE else RIGHT
    spare = f"{ahead} has {counted(abs(blue - red), 'move')} to spare."
    sketch.piece().text((0, -0.65), spare if blue != red else "Nobody has a move to spare.")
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
