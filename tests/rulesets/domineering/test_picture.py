from itertools import combinations

import pytest

from cgtlib.core import LEFT, RIGHT
from cgtlib.pictures import Box
from cgtlib.pictures.grid import MOST_MOVES, SIDE
from cgtlib.pictures.palette import BLUE, RED
from cgtlib.pictures.positions import paint, position
from cgtlib.rulesets.domineering.rules import Domineering
from tests.pictures.labels import meet

BOARD = Domineering("...#|....|#..#")


def extent(piece):
    return piece.shapes[0].path.box


@pytest.mark.parametrize(("player", "down", "across"), [(LEFT, 1, 0), (RIGHT, 0, 1)])
def test_every_move_has_a_place_of_its_own_and_previews_its_domino(player, down, across):
    targets = {label: t for (who, label), t in paint(BOARD).targets.items() if who is player}
    assert list(targets) == [move.label for move in BOARD.moves(player)]
    for (row, column), (place, _, (ghost,), _) in targets.items():
        assert place.hidden and ghost.hidden
        middle = (column + 0.5 + across / 2) * SIDE, (2.5 - row - down / 2) * SIDE
        assert meet(extent(place), Box(*middle, *middle))
        assert extent(ghost).centre == pytest.approx(middle)
    for one, other in combinations(targets.values(), 2):
        assert not meet(extent(one.piece), extent(other.piece))


def test_played_dominoes_stay_on_the_board_in_their_colours():
    later = BOARD.place(LEFT, 0, 0).place(RIGHT, 2, 1)
    fills = [shape.fill for shape in paint(later).shapes()]
    assert (fills.count(BLUE), fills.count(RED)) == (1, 1)
    assert paint(later).bounds() == paint(BOARD).bounds()


def test_a_huge_board_marks_only_some_places():
    assert len(position(Domineering.empty(100, 100)).marks) == 2 * MOST_MOVES
