import pytest

from cgtlib import CgtError, Nim, calculator, game
from cgtlib.widgets.calculation import VIEWS


@pytest.mark.parametrize("text", ["{|}", "1/2", "*2 + ^", "{3||2|0}", "tiny 2", "{-1|1}"])
def test_every_view_shows_every_kind_of_position(text):
    box = calculator(text)
    for show in VIEWS:
        box.set(show=show)
        assert not box.error
        assert str(game(text).value) in box.caption and game(text).outcome in box.caption


def test_the_slider_steps_through_the_simplification():
    box = calculator("{0, 1 | 3, 4}")
    assert list(box.choices("step")) == [0]
    box.set(show="Simplification")
    assert "dominated" in repr(box.figure)
    box.set(step=box.choices("step")[-1])
    assert "canonical" in repr(box.figure)


@pytest.mark.parametrize("text", ["{1|", "", "1/3", "<b>"])
def test_bad_text_gets_a_message(text):
    box = calculator()
    box.set(position=text)
    assert box.error


def test_a_picture_is_not_notation():
    with pytest.raises(CgtError, match="notation"):
        calculator(Nim(2))


@pytest.mark.parametrize("text", ["^ + ^ + *", "*20 + *13", "{4|1} + {-4|-6} + {6|1}"])
def test_a_sum_is_added_by_the_theorems_and_ends_on_its_value(text):
    box = calculator(text)
    box.set(show="Simplification")
    assert list(box.choices("step")) == [0]
    assert box.caption.splitlines()[-1].startswith(f"= {game(text).value}. ")
