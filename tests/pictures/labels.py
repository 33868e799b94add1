"""Find lettering that collides in a sketch."""

from itertools import combinations

from matplotlib.transforms import Bbox


def overlaps(sketch):
    """Return the pairs of texts whose boxes overlap."""
    boxes = [
        (shape.text, Bbox([shape.path.vertices.min(axis=0), shape.path.vertices.max(axis=0)]))
        for shape in sketch.shapes()
        if shape.text
    ]
    return [(a, b) for (a, first), (b, second) in combinations(boxes, 2) if first.overlaps(second)]
