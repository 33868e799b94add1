"""Handouts: every public figure is a matplotlib figure that saves in each format."""

from io import BytesIO

import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

from cgtlib import Domineering, Hackenbush, Nim, ToadsAndFrogs, draw, gallery
from tests.pictures.labels import sketches

NOT_FIGURES = {"presentation", "sum_steps"}
SIGNATURES = {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF"}

# A figure that is not listed is drawn with its default arguments.
ARGUMENTS = {
    "collapsing": (Hackenbush([(0, 1, "green"), (1, 2, "green"), (2, 0, "green")]),),
    "confusion_interval": ("{2|-1}",),
    "cooling": ("{3||2|0}", 1),
    "flash_cards": (["{0|3}", "{1/4|1}"], 1),
    "grundy_bars": ({2, 3},),
    "heating": ("^",),
    "many_copies": ("{4|0}", 3),
    "mirror_trees": ("{1|*}",),
    "options": (Hackenbush.stalk("BRB"),),
    "pile": ("^", 5, "1/4"),
    "position": (gallery("house") + Nim(2, 3),),
    "product_tree": (2, "1/2", 1),
    "regions": (Domineering("..#.|..#."),),
    "sum_written_out": (1, -1, 2),
    "thermograph": ("{3||2|0}",),
    "threat": (ToadsAndFrogs("T.TFFF"),),
    "three_ways": ("{0|0}",),
    "tree": ("{0, * | 0}",),
    "weighing": ("house", 1),
    "who_wins": (Hackenbush.stalk("BR"),),
}


@pytest.mark.parametrize("name", sorted(set(draw.__all__) - NOT_FIGURES))
def test_a_figure_saves_as_png_svg_and_pdf_and_changes_no_setting(name):
    settings = dict(dict.items(matplotlib.rcParams))
    figure = getattr(draw, name)(*ARGUMENTS.get(name, ()))
    assert isinstance(figure, Figure)
    for kind, signature in SIGNATURES.items():
        file = BytesIO()
        figure.savefig(file, format=kind)
        assert file.getvalue().startswith(signature)
    assert settings == dict(dict.items(matplotlib.rcParams))


@pytest.mark.parametrize("name", sorted(set(draw.__all__) - NOT_FIGURES))
def test_a_figure_draws_on_the_callers_axes(name):
    figure = Figure()
    assert getattr(draw, name)(*ARGUMENTS.get(name, ()), ax=figure.subplots(1, 2)[1]) is figure
    assert len(sketches(figure)) == 1


def pixels(figure, **options):
    figure.savefig(file := BytesIO(), format="png", **options)
    return np.asarray(Image.open(file)).astype(int)


def test_a_figure_can_be_written_on_and_given_a_title():
    plain, titled, labelled = (draw.position(gallery("house")) for _ in range(3))
    titled.suptitle("A house")
    labelled.gca().text(*labelled.view.centre, "A label")
    for figure, at_top in (titled, True), (labelled, False):
        changed = np.abs(pixels(figure) - pixels(plain)).max(axis=(1, 2)) > 2
        assert (changed[:30].any(), changed[30:].any()) == (at_top, not at_top)


def test_a_figure_keeps_its_picture_when_it_is_trimmed_and_its_shape_when_it_is_stretched():
    def inked(figure, **options):
        rows, columns = np.nonzero(pixels(figure, **options)[..., :3].min(axis=2) < 128)
        return np.ptp(rows), np.ptp(columns)

    plain, trimmed, stretched = (draw.position(gallery("house")) for _ in range(3))
    stretched.set_figwidth(20)
    assert inked(trimmed, bbox_inches="tight") == pytest.approx(inked(plain), abs=2)
    assert inked(stretched) == pytest.approx(inked(plain), abs=2)
