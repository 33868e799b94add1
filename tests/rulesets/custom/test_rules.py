import copy
import doctest
import pickle
import re
from itertools import count
from pathlib import Path

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    CgtError,
    Loopy,
    Nim,
    TooLarge,
    budget,
    game,
    grundy,
    identical,
    ruleset,
    winning_moves,
)
from tests.cases import rows
from tests.positions import equal_by_definition


@ruleset
def kayles(pins, player):
    for hit in (1, 2):
        for left in range(pins - hit + 1):
            yield kayles(left) + kayles(pins - hit - left)


@ruleset
def dawsons_kayles(pins, player):
    return [dawsons_kayles(left) + dawsons_kayles(pins - 2 - left) for left in range(pins - 1)]


@ruleset
def unfair(n, player):
    take = 1 if player is LEFT else 2
    if n >= take:
        yield n - take


@pytest.mark.parametrize("rule", [kayles, dawsons_kayles])
def test_the_rows_of_cases(rule):
    (row,) = (row for row in rows("grundy") if row["ruleset"] == rule.__name__)
    assert [grundy(rule(n)) for n in range(len(row["values"]))] == row["values"]


def test_positions_add_negate_and_agree_with_search():
    for n in range(4):
        g = unfair(n) + Nim(1) - kayles(2)
        assert equal_by_definition(g, g.value)
    assert identical(-unfair(2), "{0|{|0}}")
    with pytest.raises(CgtError, match="partizan"):
        grundy(unfair(3))


def test_moves_are_labelled_by_index_and_repeats_count_once():
    rule = ruleset(lambda n, player: [0, 0, 1][: n + 1] * bool(n))
    assert [(m.label, str(m)) for m in rule(2).moves(RIGHT)] == [
        (0, "move to rule(0)"),
        (1, "move to rule(1)"),
    ]
    assert [move.to.state for move in winning_moves(rule(2), LEFT)] == [0]


def test_sets_are_put_in_a_fixed_order():
    rule = ruleset(lambda letters, player: {letters - {letter} for letter in letters})
    assert str(rule(frozenset("cab")).left[0]) == "rule(frozenset({'a', 'b'}))"


def test_a_game_5000_moves_deep():
    countdown = ruleset(lambda n, player: [n - 1] * (n > 0))
    assert (countdown(5000).value, countdown(5000).height, grundy(countdown(5001))) == (0, 5000, 1)
    assert unfair(5000).height == 5000


def test_positions_copy_and_pickle():
    g = kayles(4)
    assert copy.deepcopy(g) is g
    assert pickle.loads(pickle.dumps(g + g)).key == (kayles(4) + g).key


def test_redefining_a_rule_its_helper_or_its_constants_serves_no_old_value():
    notebook = {"ruleset": ruleset}

    def run(cell, name="take"):
        exec(cell, notebook)
        return grundy(notebook[name](5))

    rule = "@ruleset\ndef take(n, player): return [n - k for k in {} if k <= n]"
    assert run(rule.format("(1, 2)")) == 2
    assert run(rule.format("(1, 2, 3)")) == 1
    assert run("TAKES = [1, 2]\ndef takes(): return TAKES\n" + rule.format("takes()")) == 2
    assert run("TAKES.append(3)") == 1
    assert run("TAKES = [1, 2, 3, 4]") == 0
    assert run("def takes(): return range(1, 9)") == 5
    assert run("@ruleset\ndef outer(n, player): yield take(n)", "outer") == 0
    assert run("def takes(): return [9]", "outer") == 1


def test_a_rule_that_counts_its_calls_is_still_asked_once_for_each_state():
    asked = []

    @ruleset
    def rule(n, player):
        asked.append(n)
        yield from (rule(smaller) for smaller in range(n))

    assert grundy(rule(30)) == 30
    assert len(asked) == 2 * 31


def returns_early(n, player):
    if n:
        return [n - 1]


@pytest.mark.parametrize(
    ("rule", "state", "words"),
    [
        (lambda s, player: [], [3, 4], r"cannot be the list \[3, 4\].*Use a tuple"),
        (lambda s, player: [], (1, [2]), "cannot hold the list"),
        (lambda s, player: [], {1}, "Use a frozenset"),
        (lambda s, player: [], {1: 2}, "tuple of its items"),
        (lambda s, player: [[*s]], (1, 2), "cannot be the list"),
        (lambda s, player: [(Nim(1), Nim(2))], 1, "yield a sum"),
        (lambda s, player: None, 1, "returned nothing"),
        (returns_early, 2, "In the state 0, with Lazuli to move, returns_early returned nothing"),
        (lambda n, player: n - 1, 3, "the one state 2. Write `yield`"),
        (lambda s, player: s[1:], "abc", "the one state 'bc'"),
        (lambda s, player: (s[0] - 1, s[1]), (2, 2), r"the one state \(1, 2\)"),
        (lambda n, player: [n - 1 // n], 0, "In the state 0.*raised ZeroDivisionError"),
        (lambda n: [], 1, r"write `def rule\(state, player\):`"),
    ],
)
def test_each_slip_gets_its_own_sentence(rule, state, words):
    with pytest.raises(CgtError, match=words):
        _ = ruleset(rule)(state).value


@pytest.mark.parametrize(
    "is_hers",
    [
        lambda player: player == "Lazuli",
        lambda player: player != "red",
        lambda player: player in ("L", "Left"),
        lambda player: player in {"Lazuli"},
        lambda player: {"Lazuli": 1, "Ruby": 2}.get(player),
    ],
)
def test_a_player_taken_for_her_name_is_refused(is_hers):
    rule = ruleset(lambda n, player: [n - 1] if n and is_hers(player) else [])
    for ask in lambda: rule(3).value, lambda: is_hers(LEFT):
        with pytest.raises(CgtError, match="player is LEFT"):
            ask()


@pytest.mark.parametrize("gap", [".", "empty"])
def test_a_board_may_hold_players_beside_text(gap):
    @ruleset(grid=lambda row: [[*row, "B", "r"]])
    def clear(row, player):
        return [(*row[:i], gap, *row[i + 1 :]) for i, cell in enumerate(row) if cell == player]

    assert clear((LEFT, gap, LEFT, RIGHT)) == 1
    assert {"B", "r"} <= set(clear((LEFT, gap)).to_sketch().texts())


def test_slips_in_calling():
    with pytest.raises(CgtError, match="state alone"):
        kayles(3, LEFT)
    with pytest.raises(AttributeError, match=r"kayles\(state\).value"):
        _ = kayles.value


def test_a_loop_is_shown():
    clock = ruleset(lambda n, player: [(n + 1) % 3])
    for ask in (game(clock(0)).__getattribute__, lambda _: grundy(clock(0))):
        with pytest.raises(Loopy) as caught:
            ask("value")
        assert [g.state for g in caught.value.cycle] == [0, 1, 2, 0]


def test_a_loop_through_a_sum_is_shown():
    @ruleset
    def hydra(n, player):
        yield hydra(n) + hydra(n)

    with pytest.raises(Loopy, match=r"hydra\(1\) → "):
        _ = hydra(1).value


@pytest.mark.parametrize(
    ("rule", "state"),
    [
        (lambda n, player: [n - 1], 3),
        (lambda n, player: count(), 0),
        (lambda n, player: [n * n], 2),
        (lambda s, player: [s + s], "a"),
        (lambda s, player: [(s,)], ()),
        (lambda s, player: [(s, s)], ()),
    ],
)
def test_a_game_that_never_ends_is_too_large(rule, state):
    with budget(50_000), pytest.raises(TooLarge):
        _ = ruleset(rule)(state).value
    assert kayles(5).value == game("*4")


def test_the_manual_page_runs():
    page = (Path(__file__).parents[3] / "docs" / "your-own-game.md").read_text("utf-8")
    code = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(code, {}, "your-own-game.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert tried > 10
    assert not failed
