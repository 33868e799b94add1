"""Part 10: the rules that it finds for new games, and its last game."""

from functools import cache
from itertools import product

from cgtlib.lessons.part_10_new_games.games import ENDGAME, LAST_TABLE, cutcake

from cgtlib import LEFT, RIGHT, Amazons, Form, TopplingDominoes, game, nimber, stops, winning_moves
from cgtlib.matches.match import Match

row = TopplingDominoes


def test_the_cases_of_the_proofs():
    for m, n in product(range(1, 6), repeat=2):
        g = row("B" * m + "R" * n)
        assert g == Form([m - 1], [1 - n])
        assert all(m.to < g.value.left[0] for m in g.moves(LEFT) if m.label[1] == "left")
    for n in range(1, 6):
        assert row("BR" * n + "B") == game(f"1/{2**n}")
        assert row("BR" * n) == nimber(n) and row("R" + "BR" * n) < 0


def test_the_options_of_the_first_row_with_blue_ends():
    g = row("BRB")
    assert {x.value for x in g.left} == {game(0).value, nimber(1)}
    assert {x.value for x in g.right} == {game(1).value}


def test_the_last_table_is_won_by_taking_the_switch():
    assert [part.value for part in LAST_TABLE.parts] == [*map(game, ["+-2", "1/4", "-2", "*2"])]
    assert [move.to.value for move in winning_moves(LAST_TABLE, LEFT)] == [game("1/4*2")]


def test_just_one_push_wins_the_three_rows():
    assert len(winning_moves(row("BBBRR") + row("BBRRRRR") + row("BR"), LEFT)) == 1


def test_the_rule_for_cakes():
    for rows, columns in product(range(1, 10), range(1, 25)):
        if columns >= rows:
            assert cutcake((rows, columns)) == columns // 2 ** (rows.bit_length() - 1) - 1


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
