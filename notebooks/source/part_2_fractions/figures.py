"""The figure of Part 2: a tree that becomes a stalk."""

from cgtlib.pictures.captions import counted
from cgtlib.pictures.palette import GREY
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.hackenbush.rules import Hackenbush

TREES = [
    Hackenbush([(0, 1, "blue"), (1, 2, "red"), (2, 3, "blue"), (2, 4, "blue"), (1, 5, "red")]),
    Hackenbush([(0, 1, "blue"), (1, 2, "red"), (2, 3, "blue"), (3, 4, "blue"), (1, 5, "red")]),
    Hackenbush.stalk("BRRBB"),
]
REASONS = [
    "Start at the top. A red branch carries two blue twigs. On the ground they would be two spare "
    "moves, worth 2. The stalk worth 2 is BB, so the next step stands BB in their place.",
    "Now the trunk carries two stalks. On the ground, RBB would be worth −1/4 and R would be worth "
    "−1. That is −5/4 in all. The stalk worth −5/4 is RRBB, so that goes on the trunk next.",
    "The tree has become the stalk BRRBB. By Berlekamp's rule it is worth "
    "1 − 1/2 − 1/4 + 1/8 + 1/16 = 7/16, and so is the tree that we began with.",
]


def tree_to_stalk(step: int) -> tuple[Drawing, str]:
    """Draw a tree that forks twice, and so many steps of its way to a stalk, with the reason."""
    sketch = Sketch(frame=Box(-2, -0.3, 11.5, 5.3))
    for n, tree in enumerate(TREES[: step + 1]):
        sketch.fit(paint(tree), Box(4.8 * n - 1.8, -0.16, 4.8 * n + 1.8, 5.3))
        if n:
            sketch.piece().arrow((4.8 * n - 2.9, 1.5), (4.8 * n - 1.9, 1.5), GREY)
    return render(sketch, f"A tree after {counted(step, 'step', 'steps')}"), REASONS[step]
