"""Everything inside the limits works, and everything past them is refused."""

import copy
import inspect
import pickle
import random
import sys
from fractions import Fraction

import nbformat
import pytest
from nbclient import NotebookClient

from cgtlib import Form, Loopy, Move, Position, TooLarge, budget, compare, draw, game, identical
from cgtlib.core import search
from tests.positions import equal_by_definition, random_form


def nested(depth):
    g = game("{1|-1}")
    for level in range(depth - 1):
        g = Form([level + 2], [g]) if level % 2 else Form([g], [-level - 2])
    return g


def tower(depth):
    """{0|{0|…{0|-2}}}: canonical, and as deep as it looks."""
    g = game(-2)
    for _ in range(depth):
        g = Form([0], [g])
    return g


LARGE = {
    "nimber": lambda: game("*100000"),
    "ups": lambda: game("^100000"),
    "fraction": lambda: game(2**-200),
    "integer": lambda: game(10**5000),
    "sum": lambda: sum(game(name) for name in ["*", "1/2", "^", "{1|-1}"] * 500),
    "deep text": lambda: game("{0|" * 200 + "-2" + "}" * 200),
    "deep form": lambda: nested(3000),
    "deep value": lambda: tower(300).value,
    "long text": lambda: game("{" + "1/2," * 24_998 + "0|1,2 }"),
}


@pytest.mark.parametrize("name", LARGE)
def test_large_positions_work(name):
    g = LARGE[name]()
    assert len(repr(g)) <= 600
    assert len(g._repr_mimebundle_()["text/latex"]) < 10_000
    assert g.height >= g.birthday
    assert copy.deepcopy(g) is g
    assert identical(pickle.loads(pickle.dumps(g)), g)
    assert (-g).value is -g.value
    assert compare(g, "tiny 2") == {"<": ">", ">": "<", "||": "||"}[compare("tiny 2", g)]
    assert draw.position(g).png()
    assert draw.tree(g).png()


def test_large_closed_forms_compare_with_other_values():
    assert compare("*100000", "^<2>") == "||"
    assert compare("^100000", "tiny 2") == ">"
    assert compare("^100000", "{^3|v3}") == ">"
    assert game("^100000") < 2**-200


def test_text_that_would_be_enormous_is_shortened():
    g = game(0)
    for _ in range(60):
        g = Form([g], [g, 1])
    for large in g, tower(201), game(Fraction(1, 2**20_000)):
        assert "…" in repr(large)
        with pytest.raises(TooLarge, match="repr"):
            str(large)
    assert identical(str(tower(200)), tower(200))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("1" + " " * 100_000, "100,000"),
        ("{" * 201 + "|}" * 201, "200 levels"),
        ("(" * 201 + "1" + ")" * 201, "200 levels"),
        ("".join("0" + "|" * n for n in range(1, 203)), "200 levels"),
        ("9" * 4001, "4,000 digits"),
        ("999999999·{0|1}", "100,000 parts"),
        ("^<99999999999>", "budget"),
        ("99999·(*)+" * 9000 + "1", "budget"),
    ],
    ids=range(8),
)
def test_text_past_a_limit_is_refused(text, limit):
    with pytest.raises(ValueError, match=limit):
        game(text)


def test_the_budget_is_per_request_and_cached_results_are_free():
    g = game("{91|{40|-17}} + {83|{1|-23}} + {{31|2}|-57}")
    with budget(20), pytest.raises(TooLarge, match=r"with budget\(80\)"):
        assert g.value
    value = g.value
    with budget(20):
        assert all(g.value is value for _ in range(50))
        with pytest.raises(TooLarge):
            assert (100 * game("*")).left
        with pytest.raises(TooLarge):
            assert game("*987").left


def test_an_interrupt_leaves_later_results_right(monkeypatch):
    rng, interrupted = random.Random(4), 0
    for steps in range(1, 400, 9):
        g, h = (random_form(rng, 2, ["0", "*", "^", "5/8", "-7", "9"]) for _ in range(2))
        with monkeypatch.context() as patch, budget(steps):
            patch.setattr(search.meter, "refuel", lambda: (_ for _ in ()).throw(KeyboardInterrupt))
            try:
                assert (g + h).value is not None
            except KeyboardInterrupt:
                interrupted += 1
        assert equal_by_definition((g + h).value, g + h)
    assert interrupted >= 5


class Walk(Position):
    def __init__(self, at, step):
        self.at, self.step = at, step

    @property
    def key(self):
        return self.at, self.step

    def moves(self, player):
        yield Move(0, Walk(self.step(self.at), self.step))

    def __repr__(self):
        return f"Walk({self.at})"


def test_a_loop_is_shown_and_an_endless_game_is_too_large():
    with pytest.raises(Loopy, match=r"Walk\(1\) → Walk\(2\) → Walk\(3\) → Walk\(1\)"):
        assert Walk(0, lambda n: n % 3 + 1).value
    with budget(100_000), pytest.raises(TooLarge):
        assert Walk(0, lambda n: n + 1).value


def test_a_search_can_start_near_the_end_of_the_stack():
    def descend(levels):
        return descend(levels - 1) if levels else (tower(150) + game("{7|-3}")).value

    depth = len(inspect.stack(0))
    assert descend(sys.getrecursionlimit() - depth - 60) - game("{7|-3}") == tower(150)


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_search_shows_progress_in_a_terminal_and_not_in_a_file(
    monkeypatch, capsys, terminal
):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setenv("CGTLIB_PROGRESS", "1")
    monkeypatch.setattr(search, "_PATIENCE", 0)
    with budget(50_000), pytest.raises(TooLarge):
        assert Walk(0, lambda n: n + 2).value
    said = "".join(capsys.readouterr())
    assert "Searching" in said if terminal else not said


def test_only_a_very_deep_search_is_asked_whether_its_game_ends():
    @search.memoised
    def endless(n):
        return endless(n - 1)

    with budget(500_000), pytest.raises(TooLarge, match="check that it ends"):
        endless(0)
    with budget(1_000), pytest.raises(TooLarge) as shallow:
        endless(0)
    assert "check that it ends" not in str(shallow.value)


def test_a_notebook_shows_a_refusal_without_the_frames_of_the_search():
    cell = nbformat.v4.new_code_cell("from cgtlib import game\ngame('{1|' * 150 + '1/3')")
    notebook = NotebookClient(nbformat.v4.new_notebook(cells=[cell]), allow_errors=True).execute()
    line, message = notebook.cells[0].outputs[0].traceback
    assert line == "line 2: game('{1|' * 150 + '1/3')"
    assert message.startswith("NotationError: This brace is never closed.")
