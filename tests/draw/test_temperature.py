import pytest

from cgtlib import CgtError, Domineering, budget
from cgtlib.draw import regions
from tests.pictures.labels import sketches


def test_regions_show_their_values_and_temperatures():
    texts = sketches(regions(Domineering("...#.|...#.")))[0].texts()
    assert {"A = {2|−1/2}, temperature 5/4", "B = 1, temperature −1"} <= set(texts)


def test_a_hopeless_region_does_not_hide_the_others():
    with budget(30_000):
        figure = regions(Domineering("|".join([".#" + "." * 8] * 8)))
    assert "A = 4, temperature −1; B = too large" in repr(figure)


def test_only_a_board_has_regions():
    with pytest.raises(CgtError, match="Domineering board"):
        regions("..|..")
