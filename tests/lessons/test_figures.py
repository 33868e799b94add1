"""Every figure of the course keeps its labels apart, with each slider at either end."""

from itertools import product

import pytest
from matplotlib.figure import Figure

from cgtlib.widgets.explorer import Explorer
from tests.pictures.labels import overlaps, sketches
from tools.record import expressions
from tools.sources import name_of, sources


def extremes(explorer):
    """Move the controls to each combination of their first and last settings."""
    for ends in product((0, -1), repeat=len(explorer.controls)):
        for name, end in zip(explorer.controls, ends, strict=True):  # Each may depend on the last.
            explorer.set(**{name: explorer.choices(name)[end]})
        yield explorer


def clashes(figure):
    return [pair for sketch in sketches(figure) for pair in overlaps(sketch)]


def faults(shown):
    if isinstance(shown, Explorer):
        for at in extremes(shown):
            if wrong := at.error or (at.figure and clashes(at.figure)):
                yield f"{at.values}: {wrong}"
    elif isinstance(shown, Figure):
        yield from clashes(shown)


@pytest.mark.parametrize("source", sources(), ids=name_of)
def test_its_figures_are_drawn_with_their_labels_apart(source):
    names = {}
    drawing = (code for code in expressions(source, names) if not code.startswith("check."))
    assert [(code, fault) for code in drawing for fault in faults(eval(code, names))] == []
