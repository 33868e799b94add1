from fractions import Fraction
from functools import reduce
from itertools import product

import pytest
from matplotlib.font_manager import FontProperties, findfont, get_font

from cgtlib import (
    LEFT,
    RIGHT,
    CgtError,
    Hackenbush,
    Nim,
    ToadsAndFrogs,
    draw,
    game,
    ordinal_sum,
)
from cgtlib.core import Form, brief, closed
from cgtlib.pictures.canvas import FONT, OUTCOME_SIGN
from cgtlib.pictures.render import sketches
from tests.cases import rows


def sketch(figure):
    return sketches(figure)[0]


def labels(g):
    return {(player, move.label) for player in (LEFT, RIGHT) for move in g.moves(player)}


def test_every_printed_symbol_has_a_glyph():
    named = [closed(*name) for name in product([Fraction(-3, 2), 0, 1], range(-3, 4), range(3))]
    named += [game(f"{arrow}<{n}>") for arrow in "^v" for n in range(2, 11)]
    named += map(game, ["tiny 2", "miny 1/4", "+-1", "1 + *", "{0,*|}", "1234567890"])
    named += [game(row["game"]) for row in rows("value")]
    text = "".join(map(str, named)) + brief(Form(range(99), []), 9)
    text += "".join(sketch(draw.zoom(5)).texts()) + "".join(OUTCOME_SIGN.values()) + "⧾⧿≪≡≤≥"
    assert set("−∗↑↓⇑⇓±·…⁰¹²³⁴⁵⁶⁷⁸⁹≫‖") <= set(text)
    fonts = [findfont(FontProperties(family=[name]), fallback_to_default=False) for name in FONT]
    glyphs = {code for font in fonts for code in get_font(font).get_charmap()}
    assert [symbol for symbol in sorted(set(text)) if ord(symbol) not in glyphs] == []


@pytest.mark.parametrize("strip", ["", "T.TFF", "TF.TF..F", "T." * 12 + ".F" * 12])
def test_every_hop_can_be_clicked_and_shows_where_it_lands(strip):
    g = ToadsAndFrogs(strip)
    figure = draw.position(g)
    assert {(mark.player, mark.label) for mark in figure.marks} == labels(g)
    assert all(mark.drops == (mark.target,) and len(mark.shows) == 1 for mark in figure.marks)
    assert sketch(figure).texts() == [str(square) for square in range(len(strip))]


def test_a_hop_lands_two_pads_away_in_the_right_direction():
    for (player, _), target in sketch(draw.position(ToadsAndFrogs(".TF."))).targets.items():
        start, landing = target.piece.shapes[0], target.shows[0].shapes[1]
        assert landing.path.vertices - start.path.vertices == pytest.approx(
            0 * start.path.vertices + (2.5 * player.sign, 0)
        )


def test_a_very_long_strip_is_cut_off_visibly():
    assert "… and 904 more squares" in sketch(draw.position(ToadsAndFrogs("T.F." * 250))).texts()


def test_a_move_in_the_base_drops_the_tray_and_a_move_on_top_does_not():
    g = ordinal_sum(Hackenbush.stalk("GR"), ordinal_sum(Nim(2), ToadsAndFrogs("T.F")))
    picture = sketch(draw.position(g))
    assert set(picture.targets) == labels(g)
    cut, *takes, step = (picture.targets[LEFT, label] for label in range(4))
    assert all(target.piece in cut.drops for target in [*takes, step])
    assert all(step.piece in take.drops and cut.piece not in take.drops for take in takes)
    assert step.drops == (step.piece,)


def test_a_huge_ordinal_sum_is_cut_off_visibly():
    pile = reduce(ordinal_sum, [Nim(10**18)] * 20)
    assert "… and 12 more" in sketch(draw.position(pile)).texts()


def test_the_grid_of_outcomes():
    figures = [draw.ups_and_stars(n, m) for n, m in [(-3, 0), (0, 0), (-1, 1), (3, 4)]]
    assert len({figure.pixels for figure in figures}) == 1
    assert [repr(figure).split(".")[0] for figure in figures] == [
        "3·↓ is negative",
        "0 is zero",
        "↓∗ is fuzzy",
        "3·↑∗4 is positive",
    ]
    assert sketch(figures[0]).texts().count("‖") == 6


@pytest.mark.parametrize(
    ("g", "copies", "against", "said"),
    [
        ("^", 1, "*", "1 copy of ↑ ‖ ∗"),
        ("^*", 2, "^^", "2 copies of ↑∗ = ⇑"),
        ("^", 21, "^20", "21 copies of ↑ > 20·↑"),
        (ToadsAndFrogs("T.TFFF"), 36, "^", "36 copies of tiny 1/4 < ↑"),
        ("^", 0, 0, "0 copies of ↑ = 0"),
    ],
    ids=range(5),
)
def test_a_pile_has_a_brick_for_each_copy(g, copies, against, said):
    texts = sketch(draw.pile(g, copies, against)).texts()
    assert texts[-1] == said and len(texts) == copies + 2


def test_a_threat_is_drawn_with_the_value_of_each_picture():
    texts = sketch(draw.threat(ToadsAndFrogs("T.TFF"))).texts()
    assert [text[6:] for text in texts if text.startswith("worth")] == ["0", "∗", "0", "0"]
    with pytest.raises(CgtError, match="Lazuli to have exactly one move"):
        draw.threat("^*")


def test_the_zoom_descends_into_the_cloud_of_star():
    figures = [draw.zoom(level) for level in range(7)]
    assert len({figure.pixels for figure in figures}) == 1
    steps = [repr(figure).removeprefix("In steps of ").split(". ")[0] for figure in figures]
    assert steps == ["1", "↑", "↑²", "↑³", "tiny 1/4", "tiny 1/2", "tiny 1"]
    assert [repr(figure).count(",") + 1 for figure in figures] == [1, 3, 5, 5, 5, 5, 5]


@pytest.mark.parametrize(
    "figure",
    [lambda: draw.zoom(7), lambda: draw.ups_and_stars(0, -1), lambda: draw.pile("^<2>", 10**6, 1)],
)
def test_settings_out_of_range_are_refused(figure):
    with pytest.raises(CgtError, match="must be from"):
        figure()
