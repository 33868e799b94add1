"""Whole games against the computer, by real clicks on their pictures."""

import pytest
from playwright.sync_api import expect

from tools.learner import make_a_move

pytestmark = pytest.mark.usefixtures("brisk")
GAMES = [
    'Amazons("x..|.#.|..o")',
    'TopplingDominoes("RBGBRRB")',
    "Col([(0, 1), (1, 2), (2, 3), (3, 0), (3, 4)])",
    "Snort([(0, 1), (1, 2), (2, 3), (3, 4), (4, 5)], red=[5])",
    'Octal("0.77", 5, 2)',
    "Corridor(3, stones=1) - Corridor(3)",
    'Clobber("xox|oxo")',
    'Domineering("|".join(["........"] * 8))',
]


@pytest.fixture(scope="module")
def scratch(lab):
    return lab.new("from cgtlib import *", "None", "None")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.partition("(")[0])
def test_a_game_is_played_to_its_end_by_mouse(scratch, game):
    board = scratch.run(1, f"board = play({game})\nboard").locator(".cgt-board")
    clicked = []
    while not (winner := board.get_attribute("data-winner")):
        phrases = board.locator(".cgt-move").last.get_attribute("data-phrase")
        clicked.append(phrases.splitlines()[-1])
        assert make_a_move(board, words=clicked[-1])
        expect(board).to_have_attribute("data-busy", "false")
    told = scratch.run(2, "for turn in board.match.history: print(turn.move)")
    played = told.locator("pre").inner_text().splitlines()
    assert len(played) > 1 and played[::2] == clicked
    assert winner == ["Ruby", "Lazuli"][len(played) % 2]
    assert not scratch.errors()
