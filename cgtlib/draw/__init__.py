"""Figures. Each is a plain function that returns a matplotlib `Figure`."""

from cgtlib.draw.forms import mirror_trees, three_ways
from cgtlib.draw.hackenbush import (
    balance,
    falling,
    growing_stalk,
    halving,
    spare_moves,
    weighing,
    who_wins,
)
from cgtlib.draw.infinitesimals import threat, ups_and_stars, zoom
from cgtlib.draw.nimbers import binary_columns, collapsing, grundy_bars
from cgtlib.draw.numbers import flash_cards, number_path, number_tree, simplest_number, value_order
from cgtlib.draw.products import closing_in, endless_stalks, product_tree, rectangles
from cgtlib.draw.stops import confusion_interval, empty_board, many_copies
from cgtlib.draw.temperature import cooling, heating, regions
from cgtlib.draw.written_sums import sum_steps, sum_written_out
from cgtlib.pictures.balance import pile
from cgtlib.pictures.options import options
from cgtlib.pictures.positions import position
from cgtlib.pictures.render import presentation
from cgtlib.pictures.simplification import simplification
from cgtlib.pictures.thermographs import thermograph
from cgtlib.pictures.trees import tree
from cgtlib.rulesets.hackenbush.figures import stalk_options

__all__ = [  # noqa: RUF022  # Grouped by file, in the order above.
    "mirror_trees", "three_ways",
    "balance", "falling", "growing_stalk", "halving", "spare_moves", "weighing", "who_wins",
    "threat", "ups_and_stars", "zoom",
    "binary_columns", "collapsing", "grundy_bars",
    "flash_cards", "number_path", "number_tree", "simplest_number", "value_order",
    "closing_in", "endless_stalks", "product_tree", "rectangles",
    "confusion_interval", "empty_board", "many_copies",
    "cooling", "heating", "regions",
    "sum_steps", "sum_written_out",
    "pile", "options", "position", "presentation", "simplification", "thermograph", "tree",
    "stalk_options",
]  # fmt: skip
