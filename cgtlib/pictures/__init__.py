"""The drawing kit: sketches, grids, trees, number lines and thermographs.

The names here are all that a game needs for `to_sketch`; docs/your-own-game.md shows their use.
"""

from cgtlib.pictures.palette import BLUE, COLOUR, GREEN, GREY, INK, PAPER, RED
from cgtlib.pictures.sketch import Box, Piece, Sketch

__all__ = ["BLUE", "COLOUR", "GREEN", "GREY", "INK", "PAPER", "RED", "Box", "Piece", "Sketch"]
