import random

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    CgtError,
    Domineering,
    Hackenbush,
    Nim,
    Subtraction,
    ToadsAndFrogs,
    TooLarge,
    game,
)
from cgtlib.core import wins_moving_first
from cgtlib.matches import opponents
from cgtlib.matches.match import Match

stalk = Hackenbush.stalk
SMALL = [
    stalk("BR") + stalk("BR") + stalk("R"),
    stalk("GB") + Nim(2),
    Nim(1, 2, 3),
    Domineering.empty(2, 3),
    game("{-1|1} + ^ + *"),
    game("{2|-1} + {1|0}"),
]


def winners(match):
    """Return who wins, over every line of play open to the learner."""
    if match.winner is not None:
        return {match.winner}
    found = set()
    for move in match.moves():
        match.play(move.label)
        found |= winners(match)
        match.undo()
    return found


@pytest.mark.parametrize("g", SMALL, ids=repr)
@pytest.mark.parametrize("side", [LEFT, RIGHT])
@pytest.mark.parametrize("first", [LEFT, RIGHT])
def test_the_learner_can_win_exactly_when_the_theory_says_so(g, side, first):
    can_win = wins_moving_first(g, first) == (first is side)
    assert (side in winners(Match(g, side=side, first=first))) == can_win


def test_a_lost_computer_leaves_the_most_ways_to_go_wrong():
    def mistakes(move):
        return sum(wins_moving_first(reply.to, RIGHT) for reply in move.to.moves(LEFT))

    for g in [Nim(1, 4, 5), Nim(2, 5, 7), stalk("BRB") + stalk("RBR"), game("{0,1,2|} + *3")]:
        g = g if g.options(RIGHT) else g + Nim(1, 1)
        assert not wins_moving_first(g, RIGHT)
        assert mistakes(opponents.resisting(g, RIGHT)) == max(map(mistakes, g.moves(RIGHT)))


def test_the_computer_makes_real_moves_not_those_of_the_canonical_form():
    match = Match("{-1|1}", first=RIGHT)
    assert [str(turn.move.to) for turn in match.history] == ["1"]


def test_a_hint_is_a_legal_winning_move():
    assert Match(Subtraction({2, 3}, 4)).hint().label == 3
    assert Match(Nim(2, 2)).hint() is None


@pytest.mark.parametrize(
    "p",
    [stalk("BRG") + stalk("RB"), Domineering.empty(2, 3), ToadsAndFrogs("T.TF."), game("{1,*|0}")],
    ids=repr,
)
def test_the_mirror_restores_the_symmetry_and_always_wins(p):
    for side in (LEFT, RIGHT):
        assert winners(Match(p - p, side=side, opponent="mirror")) == {side.opponent}


def test_the_mirror_copies_even_when_it_has_better():
    match = Match(stalk("BBB") - stalk("BBB"), opponent="mirror")
    match.play((0, 0))
    assert match.history[-1].move.label == (1, 0)


def test_the_mirror_needs_a_negative_and_cannot_start():
    with pytest.raises(CgtError, match="beside its negative"):
        Match(stalk("BR") + stalk("BR"), opponent="mirror")
    with pytest.raises(CgtError, match="cannot start"):
        Match(stalk("B") - stalk("B"), first=RIGHT, opponent="mirror")


def test_ruby_can_beat_hottest_first_but_not_perfect_play():
    g = game("+-1") + game("{{1|0}|-1}")
    assert RIGHT in winners(Match(g, side=RIGHT, first=LEFT, opponent="hottest"))
    assert winners(Match(g, side=RIGHT, first=LEFT)) == {LEFT}


def test_two_people_take_turns_and_undo_one_move_at_a_time():
    match = Match(Nim(2), opponent="human")
    match.play((0, 1))
    assert match.status == "Ruby to move."
    match.play((0, 0))
    assert match.status == "Lazuli has no move. Ruby wins!"
    match.undo()
    assert (match.turn, match.position.heaps) == (RIGHT, (1,))


def test_undo_never_takes_back_the_computers_opening_move():
    match = Match(Nim(3, 3), first="Ruby")
    match.undo()
    assert len(match.history) == 1


def test_the_slip_is_the_move_that_lost_the_win():
    match = Match(Nim(3, 4))
    match.play(match.hint().label)
    while match.winner is None:
        match.play(next(m for m in match.moves() if not opponents.wins(m, LEFT)).label)
    assert match.slip() == 2


def test_a_game_that_was_never_winnable_has_no_slip():
    match = Match(Nim(1, 1))
    match.play((0, 0))
    assert (match.winner, match.slip()) == (RIGHT, None)


def test_an_illegal_move_and_unknown_names_are_refused():
    with pytest.raises(CgtError, match="not a move"):
        Match(stalk("BR")).play(1)
    with pytest.raises(CgtError, match="Lazuli"):
        Match("*", side="green")
    with pytest.raises(CgtError, match="opponent"):
        Match("*", opponent="random")


def test_giant_heaps_are_refused_without_listing_their_moves():
    with pytest.raises(TooLarge, match="too many for a board"):
        Match(Nim(10**18, 10**18 + 1), first=RIGHT)


def test_a_lost_reply_on_a_large_tree_looks_only_so_far(monkeypatch):
    rng = random.Random(1)
    tree = Hackenbush([(rng.randrange(n), n, rng.choice(["blue", "red"])) for n in range(1, 101)])
    loser = RIGHT if tree >= 0 else LEFT
    judged, wins = [], opponents.wins
    monkeypatch.setattr(opponents, "wins", lambda *args: judged.append(1) or wins(*args))
    opponents.resisting(tree, loser)
    assert 0 < len(judged) <= opponents.LOOK_AHEAD + 100
