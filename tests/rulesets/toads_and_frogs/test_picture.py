import pytest

from cgtlib import LEFT, RIGHT, ToadsAndFrogs, draw
from tests.pictures.labels import sketches


def sketch(figure):
    return sketches(figure)[0]


def labels(g):
    return {(player, move.label) for player in (LEFT, RIGHT) for move in g.moves(player)}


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
        assert landing.path.box == pytest.approx(start.path.moved((2.5 * player.sign, 0)).box)


def test_a_very_long_strip_is_cut_off_visibly():
    assert "… and 904 more squares" in sketch(draw.position(ToadsAndFrogs("T.F." * 250))).texts()
