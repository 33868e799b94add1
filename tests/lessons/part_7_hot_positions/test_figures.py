import pytest

from cgtlib.core import CgtError
from cgtlib.draw import confusion_interval, empty_board, many_copies
from tests.pictures.labels import assert_steady


def test_a_slider_figure_is_tidy_and_keeps_its_size():
    assert_steady([confusion_interval("{2|{1|-2}}", n / 2) for n in (-6, 2, 4, 6)])
    assert_steady([many_copies("{6|{2|0}}", n) for n in (1, 2, 11, 16)])
    assert_steady([empty_board(*shape) for shape in [(1, 1), (2, 3), (3, 5)]])


@pytest.mark.parametrize(
    ("draw", "setting"), [(confusion_interval, "^"), (many_copies, 0), (many_copies, 10**9)]
)
def test_what_cannot_be_drawn_is_refused(draw, setting):
    with pytest.raises(CgtError):
        draw("*", setting)
