"""Measure the lettering and the lines of a figure."""

from itertools import combinations

from cgtlib.pictures.figure import Ink
from cgtlib.pictures.render import MARGIN, Drawing


def sketches(figure):
    """Return the sketches in a drawing, or in a figure whose axes were drawn on."""
    inks = [figure] if isinstance(figure, Drawing) else figure.findobj(Ink)
    return [ink.sketch for ink in inks]


def meet(a, b):
    return a.left <= b.right and b.left <= a.right and a.bottom <= b.top and b.bottom <= a.top


def holds(outer, inner):
    return all(outer[i] <= inner[i] and inner[i + 2] <= outer[i + 2] for i in (0, 1))


def overlaps(sketch):
    """Return the pairs of texts whose boxes overlap."""
    pairs = combinations([shape for shape in sketch.shapes() if shape.text], 2)
    return [(a.text, b.text) for a, b in pairs if meet(a.path.box, b.path.box)]


def assert_tidy(figure):
    """Everything is inside the frame, and no two labels overlap."""
    (sketch,) = sketches(figure)
    frame = sketch.bounds().padded(MARGIN + 1e-9)
    for shape in sketch.shapes():
        assert holds(frame, shape.path.box), shape.text
    assert overlaps(sketch) == []


def assert_steady(figures):
    """The figures that a slider shows are tidy, and all of one size."""
    assert len({figure.pixels for figure in figures}) == 1
    for figure in figures:
        assert_tidy(figure)


def lines(figure, colour):
    shapes = sketches(figure)[0].shapes()
    return [shape.path.points for shape in shapes if shape.edge == colour and not shape.fill]
