"""What Part 4 says, its figures and its traps."""

import re
from fractions import Fraction
from itertools import product

import pytest
from cgtlib.lessons.part_4_simplicity import figures, traps

from cgtlib import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    Hackenbush,
    born_by,
    check,
    definitions,
    draw,
    game,
    number_tree,
    simplest_between,
    stalk_of,
    winning_moves,
)
from cgtlib.check.syllabus import lessons
from cgtlib.pictures.render import sketches
from tests.check.test_diagnoses import exercises
from tests.pictures.labels import overlaps
from tests.positions import equal_by_definition
from tests.rulesets.hackenbush.examples import random_picture
from tools.sources import NOTEBOOKS

SOURCE = " ".join((NOTEBOOKS / "source/part_4_simplicity/lesson.md").read_text("utf-8").split())


def said(pattern):
    return [game(text) for text in re.search(pattern, SOURCE).groups()]


def test_the_values_stated_in_words():
    born, numbers = said(r"Of the (\d+) values born by day 3, just (\d+) are")
    assert (born, numbers) == (len(born_by(3)), sum(g.is_number for g in born_by(3)))
    x, day = said(r"so \$(\S+)\$ is born on day (\d)")
    assert day == x.birthday
    x, left, cost = said(r"In \$(\S+)\$, your best cut leaves \$(\S+)\$, and costs \$(\S+)\$")
    assert left == max(Hackenbush.stalk(stalk_of(x)).left) == x - cost
    arch = eval(re.search(r"arch = (Hackenbush\(.*?\]\))", SOURCE)[1])
    best = said(r"Lazuli's best is \$(\S+)\$ and Ruby's best is \$(\S+)\$")
    assert best == [max(arch.left), min(arch.right)]


def test_a_usual_form_is_canonical_and_its_options_are_simpler():
    rows = {x: day for day, born in enumerate(number_tree(5)) for x in born}
    for x, day in rows.items():
        assert definitions.canonical(definitions.number(x)) == definitions.number(x)
        assert all(rows[o.as_fraction()] < day for o in game(x).left + game(x).right)


def test_the_rule_holds_for_any_options():
    numbers = [x for born in number_tree(3) for x in born]
    for a, b in product(born_by(2), repeat=2):
        fit, g = [x for x in numbers if not (a >= x or b <= x)], Form([a], [b])
        assert g == fit[0] if fit else not g.value.is_number


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("4-starred-option", "-2", "only confused with"),
        ("4-starred-option", "0", "too high"),
        ("4-no-number-options", "1/4", "too low"),
    ],
)
def test_the_exercises_own_traps(name, answer, words):
    (lesson,) = (each for each in lessons() if each.number == "4")
    (question,) = (v.question for v in exercises(lesson) if v.question.name == name)
    assert words in question.mark(answer).message


def test_a_solution_walks_down_the_tree_when_the_options_are_not_numbers():
    lines = check.value("{{3|1/2} | {3/4|-2}}", name="4-walk").question.solution().splitlines()
    assert [line.split(",")[0] for line in lines[1:3]] == ["0 is too low", "1 is too high"]
    assert lines[-1] == "By the simplicity rule, it is worth 1/2."


def test_each_day_of_the_tree_is_one_row():
    shapes = [shape for shape in sketches(draw.number_tree(5))[0].shapes() if shape.text]
    assert min(shape.path.vertices[:, 1].min() for shape in shapes) > -5.4


def test_the_neighbours_theorem():
    for m in range(3):
        for p in range(-5, 5):
            form = Form([Fraction(p, 2**m)], [Fraction(p + 1, 2**m)])
            assert equal_by_definition(form, Fraction(2 * p + 1, 2 ** (m + 1)))


def test_the_numbers_that_fit_a_stalk_hang_from_it():
    tree = {stalk_of(x): x for born in number_tree(5) for x in born}
    for path in filter(lambda path: len(path) < 5, tree):
        stalk = Hackenbush.stalk(path)
        low = [tree[path[:i]] for i, letter in enumerate(path) if letter == "B"]
        high = [tree[path[:i]] for i, letter in enumerate(path) if letter == "R"]
        fits = {p for p, x in tree.items() if max(low, default=-9) < x < min(high, default=9)}
        assert fits == {p for p in tree if p.startswith(path)}
        assert equal_by_definition(stalk, tree[path])


def test_the_best_cut_in_a_stalk_costs_one_over_its_denominator():
    for x in map(Fraction, ["7/16", "-11/8", "3"]):
        best = max(option.value for option in Hackenbush.stalk(stalk_of(x)).left)
        assert best == x - Fraction(1, x.denominator)


def test_a_slip_in_deleting_is_not_taken_for_a_claim_about_numbers():
    assert check.value("{-1, 2, 0 | 1, -3}", answer="{-1|1}").trap != "options_in_the_wrong_order"


def test_every_cut_in_a_blue_red_picture_costs_its_maker():
    for seed in range(30):
        picture = random_picture(seed, 6, 5, "br")
        assert picture.value.is_number
        assert all(option < picture for option in picture.left)
        assert all(option > picture for option in picture.right)


def test_the_one_winning_cut():
    stalks = [Hackenbush.stalk(letters) for letters in ["BRB", "BRRB", "R"]]
    assert [str(stalk.value) for stalk in stalks] == ["3/4", "3/8", "−1"]
    assert len(sum(stalks).left) == 4
    (move,) = winning_moves(sum(stalks), LEFT)
    assert (move.label, move.to.value) == ((1, 3), 0)
    assert stalks[0] - stalks[0].cut(2) == Fraction(1, 4)
    assert winning_moves(game("{0|3}") + Hackenbush.stalk("RRB"), RIGHT)


def test_the_early_values():
    assert [g for g in born_by(2) if 0 < g < Fraction(1, 2)] == [game("{0|*}")]


FORMS = [game(text) for text in ["{1|0}", "{-5|1/2}", "{0|0}", "{7|}"]]


@pytest.mark.parametrize(
    ("ask", "trap"),
    [
        (lambda: check.value("{0|3}", answer="3/2"), "average_of_options"),
        (lambda: check.number(simplest_between, "1/4", 1, answer="5/8"), "average_of_options"),
        (lambda: check.value("{1|9}", answer=5), "average_of_options"),
        (lambda: check.value("{0|3}", answer=2), "not_the_simplest"),
        (lambda: check.value("{0|3}", answer=2, traps=[traps.born_too_late]), "born_too_late"),
        (lambda: check.value("{1|9}", answer=5, traps=[traps.born_too_late]), "average_of_options"),
        (lambda: check.number(simplest_between, 0, 3, answer=3), "not_the_simplest"),
        (lambda: check.number("birthday", Fraction(23, 8), answer=3), "miscounted_birthday"),
        (lambda: check.outcome("{1|0} + 5", answer="zero"), None),
        (lambda: check.number("birthday", game("23/8"), answer=3), "miscounted_birthday"),
        (lambda: check.value("{-5/2|}", answer=-2), "not_the_simplest"),
        (lambda: check.value("{0,1/8|1/4,3/8,3/4}", answer="1/4"), "value_is_an_option"),
        (lambda: check.outcome("{1|0} - 1/2", answer="zero"), "options_in_the_wrong_order"),
        (lambda: check.value("{1|0}", answer="1/4"), "options_in_the_wrong_order"),
        (
            lambda: check.choice(
                FORMS,
                "a, b, d",
                lambda g: g.value.is_number,
                every=True,
                traps=[traps.options_in_the_wrong_order],
            ),
            "options_in_the_wrong_order",
        ),
        (
            lambda: check.function("simplest_between", lambda a, b: (a + b) / 2),
            "average_of_options",
        ),
    ],
)
def test_traps(ask, trap):
    verdict = ask()
    assert (verdict.status, verdict.trap) == ("wrong", trap)


EIGHTHS = [Fraction(n, 8) for n in (-16, -11, 0, 1, 15)]


@pytest.mark.parametrize(
    ("figure", "settings"),
    [
        (draw.number_tree, [(0,), (5,)]),
        (draw.number_path, [(x,) for x in EIGHTHS]),
        (draw.stalk_options, [(x,) for x in [*EIGHTHS, -4, 4]]),
        (draw.simplest_number, [(0, 3), (-3, "-11/4"), (1, 1), (3, -3), ("5/4", "3/2")]),
        (draw.value_order, [(0, 1), (1, None), (2, "*")]),
        (figures.numbers_that_fit, [("{1*|3}",), ("{*|*}",), ("{0|*}",)]),
        (draw.flash_cards, [(FORMS, 0), (FORMS, 4)]),
    ],
)
def test_figures_keep_their_size_and_their_labels_apart(figure, settings):
    drawn = [figure(*setting) for setting in settings]
    assert len({each.pixels for each in drawn}) == 1
    assert not any(overlaps(sketches(each)[0]) for each in drawn)


def test_figures_say_what_they_show():
    assert repr(draw.simplest_number(1, 1)).startswith("The ends meet")
    assert repr(draw.simplest_number(1, 0)).startswith("The ends have crossed")
    names = sketches(draw.value_order(2))[0].texts()
    assert {game(name).value for name in names} == set(born_by(2))
    assert not any(symbol in "".join(names) for symbol in "↑↓±")


@pytest.mark.parametrize(
    "call", [lambda: draw.number_tree(6), lambda: draw.value_order(3), lambda: draw.number_path(99)]
)
def test_settings_that_cannot_be_drawn_are_refused(call):
    with pytest.raises(CgtError, match="figure"):
        call()


def test_the_walk_may_give_up_at_the_day_of_the_forms_height():
    options = [[], *([g] for g in born_by(2))]
    for g in (Form(left, right) for left in options for right in options):
        tried = [x for born in number_tree(g.height) for x in born]
        fits = [
            x for x in tried if not any([*(o >= x for o in g.left), *(o <= x for o in g.right)])
        ]
        assert fits[:1] == ([g.value] if g.value.is_number else [])


def test_the_traps_of_single_exercises():
    def chosen(text, trap):
        forms = [game(text), game("{0|1}")]
        return check.choice(
            forms, such_that=lambda g: g.value.is_number, answer="a", traps=[trap]
        ).words

    assert "1 is both too low and too high" in chosen("{1|1}", traps.nothing_fits)
    assert "Its height is 2" in chosen("{*|0}", traps.nothing_fits)
    assert "Lazuli's 0 is not less than Ruby's 0" in chosen("{0|0}", traps.fails_the_test)
    tower = eval(re.search(r"tower = (Hackenbush\(.*?\]\))", SOURCE)[1])
    assert check.value(tower, "1/4", traps=[traps.legs_as_one_trunk]).trap == "legs_as_one_trunk"
    dear = check.winning_move(
        game("{1/4|7/8}") + game("{-1|-1/2}"),
        "Ruby",
        "move to 7/8 in the 1st part",
        traps=[traps.costs_too_much],
    )
    assert "was −1/4, and your move makes it 1/8" in dear.words
