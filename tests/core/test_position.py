"""What follows from == comparing values, and how positions mix with Python."""

import copy
import pickle
import subprocess
import sys
from dataclasses import dataclass
from fractions import Fraction

import pytest

from cgtlib import LEFT, RIGHT, CgtError, Form, Move, Position, Sum, Value, game, identical
from cgtlib.core import player_named


class Countdown(Position):
    """Lazuli has n moves."""

    def __init__(self, n):
        self.n = n

    @property
    def key(self):
        return self.n

    def moves(self, player):
        if player is LEFT and self.n:
            yield Move("step", Countdown(self.n - 1))


def test_equal_forms_are_not_confused_by_caches():
    assert game("{-1|1}") == game("{|}")
    assert not identical("{-1|1}", "{|}")
    assert (game("{|}").height, game("{-1|1}").height) == (0, 2)
    assert game("{-1|1}").key != game("{|}").key


def test_only_values_hash_and_they_hash_like_numbers():
    assert {game("1/2"), Fraction(1, 2), 0.5, game("{0|1}").value} == {0.5}
    assert {game("*"): "star"}[game("{0|0}").value] == "star"
    for g in game("{0|1}"), game("1 + 1"), Countdown(1):
        with pytest.raises(CgtError, match=r"\.key.*\.value"):
            hash(g)


def test_a_key_hashes_in_constant_time():
    g = game(0)
    for _ in range(100):
        g = Form([g], [g])
    assert {g.key: g}[g.key].height == 100


def test_moves_compare_by_label():
    first, second = Form([0, "{-1|1}"], []).moves(LEFT)
    assert first.to == second.to
    assert [first, second].index(second) == 1
    assert str(next((game("*") + 1).moves(LEFT))) == "move to 0 in the 1st part"


def test_a_subclass_that_replaces_equality_is_refused():
    @dataclass
    class Careless(Countdown):
        n: int

    with pytest.raises(CgtError, match="eq=False"):
        Careless(1)


def test_truth_and_text_are_caught():
    with pytest.raises(CgtError, match="neither true nor false"):
        bool(game(1))
    with pytest.warns(UserWarning, match="game"):
        assert game("1/2") != "1/2"
    with pytest.raises(CgtError, match="game"):
        game(1) + "1/2"
    with pytest.raises(CgtError, match="product"):
        game(1) * game(1)
    with pytest.raises(CgtError, match="list of options"):
        Form("12", [])
    with pytest.raises(CgtError, match="LEFT"):
        list(game(1).moves("left"))


def test_numbers_are_exact():
    assert game("1/2") == 1 / 2 == game(Fraction(1, 2))
    assert game(2**-200) == Fraction(1, 2**200)
    for inexact in 0.1, 1 / 3, Fraction(1, 3), float("nan"), float("inf"), True, None, 1j:
        assert game(1) != inexact
        with pytest.raises(CgtError):
            game(inexact)
        with pytest.raises(CgtError):
            assert game(1) < inexact


def test_arithmetic_never_simplifies():
    star = game("*")
    assert len((star + star).parts) == 2
    assert identical(game(1) - 1, "{-1|1}")
    assert repr(sum([star, 2 * star, game(1)])) == "∗ + ∗ + ∗ + 1"
    assert repr(-2 * game(1)) == "−1 + −1"
    assert repr(1 - star) == "1 + ∗"
    assert identical(0 * star, 0)
    assert [type(game(text)) for text in ("{0|0}", "1*", "1 + 1")] == [Form, Value, Sum]


def test_a_new_ruleset_gets_everything():
    g = Countdown(3)
    assert (g.value, (-g).value, (-g).height, g - g) == (3, -3, 3, 0)
    assert identical(-g, -3)
    assert [move.label for move in (-g + 1).moves(LEFT.opponent)] == [(0, "step")]
    assert identical(str(Form([g + 1], [])), Form([g + 1], []))


@pytest.mark.parametrize("text", ["1/2", "^*", "tiny 2", "{0,{1|*}|}", "{1|0} + * + {1 + 1|}"])
def test_copies_and_pickles(text):
    g = game(text)
    assert copy.copy(g) is copy.deepcopy(g) is g
    again = pickle.loads(pickle.dumps(g))
    assert (type(again), again.key, again.value.key) == (type(g), g.key, g.value.key)


def test_importing_is_light_and_changes_nothing():
    program = (
        "import sys, warnings; before = sys.getrecursionlimit(), warnings.filters[:]\n"
        "import cgtlib; cgtlib.Nim(1).value\n"
        "assert before == (sys.getrecursionlimit(), warnings.filters)\n"
        "assert not {'matplotlib', 'ipywidgets', 'networkx'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_player_is_read_from_any_of_her_names():
    assert {player_named(name) for name in (LEFT, "Lazuli", " LEFT ", "blue", "L", "b")} == {LEFT}
    assert {player_named(name) for name in (RIGHT, "ruby\n", "Right", "RED", "r")} == {RIGHT}
    for name in "green", "", None, 1, ["Ruby"]:
        with pytest.raises(CgtError, match='The players are "Lazuli" and "Ruby"'):
            player_named(name)
