"""The games that the playground defines, run from its source."""

from functools import cache

import pytest

from cgtlib import LEFT, RIGHT, game, winning_moves
from cgtlib.pictures.positions import paint
from tests.cases import load
from tools.record import expressions
from tools.sources import source_of


@cache
def rule(name):
    names = {}
    list(expressions(source_of("playground"), names))
    return names[name]


def test_konane_has_the_reference_values():
    rows = [row for row in load("games") if row["kind"] == "konane"]
    assert len(rows) > 20
    for row in rows:
        assert rule("konane")(row["board"]).value is game(row["result"]).value, row


def test_a_stone_jumps_in_one_straight_line_and_never_round_the_edge():
    assert [g.state for g in rule("konane")("xo.o.|..o..|.....").left] == [
        "..xo.|..o..|.....",
        "....x|..o..|.....",
    ]
    assert rule("konane")(".xo|...").left == rule("konane")("ox.|...").left == ()


def test_the_other_three_rules_give_the_known_results():
    zeros = [(r, c) for r in range(8) for c in range(r, 8) if rule("wythoff")((r, c)) == 0]
    assert zeros == [(0, 0), (1, 2), (3, 5), (4, 7)]
    assert [move.label for move in winning_moves(rule("chomp")((3, 3, 3)), LEFT)] == [(1, 1)]
    assert [rule("cutcake")((2, n)) for n in range(1, 9)] == [-1, 0, 0, 1, 1, 2, 2, 3]


@pytest.mark.parametrize(
    ("name", "state"),
    [("wythoff", (6, 7)), ("chomp", (5, 5, 5)), ("cutcake", (3, 5)), ("konane", "xo.o.|o.x..")],
)
def test_every_move_is_made_on_the_board(name, state):
    g = rule(name)(state)
    sketch = paint(g)
    assert sketch.with_buttons is None
    assert set(sketch.targets) == {(p, move.label) for p in (LEFT, RIGHT) for move in g.moves(p)}
