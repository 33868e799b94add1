"""The simplification stepper: a form's tree, with the option in question marked, and the reason."""

from matplotlib.axes import Axes

from cgtlib.core import CgtError, GameLike, Value, brief
from cgtlib.draw.canvas import GREY, INK
from cgtlib.draw.render import Drawing, render
from cgtlib.draw.sketch import Box, Sketch, text_width
from cgtlib.draw.trees import tree_sketch
from cgtlib.theory.simplify import opened, simplify

__all__ = ["simplification"]

WIDTH, HEIGHT = 14.4, 6.4
COLUMN = 5.6  # The width of the words, which stand to the right of the tree.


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


def simplification(
    form: GameLike = "{0, -1 | {2|0}, 3}", step: int = 0, ax: Axes | None = None
) -> Drawing:
    """Draw a form after so many steps of `simplify`, with the next option to go marked, and why.

    >>> simplification("{0 | 1/2, 1}", 1)  # doctest: +ELLIPSIS
    The tree of {0|1/2}. Nothing is left to delete or bypass, ...
    """
    steps = simplify(form)
    if not isinstance(step, int) or not 0 <= step <= len(steps):
        raise CgtError(f"The step must be a whole number from 0 to {len(steps)}, not {step!r}.")
    if step < len(steps):
        now, path, reason = steps[step].before, steps[step].path, steps[step].reason
        verb = "delete" if steps[step].flaw.kind == "dominated" else "bypass"
        heading = f"Step {step + 1} of {len(steps)}: {verb}"
    else:
        now, path, reason, heading = steps.end, None, steps.conclusion, "Canonical"
    sketch, left = Sketch(frame=Box(0, 0, WIDTH, HEIGHT)), WIDTH - COLUMN
    tree = tree_sketch(
        now,
        depth=max(3, len(path or ())),
        values=True,
        mark=path,
        label=lambda g: brief(g, limit=26 if g is now else 18),
        leaf=lambda g: (
            g is not now and isinstance(g, Value) and not (path and g is steps[step].flaw.option)
        ),
    )
    sketch.fit(tree, Box(0, 0, left - 0.4, HEIGHT - 1.1))
    paragraph(sketch, opened(now), Box(0, HEIGHT - 1, WIDTH, HEIGHT), size=0.44)
    paragraph(sketch, heading, Box(left, HEIGHT - 1.8, WIDTH, HEIGHT - 1.2), GREY, bold=True)
    paragraph(sketch, reason, Box(left, 0, WIDTH, HEIGHT - 1.8))
    return render(sketch, f"The tree of {opened(now)}. {reason}", ax)
