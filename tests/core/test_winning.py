"""The search for a win, held against values."""

from random import Random

import networkx as nx
import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    Amazons,
    Clobber,
    Domineering,
    Hackenbush,
    Nim,
    Snort,
    TooLarge,
    budget,
    compare,
    game,
    winning_moves,
)
from cgtlib.core import ZERO, as_good_for, attempt, search_for_win, searching, spend, winning
from tests.positions import random_form


def board(pick, height, width, letters):
    return ["".join(pick.choices(letters, k=width)) for _ in range(height)]


GAMES = [
    lambda pick: Domineering(board(pick, 4, 4, ".....#")),
    lambda pick: Clobber(board(pick, 2, 4, "xxoo.")),
    lambda pick: Amazons(board(pick, 2, 4, "....#xo")),
    lambda pick: Snort(nx.gnp_random_graph(7, 0.3, pick.randrange(999))),
    lambda pick: Hackenbush([(pick.randint(0, n), n + 1, pick.choice("BRG")) for n in range(7)]),
]


@pytest.mark.parametrize("make", GAMES)
@pytest.mark.parametrize("seed", range(15))
def test_the_search_agrees_with_the_value(make, seed, monkeypatch):
    # No part of a sum is valued beforehand, so that sums are searched too.
    monkeypatch.setattr(winning, "_digest_of_one_among_many", winning._digest)
    pick = Random(seed)
    g = make(pick)
    low, _, high = g.appraise()
    assert low == -float("inf") or low <= g <= high
    for total in g, g + random_form(pick, 1).value, g - GAMES[0](pick), g - g.value:
        for player in LEFT, RIGHT:
            searched = search_for_win(total, player)
            assert searched is not as_good_for(player.opponent, total.value, ZERO)


def test_who_wins_a_board_whose_value_is_out_of_reach():
    g = Domineering.empty(4, 7)
    with budget(600_000):
        assert g.outcome == "positive" and g > 0 and compare(Nim(3, 3), g) == "<"
        assert winning_moves(g, RIGHT) == []
    with budget(100_000), pytest.raises(TooLarge):
        _ = g.value


def test_an_attempt_hides_only_the_end_of_its_own_steps():
    assert attempt(30_000, lambda: spend(50_000)) is None
    assert attempt(30_000, lambda: None) == (None,)
    with pytest.raises(TooLarge, match="100,000 parts"):
        attempt(30_000, lambda: 200_000 * game("*"))
    with budget(25_000), searching(), pytest.raises(TooLarge):
        attempt(30_000, lambda: spend(50_000))
