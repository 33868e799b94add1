"""What the index and the playground state."""

import pytest

from cgtlib import Hackenbush, game
from tools.record import expressions
from tools.sources import NOTEBOOKS, route_file, source_of

INDEX = source_of("index").read_text("utf-8")
stalk = Hackenbush.stalk


def test_the_route_is_up_to_date_with_the_lessons():
    for name, content in route_file().items():
        assert (NOTEBOOKS / name).read_bytes() == content, "run python -m tools.build index"


def test_the_opening_board_is_worth_a_quarter():
    names = {}
    board = next(expressions(source_of("index"), names))
    assert eval(board, names | {"play": lambda g, **_: g}) == game("1/4")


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
