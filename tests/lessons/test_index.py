"""What the index and the playground state."""

import re
from pathlib import Path

import pytest

from cgtlib import Hackenbush, game

SOURCE = Path(__file__).parents[2] / "notebooks/source"
INDEX = (SOURCE / "index.md").read_text(encoding="utf-8")
stalk = Hackenbush.stalk


def test_every_lesson_is_listed():
    assert all(f"({lesson.stem}.ipynb)" in INDEX for lesson in SOURCE.glob("part-*.md"))


def test_binder_is_warned_of_outside_any_fold():
    assert (
        INDEX.index("nothing is kept") < INDEX.index("Download answers") < INDEX.index("<details")
    )


def test_no_sitting_is_over_45_minutes():
    times = re.findall(r"\| \d × (\d+) min \|", INDEX)
    assert len(times) == len(list(SOURCE.glob("part-*.md")))
    assert all(int(minutes) <= 45 for minutes in times)


def test_the_sittings_are_those_that_the_lessons_mark():
    for name, sittings in re.findall(r"\((part-[^)]*)\.ipynb\)\** \|[^|]*\| (\d) ×", INDEX):
        stops = (SOURCE / f"{name}.md").read_text(encoding="utf-8").count("**A place to stop.**")
        assert int(sittings) == stops + 1, name


@pytest.mark.parametrize(
    "typed, symbol",
    [
        *[("-3/4", "−3/4"), ("*2", "∗2"), ("v", "↓"), ("^*", "↑∗"), ("^^", "⇑"), ("^3", "3·↑")],
        *[("^<2>", "↑²"), ("miny 2", "miny 2"), ("+-1", "±1")],
    ],
)
def test_each_symbol_is_typed_as_the_table_says(typed, symbol):
    assert f"`{typed}`" in INDEX and str(game(typed)) == symbol


def test_the_pads_challenges_can_be_met():
    twins = Hackenbush([(0, 1, "green"), (0, 1, "green")])
    assert [str(g.value) for g in (stalk("GG"), stalk("GB") + stalk("G"), twins)] == [
        "∗2",
        "↑",
        "0",
    ]
    assert len(twins.split()) == 1
