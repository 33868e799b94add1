import pytest
from cgtlib.lessons.part_8_multiplication.figures import strips

from cgtlib import CgtError, draw
from cgtlib.pictures.render import sketches
from tests.pictures.labels import overlaps


def texts(figure):
    return sketches(figure)[0].texts()


def test_rectangles_give_each_estimate_or_say_what_is_missing():
    shown = texts(draw.rectangles("1/4", 3))
    assert {"3/4 − 1/4 =", "1/2", "3/4 + 1/4 =", "1"} <= set(shown)
    assert shown.count("there is no yᴿ") == 2


def test_a_product_tree_grows_an_option_at_a_time():
    steps = [draw.product_tree(2, "1/2", step) for step in range(3)]
    assert [texts(figure)[-3] for figure in steps] == [
        "{|} so far",
        "{1/2|} so far",
        "{1/2|3/2} = 1",
    ]
    assert steps[1].caption.startswith("Lazuli, from 1 and 0")
    assert "no pair" in draw.product_tree(0, "^").caption


def test_a_product_tree_shows_the_three_terms_of_its_newest_option():
    figure = draw.product_tree(2, "1/2", 2)
    assert {"1·(1/2)", "2·1", "1·1", "Ruby's option"} <= set(texts(figure))
    assert figure.pixels == draw.product_tree(2, "1/2", 0).pixels
    assert not overlaps(sketches(figure)[0])


def test_two_strips_less_their_overlap_cover_all_but_a_corner():
    assert not overlaps(sketches(strips(5, 2))[0])
    assert repr(strips(5, 2)) == "4·2 + 5·1 − 4·1 = 9"


@pytest.mark.parametrize("x", [1, 2, 3, -3, "1/4", "3/4"])
def test_closing_in_keeps_its_size_and_marks_the_simplest_number(x):
    figures = [draw.closing_in(x, rounds) for rounds in (1, 2, 10)]
    assert len({figure.pixels for figure in figures}) == 1
    assert all(any(text.startswith("simplest: ") for text in texts(f)) for f in figures)


def test_endless_stalks():
    assert {"11/32", "6", "1/32"} <= set(texts(draw.endless_stalks(6)))


def test_refusals():
    for call in (
        lambda: draw.rectangles("*", 1),
        lambda: draw.rectangles(0, 1),
        lambda: draw.closing_in(0, 3),
        lambda: draw.endless_stalks(21),
        lambda: draw.product_tree(1, 1, -1),
    ):
        with pytest.raises(CgtError):
            call()
