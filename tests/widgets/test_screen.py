import subprocess
import sys

import pytest

from cgtlib import LEFT, Amazons, Clobber, play
from cgtlib.pictures.positions import position
from cgtlib.widgets.screen import clickable, front_end


def test_a_widget_carries_each_module_that_it_imports_once_and_no_other():
    board, explorer = front_end("board.js"), front_end("explorer.js")
    assert board.count("function ownKeys") == explorer.count("function ownKeys") == 1
    assert "class Picking" in board and ".cgt-lit" in board
    assert "class Picking" not in explorer and ".cgt-lit" not in explorer


def test_the_pad_is_loaded_only_when_it_is_asked_for():
    code = """import sys, cgtlib
for name in "play", "pad":
    getattr(cgtlib, name)
    print("cgtlib.widgets.hackenbush_pad" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"False", b"True"]


def test_the_opponents_moves_are_known_by_their_first_click():
    g = Clobber("xo")
    view = clickable(position(g), LEFT, list(g.moves(LEFT)))
    (move,) = view["moves"]
    assert view["theirs"] == [move["target"]] != list(move["via"])


def test_a_hint_lights_up_both_ends_of_a_move_and_hides_neither():
    board = play(Clobber("xo"))
    plain = len(board.figure.sketch.shapes())
    board.act("hint")
    assert len(board.figure.sketch.shapes()) == plain + 4  # Two rings to a halo.


@pytest.mark.parametrize(
    ("label", "badges"),
    [(((0, 0), (0, 1), (0, 2)), ["1", "2", "3"]), (((0, 0), (0, 1), (0, 0)), ["1,3", "2"])],
)
def test_a_hint_of_three_clicks_numbers_them(label, badges):
    plain, hinted = (position(Amazons("x.."), hint=hint) for hint in (None, (LEFT, label)))
    assert hinted.sketch.texts() == plain.sketch.texts() + badges
