from fractions import Fraction

import pytest

from cgtlib.core import CgtError, Form, closed
from cgtlib.pictures.palette import BLUE, RED
from cgtlib.pictures.thermographs import thermograph
from cgtlib.rulesets.domineering.rules import Domineering
from tests.pictures.labels import assert_steady, assert_tidy, lines, sketches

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


@pytest.mark.parametrize("g", AWKWARD.values(), ids=AWKWARD)
def test_thermographs_fit_their_frames(g):
    assert_tidy(thermograph(g))
    assert_tidy(thermograph(g, options=True))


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


def test_a_span_holds_the_scale_under_a_slider():
    forms = [Form([a], ["{3|-2}"]) for a in range(2, 9)]
    assert_steady([thermograph(g, options=True, span=(-1, 8)) for g in forms])


@pytest.mark.parametrize("positions", ["", "123456"])
def test_no_position_or_too_many_is_refused(positions):
    with pytest.raises(CgtError, match="from 1 to 5"):
        thermograph(*positions)
