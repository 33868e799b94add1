import pytest
from cgtlib.lessons.part_6_infinitesimals.figures import fork

from cgtlib import CgtError, Hackenbush, ToadsAndFrogs, draw, game
from cgtlib.pictures.render import sketches


def sketch(figure):
    return sketches(figure)[0]


def test_the_grid_of_outcomes():
    figures = [draw.ups_and_stars(n, m) for n, m in [(-3, 0), (0, 0), (-1, 1), (3, 4)]]
    assert len({figure.pixels for figure in figures}) == 1
    assert [repr(figure).split(".")[0] for figure in figures] == [
        "3·↓ is negative",
        "0 is zero",
        "↓∗ is fuzzy",
        "3·↑∗4 is positive",
    ]
    assert sketch(figures[0]).texts().count("‖") == 6


def test_a_threat_is_drawn_with_the_value_of_each_picture():
    texts = sketch(draw.threat(ToadsAndFrogs("T.TFF"))).texts()
    assert [text[6:] for text in texts if text.startswith("worth")] == ["0", "∗", "0", "0"]
    with pytest.raises(CgtError, match="Lazuli to have exactly one move"):
        draw.threat("^*")


def test_a_fork_names_every_option():
    figure = fork(Hackenbush.stalk("GB"), {game("*"): "a star"})
    assert sketch(figure).texts() == ["0", "a star", "Lazuli", "0", "Ruby"]


def test_a_setting_out_of_range_is_refused():
    with pytest.raises(CgtError, match="must be from"):
        draw.ups_and_stars(0, -1)
