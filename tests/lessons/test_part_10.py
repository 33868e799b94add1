"""Part 10: the rules that it finds for new games, and its last game."""

from functools import cache
from itertools import product

import networkx as nx
from cgtlib.lessons.part_10_new_games.games import ENDGAME, cutcake, konane

from cgtlib import (
    LEFT,
    RIGHT,
    Amazons,
    Clobber,
    Col,
    Domineering,
    Form,
    Snort,
    TopplingDominoes,
    game,
    is_dicotic,
    nimber,
    reduced,
    stops,
    winning_moves,
)
from cgtlib.matches.match import Match
from tests.cases import load

row = TopplingDominoes


def test_the_cases_of_the_proofs():
    for m, n in product(range(1, 6), repeat=2):
        g = row("B" * m + "R" * n)
        assert g == Form([m - 1], [1 - n])
        assert all(m.to < g.value.left[0] for m in g.moves(LEFT) if m.label[1] == "left")
    for n in range(1, 6):
        star = Snort(nx.star_graph(n))
        assert star == Form([n], [-n]) and all(option <= n for option in star.left)
        assert row("BR" * n) == nimber(n) and row("R" + "BR" * n) < 0


def test_the_kinds_of_game():
    assert is_dicotic(Clobber("xox|oxo")) and reduced(Domineering.empty(4, 4)) == 0
    assert Col(nx.ladder_graph(3)).value.is_number
    assert len(set(stops(Snort(nx.ladder_graph(3))))) == 2


def test_the_rule_for_cakes():
    for rows, columns in product(range(1, 10), range(1, 25)):
        if columns >= rows:
            assert cutcake((rows, columns)) == columns // 2 ** (rows.bit_length() - 1) - 1


def test_konane_has_the_reference_values():
    for case in (case for case in load("games") if case["kind"] == "konane"):
        assert konane(case["board"]) == game(case["result"])


@cache
def by_squares(text):
    """Value a board as if a room of one colour were worth its free squares."""
    total = game(0)
    for room in Amazons(text).separate_parts():
        sign = bool(room.squares("x")) - bool(room.squares("o"))
        if sign:
            total += sign * len(room.squares("."))
        else:
            total += Form(*([counted(g) for g in side] for side in (room.left, room.right)))
    return total.value


def counted(g):
    return by_squares("|".join(g.rows))


def play_out(worth):
    """Let Lazuli always leave the best score by this measure, and return who wins."""
    match = Match(ENDGAME, side=LEFT, first=LEFT)
    while match.winner is None:
        match.play(max(match.moves(), key=lambda move: stops(worth(move.to))[1]).label)
    return match.winner


def test_the_last_game_is_won_by_valuing_the_rooms_and_lost_by_counting_squares():
    assert (play_out(lambda g: g.value), play_out(counted)) == (LEFT, RIGHT)
    (winner,) = winning_moves(ENDGAME, LEFT)
    looks_won = [move for move in ENDGAME.moves(LEFT) if not winning_moves(counted(move.to), RIGHT)]
    assert looks_won and all(move.label[0] == (0, 0) != winner.label[0] for move in looks_won)
