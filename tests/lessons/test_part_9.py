"""Part 9: chilling, rounding and the corner. The method is in test_go_method.py."""

from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random

import pytest
from cgtlib.lessons.part_9_go.endgame import CORNER

from cgtlib import (
    LEFT,
    RIGHT,
    Corridor,
    Form,
    Player,
    Sum,
    cool,
    game,
    mean,
    overheat,
    play,
    stops,
    temperature,
    winning_moves,
)
from cgtlib.matches.commentary import patches
from cgtlib.matches.match import Match
from cgtlib.rulesets.corridor.rules import Territory

KINDS = [(n, 0) for n in range(1, 6)] + [(n, 1) for n in range(1, 5)] + [*product((1, 2), (2, 3))]
TAUGHT = [g for size in KINDS for g in (Corridor(*size), -Corridor(*size))]


def chilled_total(parts):
    return Sum([cool(part, 1) for part in parts]).value


def test_a_corridor_chills_by_its_options_and_warms_back():
    for n, stones in product(range(1, 7), range(4)):
        g = Corridor(n, stones)
        taxed = Form([cool(g.left[0], 1) - 1], [cool(g.right[0], 1) + 1])
        assert cool(g, 1) == taxed
        assert overheat(taxed, "1*", 1) + n % 2 * game("*") == g


def test_chilled_values_add_and_round_to_the_score():
    pick = Random(9)
    boards = [*combinations_with_replacement(TAUGHT, 2)]
    for parts in boards + [pick.choices([*TAUGHT, Corridor(3, 2)], k=4) for _ in range(60)]:
        total, near = chilled_total(parts), range(-30, 31)
        assert total == cool(Sum(parts), 1)
        rounded = min(n for n in near if total <= n), max(n for n in near if total >= n)
        assert stops(Sum(parts)) == rounded


def test_tinies_decide_only_when_all_else_has_cancelled():
    hairs = [game(x) for x in ("tiny 2", "miny 2", "tiny 4 + miny 2", "tiny 2 + miny 4")]
    assert [hair > 0 for hair in hairs] == [True, False, False, True]
    for rest, hair in product(map(game, ["*", "^", "^*", "^^*", "v", "v*", "vv*", "1/32"]), hairs):
        assert (rest + hair).outcome is rest.outcome


def test_the_six_corridors():
    six = Sum([Corridor(n) for n in range(1, 7)])
    assert (cool(six, 1), stops(six)) == (11 - Fraction(1, 32), (11, 10))
    assert [stops(after)[0] for after in six.right] == [11, 11, 11, 11, 11, 10]
    assert [move.label for move in winning_moves(six + Territory(-11), RIGHT)] == [(5, "push")]


def test_the_total_swings_to_its_rounding():
    line = [Corridor(4) + Corridor(3), 3 + Corridor(3), 3 + Corridor(2), game(4)]
    assert [cool(g, 1) for g in line] == [game(x) for x in ("27/8", "17/4", "7/2", "4")]
    assert stops(line[0]) == (4, 3)


def test_a_star_beside_the_corridor_of_length_3_reaches_each_ending():
    assert Corridor(3) + game("*") == game("{2*|{1*|0}}")


def test_a_push_is_sente_from_two_captives_on():
    rises = [temperature(g.right[0]) - temperature(g) for g in (Corridor(2, n) for n in range(4))]
    assert rises[0] < rises[1] == 0 < rises[2] < rises[3]


def test_in_the_corner_one_move_wins_and_by_one_point():
    scores = {move.label: stops(move.to)[1] for move in CORNER.moves(LEFT)}
    assert scores == dict.fromkeys("abdefg", 0) | {"c": 1}
    assert [move.label for move in winning_moves(CORNER, LEFT)] == ["c"]


@pytest.mark.parametrize("letter", "abdefg")
def test_the_computer_punishes_any_other_start(letter):
    match = Match(CORNER)
    match.play(letter)
    while match.winner is None:
        match.play(max(match.moves(), key=lambda move: stops(move.to)[1]).label)
    assert (match.score, match.winner) == (0, RIGHT)


def test_values_names_each_corridor_by_its_own_letter():
    shown = {patch.badge: patch.legend for patch in patches(CORNER, hot=False)}
    assert all(game(shown[lane.letter]) == lane.corridor for lane in CORNER.lanes)


def test_every_move_can_be_clicked():
    for player in Player:
        board = play(CORNER.with_ledger(), side=player)
        assert {m.label for m in board.figure.marks if m.player is player} == set("abcdefg")


def test_the_empty_corridors():
    for n in range(1, 12):
        small = Fraction(1, 2 ** (n - 1))
        assert (temperature(Corridor(n)), mean(Corridor(n))) == (1 - small, n - 2 + small)


def test_either_move_in_an_empty_corridor_gains_its_temperature():
    for g in map(Corridor, range(1, 8)):
        assert mean(g.left[0]) - mean(g) == mean(g) - mean(g.right[0]) == temperature(g)


def test_the_tables_of_corridors_with_captives():
    for n in range(1, 7):
        assert cool(Corridor(n, 1), 1) == n + (n - 1) * game("^") + n * game("*")
    for k in range(2, 6):
        assert cool(Corridor(2, k), 1) == 2 * k + game(f"tiny {2 * k - 2}")


def test_what_each_move_leaves_in_the_corner():
    first = {"a": "1 + v* + miny 2", "e": "1 + tiny 4 + miny 2", "b": "1 + vv* + tiny 4 + miny 2"}
    later = {"a": "1 + v*", "b": "1 + vv* + tiny 4", "e": "1 + tiny 4"}
    for g, totals in (CORNER, first), (CORNER.after("c", "c"), later):
        left = {move.label: chilled_total(move.to.separate_parts()) for move in g.moves(LEFT)}
        assert all(left[letter] == game(total) for letter, total in totals.items())
        assert [mean(left[letter]) * 8 for letter in "dfg"] == [6, 7, 7]


@pytest.mark.parametrize(
    ("parts", "scores"),
    [
        ([Corridor(2, 1), -Corridor(3, 1), Territory(1)], [0, 1]),
        ([-Corridor(1, 1), -Corridor(2, 2), Territory(5)], [0, 1]),
        ([Corridor(1, 2), -Corridor(2, 2), Territory(1)], [0, 1]),
        ([Corridor(1, 2), Corridor(2, 2), -Corridor(1, 2), Territory(-4)], [0, 1, 0]),
    ],
)
def test_on_each_small_board_one_corridor_wins_and_the_rest_draw(parts, scores):
    g = Sum(parts)
    assert [stops(to)[1] for to in g.left[: len(scores)]] == scores
    assert [move.label[0] for move in winning_moves(g, LEFT)] == [1]
