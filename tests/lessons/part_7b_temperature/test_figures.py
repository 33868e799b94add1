import pytest
from cgtlib.lessons.part_7b_temperature.walls import building, pushing

from cgtlib.core import LEFT, RIGHT, CgtError
from cgtlib.draw import cooling, heating
from cgtlib.pictures.palette import BLUE, GOLD
from cgtlib.pictures.render import sketches
from tests.pictures.labels import assert_steady, assert_tidy, lines
from tests.pictures.test_thermographs import AWKWARD


@pytest.mark.parametrize("g", AWKWARD.values(), ids=AWKWARD)
def test_cooling_fits_its_frame(g):
    assert_tidy(cooling(g, 1))


def test_one_tax_moves_the_line_the_position_and_the_stops_together():
    heights = []
    for t, name, left, right in (0, "{4|0}", 4, 0), (1, "{3|1}", 3, 1), (2, "2∗", 2, 2):
        figure = cooling("{4|0}", t)
        assert {name, f"left stop {left}", f"right stop {right}"} <= {*sketches(figure)[0].texts()}
        heights.append(lines(figure, GOLD)[0][0][1])
    assert heights[0] == 0 < heights[1] == pytest.approx(heights[2] / 2)


def test_the_tree_is_named_only_where_play_stops():
    texts = sketches(cooling("{50|{30|10}}", 1))[0].texts()
    assert texts[-3:] == ["49", "30", "12"]


def test_a_slider_figure_is_tidy_and_keeps_its_size():
    assert_steady([cooling("{5|{2|0}}", n / 4) for n in range(0, 13, 2)])
    assert_steady([cooling("{{6|4}|{1|-1}}", n / 4) for n in (0, 3, 9, 10, 12)])
    assert_steady([heating("*2", n / 4) for n in (0, 1, 8)])
    assert_steady([heating(n / 8, s=1, span=(-1 / 4, 5 / 4)) for n in range(9)])


def test_the_walls_give_nothing_away_above_the_tax():
    assert not {"6", "mean 6, temperature 3"} & {*sketches(cooling("{9|3}", 1))[0].texts()}
    assert "mean 6, temperature 3" in sketches(cooling("{9|3}", 3))[0].texts()


def test_the_steps_of_a_thermograph_keep_still():
    assert_steady([pushing(LEFT, 7, 0), pushing(RIGHT, "{3|-1}", 4)])
    assert_steady([building("{6,{9|5}|-1}", step) for step in range(1, 6)])


def test_the_best_of_the_pushed_lines_is_the_wall():
    (best,) = lines(building("{6,{9|5}|-1}", 4), BLUE)
    (wall,) = lines(building("{6,{9|5}|-1}", 5), BLUE)
    assert {*map(tuple, wall)} <= {*map(tuple, best)}


def test_a_negative_tax_is_refused():
    with pytest.raises(CgtError):
        cooling("*", -1)
