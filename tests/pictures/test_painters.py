"""The two painters agree, and everything live needs only the one in plain Python."""

import json
import os
import re
import subprocess
import sys
from base64 import b64decode
from io import StringIO
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure

from cgtcourse.source import cells_of
from cgtlib import Amazons, Domineering, Nim, ToadsAndFrogs, draw, explore, gallery, game, play
from cgtlib.pictures.letters import measured
from cgtlib.pictures.paths import box_round
from cgtlib.pictures.sketch import text_width
from tools.sources import name_of, sources

FIGURES = {
    "a sum": lambda: draw.position(gallery("house") + Nim(2) + game("{1|*}"), values=True),
    "boards": lambda: draw.position(Domineering("..|.#") + Amazons("x.o") + ToadsAndFrogs("T.F")),
    "a tree": lambda: draw.tree("{0, * | tiny 2}", values=True, outcomes=True),
    "walls": lambda: draw.thermograph("{3||2|0}"),
    "bold words": lambda: draw.who_wins("^"),
}


def numbers(text):
    return [float(x) for x in re.findall(r"-?[\d.]+", text)]


@pytest.mark.parametrize("name", FIGURES)
def test_the_painters_put_the_same_ink_in_the_same_places(name):
    figure = FIGURES[name]()
    figure.savefig(file := StringIO(), format="svg")
    printed, live = map(ElementTree.fromstring, (file.getvalue(), figure.svg()))
    assert numbers(live.get("viewBox")) == pytest.approx(numbers(printed.get("viewBox")), abs=0.01)
    theirs = printed.findall(".//*[@id='axes_1']/{*}path")
    shown = [node for group in live if not group.get("opacity") for node in group]
    ours = [node for node in shown if node.get("fill") != "transparent"]
    assert len(ours) > 5
    for mine, other in zip(ours, theirs, strict=True):
        pen, points = dict(re.findall(r"([\w-]+): ([^;]+)", other.get("style"))), other.get("d")
        assert mine.get("fill") == pen["fill"] and mine.get("stroke") == pen.get("stroke")
        if mine.text:
            ink = box_round(zip(numbers(points)[::2], numbers(points)[1::2], strict=True))
            x, baseline, size = (float(mine.get(key)) for key in ("x", "y", "font-size"))
            wide = text_width(mine.text, size, bool(mine.get("font-weight")))
            # Only matplotlib kerns, and a letter's ink is not quite in the middle of its room.
            assert ink.width == pytest.approx(wide, rel=0.05)
            assert ink.centre[0] == pytest.approx(x, abs=0.08 * size)
            assert ink.top == pytest.approx(
                baseline - size * measured(mine.text).ink.bottom, abs=0.04 * size
            )
            continue
        path = numbers(mine.get("d"))
        closed = path + path[:2]  # matplotlib may spell out the last side.
        assert numbers(points) in (pytest.approx(path, abs=0.01), pytest.approx(closed, abs=0.01))
        for key, default in ("stroke-width", "1" * ("stroke" in pen)), ("stroke-dasharray", ""):
            expected = numbers(pen.get(key, default))
            assert numbers(mine.get(key, "")) == pytest.approx(expected, abs=0.02)


def test_outside_a_build_a_widgets_still_is_its_svg(monkeypatch):
    monkeypatch.delenv("CGTLIB_BUILDING")
    board = play(Nim(2))
    data, _ = board._repr_mimebundle_()
    assert "image/png" not in data
    still = b64decode(re.search('base64,([^"]+)', data["text/html"])[1]).decode()
    assert still == board.view["image"]["svg"]


def test_what_a_learner_adds_to_a_figure_under_a_slider_is_shown():
    def titled(n):
        figure = draw.position(Nim(n))
        figure.suptitle(f"Heap number {n}")
        return figure

    assert "Heap number 1" in explore(titled, n=(1, 2)).picture.view["image"]["svg"]
    assert isinstance(explore(lambda n: Nim(n), n=(1, 2)).figure, Figure)


WITHOUT = """
import json, os, sys
from importlib.machinery import PathFinder
del os.environ["CGTLIB_BUILDING"]
HEAVY, find = ["matplotlib", "numpy", "PIL", "nh3"], PathFinder.find_spec
if sys.argv[1] == "absent":
    PathFinder.find_spec = lambda name, *rest: None if name in HEAVY else find(name, *rest)
"""
LIVE = """
from cgtlib import *
from cgtlib import check, draw
from cgtlib.check.card import Exercise

def use(widget, *acts):
    assert "<img" in widget._repr_mimebundle_()[0]["text/html"]
    before = repr(widget)
    for act in acts:
        act(widget)
    assert repr(widget) != before or not acts, before

move = lambda board: board.act("move", index=0)
use(play(Hackenbush.stalk("BRB") + Domineering("..|..") + ToadsAndFrogs("T.F")), move)
use(explore(lambda m: draw.halving(m), m=(1, 3)), lambda slider: slider.set(m=2))
use(pad(Hackenbush.stalk("B")), lambda paper: paper.act("grow", spot=(7, 1), colour="red"))
use(calculator(), lambda box: box.set(position="+-1", show="Thermograph"))
use(Exercise(check.winning_move(Nim(1, 2), LEFT)))
assert "networkx" not in sys.modules

import networkx as nx
use(play(Col(nx.petersen_graph())), move)
use(play(Hackenbush([(u, v, "green") for u, v in nx.wheel_graph(5).edges])), move)
assert not any(map(sys.modules.get, HEAVY))

if sys.argv[1] == "absent":
    data, _ = draw.tree("{0|*}")._repr_mimebundle_()
    assert "<path" in data["image/svg+xml"] and data["text/plain"] == sys.argv[2]
    assert "<path" in gallery("house")._repr_mimebundle_()[0]["image/svg+xml"]
"""


@pytest.mark.parametrize("libraries", ["absent", "installed"])
def test_widgets_never_load_matplotlib_or_numpy_and_figures_do_without(libraries):
    words = repr(draw.tree("{0|*}"))
    subprocess.run([sys.executable, "-c", WITHOUT + LIVE, libraries, words], check=True)


LESSON = """
from IPython import InteractiveShell
shell = InteractiveShell.instance()
for cell in json.load(sys.stdin):
    shell.run_cell(cell).raise_error()
"""


@pytest.mark.tour
@pytest.mark.parametrize("source", sources(), ids=name_of)
def test_every_lesson_runs_with_no_matplotlib_or_numpy(source, tmp_path):
    code = [cell for cell in cells_of(source) if cell["cell_type"] == "code"]
    cells = [c["source"] for c in code if "raises-exception" not in c["metadata"].get("tags", [])]
    environment = os.environ | {"IPYTHONDIR": str(tmp_path), "PYTHONUTF8": "1"}
    command, given = [sys.executable, "-c", WITHOUT + LESSON, "absent"], json.dumps(cells).encode()
    run = subprocess.run(command, input=given, env=environment, capture_output=True)
    assert not run.returncode and b"Traceback" not in run.stdout, run.stdout[-3000:].decode()
