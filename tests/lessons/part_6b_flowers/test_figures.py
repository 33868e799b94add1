import pytest
from cgtlib.lessons.part_6b_flowers import figures

from cgtlib import CgtError, draw


def test_the_zoom_descends_into_the_cloud_of_star():
    figures = [draw.zoom(level) for level in range(7)]
    assert len({figure.pixels for figure in figures}) == 1
    steps = [repr(figure).removeprefix("In steps of ").split(". ")[0] for figure in figures]
    assert steps == ["1", "↑", "↑²", "↑³", "tiny 1/4", "tiny 1/2", "tiny 1"]
    assert [repr(figure).count(",") + 1 for figure in figures] == [1, 3, 5, 5, 5, 5, 5]


def test_a_level_out_of_range_is_refused():
    with pytest.raises(CgtError, match="must be from"):
        draw.zoom(7)


def test_the_two_pictures_that_differ_at_a_joint_are_equal():
    halves = figures.at_a_joint("BR", "BR")
    assert halves == figures.at_a_joint("B") != figures.at_a_joint("BR")
    assert halves.height == 6 and "the same value" in repr(figures.replaced_at_a_joint())
