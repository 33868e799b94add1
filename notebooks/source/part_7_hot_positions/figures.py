"""The figures of Part 7: stops on a tree, and a board's valued regions."""

from cgtlib.core import GameLike, Position, brief, game
from cgtlib.pictures.chart import fraction
from cgtlib.pictures.render import Drawing, render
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
