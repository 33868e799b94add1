import pytest

from cgtlib import LEFT, ruleset
from tests.rulesets.custom.examples import GAMES

take = ruleset(lambda n, player: [n - k for k in (1, 2, 3) if k <= n])
shorten = ruleset(lambda word, player: [word[1:], word[:-1]] * bool(word))
remove = ruleset(lambda items, player: {items - {item} for item in items})


@pytest.mark.parametrize(
    ("g", "text", "states"),
    [
        (take(3), "0", [0, 2]),
        (take(3), "1", [1]),
        (take(9), "rule(7)", [7]),
        (take(9), "5", []),
        (take(9), "", []),
        (GAMES["wythoff"]((3, 4)), "(1, 2)", [(1, 2)]),
        (GAMES["wythoff"]((3, 4)), "move to 1 2", [(1, 2)]),
        (GAMES["chomp"]((3, 3)), "(1, 1)", [(1, 1), (3, 1)]),
        (GAMES["konane"](("xo.",)), "0,0 -> 0,2", [("..x",)]),
        (shorten("a b"), "'a '", ["a "]),
        (shorten("abc"), "bc", ["bc"]),
        (remove(frozenset({1, 2, 10})), "{2, 10}", [{2, 10}]),
    ],
    ids=repr,
)
def test_every_reading_is_returned(g, text, states):
    assert [move.to.state for move in g.moves_meant(LEFT, text)] == states


def test_a_split_is_typed_as_a_sum():
    moves = GAMES["kayles"](5).moves_meant(LEFT, "kayles(1) + 3")
    assert [str(move.to) for move in moves] == ["kayles(1) + kayles(3)"]
