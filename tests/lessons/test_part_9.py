"""Part 9: chilling, rounding, the method and the corner."""

from fractions import Fraction
from functools import cache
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


def test_a_push_is_sente_from_two_captives_on():
    rises = [temperature(g.right[0]) - temperature(g) for g in (Corridor(2, n) for n in range(4))]
    assert rises[0] < rises[1] == 0 < rises[2] < rises[3]


def test_threats_may_be_made_in_any_order():
    rests = [game(0), *(sign * Corridor(n, 1) for sign in (1, -1) for n in (1, 2))]
    for a, b, c, rest in product((2, 3), (3, 4), (2, 3, 4), rests):
        parts = [-Corridor(2, a), -Corridor(2, b), Corridor(2, c), rest]
        threats = [move.to for move in Sum(parts).moves(LEFT) if move.label[0] < 2]
        assert [stops(to)[1] for to in threats] == [stops(Sum(parts))[0]] * 2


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


def urgent(board):
    """Return the corridors, each as (length, captives, owner), in which Black plays at once.

    Pairs that cancel are struck out. Of the hot corridors and her threats that remain she takes
    the one with the most captives, and a threat wins a tie.
    """
    left = []
    for n, k, owner in (each for each in board if each[0] <= 2 and each[1] > 1):
        twins = [x for x in left if x[:2] == (n, k) and (n == 1 or x[2] is not owner)]
        if twins:
            left.remove(twins[0])
        else:
            left.append((n, k, owner))
    ranks = {(n, k, owner): (k, n) for n, k, owner in left if n == 1 or owner is RIGHT}
    return [each for each in ranks if ranks[each] == max(ranks.values())]


def test_an_urgent_move_never_costs_a_point():
    kinds = [(1, 1), (2, 0), (2, 1), *product((1, 2), (2, 3, 4))]
    for board in combinations_with_replacement([(*x, who) for x in kinds for who in Player], 3):
        parts = [Corridor(n, k) if owner is LEFT else -Corridor(n, k) for n, k, owner in board]
        for i in map(board.index, urgent(board)):
            after = Sum([*parts[:i], *parts[i].left, *parts[i + 1 :]])
            assert stops(after)[1] == stops(Sum(parts))[0], board


def by_the_method(g):
    """Return every move of Black's that the method allows."""
    moves = {move.label: move.to for move in g.moves(LEFT)}
    sizes = {x.letter: (len(x.points), len(x.captives), x.owner) for x in g.lanes}
    first = [moves[letter] for letter in sizes if sizes[letter] in urgent(sizes.values())]
    return first or [to for to in moves.values() if chilled_total(to.separate_parts()) >= 1]


def test_the_method_wins_the_corner_whatever_white_does():
    boards = {}

    def name(g):
        key = tuple((x.letter, len(x.points)) for x in g.lanes), g.banked
        boards[key] = g
        return key

    @cache
    def worst(key, player):
        g = boards[key]
        if not g.lanes:
            return g.banked
        options = by_the_method(g) if player is LEFT else [move.to for move in g.moves(RIGHT)]
        return min(worst(name(to), player.opponent) for to in options)

    assert worst(name(CORNER), LEFT) == 1
