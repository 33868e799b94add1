from itertools import product

import pytest

from cgtlib import CgtError, Hackenbush, draw, game, identical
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
