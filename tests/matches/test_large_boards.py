"""The computer on boards too large to solve, and games that end in a count."""

from random import Random

import pytest

from cgtlib import LEFT, RIGHT, Amazons, Clobber, Corridor, Domineering, Nim, play
from cgtlib.matches import commentary, opponents
from cgtlib.matches.match import Match

LARGE = [
    Domineering.empty(8, 8),
    Clobber(["xoxoxo", "oxoxox"] * 3),
    Amazons("..o...|......|x.....|.....x|......|...o.."),
]


@pytest.fixture
def hasty(monkeypatch):
    """A computer with a tenth of its usual thought, so that whole games are quick."""
    monkeypatch.setattr(opponents, "THINKING", 25_000)
    monkeypatch.setattr(opponents, "JUDGING", 10_000)


@pytest.mark.parametrize("g", LARGE, ids=lambda g: type(g).__name__)
def test_it_says_when_it_guesses_and_beats_a_random_player(g, hasty):
    pick, match, said = Random(1), Match(g, patient=False), []
    while match.winner is None:
        match.play(pick.choice(match.moves()).label)
        said.append(commentary.last_moves(match))
    assert "playing by judgement" in said[0] and any("now plays perfectly" in s for s in said)
    assert match.winner is RIGHT
    assert "never had" not in commentary.review(match)


def test_a_hint_claims_no_more_than_is_known(hasty):
    board = play(LARGE[0])
    board.act("hint")
    assert board.view["note"].startswith("It is too early to be sure")
    assert board.view["hint"] is not None and board.match.hint() is None


def test_values_show_for_the_parts_that_can_be_valued():
    g = Domineering(["..#......", *["###......"] * 7])
    assert [p.legend or p.badge for p in commentary.patches(g, False, 20_000)] == [
        "−1",
        "too large to work out",
    ]


def test_the_hottest_player_answers_too(hasty):
    match = Match(LARGE[0] + Nim(1), first=RIGHT, opponent="hottest", patient=False)
    assert match.history[0].guessed


def test_a_locked_board_waits_for_perfect_play(hasty):
    board = play(Domineering.empty(4, 6), first=RIGHT, locked=True)
    board.act("reply")
    assert not board.match.history[0].guessed


def test_a_game_of_points_stops_and_counts():
    match = Match(Corridor(3) - Corridor(2) + 1)
    match.play((0, "block"))
    assert (match.winner, match.moves()) == (LEFT, [])
    assert match.status == "Only points are left, so we count. You win by 2."
    level = Match(Corridor(1))
    level.play("block")
    assert level.winner is LEFT and "a draw" in level.status
