"""The figures of Part 7: switches on the number line, stops on a tree, and valued regions."""

from cgtlib.core import LEFT, RIGHT, Form, GameLike, Position, brief, game
from cgtlib.pictures.chart import fraction
from cgtlib.pictures.number_line import NumberLine
from cgtlib.pictures.palette import COLOUR, GREY, INK
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.pictures.trees import tree_sketch
from cgtlib.rulesets.domineering.picture import lettered_regions
from cgtlib.rulesets.domineering.rules import Domineering
from cgtlib.theory.temperature import stops


def valued_regions(board: Domineering, *, named: bool = True) -> Drawing:
    """Draw a board with its regions lettered and, if `named`, the value of each.

    >>> valued_regions(Domineering("..#.|..#."))
    The regions: A = ±1, B = 1
    """
    sketch, lines = lettered_regions(board, lambda region: brief(region.value) if named else "?")
    return render(sketch, "The regions: " + ", ".join(lines))


def stops_tree(g: GameLike) -> Drawing:
    """Draw the play of `g` as far as the numbers, and label every other position with its stops.

    >>> stops_tree("{2|{1|-2}}")
    The tree of {2|{1|−2}}, with stops: left 2, right 1
    """

    def label(h: Position) -> str:
        left, right = map(fraction, stops(h))
        return left if h.value.is_number else f"left {left}, right {right}"

    tree = tree_sketch(game(g), label=label, leaf=lambda h: h.value.is_number)
    return render(tree, f"The tree of {brief(game(g))}, with stops: {label(game(g))}")


def switches(*positions: GameLike, span: tuple[int, int] | None = None) -> Drawing:
    """Draw each switch above a number line, as two arrows from its mean out to its options.

    >>> switches("{7|3}")
    {7|3}: mean 5, temperature 2
    """
    ends = [stop for g in positions for stop in stops(g)]
    low, high = span or (int(min(ends)) - 2, int(max(ends)) + 2)
    sketch = Sketch(frame=Box(-0.9, -0.8, 12.9, 1.4 * len(positions) + 0.5))
    line = NumberLine(sketch, low, high, finest=1)
    said: list[str] = []
    for row, g in enumerate(reversed(positions)):
        left, right = stops(g)
        name, y, middle = brief(game(g)), 1.4 * row + 0.8, line.x((left + right) / 2)
        facts = f"mean {fraction((left + right) / 2)}, temperature {fraction((left - right) / 2)}"
        piece = sketch.piece()
        for player, stop in (LEFT, left), (RIGHT, right):
            piece.arrow((middle, y), (line.x(stop), y), COLOUR[player], 0.06)
            beyond = line.x(stop) + 0.15 * player.sign
            side = "left" if player is LEFT else "right"
            piece.text((beyond, y), f"{player}: {fraction(stop)}", COLOUR[player], 0.3, side)
        piece.disc((middle, y), 0.1, INK, GREY)
        said.insert(0, f"{name}: {facts}")
        piece.text((middle, y + 0.5), said[0], size=0.32)
    return render(sketch, "; ".join(said))


def sliding(mean: int, temperature: int) -> tuple[Drawing, str]:
    """Draw the switch with a given mean and temperature, on a number line that keeps still.

    >>> sliding(5, 2)[1]
    '{2|−2} + 5 = {7|3}'
    """
    switch = Form([mean + temperature], [mean - temperature])
    shift = f"{'−' if mean < 0 else '+'} {abs(mean)}"
    sum_ = f"{{{temperature}|−{temperature}}} {shift} = {brief(switch)}"
    return switches(switch, span=(-10, 10)), sum_
