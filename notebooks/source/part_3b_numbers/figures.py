"""The figures of Part 3b: a picture's options, a bypass, and how far a tree can shrink."""

from cgtlib.core import LEFT, RIGHT, GameLike, Player, Position, braces, game
from cgtlib.pictures.palette import COLOUR, DASHES, GOLD, GREY, INK, PALE_GOLD, PAPER
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Point, Shape, Sketch, text_width
from cgtlib.pictures.trees import tree_sketch

SIZE = 0.38


def _after(g: Position, player: Player, label: object) -> Sketch:
    """Draw what a cut leaves, with a gold streak where the branch was."""
    picture = paint(g)
    cut = picture.targets[player, label]
    gone = {id(piece) for piece in (cut.piece, *cut.drops)}
    sketch = Sketch(frame=picture.bounds())
    sketch.piece().add(Shape(cut.piece.shapes[0].path, edge=GOLD, width=0.22))
    sketch.pieces += [piece for piece in picture.pieces if id(piece) not in gone]
    return sketch


def cuts(g: Position) -> Drawing:
    """Draw what each cut leaves, with its value, in a row for each player."""
    sketch = Sketch()
    for player, y in (LEFT, 4.7), (RIGHT, 0):
        heading = f"{player} can leave:"
        sketch.piece().text((0, y + 3.1), heading, COLOUR[player], SIZE, align="left", bold=True)
        for i, move in enumerate(g.moves(player)):
            box = Box(2.6 * i, y, 2.6 * i + 2.4, y + 2.7)
            sketch.fit(_after(g, player, move.label), box, most=0.4)
            sketch.piece().text((2.6 * i + 1.2, y - 0.5), str(move.to.value), size=0.42)
    return render(sketch, "What each cut leaves, and what that is worth")


def _written(g: Position) -> str:
    """Write a number or a star by its name, and anything else in braces."""
    if g.value == game("*") or (g.value.is_number and g.height == g.value.height):
        return str(g)
    left, right = (", ".join(map(_written, g.options(player))) for player in (LEFT, RIGHT))
    return f"{{{left} | {right}}}"


def _stop(sketch: Sketch, start: Point, g: Position, fill: str = PAPER) -> float:
    """Draw a position in a box that begins at `start`, and return where the box ends."""
    (x, y), text = start, _written(g)
    width = text_width(text, SIZE) + 0.6
    sketch.piece().box((x, y - 0.36, x + width, y + 0.36), fill, GREY, 0.025, 0.25)
    sketch.piece().text((x + width / 2, y), text, size=SIZE)
    return x + width


def _move(sketch: Sketch, x: float, player: Player, verb: str, heights: list[float]) -> float:
    """Draw a player's arrows from `x`, one to each height, and return where they end."""
    for y in heights:
        sketch.piece().arrow((x + 0.1, 0), (x + 1.9, y), COLOUR[player], 0.06, DASHES[player])
    for y, word in (1.35, str(player)), (0.9, verb):
        sketch.piece().text((x + 0.9, y), word, COLOUR[player], 0.34)
    return x + 2


def bypass(form: GameLike, player: Player = LEFT, step: int = 4, still: bool = False) -> Drawing:
    """Draw up to four steps: a player's only move, its only answer, what follows, the bypass.

    Room is kept for the later steps, unless the figure is `still`, with no slider to reach them.
    """
    g, rival = game(form), player.opponent
    (option,) = g.options(player)
    (answer,) = option.options(rival)
    onward = answer.options(player)
    heights = [0.45 * (len(onward) - 1) - 0.9 * i for i in range(len(onward))]
    room = 9 + sum(text_width(_written(stop), SIZE) for stop in (g, option, answer))
    sketch = Sketch(frame=Box(-1.7, -0.6, room - 1.5, 1.8) if still else Box(-0.2, -2.4, room, 1.8))
    start = _stop(sketch, (0, 0), g)
    x = _stop(sketch, (_move(sketch, start, player, "moves", [0]), 0), option)
    if step >= 2:
        x = _stop(sketch, (_move(sketch, x, rival, "answers", [0]), 0), answer)
    if step >= 3:
        x = _move(sketch, x, player, "carries on", heights)
        for y, end in zip(heights, onward, strict=True):
            _stop(sketch, (x, y), end, PALE_GOLD if step >= 4 else PAPER)
    if step >= 4:
        road = [(start / 2, -0.45), (start / 2, -1.6), (x + 0.4, -1.6)]
        sketch.piece().line(road, GOLD, 0.1).arrow(
            road[-1], (x + 0.4, heights[-1] - 0.42), GOLD, 0.1
        )
        label = f"The bypass: {player} goes straight there."
        sketch.piece().text(((start / 2 + x) / 2, -2.05), label, size=0.34)
    return render(sketch, f"Bypassing {player}'s option in {braces(g)}")


def tree_size(g: Position) -> int:
    """Count the positions in a game tree, each as often as play can reach it."""
    known: dict[object, int] = {}

    def count(h: Position) -> int:
        if h.key not in known:
            known[h.key] = 1 + sum(count(m.to) for p in (LEFT, RIGHT) for m in h.moves(p))
        return known[h.key]

    return count(g)


def shrinking(g: Position) -> Drawing:
    """Draw a picture, with the size of its game tree, beside the tree of its canonical form."""
    sketch = Sketch(frame=Box(0, -1.1, 13, 4.6))
    sketch.fit(paint(g), Box(0, 0, 5.4, 4.6))
    sketch.piece().arrow((5.7, 2), (7.1, 2), INK, 0.08)
    # The root's value is kept back, since the exercise just above the figure asks for it.
    tree = tree_sketch(g.value, label=lambda h: "start" if h == g else str(h))
    sketch.fit(tree, Box(7.4, 0, 13, 4.6), most=1.3)
    before, after = f"Before: {tree_size(g):,} positions", f"After: {tree_size(g.value)} positions"
    sketch.piece().text((2.7, -0.7), before, size=SIZE).text((10.2, -0.7), after, size=SIZE)
    return render(sketch, f"The size of a game tree. {before}. {after}.")
