"""Pictures of positions: their marks, their steadiness, and the files that they make."""

import random
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure

from cgtlib import LEFT, RIGHT, CgtError, Hackenbush, Nim, draw, gallery, game, ruleset
from cgtlib.core import Form, Move, Position, Sum, parts_of
from cgtlib.pictures.palette import BLUE, RED
from cgtlib.pictures.render import render
from cgtlib.pictures.sketch import Sketch, text_width
from tests.pictures.labels import sketches

stalk = Hackenbush.stalk
MIXED = gallery("giraffe") + Nim(3, 0, 2) + game("{0, * | {2|1}}") + stalk("GR")


class Named(Position):
    """A position with no picture, whose text is up to the learner."""

    def __init__(self, name, moves_left=1):
        self.name, self.moves_left = name, moves_left

    @property
    def key(self):
        return self.name, self.moves_left

    def moves(self, player):
        if self.moves_left:
            yield Move(self.name, Named(self.name, 0))

    def __repr__(self):
        return self.name


def groups(figure):
    return {g.get("id"): g for g in ElementTree.fromstring(figure.svg()).iter() if g.get("id")}


@pytest.mark.parametrize("g", [MIXED, stalk("BRG"), Nim(2, 5), game("^*"), Sum([Nim(2)]), game(0)])
def test_the_marks_are_exactly_the_legal_moves_and_are_in_the_svg(g):
    figure = draw.position(g)
    legal = {(player, move.label) for player in (LEFT, RIGHT) for move in g.moves(player)}
    assert {(mark.player, mark.label) for mark in figure.marks} == legal
    named = {name for mark in figure.marks for name in (mark.target, *mark.drops, *mark.shows)}
    assert named <= set(groups(figure))


def test_a_hidden_piece_is_transparent_in_the_svg_and_absent_from_a_still():
    def page(ghost):
        sketch = Sketch()
        sketch.piece().box((0, 0, 2, 2), None, "black")
        if ghost:
            sketch.piece(hidden=True).disc((1, 1), 0.5, "black")
        return render(sketch, "A box")

    figure = page(ghost=True)
    assert groups(figure)["piece-1"].get("opacity") == "0"
    assert figure.png() == page(ghost=False).png()


@pytest.mark.parametrize("seed", range(3))
def test_what_is_left_stays_where_it_was(seed):
    rng, g, player = random.Random(seed), MIXED, LEFT
    first = draw.position(g, start=MIXED, values=True)
    drawn = groups(first)
    places = {mark.label: drawn[mark.target][0].get("d") for mark in first.marks}
    while moves := list(g.moves(player)):
        g, player = rng.choice(moves).to, player.opponent
        figure = draw.position(g, start=MIXED, values=True)
        drawn = groups(figure)
        assert figure.pixels == first.pixels
        for mark in figure.marks:
            if mark.label[0] != 2:  # The part in braces has new options each time.
                assert drawn[mark.target][0].get("d") == places[mark.label]


@ruleset
def narrow(n, player):
    """A game with a small picture and a long value."""
    return [game("{{101/8|35/16}|{-27/4|-1001/32}}")] if n and player is LEFT else []


CROWDED = {
    "a narrow part": (stalk("BR") + narrow(1) + stalk("B" + "R" * 30), None),
    "one part": (stalk("B" + "R" * 40), None),
    "many parts": (Sum([stalk("B" + "R" * n) for n in range(40)]), None),
    "a part that fell apart": (Sum([stalk("BRR")] * 6), game("{0|}")),
}


@pytest.mark.parametrize(("g", "start"), CROWDED.values(), ids=CROWDED)
def test_every_caption_is_whole_and_legible(g, start):
    figure = draw.position(g, values=lambda part: f"is {part.value}", start=start)
    (sketch,) = sketches(figure)
    pixels = abs(figure.axes[0].transData.get_matrix()[0, 0])
    captions = [shape for shape in sketch.shapes() if "is " in shape.text]
    wanted = [f"is {part.value}" for part in parts_of(g)[:36]]
    assert sorted(shape.text[shape.text.index("is ") :] for shape in captions) == sorted(wanted)
    for shape in captions:
        assert shape.path.box.width / text_width(shape.text, 1) * pixels > 11


def test_options_that_are_cut_to_the_same_text_have_different_buttons():
    g = Form([Named("x" * 50 + end) for end in "ab"], [])
    faces = [
        [s.text for s in t.piece.shapes] for t in sketches(draw.position(g))[0].targets.values()
    ]
    assert len(faces) == 2 and faces[0] != faces[1]


def test_the_frame_holds_when_a_part_falls_into_several():
    start = Form([Nim(1) + Nim(2) + stalk("BRB")], [])
    figure = draw.position(start.left[0], start=start)
    assert figure.pixels == draw.position(start).pixels
    assert (RIGHT, (2, 1)) in {(mark.player, mark.label) for mark in figure.marks}


def test_a_hint_lights_up_one_move_without_changing_the_frame():
    plain, lit = draw.position(MIXED), draw.position(MIXED, hint=(LEFT, (1, (0, 2))))
    assert plain.pixels == lit.pixels
    assert len(sketches(lit)[0].pieces) == len(sketches(plain)[0].pieces) + 1


@pytest.mark.parametrize(
    ("g", "sign"),
    [
        (2000 * stalk("BR"), "… and 1,964 more parts"),
        (game("*5000"), "… and more"),
        (Nim(10**18, 3), "10¹⁸"),
        (Nim(10**18 + 1), "≈10¹⁸"),
        (Nim(*range(100)), "… and 84 more heaps"),
    ],
    ids=range(5),
)
def test_huge_positions_are_visibly_abridged(g, sign):
    figure = draw.position(g)
    assert sign in sketches(figure)[0].texts()
    assert max(figure.pixels) <= 9 * 96


@pytest.mark.parametrize("text", ["^100000", f"1/{2**200}"], ids=["ups", "fraction"])
def test_huge_values_draw(text):
    assert draw.position(text).marks
    assert draw.tree(text, values=True).png()


@pytest.mark.parametrize("name", ["<b>", "$x$", r"$\oops{$", '"', "象", "שח", " ", "a\nb", "a\0"])
def test_a_learners_text_stays_text(name):
    figure = draw.position(Named(name))
    written = [node.text for node in ElementTree.fromstring(figure.svg()).findall(".//{*}text")]
    assert name.replace("\n", " ").replace("\0", "�") in written and figure.png()


def test_axes_must_be_axes():
    with pytest.raises(CgtError, match="one matplotlib Axes"):
        draw.position(0, ax=Figure().subplots(1, 2))


def test_rubys_buttons_and_arrows_are_dashed_and_lazulis_are_not():
    for figure in (draw.position("{1|0}"), draw.tree("{1|0}")):
        lines = {(s.edge, bool(s.dashes)) for s in sketches(figure)[0].shapes()}
        assert {line for line in lines if line[0] in (BLUE, RED)} == {(BLUE, False), (RED, True)}


def test_a_figure_shows_once_as_a_png_with_words():
    data, _ = draw.position(Nim(1, 2))._repr_mimebundle_()
    assert set(data) == {"image/png", "text/plain"}
    assert data["text/plain"] == "A picture of Nim(1, 2)"


def test_presentation_size_is_larger_and_fits_a_slide():
    small, large = draw.position(Nim(3)), draw.position(stalk("BR" * 10) + MIXED)
    usual = small.pixels
    draw.presentation()
    try:
        assert small.pixels[1] > 1.9 * usual[1]
        assert large.pixels[0] <= 1120 and large.pixels[1] <= 430
    finally:
        draw.presentation(False)
    assert small.pixels == usual
