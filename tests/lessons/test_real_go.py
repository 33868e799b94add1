"""Every diagram is a legal position of Go, and its score is the one that the rules of Go give."""

from functools import cache
from itertools import product
from random import Random

import pytest
from cgtlib.lessons.part_9_go.endgame import BENT, CORNER, FINISHED, STONE, Endgame
from cgtlib.lessons.part_9_go.figures import RULES

from cgtlib import LEFT, RIGHT, Corridor, Form, Player, stops
from cgtlib.rulesets.corridor.picture import rows_of
from tests.lessons.referee import (
    OTHER,
    SIGN,
    count,
    groups,
    is_legal,
    liberties,
    living,
    played,
    read,
)

PAIR = Endgame("bxO..owo xxxxxooo bx..oowo xxxxoooo")


def test_the_five_pictures():
    one, two, three, four, five = (read(rows.split()) for rows, _ in RULES.values())
    assert all(map(is_legal, (one, two, three, four, five)))
    assert liberties(one, {(2, 1), (2, 2)}) == {(2, 3)}
    assert played(one, "x", (2, 3)) == (two, 2)
    assert played(three, "o", (0, 0)) is played(three, "o", (0, 2)) is None
    walls = {(0, 2), (0, 3)}
    assert (count(four, walls), count(five, walls)) == (6 - 5, 7 - 5)


def test_the_finished_game():
    board = read(FINISHED.rows)
    assert is_legal(board)
    assert count(board, {(0, 2), (0, 3)}) == FINISHED.value == 2


@pytest.mark.parametrize("g", [CORNER, BENT])
def test_every_stone_is_alive_or_a_captive(g):
    board = read(g.rows)
    captives = {point for lane in g.lanes for point in lane.captives}
    assert {p for _, group in groups(board) for p in group} - living(board) == captives


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_game_in_the_corner_is_legal_and_is_counted_as_in_go(seed):
    pick, g, board, prisoners = Random(seed), CORNER, read(CORNER.rows), 0
    alive = living(board)
    while g.lanes:
        player, lane = pick.choice(list(Player)), pick.choice(g.lanes)
        board, taken = played(board, STONE[player], lane.points[0])
        prisoners += player.sign * taken
        g = next(move.to for move in g.moves(player) if move.label == lane.letter)
        assert read(g.rows) == board
        assert alive <= living(board)
    assert g.final_score() == g.value == prisoners + count(board, alive)


@pytest.mark.parametrize(("owner", "length", "stones"), [*product(Player, (1, 2, 4), range(3))])
def test_a_lone_corridor_is_drawn_as_a_real_game(owner, length, stones):
    board = read(rows_of(owner, 0, length, stones, False))
    alive = living(board)
    assert {board[p] for p in alive} == {"x", "o"}
    for pushed in range(length):
        left, mouth = length - pushed, (stones + length - pushed + 1, 1)
        blocked, taken = played(board, STONE[owner], mouth)
        assert blocked == read(rows_of(owner, pushed, left, stones, True))
        assert taken + owner.sign * count(blocked, alive) == Corridor(left, stones).left[0]
        board, taken = played(board, STONE[owner.opponent], mouth)
        assert (board, taken) == (read(rows_of(owner, pushed + 1, left - 1, stones, False)), 0)
    assert count(board, alive) == 0


@pytest.mark.parametrize(
    "rows",
    [
        *(rows_of(LEFT, 0, *size, False) for size in [(2, 0), (4, 0), (1, 2), (3, 1), (2, 2)]),
        PAIR.rows,
        BENT.rows,
    ],
)
def test_no_move_away_from_a_mouth_does_better(rows):
    """Search real Go, in which a player may pass, or play on any point of any corridor."""
    g, start = Endgame(" ".join(rows).replace("xox", "xOx")), read(rows)
    points = [p for lane in g.lanes for p in lane.points + lane.captives]
    alive = living(start)

    def board_of(stones):
        return start | dict(zip(points, stones, strict=True))

    @cache
    def options(stones, colour):
        found = filter(None, (played(board_of(stones), colour, p) for p in points))
        return [(tuple(after[p] for p in points), taken) for after, taken in found]

    @cache
    def best(stones, colour, passed, turns):
        if passed == 2 or not turns:
            return count(board_of(stones), alive)
        results = [best(stones, OTHER[colour], passed + 1, turns - 1)]
        for after, taken in options(stones, colour):
            results.append(SIGN[colour] * taken + best(after, OTHER[colour], 0, turns - 1))
        return max(results) if colour == "x" else min(results)

    stones = tuple(start[p] for p in points)
    assert (best(stones, "x", 0, 10), best(stones, "o", 0, 10)) == stops(g)


def test_a_diagram_is_worth_what_its_moves_say():
    def by_moves(g):
        return Form(*([by_moves(to) for to in g.options(p)] for p in (LEFT, RIGHT))).value

    assert by_moves(PAIR) == PAIR.value == Corridor(2, 1) + Corridor(2)
    assert [part.value for part in CORNER.separate_parts()] == [
        *(lane.corridor.value for lane in CORNER.lanes),
        CORNER.banked,
    ]
