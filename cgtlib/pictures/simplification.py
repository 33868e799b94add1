"""The simplification stepper: a form's tree, with the option in question marked, and the reason."""

from matplotlib.axes import Axes

from cgtlib.core import GameLike, Position, Value, brief, whole
from cgtlib.pictures.canvas import GREY, INK
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch, text_width
from cgtlib.pictures.trees import tree_sketch
from cgtlib.theory.simplify import Step, opened, simplify

__all__ = ["simplification"]

WIDTH, HEIGHT = 14.4, 5.4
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


def _label(g: Position) -> str:
    """Return a form as it stands, if that is short. The whole of it is written above the tree."""
    text = brief(g, limit=21)
    return "{…}" if text.startswith("{") and text.endswith("…") else text


def _tree(form: Position, step: Step | None, room: Box) -> Sketch:
    """Return the form's tree, as large as `room` allows. Options with names are left closed."""
    shown = [form, step.flaw.option] if step and step.flaw.kind == "reversible" else [form]
    tree = tree_sketch(
        form,
        depth=len(step.path) + 2 if step else 3,
        values=True,
        mark=step.path if step else None,
        label=_label,
        leaf=lambda g: isinstance(g, Value) and not any(g is other for other in shown),
    )
    own, sketch = tree.bounds(), Sketch()
    scale = min(1.3, room.width / own.width, room.height / own.height)
    at = room.centre[0] - scale * own.centre[0], room.bottom - scale * own.bottom
    sketch.place(tree, at, scale)
    return sketch


def simplification(
    form: GameLike = "{0, -1 | {2|0}, 3}", step: int = 0, ax: Axes | None = None
) -> Drawing:
    """Draw a form after so many steps of `simplify`, with the next option to go marked, and why.

    >>> simplification("{0 | 1/2, 1}", 1)  # doctest: +ELLIPSIS
    The tree of {0|1/2}. Nothing is left to delete or bypass, ...
    """
    steps = simplify(form)
    step = whole(step, "The step", 0, len(steps))
    if coming := steps[step] if step < len(steps) else None:
        verb = "delete" if coming.flaw.kind == "dominated" else "bypass"
        now, reason, heading = (
            coming.before,
            coming.reason,
            f"Step {step + 1} of {len(steps)}: {verb}",
        )
    else:
        now, reason, heading = steps.end, steps.conclusion, "Canonical"
    left = WIDTH - COLUMN
    sketch = _tree(now, coming, Box(0, 0, left - 0.4, HEIGHT - 1.1))
    sketch.frame = Box(0, 0, WIDTH, HEIGHT)
    paragraph(sketch, opened(now), Box(0, HEIGHT - 1, WIDTH, HEIGHT), size=0.44)
    paragraph(sketch, heading, Box(left, HEIGHT - 1.8, WIDTH, HEIGHT - 1.2), GREY, bold=True)
    paragraph(sketch, reason, Box(left, 0, WIDTH, HEIGHT - 1.8), size=0.32)
    return render(sketch, f"The tree of {opened(now)}. {reason}", ax)
