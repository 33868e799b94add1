"""Figures of forms: three ways to show a position, and its mirror image."""

from cgtlib.core import CgtError, Form, GameLike, Position, braces, brief, game, identical
from cgtlib.pictures.palette import FAINT, GREY
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.pictures.trees import tree_sketch

NAMED = ("0", "1", "-1", "*", "2", "-2")  # The forms that Part 3 has names for.
TALLEST = 4


def known_name(g: Position) -> Position | None:
    return next((named for named in map(game, NAMED) if identical(g, named)), None)


def as_form(g: Position) -> Position:
    """Return the form of a position, with nothing simplified but the best-known forms named."""
    named = known_name(g)
    return Form(map(as_form, g.left), map(as_form, g.right)) if named is None else named


def three_ways(*pictures: GameLike, ax: Axes | None = None) -> Drawing:
    """Draw each of a few small positions three ways: as a picture, in braces and as a tree.

    >>> three_ways("{0|0}")
    As a picture, in braces and as a tree: ∗ ≡ {0|0}
    """
    positions = list(map(game, pictures))
    if not 1 <= len(positions) <= 4 or any(g.height > TALLEST for g in positions):
        raise CgtError(f"Give one to four positions, each at most {TALLEST} moves long.")
    row = 0.5 + max(1, *(g.height for g in positions))
    sketch, texts = Sketch(frame=Box(-1.8, 0, 12, 2 * row + 1.3)), []
    for y, heading in ((1.5 * row + 1.3, "picture"), (row + 0.55, "braces"), (row / 2, "tree")):
        sketch.piece().text((-1.8, y), heading, GREY, align="left")
    for y in (row, row + 1.1):
        sketch.piece().line([(-1.8, y), (12, y)], FAINT)
    width = 12 / len(positions)
    for i, g in enumerate(positions):
        left, right = (i + 0.1) * width, (i + 0.9) * width
        form, named = as_form(g), known_name(g)
        texts.append(braces(form) if named is None else f"{named} ≡ {braces(form)}")
        sketch.fit(paint(g), Box(left, row + 1.3, right, 2 * row + 1.3))
        sketch.piece().text(
            ((left + right) / 2, row + 0.55), texts[-1], size=0.4, room=right - left
        )
        sketch.fit(tree_sketch(form), Box(left, 0.1, right, row - 0.15))
    return render(sketch, "As a picture, in braces and as a tree: " + "; ".join(texts), ax)


def mirror_trees(g: GameLike, ax: Axes | None = None) -> Drawing:
    """Draw the tree of a position beside the tree of its negative.

    >>> mirror_trees("{1|*}")
    The trees of {1|∗} and its negative, {∗|−1}
    """
    g = game(g)
    sketch = Sketch(frame=Box(-6.5, -0.9, 6.5, 3.4))
    sketch.piece().line([(0, -0.8), (0, 3.4)], GREY, 0.03, (0.12, 0.12))
    for x, label, side in ((-3.3, "G", g), (3.3, "−G", -g)):
        sketch.fit(tree_sketch(side), Box(x - 3, 0, x + 3, 3.4))
        text = f"{label} ≡ {brief(side, limit=36)}"
        sketch.piece().text((x, -0.6), text, size=0.36, room=6)
    described = f"The trees of {brief(g, limit=80)} and its negative, {brief(-g, limit=80)}"
    return render(sketch, described, ax)
