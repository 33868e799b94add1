"""Every game keeps the contract in docs/your-own-game.md.

A game is a folder of cgtlib/rulesets. The folder of the same name here holds its `examples.py`,
with a list `EXAMPLES`, and perhaps a dict `EXEMPT` from "reads_back" or "pickles" to the reason.
"""

import ast
import copy
import pickle
from importlib import import_module
from itertools import permutations, product
from pathlib import Path

import pytest

from cgtlib import LEFT, RIGHT, CgtError, check, definitions, game, rulesets
from cgtlib.core import Negative
from cgtlib.pictures.positions import paint
from tests.pictures.labels import overlaps
from tests.positions import as_sets, equal_by_definition

FOLDERS = sorted(file.parent for file in Path(rulesets.__file__).parent.glob("*/__init__.py"))
GAMES = [folder.name for folder in FOLDERS]
PLAYERS = (LEFT, RIGHT)
VALUES = [game(text) for text in ("0", "*", "*2", "1", "-2", "3/4", "^", "1*", "+-1")]

pytestmark = pytest.mark.parametrize("name", GAMES)


def examples(name, unless=None):
    module = import_module(f"tests.rulesets.{name}.examples")
    if reason := getattr(module, "EXEMPT", {}).get(unless):
        pytest.skip(reason)
    assert any(g.left and g.right for g in module.EXAMPLES), "Give an example with moves."
    return module.EXAMPLES


def in_play(name, unless=None):
    """The examples, and the positions along one game of each."""
    for g in examples(name, unless):
        player = LEFT
        yield g
        while options := g.options(player):
            g, player = options[len(options) // 2], player.opponent
            yield g


def combined(name):
    """The examples, and one of them negated and in a sum."""
    g = next(g for g in examples(name) if g.left and g.right)
    return [*examples(name), Negative(g), game("*") + g]


def labels(moves):
    return sorted(repr(move.label) for move in moves)


def test_its_repr_reads_back(name):
    for g in in_play(name, unless="reads_back"):
        again = type(g).from_text(repr(g))
        assert type(again) is type(g) and as_sets(again) == as_sets(g), g


def test_it_pickles_and_copies(name):
    for g in in_play(name, unless="pickles"):
        again = pickle.loads(pickle.dumps(g))
        assert (type(again), again.key, repr(again)) == (type(g), g.key, repr(g))
        assert copy.deepcopy(g) is g


def test_it_refuses_a_players_name_in_place_of_a_player(name):
    with pytest.raises(CgtError):
        list(examples(name)[0].moves("Lazuli"))


def test_its_negative_mirrors_it(name):
    for g in in_play(name):
        assert as_sets(-g) == definitions.negative(as_sets(g)), g


def test_its_value_and_height_are_those_of_the_definitions(name):
    for g in [*in_play(name), *combined(name)]:
        assert as_sets(g.value) == definitions.canonical(as_sets(g)), g
        assert g.height == definitions.height(as_sets(g)), g
        assert equal_by_definition(g.normalised(), g), g
        assert g.can_be_fuzzy or definitions.outcome(as_sets(g)) != "fuzzy", g


def test_it_is_the_sum_of_its_parts_which_keep_its_labels(name):
    for g in [*in_play(name), *combined(name)]:
        parts, total = g.separate_parts(), definitions.ZERO
        for part in parts:
            total = definitions.plus(total, as_sets(part))
            assert [again.key for again in part.separate_parts()] == [part.key], g
        assert total == as_sets(g), g
        for player in PLAYERS:
            own = labels(g.moves(player))
            assert labels(move for part in parts for move in part.moves(player)) == own, g
            assert len(set(own)) == len(own), g


def test_its_winning_moves_are_those_of_the_definitions(name):
    def wins(player, move, rest):
        after = definitions.plus(definitions.canonical(as_sets(move.to)), as_sets(rest))
        reply = definitions.ruby_wins_first if player is LEFT else definitions.lazuli_wins_first
        return not reply(after)

    for g, player, rest in product(combined(name), PLAYERS, VALUES):
        expected = [move for move in g.moves(player) if wins(player, move, rest)]
        assert labels(g.find_winning_moves(player, rest.value)) == labels(expected), (g, rest)


def test_a_stand_in_is_of_the_same_game_and_has_the_value(name):
    for g, x in product(examples(name), VALUES):
        if (stand_in := g.position_worth(x.value)) is not None:
            assert isinstance(g, type(stand_in)) and equal_by_definition(stand_in, x), (g, x)


def test_every_move_can_be_clicked_and_no_labels_overlap(name):
    for g in [*in_play(name), *combined(name)]:
        sketch = paint(g)
        assert overlaps(sketch) == [], g
        assert set(sketch.targets) == {(p, move.label) for p in PLAYERS for move in g.moves(p)}, g
        for player in PLAYERS:
            targets = [sketch.targets[player, move.label] for move in g.moves(player)]
            clicks = [(*target.via, target.piece) for target in targets]
            assert all(p.shapes and p in sketch.pieces for pieces in clicks for p in pieces), g
            assert not any(b[: len(a)] == a for a, b in permutations(clicks, 2)), g


def test_every_move_can_be_typed(name):
    for g, player in product(combined(name), PLAYERS):
        legal = {move.label: move for move in g.moves(player)}
        for move in legal.values():
            meant = g.moves_meant(player, str(move))
            assert all(legal[other.label].to.key == other.to.key for other in meant), (g, move)
            assert all(other.to.value is move.to.value for other in meant), (g, move)
            wins = move.to >= 0 if player is LEFT else move.to <= 0
            verdict = check.winning_move(g, player, answer=str(move))
            assert verdict.status == ("right" if wins else "wrong"), (g, move)


def test_it_imports_no_other_game(name):
    others = tuple(f"cgtlib.rulesets.{other}." for other in GAMES if other != name)
    for file in FOLDERS[GAMES.index(name)].glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                source = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                assert not any(f"{source}{a.name}.".startswith(others) for a in node.names), file
