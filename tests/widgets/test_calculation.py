import random

import pytest

from cgtlib import CgtError, Nim, calculator, game
from cgtlib.widgets.calculation import VIEWS, as_switches
from tests.pictures.labels import sketches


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


def test_a_sum_of_switches_is_written_and_drawn_as_in_a_book():
    box = calculator("{2|0}+{4|1}+{3|-3}+*2")
    for show in "Tree", "Simplification":
        box.set(show=show)
        assert box.caption.splitlines()[0].endswith("∗2 = 7/2 ± 3 ± 3/2 ± 1 + ∗2")
        assert "{{" not in box.caption
        assert sketches(box.figure)[0].texts().count("+") == 3


def test_numbers_are_the_leaves_of_a_tree():
    texts = sketches(calculator("{10|{5|1}}").figure)[0].texts()
    assert sorted(texts) == ["1", "10", "5", "{10|{5|1}}", "{5|1}"]


def test_what_is_written_by_switches_reads_back_as_the_same_value():
    chance = random.Random(0)
    for _ in range(30):
        lows = [chance.randint(-4, 4) for _ in range(3)]
        switches = [
            f"{{{low + gap}|{low}}}"
            for low, gap in zip(lows, chance.sample(range(1, 7), 3), strict=True)
        ]
        g = game(" + ".join([*switches, chance.choice(["0", "*", "v", "^*", "1/2"])]))
        assert game(as_switches(g.value)) == g


@pytest.mark.parametrize("text", ["3", "^*", "{10|{5|1}}", "{10|{5|1}} + {2|0}"])
def test_other_values_are_not_written_by_switches(text):
    assert as_switches(game(text).value) is None
