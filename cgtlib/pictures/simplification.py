"""The simplification stepper: a form's tree, with the option in question marked, and the reason."""

from cgtlib.core import GameLike, Position, Value, brief, whole
from cgtlib.pictures.captions import paragraph
from cgtlib.pictures.palette import GREY
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.pictures.trees import tree_sketch
from cgtlib.theory.simplify import Step, opened, simplify

WIDTH, HEIGHT = 14.4, 5.4
COLUMN = 5.6  # The width of the words, which stand to the right of the tree.


def _label(g: Position) -> str:
    """Return a form as it stands, if that is short. The whole of it is written above the tree."""
    text = brief(g, limit=21)
    return "{…}" if text.startswith("{") and text.endswith("…") else text


def _tree(form: Position, step: Step | None) -> Sketch:
    """Return the form's tree. Options with names are left closed."""
    shown = [form, step.flaw.option] if step and step.flaw.kind == "reversible" else [form]
    return tree_sketch(
        form,
        depth=len(step.path) + 2 if step else 3,
        values=True,
        mark=step.path if step else None,
        label=_label,
        leaf=lambda g: isinstance(g, Value) and not any(g is other for other in shown),
    )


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
        now, reason = coming.before, coming.reason
        heading = f"Step {step + 1} of {len(steps)}: {verb}"
    else:
        now, reason, heading = steps.end, steps.conclusion, "Canonical"
    title = opened(now)
    if steps.shortcuts and step == 0:
        title = f"{brief(steps.given)} = {brief(now, limit=100)}"
        if not coming:
            heading, reason = "By the theorems", " ".join(line.reason for line in steps.shortcuts)
    left = WIDTH - COLUMN
    sketch = Sketch(frame=Box(0, 0, WIDTH, HEIGHT))
    sketch.fit(_tree(now, coming), Box(0, 0, left - 0.4, HEIGHT - 1.1), most=1.3)
    paragraph(sketch, title, Box(0, HEIGHT - 1, WIDTH, HEIGHT), size=0.44)
    paragraph(sketch, heading, Box(left, HEIGHT - 1.8, WIDTH, HEIGHT - 1.2), GREY, bold=True)
    paragraph(sketch, reason, Box(left, 0, WIDTH, HEIGHT - 1.8), size=0.32)
    return render(sketch, f"The tree of {opened(now)}. {reason}", ax)
