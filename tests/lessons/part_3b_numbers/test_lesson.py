"""What Part 3b says, each case of its proofs, its figures and its traps."""

from fractions import Fraction
from random import Random

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    Hackenbush,
    check,
    definitions,
    draw,
    game,
    identical,
    simplify,
)
from cgtlib.core import wins_moving_first
from cgtlib.pictures.render import sketches
from tests.pictures.labels import overlaps
from tests.positions import as_sets, random_form


def test_the_values_in_the_text():
    assert identical(Hackenbush.stalk("B") * 3, "{{{0|}|}|}")
    assert [option.value for option in Hackenbush.stalk("BBB").left] == [0, 1, 2]
    assert game("{0,1,2|}") == game("{2|}") == 3
    assert game("{{-1|1}|1}") == game("{0|1}") == Fraction(1, 2)
    assert game("{0|1/2,1}") == game("{0|1/2}") == Fraction(1, 4)
    assert [wins_moving_first(option, LEFT) for option in game("{0|-1,2}").right] == [False, True]
    assert game("{0|{2|0}}") == 1
    assert game("*") <= game("{{0|*},*|0}") == game("{0,*|0}")
    assert wins_moving_first("{{0|*},*|0} - {*|0}", LEFT)


@pytest.mark.parametrize("m", range(5))
def test_each_case_of_the_halving_proof(m):
    h = [game(Fraction(1, 2**n)) for n in range(m + 2)]
    twin = h[m + 1]
    assert identical(twin, Form([0], [h[m]]))
    assert 0 < twin < h[m]
    assert not wins_moving_first(h[m] - h[m], LEFT)
    assert m == 0 or h[m] + twin - h[m - 1] < h[m] + h[m] - h[m - 1] == 0
    assert not wins_moving_first(twin, RIGHT)
    assert definitions.outcome(as_sets(twin + twin - h[m])) == "zero"


def test_each_case_of_the_other_proofs():
    bypassed = 0
    for seed in range(60):
        g = random_form(Random(seed), 2)
        assert all(wins_moving_first(g - option, LEFT) for option in g.left)
        assert all(wins_moving_first(g - option, RIGHT) for option in g.right)
        reversals = [(y, d) for y in g.right for d in y.left if d >= g]
        for y, d in reversals:
            bypassed += 1
            h = Form(g.left, [*(option for option in g.right if option is not y), *d.right])
            assert all(wins_moving_first(g - new, RIGHT) for new in d.right)
            assert all(wins_moving_first(new - h, LEFT) for new in d.right)
            assert all(wins_moving_first(d - option, LEFT) for option in h.left)
            assert g == h
    assert bypassed > 10


@pytest.mark.parametrize(
    ("form", "answer", "trap"),
    [
        ("{-1, 2, 0 | 1, -3}", "{2|1}", "kept_the_worse_option"),
        ("{-1, 2, 0 | 1, -3}", "{-1|-3}", "kept_the_worse_option"),
        ("{0 | 1/2, 1/16, 1}", "1/4", "kept_the_worse_option"),
        ("{1, 1+*+* | 0, *}", "{|0,*}", "deleted_too_much"),
        ("{1, 1+*+* | 0, *}", "{1|0}", "deleted_too_much"),
        ("{{0|*}, * | 0}", "{*|0}", "deleted_a_reversible_move"),
        ("{^, * | 0}", "v", "deleted_a_reversible_move"),
    ],
)
def test_traps(form, answer, trap):
    verdict = check.canonical(form, answer=answer)
    assert (verdict.status, verdict.trap) == ("wrong", trap)


def test_the_code_exercise_catches_half_a_definition():
    def at_least(g, h):
        return not any(at_least(h, option) for option in g.right)

    assert check.function("at_least", answer=at_least).status == "wrong"


def test_the_halving_figure_answers_every_opening():
    figures = [draw.halving(m) for m in range(5)]
    assert len({figure.pixels for figure in figures}) == 1
    for m, figure in enumerate(figures):
        (sketch,) = sketches(figure)
        assert not overlaps(sketch)
        assert sum(" cuts " in text for text in sketch.texts()) == 2 * (2 * m + 3)
    table = "; ".join(sketches(figures[0])[0].texts())
    assert "Lazuli cuts A1; Ruby cuts B2; 1 − 1 = 0" in table
    assert "Ruby cuts C1; Lazuli cuts A1; 1/2" in table


@pytest.mark.parametrize("form", ["{0, -1 | {2|0}, 3}", "{{1,0|}, 1 | {-1,-2|-3}, 0}", "{-1|1}"])
def test_the_stepper_gives_each_reason_in_a_steady_frame(form):
    steps = simplify(form)
    figures = [draw.simplification(form, step) for step in range(len(steps) + 1)]
    assert len({figure.pixels for figure in figures}) == 1
    for figure, words in zip(figures, [*(s.reason for s in steps), steps.conclusion], strict=True):
        (sketch,) = sketches(figure)
        assert words in " ".join(sketch.texts())
        assert not overlaps(sketch)


@pytest.mark.parametrize("form", ["*100000", "^100000", "{*1000|}", 10**18, "1 + 1 - 2"])
def test_the_stepper_takes_anything(form):
    assert "canonical" in repr(draw.simplification(form, len(simplify(form))))


def test_settings_that_cannot_be_drawn_are_refused():
    with pytest.raises(CgtError, match="from 0 to 2"):
        draw.simplification("{-1|1}", 3)
    with pytest.raises(CgtError, match="from 0 to 6"):
        draw.halving(-1)
    with pytest.raises(CgtError, match="room for 12"):
        draw.stalk_options(13)
