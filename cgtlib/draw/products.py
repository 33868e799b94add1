"""Figures of products: rectangles, a product's tree, a reciprocal, and endless stalks."""

from fractions import Fraction

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    GameLike,
    Player,
    Position,
    braces,
    brief,
    exact,
    game,
    identity,
    number_name,
    searching,
    whole,
)
from cgtlib.pictures.number_line import NumberLine
from cgtlib.pictures.palette import COLOUR, GOLD, GREY, INK, PAPER, TINT
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch, shortened
from cgtlib.pictures.trees import tree_sketch
from cgtlib.rulesets.hackenbush.picture import branch, ground
from cgtlib.theory.numbers import stalk_value
from cgtlib.theory.products import Step, product_steps
from cgtlib.theory.reciprocals import reciprocal

RAISED = {LEFT: "ᴸ", RIGHT: "ᴿ"}


def rectangles(x: GameLike = "3/2", y: GameLike = "3/2", ax: Axes | None = None) -> Drawing:
    """Draw the four ways to estimate the area xy from an option of x and an option of y.

    Each estimate misses by a small corner rectangle. Those that fall short are Lazuli's options of
    the product, and those that overshoot are Ruby's.

    >>> rectangles("1/2", "3/2")
    The rectangles behind (1/2)·(3/2) = {1/2|1} = 3/4
    """
    g, h = game(x).value, game(y).value
    if not (g.is_number and h.is_number and 0 < g < 100 and 0 < h < 100):
        raise CgtError("The sides of a rectangle must be numbers between 0 and 100.")
    steps, (u, v) = product_steps(g, h), (exact(g), exact(h))
    sketch, scale = Sketch(frame=Box(0, -1.5, 14.4, 4.7)), 2.5 / max(3, int(max(u, v)) + 1)
    corners = [(LEFT, LEFT), (RIGHT, RIGHT), (LEFT, RIGHT), (RIGHT, LEFT)]
    for n, (first, second) in enumerate(corners):
        player = LEFT if first is second else RIGHT
        ink, left, middle = sketch.piece(), 3.6 * n + 0.55, 3.6 * n + 1.8
        own = (left, 0, left + scale * u, scale * v)
        ink.box(own, "#eceef1")
        names = f"x{RAISED[first]}", f"y{RAISED[second]}"
        if step := next((s for s in steps if (s.owner, s.player) == (first, player)), None):
            a, b = exact(step.g_option), exact(step.h_option)
            (x0, x1), (y0, y1) = (sorted(scale * z for z in ends) for ends in [(a, u), (b, v)])
            dashes = (0.08, 0.07) if player is RIGHT else None
            ink.box((left + x0, y0, left + x1, y1), TINT[player], COLOUR[player], 0.045, 0, dashes)
            ink.line([(left + scale * a, 0), (left + scale * a, y0)], GREY, 0.015)
            ink.line([(left, scale * b), (left + x0, scale * b)], GREY, 0.015)
            ink.text((left + scale * a, -0.27), names[0]).text((left - 0.33, scale * b), names[1])
            ink.text((middle, 3.05), f"{names[0]} = {a},  {names[1]} = {b}", size=0.28)
            gap = f"{u * v} {'−' if player is LEFT else '+'} {abs((u - a) * (v - b))}"
            ink.text((middle, -0.8), f"{gap} =", GREY, 0.28)
            ink.text((middle, -1.28), brief(step.value), COLOUR[player], 0.4, bold=True)
        else:
            missing = names[1] if g.options(first) else names[0]
            ink.text((middle, 3.05), f"there is no {missing}", GREY, 0.28)
            ink.text((middle, -1.28), "no option", GREY)
        ink.box(own, None, INK, 0.025)
    ink = sketch.piece().line([(7.2, -1.5), (7.2, 3.85)], GREY, 0.015)
    ink.text((3.6, 3.65), f"too small: {LEFT}'s options", COLOUR[LEFT], bold=True)
    ink.text((10.8, 3.65), f"too large: {RIGHT}'s options", COLOUR[RIGHT], bold=True)
    line = f"{steps.whole} = {braces(steps.form)} = {steps.whole.value}"
    ink.text((7.2, 4.4), line, size=0.4)
    return render(sketch, f"The rectangles behind {line}", ax)


def _terms(sketch: Sketch, step: Step) -> None:
    """Draw the three terms of an option and what they come to, in a row under the factors."""
    sketch.piece().box((0, -5.2, 14, -1), None, GOLD, 0.05, 0.15)
    values = [*(term.value for term in step.terms), step.value]
    names = [*(shortened(str(term), 14) for term in step.terms), f"{step.player}'s option"]
    roles = ["first replaced", "second replaced", "both replaced", "the one lit above"]
    for n, (value, name, role) in enumerate(zip(values, names, roles, strict=True)):
        box = Box(3.5 * n + 0.45, -3.9, 3.5 * n + 3.05, -1.2)
        sketch.fit(tree_sketch(value, 3, values=True), box)
        ink, x = sketch.piece(), box.centre[0]
        ink.text((x, -4.3), name).text((x, -4.8), role, GREY, 0.28)
        if n:
            ink.text((3.5 * n, -3.6), "+−="[n - 1], size=0.5)


@searching()
def product_tree(g: GameLike, h: GameLike, step: int = 0, ax: Axes | None = None) -> Drawing:
    """Draw the trees of G and H, and that of G·H grown to `step` options, with a `.caption`.

    The newest option is lit, and so is the pair that made it. Its three terms are drawn below.
    Options and terms are drawn by their values.

    >>> product_tree(2, "1/2", 1)
    The tree of 2·(1/2) with 1 of its 2 options
    """
    steps = product_steps(g, h)
    shown, p = steps[: whole(step, "The step")], steps.whole
    grown = Form(*([s.value for s in shown if s.player is player] for player in (LEFT, RIGHT)))
    marks: list[tuple[Player, Position] | None] = [None] * 3
    if shown:
        last = shown[-1]
        other = last.owner if last.player is LEFT else last.owner.opponent
        marks = [(last.owner, last.g_option), (other, last.h_option), (last.player, last.value)]
        caption = repr(last)
    elif steps:
        caption = f"Each option of {brief(p.g)} pairs with each option of {brief(p.h)}."
    else:
        caption = "One factor has no options, so there is no pair to make an option from."
    done = len(shown) == len(steps)
    names = [brief(p.g, 16), brief(p.h, 16), f"{braces(grown, 30)} {'' if done else 'so far'}"]
    if done:
        names[2] += f"= {brief(p.value, 16)}"
    sketch = Sketch(frame=Box(-0.1, -5.3, 14.1, 4))
    if shown:
        _terms(sketch, shown[-1])
    boxes = [Box(0, 0, 3.4, 4), Box(4, 0, 7.4, 4), Box(8.2, 0, 14, 4)]
    for position, mark, box, name in zip([p.g, p.h, grown], marks, boxes, names, strict=True):
        route = None
        if mark:
            idents = [identity(option) for option in position.options(mark[0])]
            route = [(mark[0], idents.index(identity(mark[1])))]
        depth = 1 if position is grown and len(steps) > 4 else None
        tree = tree_sketch(position, depth, values=True, mark=route)
        if position is grown and not done:  # The root has no value until it has all its options.
            root = next(piece for piece in tree.pieces if any(shape.text for shape in piece.shapes))
            root.shapes.clear()
            root.disc((0, 0), 0.24, PAPER, GREY, 0.02).text((0, 0), "?")
        sketch.fit(tree, box)
        sketch.piece().text((box.centre[0], -0.5), name, size=0.36)
    sketch.piece().text((3.7, -0.5), "·", size=0.6).text((7.8, -0.5), "=", size=0.5)
    said = f"The tree of {p} with {len(shown)} of its {len(steps)} options"
    return render(sketch, said, ax, caption=caption)


@searching()
def closing_in(x: GameLike = 3, rounds: int = 3, ax: Axes | None = None) -> Drawing:
    """Draw the options of 1/x after some rounds, with a close-up of the gap that they leave.

    >>> closing_in(3, 4)
    The options of 1/3 after 4 rounds leave 5/16 as the simplest number
    """
    found = reciprocal(x, whole(rounds, "The number of rounds", least=1))[-1]
    target, simplest = 1 / exact(x), found.simplest.as_fraction()
    low, high = max(found.left, default=None), min(found.right, default=None)
    reach = max(abs(end - target) for end in (low, high, simplest) if end is not None)
    far = Fraction(int(abs(target)) + 1)
    sketch = Sketch(frame=Box(-0.8, -1.3, 13.8, 5))
    lens = sketch.piece()
    wide = NumberLine(sketch, -far * (target < 0), far * (target > 0), 0.5, 12.5, y=3.3)
    close = NumberLine(sketch, target - reach * 5 / 4, target + reach * 5 / 4, 0.5, 12.5)
    rim = [min(max(wide.x(end), 0.5), 12.5) for end in (close.low, close.high)]
    lens.polygon([(rim[0], 3.3), (rim[1], 3.3), (12.5, 0), (0.5, 0)], "#f3f4f6")
    for player, side, best in (LEFT, found.left, low), (RIGHT, found.right, high):
        for line in (wide, close):
            for y in (y for y in side if line.low <= y <= line.high):
                label = shortened(number_name(y), 24) if y == best and line is close else ""
                line.point(y, label, COLOUR[player], hollow=player is RIGHT)
    close.point(simplest, shortened(f"simplest: {number_name(simplest)}", 34), INK)
    sketch.piece().disc((close.x(simplest), 0), 0.13, GOLD, INK)
    for row, player, side in (4.7, LEFT, found.left), (4.15, RIGHT, found.right):
        listed = ", ".join(["…"] * (len(side) > 5) + [*map(number_name, side[-5:])])
        words = shortened(f"{player}: {listed or 'nothing'}", 76)
        sketch.piece().text((0, row), words, COLOUR[player], align="left")
    sketch.piece().text((6.5, -1), "close-up of the gap", GREY)
    name = f"1/{x if str(x).isdigit() else f'({number_name(1 / target)})'}"
    words = f"leave {number_name(simplest)} as the simplest number"
    return render(sketch, f"The options of {name} after {rounds} rounds {words}", ax)


def endless_stalks(branches: int = 4, ax: Axes | None = None) -> Drawing:
    """Draw the first branches of the endless stalks of 1/3, ω and ε, with their values so far.

    >>> endless_stalks(4)
    Stalks of 4 branches worth 3/8, 4 and 1/8, on their way to 1/3, ω and ε
    """
    branches = whole(branches, "The number of branches in this figure", 1, 20)
    stalks = {"1/3": "BR" + "RB" * 9, "ω": "B" * 20, "ε": "B" + "R" * 19}
    sketch, values = Sketch(frame=Box(0, -1.2, 13.5, 5.7)), []
    heights = [6.2 * (1 - 0.87**n) * 0.92 for n in range(branches + 1)]
    for n, (name, colours) in enumerate(stalks.items()):
        x, ink = 2.25 + 4.5 * n, sketch.piece()
        ink.line([(x, heights[-1]), (x, 5.7)], GREY, 0.03, (0, 0.1))
        for k, letter in enumerate(colours[:branches]):
            ends, weight = [(x, heights[k]), (x, heights[k + 1])], 0.95**k
            branch(ink, ends, "blue" if letter == "B" else "red", weight)
        for k, height in enumerate(heights[1:]):
            ink.disc((x, height), 0.085 * 0.92**k, PAPER, INK, 0.035 * 0.92**k)
        ground(ink, x - 1.2, x + 1.2)
        values.append(brief(stalk_value(colours[:branches])))
        ink.text((x + 0.35, heights[-1]), values[-1], size=0.34, align="left")
        ink.text((x, -0.7), f"towards {name}", size=0.4)
    worth = "{}, {} and {}".format(*values)
    return render(
        sketch, f"Stalks of {branches} branches worth {worth}, on their way to 1/3, ω and ε", ax
    )
