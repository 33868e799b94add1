import pickle
from random import Random

import pytest
from IPython.lib.pretty import pretty

from cgtlib import (
    LEFT,
    Form,
    Hackenbush,
    Nim,
    TooLarge,
    budget,
    definitions,
    game,
    identical,
    simplify,
)
from tests.positions import as_sets, equal_by_definition, is_canonical, random_form
from tests.rulesets.hackenbush.examples import random_picture

POSITIONS = [
    *(random_form(Random(seed), 2 + seed % 2) for seed in range(60)),
    *(random_picture(seed, 5, 4) for seed in range(10)),
    *map(game, ["1 - 1", "* + * + ^", "{1|0} + {1|0}", "{{0|}, {-1|1} + 1 |}"]),
    *map(game, ["{0,1/8|1/4,3/8,3/4}", "{0,*|*}", "{3|{2|0},{4|0}}", "{^,*|v,*}"]),
]


@pytest.mark.parametrize("g", POSITIONS, ids=range(len(POSITIONS)))
def test_each_step_keeps_the_value_for_a_true_reason_and_the_last_form_is_canonical(g):
    steps = simplify(g)
    assert all(equal_by_definition(line.result, g) for line in steps.shortcuts)
    now = as_sets(steps.shortcuts[-1].result if steps.shortcuts else g)
    for step in steps:
        assert as_sets(step.before) == now
        now = as_sets(step.after)
        assert equal_by_definition(step.after, g)

        a, sign, b = step.flaw.comparison
        assert (
            definitions.relation(as_sets(a), as_sets(b)) in {"≥": (">", "="), "≤": ("<", "=")}[sign]
        )

        form = option = step.before
        for player, place in step.path:
            form, option = option, option.options(player)[place]
        assert identical(form, step.flaw.form)
        assert identical(option, step.flaw.option)
        assert all(is_canonical(as_sets(inner)) for inner in form.left + form.right)

        dominated = step.flaw.kind == "dominated"
        among = form.options(player) if dominated else option.options(player.opponent)
        assert any(identical(a, other) and not identical(a, option) for other in among)
        assert identical(b, option if dominated else form)
        assert (sign == "≥") == (dominated == (player is LEFT))
    assert is_canonical(now)
    assert now == as_sets(g.value) == as_sets(simplify(g).end)


def test_a_form_that_is_repeated_is_mended_once():
    (step,) = simplify("{{0, 1|} | {0, 1|}}")
    assert identical(step.after, "2*")


def test_a_derivation_shows_as_text_and_as_a_table_and_pickles():
    steps = simplify(Hackenbush.stalk("BRRR"))
    assert pretty(steps) == repr(steps) == repr(pickle.loads(pickle.dumps(steps)))
    assert repr(steps).endswith("Its name is 1/8.")
    assert steps._repr_html_().count("<tr>") == len(steps) + 1
    assert "already canonical" in repr(simplify("{1|0}"))


def test_a_long_derivation_is_shown_without_its_middle():
    steps = simplify(Form(range(100), []))
    assert len(steps) == 99
    assert "59 more steps" in repr(steps)


def test_huge_values_and_deep_forms():
    for name in ("*100000", "^100000", 10**18):
        assert len(simplify(name)) == 0
        assert len(repr(simplify(name))) < 1000
    deep = game("{0, -1|}")
    for _ in range(600):
        deep = Form([deep], [])
    (step,) = simplify(deep)
    assert step.after is game(601)


@pytest.mark.parametrize(
    ("text", "theorem"),
    [
        ("^ + ^ + *", "Count the ups"),
        ("*20 + *13", "16 + 8 + 1 = 25"),
        ("{4|1} + {-4|-6} + {6|1}", "hottest first"),
        ("{5|{3|0}} + 7/4", "add it to each option"),
        ("{5|{3|0}} + ^ - {5|{3|0}}", "cancel"),
        ("{^ + ^ + * | 0}", "An option that is a sum"),
        ("{3|{1|0}} + ^", "A move is a move in one part"),
    ],
)
def test_a_long_sum_is_added_by_the_theorems(text, theorem):
    g, steps = game(text), simplify(text)
    assert theorem in repr(steps)
    assert all(line.result == g for line in steps.shortcuts)
    assert len(steps.shortcuts) + len(steps) <= 4
    assert identical(steps.end, g.value)
    assert str(g.value).replace(" ", "") in steps.conclusion.replace(" ", "")
    assert repr(pickle.loads(pickle.dumps(steps))) == repr(steps)


def test_a_sum_that_fits_on_a_line_is_still_expanded():
    half = Hackenbush.stalk("BR")
    steps = simplify(half + half)
    assert not steps.shortcuts
    assert steps[-1].flaw.kind == "reversible"


def test_a_hopeless_request_ends():
    with budget(20_000), pytest.raises(TooLarge):
        simplify(Nim(10**18))
