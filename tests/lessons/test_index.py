"""What the index and the playground state."""

from pathlib import Path

import pytest

from cgtlib import LEFT, Hackenbush, game, winning_moves

SOURCE = Path(__file__).parents[2] / "notebooks/source"
INDEX = (SOURCE / "index.md").read_text(encoding="utf-8")
stalk = Hackenbush.stalk


def test_only_one_first_cut_wins():
    assert len(winning_moves(stalk("BRB") + stalk("BR") + stalk("R"), LEFT)) == 1


def test_every_lesson_is_listed():
    assert all(f"({lesson.stem}.ipynb)" in INDEX for lesson in SOURCE.glob("part-*.md"))


def test_the_binder_warning_comes_before_the_first_exercise():
    assert INDEX.index("nothing is kept") < INDEX.index("Download") < INDEX.index("answer=")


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
