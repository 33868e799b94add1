"""Figures. Each is a plain function that returns a matplotlib `Figure`."""

from cgtlib.lessons.part_1_hackenbush.figures import falling, spare_moves
from cgtlib.lessons.part_2_fractions.figures import balance, growing_stalk, weighing, who_wins
from cgtlib.lessons.part_3_positions.figures import mirror_trees, three_ways
from cgtlib.lessons.part_3_positions.written_sums import sum_steps, sum_written_out
from cgtlib.lessons.part_3b_numbers.figures import halving
from cgtlib.lessons.part_4_simplicity.figures import (
    flash_cards,
    number_path,
    number_tree,
    simplest_number,
    value_order,
)
from cgtlib.lessons.part_5_nimbers.figures import binary_columns, collapsing, grundy_bars
from cgtlib.lessons.part_6_infinitesimals.figures import threat, ups_and_stars
from cgtlib.lessons.part_6b_flowers.figures import zoom
from cgtlib.lessons.part_7_hot_positions.figures import confusion_interval, empty_board, many_copies
from cgtlib.lessons.part_7b_temperature.figures import cooling, heating, regions
from cgtlib.lessons.part_8_multiplication.figures import (
    closing_in,
    endless_stalks,
    product_tree,
    rectangles,
)
from cgtlib.pictures.balance import pile
from cgtlib.pictures.options import options
from cgtlib.pictures.positions import position
from cgtlib.pictures.render import presentation
from cgtlib.pictures.simplification import simplification
from cgtlib.pictures.thermographs import thermograph
from cgtlib.pictures.trees import tree
from cgtlib.rulesets.hackenbush.figures import stalk_options

__all__ = [  # noqa: RUF022  # A line for each folder, in the order above.
    "falling", "spare_moves",
    "balance", "growing_stalk", "weighing", "who_wins",
    "mirror_trees", "three_ways", "sum_steps", "sum_written_out",
    "halving",
    "flash_cards", "number_path", "number_tree", "simplest_number", "value_order",
    "binary_columns", "collapsing", "grundy_bars",
    "threat", "ups_and_stars",
    "zoom",
    "confusion_interval", "empty_board", "many_copies",
    "cooling", "heating", "regions",
    "closing_in", "endless_stalks", "product_tree", "rectangles",
    "pile", "options", "position", "presentation", "simplification", "thermograph", "tree",
    "stalk_options",
]  # fmt: skip
