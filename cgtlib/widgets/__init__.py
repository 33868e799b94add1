"""The board, the drawing pad, the calculator, and `explore`, which puts sliders on any figure."""

from cgtlib.widgets.board import play
from cgtlib.widgets.calculation import calculator
from cgtlib.widgets.drawing_pad import pad
from cgtlib.widgets.explorer import explore

__all__ = ["calculator", "explore", "pad", "play"]
