"""Figures. Each is a plain function that returns a matplotlib `Figure`."""

from cgtlib.lessons.part_1_hackenbush.figures import falling, spare_moves, who_wins
from cgtlib.lessons.part_2_fractions.figures import balance, growing_stalk, weighing
from cgtlib.lessons.part_3_positions.figures import mirror_trees, three_ways
from cgtlib.lessons.part_3_positions.written_sums import sum_steps, sum_written_out
from cgtlib.lessons.part_3b_numbers.figures import halving, options, stalk_options
from cgtlib.lessons.part_4_simplicity.figures import (
    flash_cards,
    number_path,
    number_tree,
    simplest_number,
    value_order,
)
from cgtlib.lessons.part_5_nimbers.figures import binary_columns, collapsing, grundy_bars
from cgtlib.lessons.part_6_infinitesimals.figures import pile, threat, ups_and_stars, zoom
from cgtlib.lessons.part_7_hot_positions.figures import confusion_interval, many_copies
from cgtlib.lessons.part_7b_temperature.figures import cooling, heating
from cgtlib.lessons.part_8_multiplication.figures import (
    closing_in,
    endless_stalks,
    product_tree,
    rectangles,
)
from cgtlib.pictures.canvas import presentation
from cgtlib.pictures.positions import position
from cgtlib.pictures.simplification import simplification
from cgtlib.pictures.thermographs import thermograph
from cgtlib.pictures.trees import tree
from cgtlib.rulesets.domineering.picture import empty_board, regions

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
