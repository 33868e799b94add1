from functools import reduce

from cgtlib import LEFT, RIGHT, Hackenbush, Nim, ToadsAndFrogs, draw, ordinal_sum
from cgtlib.pictures.positions import WOOD
from tests.pictures.labels import sketches


def sketch(figure):
    return sketches(figure)[0]


def labels(g):
    return {(player, move.label) for player in (LEFT, RIGHT) for move in g.moves(player)}


def test_a_move_in_the_base_drops_the_tray_and_a_move_on_top_does_not():
    g = ordinal_sum(Hackenbush.stalk("GR"), ordinal_sum(Nim(2), ToadsAndFrogs("T.F")))
    picture = sketch(draw.position(g))
    assert set(picture.targets) == labels(g)
    cut, *takes, step = (picture.targets[LEFT, label] for label in range(4))
    assert all(target.piece in cut.drops for target in [*takes, step])
    assert all(step.piece in take.drops and cut.piece not in take.drops for take in takes)
    assert step.drops == (step.piece,)


def test_a_heap_rests_on_its_tray_with_its_size_on_the_front():
    picture = sketch(draw.position(ordinal_sum(Hackenbush.stalk("GR"), Nim(1))))
    (tray,) = [shape.path.box for shape in picture.shapes() if shape.fill == WOOD]
    (size,) = [shape.path.box for shape in picture.shapes() if shape.text == "1"]
    counter = picture.targets[LEFT, 1].piece.shapes[0].path.box
    assert 0 <= counter.bottom - tray.top < 0.1 and tray.bottom < size.bottom < size.top < tray.top


def test_a_huge_ordinal_sum_is_cut_off_visibly():
    pile = reduce(ordinal_sum, [Nim(10**18)] * 20)
    assert "… and 12 more" in sketch(draw.position(pile)).texts()
