import pytest
from cgtlib.lessons.part_7_hot_positions.figures import stops_tree

from cgtlib.core import CgtError
from cgtlib.draw import confusion_interval, empty_board, many_copies
from cgtlib.pictures.render import sketches
from tests.pictures.labels import assert_steady, assert_tidy


def test_a_slider_figure_is_tidy_and_keeps_its_size():
    assert_steady([confusion_interval("{2|{1|-2}}", n / 2) for n in (-6, 2, 4, 6)])
    assert_steady([many_copies("{6|{2|0}}", n) for n in (1, 2, 11, 16)])
    assert_steady([empty_board(*shape) for shape in [(1, 1), (2, 3), (3, 5)]])


def texts(figure):
    return sketches(figure)[0].texts()


def test_a_figure_can_hold_back_what_the_room_is_asked():
    for shown in True, False:
        assert ("±1" in texts(empty_board(2, 2, named=shown))) is shown
        assert ("G ‖ x" in texts(confusion_interval("{2|-1}", -2, shaded=shown))) is shown
        assert ("mean 5" in texts(many_copies("{7|3}", named=shown))) is shown


def test_a_tree_is_labelled_with_stops_as_far_as_the_numbers():
    figure = stops_tree("{{6|1},2|-1}")
    assert set(texts(figure)) == {"left 2, right −1", "left 6, right 1", "6", "1", "2", "−1"}
    assert_tidy(figure)


@pytest.mark.parametrize(
    ("draw", "setting"), [(confusion_interval, "^"), (many_copies, 0), (many_copies, 10**9)]
)
def test_what_cannot_be_drawn_is_refused(draw, setting):
    with pytest.raises(CgtError):
        draw("*", setting)
