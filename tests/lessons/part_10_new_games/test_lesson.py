"""What Part 10 states, the cases of its proofs, its last game, its figures and its traps."""

import re
from functools import cache
from itertools import product

import networkx as nx
import pytest
from cgtlib.lessons.part_10_new_games import figures, models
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
    check,
    game,
    incentives,
    is_dicotic,
    nimber,
    reduced,
    stops,
    winning_moves,
)
from cgtlib.check.syllabus import lessons
from cgtlib.matches.match import Match
from cgtlib.pictures.render import sketches
from tests.cases import load
from tests.check.test_diagnoses import exercises
from tests.lessons.stated import statements
from tools.sources import NOTEBOOKS

SOURCE = (NOTEBOOKS / "source" / "part_10_new_games/lesson.md").read_text("utf-8")
TEXT = " ".join(SOURCE.split())
row = TopplingDominoes


def asked(name):
    (lesson,) = (lesson for lesson in lessons() if lesson.number == "10")
    return next(v.question for v in exercises(lesson) if v.question.name == f"10-{name}")


def stated(pattern):
    """Return the value that the lesson writes in place of the @."""
    before, after = map(re.escape, pattern.split("@"))
    latex = re.search(rf"{before}\$([^$]+)\${after}", TEXT)[1].split("=")[-1]
    return game(re.sub(r"(?<!\\)\{(\\[a-zA-Z]+)\}", r"\1 ", latex))


def test_every_formula_holds():
    found = dict(statements(SOURCE))
    assert len(found) >= 10 and all(found.values()), found


@pytest.mark.parametrize(
    ("sentence", "g"),
    [
        ("So BB is @", row("BB")),
        ("and R is @", row("R")),
        ("so BR is @", row("BR")),
        ("So BBR is @", row("BBR")),
        ("BBRR equals @", row("BBRR")),
        ("The smallest, `xo`, is @", Clobber("xo")),
        ("So `xxo` is @", Clobber("xxo")),
        ("That makes @", Clobber("xxxo")),
        ("the bare one, so the position is worth @", Col([(0, 1)], red=[0])),
        ("only Ruby may, so it is worth @", Snort([(0, 1)], red=[0])),
        ("for Lazuli, so it is worth @", cutcake((1, 3))),
        ("A 2×1 cake is worth @", cutcake((2, 1))),
        ("So the cake is @", cutcake((2, 2))),
        ("5×13 has blocks of side 4, and is worth @", cutcake((5, 13))),
        *[("All are worth @", cutcake((n, n + 1))) for n in range(8, 13)],
        ("off the board. So it is @", konane("xo.")),
        ("either player can jump, so that is @", konane(".xo.")),
        ("so the room is @", Amazons("x..o")),
        ("That too leaves @", Amazons("#.xo")),
        ("reduces to @", reduced("{4*|{0|{0|-2}}}")),
    ],
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_each_value_in_words_holds(sentence, g):
    assert stated(sentence) == g


def test_the_tables_hold():
    pushes = re.findall(
        r"\| (\w+) \| (\d) \| (\w+), worth \$(.+?)\$ \| (\w+), worth \$(.+?)\$", TEXT
    )
    assert len(pushes) == 3
    for who, place, *results in pushes:
        moves = {m.label: m.to for m in row("BBR").moves(LEFT if who == "Lazuli" else RIGHT)}
        for way, left, value in ("left", *results[:2]), ("right", *results[2:]):
            to = moves[int(place), way]
            assert (to.row or "nothing") == left and to == game(value)
    gains = re.findall(r"^\| \$(.+?)\$ \| \$(.+?)\$ \| \$.*= (.+?)\$ \|$", SOURCE, re.MULTILINE)
    assert [incentives(g, LEFT) for g, _, _ in gains] == [(game(x),) for _, _, x in gains]
    a, b, c, d = (game(x) for _, _, x in gains)
    assert a < b < c < d
    assert all(incentives(Form([x], [-2]), LEFT) == (Form([x + 2], [0]),) for x in range(-1, 5))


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


def test_the_boards_can_be_won_or_not_as_their_endings_say():
    assert [m.label for m in winning_moves(row("BBBRR") + row("BRR"), LEFT)] == [(0, (2, "right"))]
    assert cutcake((2, 4)) > 0 and winning_moves(konane("xo.o.|ox.xo|xoxox"), LEFT)
    assert winning_moves(Amazons("x..#|.#..|#..o"), LEFT)
    assert [room.value for room in Amazons(".###o|#x.#.").separate_parts()] == [-1, 1]
    assert Amazons(".##|#x.") == 1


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


def test_the_last_game_is_as_described():
    rooms = ENDGAME.separate_parts()
    looks, top, bottom = re.search(
        r"like (\S+) if .* only (\S+)\. .* is (\S+), so it was", TEXT
    ).groups()
    assert (counted(rooms[0]), rooms[0], rooms[2]) == (game(looks), game(top), game(bottom))
    assert [len(rooms), len(ENDGAME.squares("x")), len(ENDGAME.squares("o"))] == [5, 4, 4]
    assert ENDGAME.height == sum(room.height for room in rooms)
    assert "{2|−3} has temperature 5/2" in asked("endgame").solution()


def test_the_figures_show_what_is_so():
    assert "The guess passes." in sketches(figures.trial(6, 5, 5, -4))[0].texts()
    assert "The guess fails." in sketches(figures.trial(6, 5, 6, -5))[0].texts()
    assert (
        figures.colouring("Snort", "path", 6)[1] == "Snort here is worth ∗. Its stops are 0 and 0."
    )
    assert sketches(figures.cakes(2))[0].texts()[-24:][:6] == ["−1", "0", "0", "1", "1", "2"]


@pytest.mark.parametrize(
    ("name", "answer", "trap"),
    [
        ("long-row", "{20|-12}", "the_pushed_domino_falls_too"),
        ("cold-path", 4, "path_is_hot"),
        ("reduce", "{5*|1}", "not_reduced"),
        ("five-cases", "e", "five_cases_are_no_theorem"),
        ("three-squares", 3, "territory_is_not_its_squares"),
        ("incentive", 6, "gain_is_a_difference"),
        ("endgame", "(0,0) (1,1) (0,0)", "counted_the_squares"),
    ],
)
def test_each_trap_has_its_own_feedback(name, answer, trap):
    verdict = asked(name).mark(answer)
    assert (verdict.status, verdict.trap) == ("wrong", trap)


def test_the_code_exercises_take_any_order_of_cuts_and_catch_the_usual_slips():
    assert check.function("cuts", answer=lambda *cake: models.cuts(*cake)[::-1])
    for name, slip in [
        ("cuts", lambda rows, columns, down: models.cuts(rows, columns, not down)),
        ("cuts", lambda *cake: [(a[::-1], b[::-1]) for a, b in models.cuts(*cake)]),
        ("jumps", lambda *move: models.jumps(*move)[:1]),
        ("jumps", lambda *move: [board.replace("x", "o") for board in models.jumps(*move)]),
    ]:
        assert check.function(name, answer=slip).words.startswith("The smallest case")
