"""What Part 7b states, and the feedback for its traps."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    Domineering,
    Form,
    check,
    cool,
    game,
    heat,
    mean,
    overheat,
    stops,
    temperature,
    thermograph,
    winning_moves,
)
from cgtlib.matches.match import Match

SOURCE = (Path(__file__).parents[3] / "notebooks/source/part_7b_temperature/lesson.md").read_text(
    "utf-8"
)
TEXT = " ".join(SOURCE.split())
CONTEST = "{1|-1} + {{1|0}|-1}"


def stated(pattern):
    """Return the positions that stand for each @ in a sentence of the lesson."""
    found = re.search(re.escape(pattern).replace("@", r"\$([^$]+)\$"), TEXT)
    return [game(latex) for latex in found.groups()]


def row(head):
    """Return the entries of a table's row, which are for the taxes 0, 1, 2 and so on."""
    cells = re.search(rf"^\| {re.escape(head)} \|(.*)\|", SOURCE, re.MULTILINE)[1].split("|")
    return [game(cell.strip(" $")) for cell in cells]


def winning(g, player):
    return [move.label for move in winning_moves(g, player)]


def test_the_thermograph_of_a_switch():
    graph = thermograph("{5|-2}")
    top = Fraction(3, 2), Fraction(7, 2)
    assert (graph.corners(LEFT), graph.corners(RIGHT)) == ([(5, 0), top], [(-2, 0), top])
    assert temperature("*") == temperature("^") == 0


def test_the_opening_switch():
    cooled = row("Cooled position")
    assert cooled == [cool(cooled[0], t) for t in range(5)]


def test_cooling_from_the_inside_out():
    assert [cool(*stated("Let us cool @ by @"))] == stated("The result is @")


def test_cooling_to_an_infinitesimal():
    (g,) = stated("know. **Example.** Let us cool @")
    assert [cool(g, 1)] == stated("That leaves @") == stated("the fight has cooled to @")


def test_rubys_push_in_numbers():
    assert row(r"Left wall of $\{3 \mid -1\}$") == [stops(cool("{3|-1}", t))[0] for t in range(5)]
    assert row("Add Ruby's tax") == [stops(cool("{3|-1}", t))[0] + t for t in range(5)]


def test_the_bend_vanishes_within_the_range_of_the_sliders():
    ranges = [range(int(x), int(y) + 1) for x, y in re.findall(r"\b[abc]=\((.*?), (.*?)\)", SOURCE)]
    start, b, c = re.search(
        r"set \$a\$ to \$(.*?)\$, \$b\$ to \$(.*?)\$ and \$c\$ to \$(.*?)\$", TEXT
    ).groups()
    assert all(int(x) in span for x, span in zip((start, b, c), ranges, strict=True))
    corners = {a: thermograph(f"{{{a}|{{{b}|{c}}}}}").corners(RIGHT) for a in ranges[0]}
    gone = max(a for a in corners if len(corners[a]) == 2)
    assert gone < int(start)
    assert f"The bend vanishes when $a$ is ${gone}$" in TEXT


def test_the_tables_of_walls():
    (g,), (h,) = stated("We shall do it for @"), stated("In @, Lazuli can take")
    for position, player, head in [
        (g, LEFT, "Left wall"),
        (g, RIGHT, "Right wall"),
        (h, LEFT, "Left wall: the greater of those"),
        (h, RIGHT, "Right wall: Ruby moves to $-1$"),
    ]:
        assert row(head) == [thermograph(position).wall(player, t) for t in range(len(row(head)))]
    for option in "6", r"\{9 \mid 5\}":
        scores = [stops(cool(option, t))[1] - t for t in range(5)]
        assert row(f"Lazuli moves to ${option}$") == scores


@pytest.mark.parametrize(
    ("position", "result"),
    [
        ("We shall do it for @", "They meet at the height @, over the number @"),
        ("which gives @. Ruby's line", "reaches it. So the temperature is @, and the mean is @"),
        ("In @, Lazuli can take", "The walls meet at the height @, over the number @"),
    ],
)
def test_where_the_worked_walls_meet(position, result):
    (g,) = stated(position)
    assert [temperature(g), mean(g)] == stated(result)


@pytest.mark.parametrize(
    "sentence",
    [
        "Ruby moves to @. That is a switch with mean @ and temperature @",
        "We found that @ has mean @ and temperature @",
        "The switch @ has mean @ and temperature @",
    ],
)
def test_a_stated_mean_and_temperature(sentence):
    g, *numbers = stated(sentence)
    assert [mean(g), temperature(g)] == numbers


def test_heating_loses_the_star_that_froze():
    g, t = stated("But cool @ by @")
    assert [cool(g, t), t, heat(cool(g, t), t)] == stated("we get @. Heating that by @ gives @")
    assert [heat("^", 1)] == stated("The result is @, the position of")


def test_a_solution_says_what_each_option_gives():
    solution = check.number(mean, "{4,{9|3}|-4}").question.solution()
    assert "0, 1, 3 and 5, Lazuli's move to {9|3} gives 3, 3, 3 and 1" in solution


def test_a_level_score_is_played_out_in_the_solution():
    solution = check.winning_move(CONTEST, LEFT).question.solution()
    assert "Ruby moves to 1 − 1. It is then Lazuli's turn" in solution


def test_a_solution_leaves_out_a_mast_that_plays_no_part():
    assert "freezes" not in check.number(temperature, "{7|{5|-1}}").question.solution()
    assert "freezes" in check.number(temperature, "{9|{2|0}}").question.solution()


def test_every_setting_of_the_three_sliders_is_hot_and_starts_upright():
    for a, b, c in product(range(6, 10), range(2, 6), range(-3, 1)):
        foot, corner, *_ = thermograph(Form([a], [Form([b], [c])])).corners(RIGHT)
        assert foot[0] == corner[0] == b
        assert corner[1] > 0


def test_the_threat_must_be_answered():
    assert winning("{0|-6} + {4|1}", LEFT) == [(0, 0)]
    assert temperature("{0|-6}") > temperature("{4|1}") > temperature("{1|{0|-6}}")


def test_the_same_stops_with_different_masts():
    assert stops("{5|3}") == stops("{5|{3|-3}}") == (5, 3)
    assert (mean("{5|{3|-3}}"), temperature("{5|{3|-3}}")) == (3, 2 * temperature("{5|3}"))


def test_heating_and_overheating():
    assert (heat("*", 1), heat("1/2", 1)) == (game("+-1"), 1 / 2)
    assert thermograph(heat("^", 1)).corners(RIGHT) == [(0, 0), (0, 1)]
    assert cool("1*", "1/2") == 1
    assert overheat("1/2", 1, 1) == game("{1|0}")
    assert all(mean(overheat(n / 8, 1, 1)) == n / 8 for n in range(9))


def test_only_one_domino_wins_and_it_is_in_the_hottest_region():
    board = Domineering("...#..|...#..|######|..##..|#..###")
    assert winning(board, LEFT) == [(0, 1)]
    assert (0, 1) in max(board.regions(), key=temperature).free


def test_lazuli_wins_the_contest_only_in_the_cooler_part():
    assert game("+-1") + game("+-1") == 0
    assert [temperature(part) for part in game(CONTEST).parts] == [1, Fraction(3, 4)]
    assert winning(CONTEST, LEFT) == [(1, 0)]


@pytest.mark.parametrize(("opponent", "winner"), [("hottest", RIGHT), ("perfect", LEFT)])
def test_ruby_moving_second_beats_hottest_first_but_not_best_play(opponent, winner):
    g = game(re.search(r'play\("(.*?)", side=RIGHT', SOURCE)[1])
    assert list(map(temperature, g.parts)) == stated(
        "part has temperature @, and the second has temperature @"
    )
    assert winning(g, LEFT) == [(1, 0)]
    match = Match(g, side=RIGHT, first=LEFT, opponent=opponent)
    while match.winner is None:
        match.play((winning_moves(match.position, RIGHT) or match.moves())[0].label)
    assert match.winner is winner


def heat_past_the_integers(g, t):
    if g.is_number and g.as_fraction().denominator == 1:
        return g
    left, right = ([heat_past_the_integers(x, t) for x in side] for side in (g.left, g.right))
    return Form([x + t for x in left], [x - t for x in right])


@pytest.mark.parametrize(
    ("trap", "ask"),
    [
        ("half_the_gap", lambda: check.number(temperature, "{7|{5|-1}}", answer=1)),
        ("numbers_are_cold", lambda: check.number(temperature, "5/8", answer="1/8")),
        ("cooled_past_freezing", lambda: check.number(cool, "{5|-1}", 10, answer="{-5|9}")),
        ("midpoint_of_the_stops", lambda: check.number(mean, "{9|{2|0}}", answer="11/2")),
        ("taxed_the_wrong_way", lambda: check.number(cool, "{5|-1}", 2, answer="{3|-3}")),
        ("taxed_the_wrong_way", lambda: check.number(cool, "{5|-1}", 2, answer="{7|-3}")),
        ("rewarded_the_wrong_way", lambda: check.number(heat, "3*", 2, answer="{1|5}")),
        ("rewarded_the_wrong_way", lambda: check.number(overheat, "3/2", 1, 2, answer="{3|4}")),
        ("fraction_as_integer", lambda: check.number(temperature, "5/8", answer=-1)),
        ("heated_a_number", lambda: check.function("heat", answer=heat_past_the_integers)),
        (
            "hottest_is_not_always_best",
            lambda: check.winning_move(CONTEST, LEFT, answer="1 + {{1|0}|-1}"),
        ),
    ],
)
def test_each_trap_has_its_own_feedback(trap, ask):
    verdict = ask()
    assert (verdict.status, verdict.trap) == ("wrong", trap)
