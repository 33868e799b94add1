"""Measure the lettering and the lines of a figure."""

from itertools import combinations

from matplotlib.transforms import Bbox

from cgtlib.pictures.render import MARGIN, sketches


def overlaps(sketch):
    """Return the pairs of texts whose boxes overlap."""
    boxes = [
        (shape.text, Bbox([shape.path.vertices.min(axis=0), shape.path.vertices.max(axis=0)]))
        for shape in sketch.shapes()
        if shape.text
    ]
    return [(a, b) for (a, first), (b, second) in combinations(boxes, 2) if first.overlaps(second)]


def assert_tidy(figure):
    """Everything is inside the frame, and no two labels overlap."""
    (sketch,) = sketches(figure)
    frame = sketch.bounds().padded(MARGIN + 1e-9)
    for shape in sketch.shapes():
        low, high = shape.path.vertices.min(axis=0), shape.path.vertices.max(axis=0)
        assert frame.left <= low[0] and high[0] <= frame.right, shape.text
        assert frame.bottom <= low[1] and high[1] <= frame.top, shape.text
    assert overlaps(sketch) == []


def assert_steady(figures):
    """The figures that a slider shows are tidy, and all of one size."""
    assert len({figure.pixels for figure in figures}) == 1
    for figure in figures:
        assert_tidy(figure)


def lines(figure, colour):
    shapes = sketches(figure)[0].shapes()
    return [shape.path.vertices for shape in shapes if shape.edge == colour and not shape.fill]
