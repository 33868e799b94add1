from itertools import product

import pytest
from cgtlib.lessons.part_3_positions import cards

from cgtlib import CgtError, Hackenbush, draw, game, identical
from cgtlib.pictures.palette import GREY
from cgtlib.pictures.render import sketches
from tests.pictures.labels import overlaps

PARTS = ["0", "1", "-1", "*", "{0|1}"]


@pytest.mark.parametrize(("g", "h"), list(product(PARTS, repeat=2)))
def test_every_line_of_a_sum_is_identical_to_it_and_the_last_has_no_sum_left(g, h):
    lines = [line for line, _ in draw.sum_steps(g, h)]
    assert all(identical(line.position(), game(g) + game(h)) for line in lines)
    assert all(identical(str(line), game(g) + game(h)) for line in lines)
    assert "+" not in str(lines[-1])


def test_the_longest_sum_keeps_its_size_and_its_lines_apart():
    steps = range(len(draw.sum_steps("{0|1}", "{0|1}")))
    figures = [draw.sum_written_out("{0|1}", "{0|1}", step) for step in steps]
    assert len({figure.pixels for figure in figures}) == 1
    assert not any(overlaps(sketches(figure)[0]) for figure in figures)


def test_three_ways_gives_the_form_and_not_the_value():
    both = Hackenbush([(0, 1, "blue"), (0, 2, "red")])
    assert "{−1|1}" in sketches(draw.three_ways(both))[0].texts()


@pytest.mark.parametrize(
    "call",
    [draw.three_ways, lambda: draw.sum_steps(10**9, 1), lambda: draw.sum_written_out(1, 1, 9)],
)
def test_what_cannot_be_drawn_is_refused(call):
    with pytest.raises(CgtError):
        call()


@pytest.mark.parametrize(
    ("figure", "steps", "root"), [(cards.unfolding, 6, "{0, 1 | 1}"), (cards.colouring, 4, None)]
)
def test_a_tree_of_pictures_fills_in_within_a_steady_frame(figure, steps, root):
    drawn = [figure(step)[0] for step in range(steps)]
    texts = [sketches(picture)[0].texts() for picture in drawn]
    assert len({picture.pixels for picture in drawn}) == 1
    assert not texts[0] and len(texts[-1]) == len(texts[-2]) + 1
    assert root in texts[-1] if root else texts[-1].count("positive") == 3


def test_the_balance_says_how_they_compare():
    said = [cards.weighed("*", n)[1].partition(":")[0] for n in (-1, 0, 1)]
    assert said == ["∗ > −1", "∗ ‖ 0", "∗ < 1"]


def test_the_ladder_has_five_steps():
    (sketch,) = sketches(cards.ladder())
    assert sketch.texts() == ["−1", "0", "∗", "GB", "1"]
    heads = [shape for shape in sketch.shapes() if shape.fill == GREY and not shape.text]
    assert len(heads) == 5
