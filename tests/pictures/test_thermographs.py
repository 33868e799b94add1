from fractions import Fraction
from itertools import combinations

import pytest
from matplotlib.figure import Figure

from cgtlib.core import CgtError, Form, closed
from cgtlib.lessons.part_7_hot_positions.figures import confusion_interval, many_copies
from cgtlib.lessons.part_7b_temperature.figures import cooling, heating
from cgtlib.pictures.canvas import BLUE, GOLD, RED
from cgtlib.pictures.render import MARGIN, sketches
from cgtlib.pictures.thermographs import thermograph
from cgtlib.rulesets.domineering.picture import empty_board
from cgtlib.rulesets.domineering.rules import Domineering

TINY = Fraction(1, 2**200)
AWKWARD = {
    "star": "*",
    "zero": "0",
    "number": "-3/4",
    "upright wall": "{3||2|0}",
    "crowded corners": "{64|{{1/2|1/4}|{1/8|0}}}",
    "many options": Domineering("...#.|.....|..#..|....#"),
    "huge nimber": "*100000",
    "many ups": closed(0, 100_000),
    "tiny gap": Form([TINY], [0]),
    "far away": Form([10**400 + 1], [10**400]),
}


def assert_tidy(figure):
    """Everything is inside the frame, and no two labels overlap."""
    (sketch,) = sketches(figure)
    frame = sketch.bounds().padded(MARGIN)
    labels = []
    for shape in sketch.shapes():
        low, high = shape.path.vertices.min(axis=0), shape.path.vertices.max(axis=0)
        assert frame.left <= low[0] and high[0] <= frame.right, shape.text
        assert frame.bottom <= low[1] and high[1] <= frame.top, shape.text
        if shape.text:
            labels.append((shape.text, low, high))
    for (one, a, b), (other, c, d) in combinations(labels, 2):
        assert (b <= c).any() or (d <= a).any(), (one, other)


def lines(figure, colour):
    shapes = sketches(figure)[0].shapes()
    return [shape.path.vertices for shape in shapes if shape.edge == colour and not shape.fill]


@pytest.mark.parametrize("g", AWKWARD.values(), ids=AWKWARD)
def test_thermographs_fit_their_frames(g):
    assert_tidy(thermograph(g))
    assert_tidy(thermograph(g, options=True))
    assert_tidy(cooling(g, 1))


def test_the_stops_the_mast_and_every_corner_are_labelled_exactly():
    texts = sketches(thermograph("{9/2|{2|1/2}}"))[0].texts()
    assert {"9/2", "2", "23/8", "3/4", "13/8", "mean 23/8, temperature 13/8"} <= set(texts)


def test_values_grow_to_the_left_and_walls_lean_at_45_degrees():
    figure = thermograph("{3||2|0}")
    ((foot, top),), ((right_foot, right_top),) = lines(figure, BLUE), lines(figure, RED)
    assert foot[0] < right_foot[0] == right_top[0] == top[0]
    assert top[0] - foot[0] == pytest.approx(top[1] - foot[1])


def test_options_add_their_walls_and_names():
    plain, built = thermograph("{5||2|0}"), thermograph("{5||2|0}", options=True)
    assert len(lines(built, RED)) > len(lines(plain, RED))
    assert "{2|0}" in sketches(built)[0].texts()


def test_overlaid_positions_differ_in_more_than_colour():
    figure = thermograph("{4|2}", "{4|{2|-4}}", "*", "{1|-1}", "{7|0}")
    assert_tidy(figure)
    assert len({shape.dashes for shape in sketches(figure)[0].shapes() if shape.width == 0.07}) == 5


def test_a_thermograph_goes_into_the_axes_given():
    figure = Figure()
    assert thermograph("{4|0}", ax=figure.add_subplot()) is figure


def test_one_tax_moves_the_line_the_position_and_the_stops_together():
    heights = []
    for t, name, left, right in (0, "{4|0}", 4, 0), (1, "{3|1}", 3, 1), (2, "2∗", 2, 2):
        figure = cooling("{4|0}", t)
        assert {name, f"left stop {left}", f"right stop {right}"} <= {*sketches(figure)[0].texts()}
        heights.append(lines(figure, GOLD)[0][0][1])
    assert heights[0] == 0 < heights[1] == pytest.approx(heights[2] / 2)


@pytest.mark.parametrize(
    ("draw", "settings"),
    [
        (lambda n: cooling("{5|{2|0}}", n / 4), range(0, 13, 2)),
        (lambda n: cooling("{{6|4}|{1|-1}}", n / 4), [0, 3, 9, 10, 12]),
        (lambda n: heating("*2", n / 4), [0, 1, 8]),
        (lambda n: heating(n / 8, s=1, span=(-1 / 4, 5 / 4)), range(9)),
        (lambda a: thermograph(Form([a], ["{3|-2}"]), options=True, span=(-1, 8)), range(2, 9)),
        (lambda n: confusion_interval("{2|{1|-2}}", n / 2), [-6, 2, 4, 6]),
        (lambda n: many_copies("{6|{2|0}}", n), [1, 2, 11, 16]),
        (lambda n: empty_board(1 + n % 3, 1 + n % 5), [0, 7, 14]),
    ],
)
def test_a_slider_figure_is_tidy_and_keeps_its_size(draw, settings):
    figures = [draw(setting) for setting in settings]
    assert len({figure.pixels for figure in figures}) == 1
    for figure in figures:
        assert_tidy(figure)


@pytest.mark.parametrize(
    "draw",
    [
        thermograph,
        lambda: thermograph(*"123456"),
        lambda: cooling("*", -1),
        lambda: confusion_interval("*", "^"),
        lambda: many_copies("*", 0),
        lambda: many_copies("*", 10**9),
    ],
)
def test_what_cannot_be_drawn_is_refused(draw):
    with pytest.raises(CgtError):
        draw()
