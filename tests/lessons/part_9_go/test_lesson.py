"""What Part 9 states, its method, and the feedback for its traps."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from pathlib import Path
from random import Random

import pytest
from cgtlib.lessons.part_9_go import figures, traps
from cgtlib.lessons.part_9_go.endgame import BENT, COLOUR, CORNER, FINISHED

from cgtlib import (
    LEFT,
    RIGHT,
    Corridor,
    Form,
    Player,
    Sum,
    check,
    cool,
    game,
    mean,
    norton,
    overheat,
    play,
    stops,
    temperature,
    winning_moves,
)
from cgtlib.matches.commentary import patches
from cgtlib.matches.match import Match
from cgtlib.pictures.positions import position
from cgtlib.rulesets.corridor.rules import Territory
from tests.pictures.labels import assert_steady, assert_tidy

SOURCE = (Path(__file__).parents[3] / "notebooks/source/part_9_go/lesson.md").read_text("utf-8")
KINDS = [(n, 0) for n in range(1, 6)] + [(n, 1) for n in range(1, 5)] + [*product((1, 2), (2, 3))]
TAUGHT = [g for size in KINDS for g in (Corridor(*size), -Corridor(*size))]


def values_in(text):
    plain = (re.sub(r"\{(\\[a-zA-Z]+)\}", r"\1 ", x) for x in re.findall(r"\$(.*?)\$", text))
    return [game(x) for x in plain]


def rows_of(heading):
    """Return the cells of the lesson's table that has this heading."""
    lines = SOURCE[SOURCE.index(f"| {heading} |") :].split("\n\n")[0].splitlines()[2:]
    return [line.strip("| ").split(" | ") for line in lines]


def chilled_total(parts):
    return Sum([cool(part, 1) for part in parts]).value


def test_the_empty_corridors():
    listed = re.search(r"^\| Chills to (.*)", SOURCE, re.MULTILINE)[1]
    assert values_in(listed) == [cool(Corridor(n), 1) for n in range(1, 7)]
    for length, _, options, taxed, result in rows_of("Length | Form"):
        g = Corridor(int(length))
        assert values_in(options) == [cool(option, 1) for option in g.left + g.right]
        assert values_in(taxed + result) == [cool(g, 1)] * 2
    for n in range(1, 12):
        small = Fraction(1, 2 ** (n - 1))
        assert (temperature(Corridor(n)), mean(Corridor(n))) == (1 - small, n - 2 + small)


@pytest.mark.parametrize(
    ("heading", "sizes"),
    [
        ("Length, with one captive", [(n, 1) for n in range(1, 5)]),
        ("Length 2, with", [(2, 2), (2, 3)]),
    ],
)
def test_the_tables_of_chilled_values(heading, sizes):
    for row, sign in zip(rows_of(heading), (1, -1), strict=True):
        assert values_in(" ".join(row)) == [sign * cool(Corridor(*size), 1) for size in sizes]


def test_the_worked_choice_of_a_block():
    board = Corridor(3) + Corridor(2)
    for (*_, total, score), after in zip(rows_of("Her move"), board.left, strict=True):
        assert values_in(total + score) == [cool(after, 1), stops(after)[1]]


def test_the_table_of_rounding():
    for totals, relation, black, white in rows_of("Chilled total"):
        for total in values_in(totals):
            assert check.relation(total, 1, answer=relation).status == "right"
            assert [*stops(norton(total, "1*"))] == values_in(black + white)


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


def test_the_bent_corridors_and_the_table_beside_the_corner():
    assert [lane.corridor for lane in BENT.lanes] == [Corridor(3, 1), -Corridor(2)]
    assert BENT.banked == 0
    for stones, row in enumerate(rows_of("Black's corridor")):
        values = values_in(" ".join(row))
        assert values == [cool(Corridor(n, stones), 1) for n in (2, 3, 4)[: 1 if stones > 1 else 3]]


def test_threats_may_be_made_in_any_order():
    rests = [game(0), *(sign * Corridor(n, 1) for sign in (1, -1) for n in (1, 2))]
    for a, b, c, rest in product((2, 3), (3, 4), (2, 3, 4), rests):
        parts = [-Corridor(2, a), -Corridor(2, b), Corridor(2, c), rest]
        threats = [move.to for move in Sum(parts).moves(LEFT) if move.label[0] < 2]
        assert [stops(to)[1] for to in threats] == [stops(Sum(parts))[0]] * 2


@pytest.mark.parametrize(
    ("start", "winner"),
    [("Corridor(2, stones=1) - Corridor(3", (1, "push")), ("Territory(5)", (2, "push"))],
)
def test_each_small_board_has_one_winning_move(start, winner):
    text = re.search(rf"play\(({re.escape(start)}.*), values=None", SOURCE)[1]
    g = eval(text, {"Corridor": Corridor, "Territory": Territory})
    assert [move.label for move in winning_moves(g, LEFT)] == [winner]
    assert stops(g)[0] == 1


def test_in_the_corner_one_move_wins_and_by_one_point():
    scores = {move.label: stops(move.to)[1] for move in CORNER.moves(LEFT)}
    assert scores == dict.fromkeys("abdefg", 0) | {"c": 1}
    assert [move.label for move in winning_moves(CORNER, LEFT)] == ["c"]


def test_the_table_of_the_corner():
    moves = CORNER.moves(LEFT)
    for row, lane, move in zip(rows_of("Point"), CORNER.lanes, moves, strict=True):
        sizes = str(len(lane.points)), str(len(lane.captives))
        assert row[:4] == [lane.letter, COLOUR[lane.owner], *sizes]
        assert values_in(row[4]) == [cool(lane.corridor, 1)]
        if row[5] != "a threat":
            assert values_in(row[5]) == [mean(move.to) if "about" in row[5] else cool(move.to, 1)]
    assert values_in(re.search("settled points, the total is (.*)", SOURCE)[1]) == [cool(CORNER, 1)]


def by_the_method(g):
    """Return every move of Black's that the lesson's three steps allow."""
    moves = {move.label: move.to for move in g.moves(LEFT)}
    big = [lane for lane in g.lanes if len(lane.captives) > 1]
    hot = [lane for lane in big if len(lane.points) == 1]
    most = max((len(lane.captives) for lane in hot), default=1)
    threats = [lane for lane in big if lane.owner is RIGHT and len(lane.captives) > most]
    if urgent := threats or [lane for lane in hot if len(lane.captives) == most]:
        return [moves[lane.letter] for lane in urgent]
    return [to for to in moves.values() if chilled_total(to.separate_parts()) >= 1]


def test_the_first_two_steps_of_the_method_cost_a_point_only_beside_a_tie():
    assert "with *even more* captives, make" in SOURCE
    kinds = [(1, 1), (2, 0), (2, 1), *product((1, 2), (2, 3, 4))]
    corridors = [(*kind, owner) for kind in kinds for owner in (1, -1)]
    costly = []
    for board in combinations_with_replacement(corridors, 3):
        parts = [Corridor(n, k) if owner == 1 else -Corridor(n, k) for n, k, owner in board]
        hot = {i: k for i, (n, k, _) in enumerate(board) if n == 1 and k > 1}
        most = max(hot.values(), default=1)
        threats = [i for i, (n, k, owner) in enumerate(board) if (n, owner) == (2, -1) and k > most]
        best = stops(Sum(parts))[0]
        for i in threats or [i for i in hot if hot[i] == most]:
            if stops(Sum([*parts[:i], *parts[i].left, *parts[i + 1 :]]))[1] != best:
                costly.append([k for _, k, _ in board if k > 1])
    assert costly and all(len(set(captives)) < len(captives) for captives in costly)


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


def test_the_computer_concedes_one_point_and_no_more():
    match = Match(CORNER)
    while match.winner is None:
        chosen = by_the_method(match.position)[0]
        match.play(next(move.label for move in match.moves() if move.to.key == chosen.key))
    assert match.status.endswith("You win by 1.")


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


def test_the_figures_are_tidy():
    for figure in figures.rules(1, 2, 3), figures.rules(4, 5), position(CORNER.with_ledger()):
        assert_tidy(figure)
    for captives in range(4):
        assert_tidy(figures.sente(captives)[0])
    chilled = [figures.chilling(n, stones) for n, stones in [(1, 0), (6, 0), (5, 1)]]
    assert_steady(chilled)
    for figure in chilled:
        assert_tidy(figure)


@pytest.mark.parametrize(
    ("trap", "verdict"),
    [
        ("dead_stones_count_twice", lambda: check.value(FINISHED, answer=0)),
        ("miscounted", lambda: check.value(FINISHED, answer=7)),
        ("captives_count_twice", lambda: check.value(Corridor(2, 1), answer="{2|{1|0}}")),
        ("counted_the_mouth", lambda: check.value(Corridor(2, 1), answer="{4|{2|0}}")),
        ("biggest_capture_first", lambda: check.winning_move(CORNER, LEFT, answer="a")),
        ("one_point_moves_differ", lambda: check.winning_move(CORNER, LEFT, answer="e")),
        ("one_point_moves_differ", lambda: check.winning_move(CORNER, LEFT, answer="f")),
        ("misrounded", lambda: check.number(stops, Corridor(3), answer="1, 2")),
        ("misrounded", lambda: check.number(stops, Corridor(3), answer="5/4, 5/4")),
        ("not_overheated", lambda: check.number(overheat, "3/2", 1, 2, answer="3/2")),
    ],
)
def test_traps(trap, verdict):
    assert verdict().trap == trap


@pytest.mark.parametrize(
    ("answer", "words"), [("{2|1}", "also gains"), ("{2*|1*}", "Only the stars"), ("3/2", "First")]
)
def test_a_slip_in_warming_is_named(answer, words):
    verdict = check.number(overheat, "3/2", "1*", 1, answer=answer, traps=[traps.miswarmed])
    assert words in verdict.words


def test_feedback_on_a_score_speaks_of_go():
    assert "territory" in check.value(FINISHED, answer=2).words
    assert check.value(FINISHED, answer=3).refutation is None
    assert check.number(stops, Corridor(3), answer="3, 1").refutation is None


def test_the_worked_solution_of_the_corner_follows_the_threat_to_its_answer():
    lines = check.winning_move(CORNER, LEFT, name="9-corner").question.solution().splitlines()
    assert "push at c, that is a threat, and the answer leaves ↓∗ + tiny 4, which" in lines[4]
    assert lines[-1] == "So Lazuli should push at c."


def test_a_push_is_sente_from_two_captives_on():
    rises = [temperature(g.right[0]) - temperature(g) for g in (Corridor(2, n) for n in range(4))]
    assert rises[0] < rises[1] == 0 < rises[2] < rises[3]
