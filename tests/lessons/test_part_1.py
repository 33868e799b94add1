"""Part 1: who wins a picture."""

from cgtlib import LEFT, Hackenbush, gallery, winning_moves

stalk = Hackenbush.stalk


def winning(g, player=LEFT):
    return [move.label for move in winning_moves(g, player)]


def test_the_giraffe_can_be_won_but_only_just():
    giraffe = gallery("giraffe")
    assert 0 < giraffe < 1 / 2
    assert (len(winning(giraffe)), len(giraffe.left)) == (2, 6)


def test_spare_moves_count():
    assert 5 * stalk("B") + 2 * stalk("R") == 3
    assert 3 * stalk("B") + 3 * stalk("R") == Hackenbush([]) == 0
    assert stalk("BBB") + stalk("RR") + stalk("R") == 0


def test_the_branch_in_danger_goes_first():
    assert winning(stalk("BB") + stalk("RB") + stalk("R")) == [(1, 1)]
    assert winning(gallery("hedge")) == [4]


def test_a_picture_cancels_its_negative():
    for name in ("lighthouse", "dancer"):
        assert gallery(name) + -gallery(name) == 0
    assert gallery("cousins").cut(8) == 0
    assert -stalk("BRR") == stalk("RBB")
    assert stalk("BR") > 0
