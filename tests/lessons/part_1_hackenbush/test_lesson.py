"""What Part 1 says, and the feedback on its trap."""

import pytest
from cgtlib.lessons.part_1_hackenbush.traps import MORE_RED

from cgtlib import LEFT, RIGHT, CgtError, Hackenbush, check, draw, gallery, winning_moves
from cgtlib.pictures.render import sketches
from tests.pictures.labels import overlaps
from tools.sources import source_of

stalk = Hackenbush.stalk


def winning(g, player=LEFT):
    return [move.label for move in winning_moves(g, player)]


def test_the_giraffe_can_be_won_but_only_just():
    giraffe = gallery("giraffe")
    assert 0 < giraffe < 1 / 2
    assert (len(winning(giraffe)), len(giraffe.left)) == (2, 6)


def test_a_tip_drops_nothing_and_the_trunk_drops_everything():
    assert [len(gallery("tree").dropped_by(branch)) for branch in (3, 0)] == [0, 7]
    assert "7 more fall" in repr(draw.falling(0))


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
    assert stalk("BR") > 0


@pytest.mark.parametrize(
    "verdict",
    [
        lambda: check.outcome(gallery("daisy"), answer="negative"),
        lambda: check.value(gallery("house"), answer=0),
        lambda: check.winner(stalk("BRR"), RIGHT, answer="Ruby"),
    ],
)
def test_counting_branches_is_named_and_refuted(verdict):
    assert verdict().trap == "counting_branches"
    assert verdict().refutation


def test_another_wrong_answer_is_not_blamed_on_counting():
    assert check.value(gallery("house"), answer=2).trap is None


@pytest.mark.parametrize("part", ["part-1-hackenbush", "part-2-fractions"])
def test_the_lesson_has_no_braces(part):
    source = source_of(part).read_text("utf-8")
    assert not {"{", "}"} & set(source.replace("```{code-cell}", ""))


@pytest.mark.parametrize(
    "answer", [..., 0, 2, -1, 100, "1/2", "zero", "negative", "Ruby", "none", "BR", "?"], ids=str
)
def test_neither_has_its_feedback(answer):
    house = gallery("house")
    for verdict in [
        check.value(house, answer=answer),
        check.outcome(house + -house + stalk("B"), answer=answer),
        check.winner(house, "Ruby", answer=answer),
        check.winning_move(gallery("hedge"), "Lazuli", answer=answer),
        check.position(outcome="zero", kind=Hackenbush, branches=4, answer=answer),
        check.position(worth="5/8", kind=Hackenbush, branches=4, answer=answer),
    ]:
        assert "{" not in verdict.message
        if verdict.refutation:
            game = verdict.refutation.position
            assert all(isinstance(part, Hackenbush) for part in getattr(game, "parts", [game]))


def test_every_slider_setting_is_steady_and_clear():
    for figures in [
        [draw.falling(branch) for branch in range(8)],
        [draw.spare_moves(blue, red) for blue in (0, 1, 6) for red in (0, 1, 6)],
    ]:
        assert len({figure.pixels for figure in figures}) == 1
        assert not any(overlaps(sketches(figure)[0]) for figure in figures)


def test_spare_moves_says_who_wins():
    assert repr(draw.spare_moves(1, 3)).count("Ruby wins") == 2
    assert "Ruby is 2 moves ahead." in sketches(draw.spare_moves(1, 3))[0].texts()


@pytest.mark.parametrize(
    "call", [lambda: draw.spare_moves(-1), lambda: draw.spare_moves(10**9), lambda: draw.falling(8)]
)
def test_bad_settings_are_refused(call):
    with pytest.raises(CgtError):
        call()


def test_the_house_and_a_red_branch_make_zero_with_more_red():
    answer = gallery("house") + stalk("R")
    assert check.position(outcome="zero", kind=Hackenbush, such_that=MORE_RED, answer=answer)


def test_a_wrong_drawing_is_told_its_outcome_and_no_fraction():
    verdict = check.position(outcome="zero", answer=stalk("BRRB"))
    assert "is positive" in verdict.message and "3/8" not in verdict.message
