"""What Part 3b says, each case of its proofs, its figures and its traps."""

import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from cgtlib.lessons.part_3b_numbers import figures, traps
from cgtlib.lessons.part_3b_numbers.orchard import orchard, shrub, sprout

from cgtlib import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    Hackenbush,
    check,
    definitions,
    draw,
    gallery,
    game,
    identical,
    simplify,
    winning_moves,
)
from cgtlib.core import braces, wins_moving_first
from cgtlib.pictures.render import sketches
from tests.pictures.labels import overlaps
from tests.positions import as_sets, random_form
from tools.sources import NOTEBOOKS

LESSON = (NOTEBOOKS / "source" / "part_3b_numbers/lesson.md").read_text("utf-8")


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


@pytest.mark.parametrize(
    "shortcut",
    [
        lambda g, h: g >= h,
        lambda g, h: not g < h,
        lambda g, h: g.value >= h.value,
        lambda g, h: g - h >= 0,
    ],
)
def test_the_code_exercise_cannot_ask_the_library(shortcut):
    verdict = check.function("at_least", answer=shortcut)
    assert verdict.status == "wrong" and "only .left and .right" in verdict.message


def test_the_code_exercise_takes_a_cache_and_options():
    @cache
    def at_least(g, h):
        good = [at_least(h, x) for x in g.options(RIGHT)] + [at_least(y, g) for y in h.left]
        return not any(good)

    assert check.function("at_least", answer=at_least).status == "right"


def test_the_halving_figure_answers_each_kind_of_opening_and_names_no_value():
    drawn = [draw.halving(m) for m in range(7)]
    assert len({figure.pixels for figure in drawn}) == 1
    for m, figure in enumerate(drawn):
        (sketch,) = sketches(figure)
        assert not overlaps(sketch) and "/" not in "".join(sketch.texts())
        ends = [text.split()[0] for text in sketch.texts() if text.endswith(" is left")]
        assert ends == ["zero", *["negative"] * bool(m), "zero", "positive"]


@pytest.mark.parametrize(
    ("form", "player"), re.findall(r'bypassing\("(.*?)", (\w+)', LESSON), ids=str
)
def test_each_bypass_that_is_drawn_passes_its_test_and_brings_an_option_in(form, player):
    player = {"LEFT": LEFT, "RIGHT": RIGHT}[player]
    (step,) = simplify(form)
    assert step.flaw.player is player and step.flaw.replacements
    drawn = [figures.bypassing(form, player, notch)[0] for notch in range(4)]
    assert len({figure.pixels for figure in drawn}) == 1
    assert not any(overlaps(sketches(figure)[0]) for figure in drawn)
    result = f"H = {braces(game(form).value)}"
    assert [result in sketches(figure)[0].texts() for figure in drawn] == [False] * 3 + [True]


def test_the_orchard():
    assert "eleven\ncuts to choose from, and ten of them lose" in LESSON
    assert (len(list(orchard.moves(LEFT))), len(winning_moves(orchard, LEFT))) == (11, 1)
    worths = re.search(r"the plants make \$(.*?) =", LESSON)[1].replace(r"{\ast}", "*")
    assert orchard - Hackenbush.stalk("GG") == game(worths)
    assert "exactly one spare move" in LESSON and sprout == 1
    assert Hackenbush.stalk("BRG") == game("{1/2|1/2}")


def test_the_giraffe_shrinks():
    giraffe = gallery("giraffe")
    assert "an eighth of a move ahead" in LESSON and giraffe == Fraction(1, 8)
    assert "millions of dots" in LESSON and figures.dots(giraffe) > 2 * 10**6
    assert [figures.dots(game(g)) for g in ("0", "*", "1/2", "* + *")] == [1, 3, 4, 13]
    assert not overlaps(sketches(figures.shrinking(giraffe))[0])


@pytest.mark.parametrize(
    ("answer", "said"), [("{2|{4|1}}", "not D itself"), ("{2|4}", "Lazuli's options from D")]
)
def test_a_bypass_that_brings_in_the_wrong_thing(answer, said):
    verdict = check.value("{2|{{4|1}|0}}", answer=answer, traps=[traps.brought_in_the_answer])
    assert said in verdict.message


@pytest.mark.parametrize("n", range(-2, 7))
def test_what_is_said_of_each_answer_on_the_slider(n):
    verdict = check.number(lambda: 3, answer=n, traps=[traps.does_not_just_reverse])
    assert ("is false" in verdict.message) != (n >= traps.answered_with(n))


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


def test_each_step_from_the_shrub_to_a_half():
    y, half = game("{1/2|1/2}"), game("1/2")
    assert 0 < y < 1 and shrub == Form([0, y], [1, y]) == Form([y], [y]) == Form([y], [1]) == half


@pytest.mark.parametrize(("form", "player"), re.findall(r'bypassed\("(.*?)", (\w+)', LESSON))
def test_each_finished_bypass_keeps_the_value(form, player):
    (sketch,) = sketches(figures.bypassed(form, {"LEFT": LEFT, "RIGHT": RIGHT}[player]))
    (after,) = [text[4:] for text in sketch.texts() if text.startswith("H = ")]
    assert game(after) == game(form) and not overlaps(sketch)


def test_each_row_of_a_short_game_is_a_move_from_the_row_above():
    tables = re.findall(r"^\| \(start\).*?\n\n", LESSON, re.DOTALL | re.MULTILINE)
    assert len(tables) == 4
    for table in tables:
        rows = re.findall(r"^\| (\S+).*?\$(.*?)\$", table, re.MULTILINE)
        games = [game(text.replace(r"\mid", "|").replace("\\", "")) for _, text in rows]
        for (who, _), before, after in zip(rows[1:], games, games[1:], strict=False):
            assert after in before.options(LEFT if who.startswith("Lazuli") else RIGHT)


def test_the_slips_on_the_way_to_the_challenges():
    assert "one twig" in check.value(shrub, answer="{1/2|1/2}", traps=[traps.one_twig_only]).message
    form = "{{1,0|}, 1 | {-1,-2|-3}, 0}"
    verdict = check.canonical(form, answer="{2|-3}", traps=[traps.stopped_inside])
    assert "Keep it whole" in verdict.message
