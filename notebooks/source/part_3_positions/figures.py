"""Figures of Part 3 in which each position is a small picture: game trees, and the order."""

from collections.abc import Iterator
from itertools import permutations

from cgtlib.core import LEFT, RIGHT, Player, Position, braces
from cgtlib.draw.forms import as_form, known_name
from cgtlib.pictures.palette import (
    COLOUR,
    DASHES,
    GREY,
    INK,
    OUTCOME_COLOUR,
    OUTCOME_TINT,
    PALE_GOLD,
    PAPER,
)
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Point, Sketch
from cgtlib.rulesets.hackenbush.rules import Hackenbush

HALF, TALL = 0.8, 1.6  # Half a card's width, and its height.
ACROSS, UP = 1.75, 2.25  # From one card of a tree to the next.
Route = tuple[tuple[Player, int], ...]


def _card(
    sketch: Sketch, at: Point, g: Position, label: str = "", fill: str = PAPER, ink: str = INK
) -> None:
    x, y = at
    sketch.piece().box((x - HALF, y, x + HALF, y + TALL), fill, GREY, 0.025, 0.18)
    sketch.fit(paint(g), Box(x - HALF + 0.1, y + 0.48, x + HALF - 0.1, y + TALL - 0.05), most=0.5)
    if label:
        sketch.piece().text((x, y + 0.25), label, ink, 0.3, bold=True, room=2 * HALF - 0.15)


def _in_order(g: Position, route: Route = ()) -> Iterator[tuple[Route, Position]]:
    """Yield Lazuli's options with their trees, then the position itself, and then Ruby's."""
    for player in (LEFT, RIGHT):
        for i, option in enumerate(g.options(player)):
            yield from _in_order(option, (*route, (player, i)))
        if player is LEFT:
            yield route, g


def _tree(g: Position, depth: int, named: int = 0, coloured: int = 0) -> Sketch:
    """Draw a tree to `depth` moves. Name or colour so many levels, counted from the leaves."""
    nodes = dict(_in_order(g))
    places = {route: (i * ACROSS, len(route) * UP) for i, route in enumerate(nodes)}
    sketch = Sketch(frame=Box(-HALF, 0, (len(nodes) - 1) * ACROSS + HALF, g.height * UP + TALL))
    for route, node in nodes.items():
        if len(route) > depth:
            continue
        at = places[route]
        if route:
            (x, y), mover = places[route[:-1]], route[-1][0]
            ends = (x - 0.4 * mover.sign, y + TALL), (at[0] + 0.2 * mover.sign, at[1] - 0.03)
            sketch.piece().arrow(*ends, COLOUR[mover], 0.06, DASHES[mover])
        if node.height < coloured:
            end = node.outcome
            _card(sketch, at, node, end.name.lower(), OUTCOME_TINT[end], OUTCOME_COLOUR[end])
        elif node.height < named:
            name = known_name(node)
            _card(sketch, at, node, braces(as_form(node)) if name is None else str(name), PALE_GOLD)
        else:
            _card(sketch, at, node)
    return sketch


def options() -> Drawing:
    """Draw green on blue under its options."""
    g, sketch = Hackenbush.stalk("BG"), Sketch()
    _card(sketch, (0, 0), g)
    for player in (LEFT, RIGHT):
        side = -player.sign
        outwards = list(g.options(player))[::side]
        for i, option in enumerate(outwards):
            x = side * ACROSS * (i + 1)
            _card(sketch, (x, UP), option)
            ends = (side * HALF, TALL - 0.6 * i), (x, UP - 0.03)
            sketch.piece().arrow(*ends, COLOUR[player], 0.06, DASHES[player])
    return render(sketch, f"Green on blue, with {LEFT}'s two options and {RIGHT}'s one")


def unfolding(step: int = 0) -> tuple[Drawing, str]:
    """Grow the tree of green on blue a level at a time, and then name its positions."""
    captions = [
        "A green branch on a blue one. Where can each player go from here?",
        f"{LEFT}'s options go up to the left: she may cut either branch. "
        f"{RIGHT}'s goes to the right.",
        "The options have options of their own. Now every path has reached bare ground.",
        "Time for names. Bare ground is 0.",
        "One blue branch is {0 | }, which we named 1.",
        f"{LEFT} can move to 0 or to 1, and {RIGHT} only to 1. So the picture is {{0, 1 | 1}}.",
    ]
    sketch = _tree(Hackenbush.stalk("BG"), depth=step, named=step - 2)
    return render(sketch, "The tree of the stalk BG, with a picture at each dot"), captions[step]


def colouring(step: int = 0) -> tuple[Drawing, str]:
    """Colour the tree of a blue branch beside a green one by its outcomes, from the leaves down."""
    captions = [
        "Who wins at the root? Begin at the leaves, where it is easy.",
        "On bare ground, whoever starts is stuck. Every leaf is zero.",
        f"In a blue branch, only {LEFT} can move to zero, so it is positive. In a green branch "
        "both players can, so it is fuzzy.",
        f"At the root, {LEFT} can move to a positive picture, and win. {RIGHT} can only move to "
        "a positive picture too, and lose. So the root is positive.",
    ]
    g = Hackenbush([(0, 1, "blue"), (0, 2, "green")])
    sketch = _tree(g, depth=g.height, coloured=step)
    return render(sketch, "The tree of a blue branch beside a green one"), captions[step]


def order() -> Drawing:
    """Draw five pictures from least to greatest, with an arrow for each step up."""
    places = {"R": (0, 1), "": (5.4, 2), "G": (3.6, 0), "GB": (7.2, 0), "B": (10.8, 1)}
    stalks, sketch = {s: Hackenbush.stalk(s) for s in places}, Sketch()
    for low, high in permutations(places, 2):
        a, b = stalks[low], stalks[high]
        if a < b and not any(a < between < b for between in stalks.values()):
            (x, y), (u, v) = places[low], places[high]
            ends = (x + HALF, y + TALL / 2), (u - HALF - 0.05, v + TALL / 2)
            sketch.piece().arrow(*ends, GREY, 0.05)
    for spelling, g in stalks.items():
        name = known_name(g)
        _card(sketch, places[spelling], g, spelling if name is None else str(name), PALE_GOLD)
    return render(sketch, "From −1 up to 1, either through 0 or through ∗ and blue on green")
