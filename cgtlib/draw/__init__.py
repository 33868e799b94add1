"""Figures. Each is a plain function that returns a matplotlib `Figure`."""

# These register the pictures of their rulesets.
from cgtlib.draw import custom, hackenbush, heaps, nim, ordinal, toads_and_frogs  # noqa: F401
from cgtlib.draw.birthdays import (
    flash_cards,
    number_path,
    number_tree,
    simplest_number,
    value_order,
)
from cgtlib.draw.canvas import presentation
from cgtlib.draw.cutting import falling, spare_moves, who_wins
from cgtlib.draw.domineering import empty_board, regions
from cgtlib.draw.forms import mirror_trees, three_ways
from cgtlib.draw.hot_positions import confusion_interval, many_copies
from cgtlib.draw.infinitesimals import pile, threat, ups_and_stars, zoom
from cgtlib.draw.nimbers import binary_columns, collapsing, grundy_bars
from cgtlib.draw.picture_forms import halving, options, stalk_options
from cgtlib.draw.positions import position
from cgtlib.draw.products import closing_in, endless_stalks, product_tree, rectangles
from cgtlib.draw.scales import balance, growing_stalk, weighing
from cgtlib.draw.simplify import simplification
from cgtlib.draw.sums import sum_steps, sum_written_out
from cgtlib.draw.temperature import cooling, heating
from cgtlib.draw.thermographs import thermograph
from cgtlib.draw.trees import tree

__all__ = [
    "balance",
    "binary_columns",
    "closing_in",
    "collapsing",
    "confusion_interval",
    "cooling",
    "empty_board",
    "endless_stalks",
    "falling",
    "flash_cards",
    "growing_stalk",
    "grundy_bars",
    "halving",
    "heating",
    "many_copies",
    "mirror_trees",
    "number_path",
    "number_tree",
    "options",
    "pile",
    "position",
    "presentation",
    "product_tree",
    "rectangles",
    "regions",
    "simplest_number",
    "simplification",
    "spare_moves",
    "stalk_options",
    "sum_steps",
    "sum_written_out",
    "thermograph",
    "threat",
    "three_ways",
    "tree",
    "ups_and_stars",
    "value_order",
    "weighing",
    "who_wins",
    "zoom",
]
