from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgtlib import CgtError
from cgtlib.pictures.number_line import NumberLine
from cgtlib.pictures.sketch import Sketch
from tests.pictures.labels import overlaps

numbers = st.fractions(-100, 100, max_denominator=64)


@given(st.lists(numbers, min_size=2, max_size=6, unique=True))
def test_labels_are_exact_and_never_overlap(points):
    line = NumberLine(Sketch(), min(points), max(points))
    ticks = [Fraction(text.replace("−", "-")) for text in line.sketch.texts()]
    assert ticks and all(min(points) <= tick <= max(points) for tick in ticks)
    for point in points:
        line.point(point)
    assert not overlaps(line.sketch)


@pytest.mark.parametrize("high", [Fraction(1, 2**200), 10**18])
def test_any_scale(high):
    line = NumberLine(Sketch(), 0, high)
    assert line.x(Fraction(high) / 2) == 6
    assert not overlaps(line.sketch)


def test_a_line_may_run_leftwards():
    line = NumberLine(Sketch(), -1, 1, left=8, right=0, finest=1)
    assert (line.x(1), line.sketch.texts()) == (0, ["−1", "0", "1"])


def test_a_line_needs_some_length():
    with pytest.raises(CgtError, match="upwards"):
        NumberLine(Sketch(), 1, 1)
