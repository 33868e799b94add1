"""What Part 6b says in words, and each step of its proofs."""

import re
from itertools import combinations_with_replacement, product

import pytest
from cgtlib.lessons.part_6b_flowers.figures import short_flowers

from cgtlib import (
    LEFT,
    RIGHT,
    Form,
    Hackenbush,
    Nim,
    atomic_weight,
    check,
    compare,
    flower,
    game,
    garden,
    identical,
    ordinal_sum,
    tiny,
    ups,
    uptimal,
    uptimal_digits,
    winning_moves,
)
from cgtlib.check.samples import small_forms
from cgtlib.matches.match import Match
from tools.sources import NOTEBOOKS

SOURCE = (NOTEBOOKS / "source" / "part_6b_flowers/lesson.md").read_text("utf-8")
stalk = Hackenbush.stalk
BLUE = flower("blue")
OPENING = eval(re.search(r"play\((garden.*?\)), first=", SOURCE)[1], globals(), {"blue": BLUE})
PLANTS = [flower(*kind) for kind in product(["blue", "red"], [1, 2], [1, 2])]
PLANTS += [stalk("G"), stalk("GG")]


def plants(g):
    return [{colour for *_, colour in part.branches.values()} for part in g.split()]


def counted(g):
    return sum(("blue" in colours) - ("red" in colours) for colours in plants(g))


def test_the_opening_boards():
    assert OPENING > 0
    assert identical(ordinal_sum(stalk("GR"), Nim(3)).left[0], 0)


def test_the_first_hint_cuts_the_red_flower():
    match = Match(OPENING, first="Ruby")
    assert [counted(g) for g in (OPENING, match.position, match.hint().to)] == [2, 1, 2]


def test_stalks_are_ordinal_sums():
    assert identical(ordinal_sum(1, -1), stalk("BR"))
    assert identical(ordinal_sum("*", 1), stalk("GB"))
    for a, b in product(range(4), repeat=2):
        assert identical(ordinal_sum(f"*{a}", f"*{b}"), stalk("G" * (a + b)))


def test_the_colon_keeps_every_relation():
    forms = small_forms()[::11]
    for g, h, k in product(forms[::3], forms, forms):
        piles = [ordinal_sum(g, top) for top in (h, k)]
        assert compare(*[Form(pile.left, pile.right) for pile in piles]) == compare(h, k)


def test_equal_bases():
    legs = Nim(1, 1)
    assert identical(legs, "{*|*}") and legs == game("{-1|1}") == 0
    assert [ordinal_sum(base, 1) for base in (0, legs, "{-1|1}")] == [1, ups(1), 1 / 2]
    assert stalk("RBB") == -1 / 4 and 1 + stalk("RBB") > 0
    cuts = winning_moves(ordinal_sum(legs, stalk("B")) + stalk("RBB"), RIGHT)
    assert sum(move.to == game("*") - 1 / 4 for move in cuts) == 2
    assert not identical(legs, 0) and Form(["*", 0], ["*"]) == ups(1)


@pytest.mark.parametrize("joint", [1, 2, 3])
def test_the_colon_principle_at_any_joint(joint):
    base = [(0, 1, "green"), (1, 2, "red"), (2, 0, "blue"), (2, 3, "green")]

    def carrying(top):
        edges = top.branches.values()
        return Hackenbush(base + [(u + 9 if u else joint, v + 9, c) for u, v, c in edges])

    tops = [stalk("B"), garden(stalk("BR"), stalk("BR")), stalk("GB"), stalk("G"), stalk("RG")]
    assert all(carrying(h) >= carrying(k) for h, k in product(tops, tops) if h >= k)


@pytest.mark.parametrize(("stem", "petals"), [*product([1, 2, 3], [1, 2, 5])])
def test_a_blue_flower_is_fuzzy_and_exceeds_its_stem(stem, petals):
    blue = flower("blue", stem, petals)
    assert blue.outcome == "fuzzy" and blue > stalk("G" * stem)
    assert blue.cut(stem) >= stalk("G" * stem)


def test_the_proof_of_the_two_ahead_rule():
    weights = set()
    for chosen in combinations_with_replacement(PLANTS, 3):
        g = garden(*chosen)
        weights.add(weight := counted(g))
        assert atomic_weight(g) == weight
        assert all(counted(option) >= weight - 1 for option in g.right)
        if weight >= 1:
            assert winning_moves(g, LEFT) and (weight == 1 or g > 0)
            if any("red" in colours for colours in plants(g)):
                assert any(counted(option) >= 2 for option in g.left)
            else:
                assert g > Hackenbush(e for e in g.branches.values() if e[2] == "green")
    assert weights == set(range(-3, 4))


def test_petals_matter_only_in_a_close_race():
    for blues, reds in product(range(1, 5), range(5)):
        beds = [
            garden(*[flower("blue", 2)] * blues, *[flower("red", 2, petals)] * reds)
            for petals in range(1, 7)
        ]
        outcomes = {bed.outcome for bed in beds}
        if abs(blues - reds) >= 2:
            assert outcomes == {"positive" if blues > reds else "negative"}
        elif blues == reds:
            assert outcomes == {"zero", "negative"}


def test_the_shorter_stem_wins():
    for a, b in product(range(1, 6), repeat=2):
        assert (garden(flower("blue", a), flower("red", b, 5)) > 0) == (a < b)


def test_the_weakest_flower():
    for k in (1, 2, 3):
        for blues, reds in product(combinations_with_replacement(range(4), k), repeat=2):
            assert min(reds) >= min(blues) or short_flowers(blues, reds) > 0


def test_the_table_of_petals():
    rows = re.findall(r"^\| (?:Lazuli|Ruby)'s (?:flowers:|lead)(.*)", SOURCE, re.MULTILINE)
    hers, theirs, lead = ([int(n) for n in re.findall(r"-?\d+", row)] for row in rows)
    for row in hers, theirs:
        assert row[3:] == [sum(petals >= n for petals in row[:3]) for n in (1, 2, 3)]
    assert list(uptimal_digits(short_flowers(hers[:3], theirs[:3]))) == lead


def test_minies_do_not_stop_lazuli_winning_a_garden_by_starting():
    for plant, copies in product(PLANTS, (1, 2)):
        assert winning_moves(plant.value - copies * tiny("1/4"), LEFT)


def test_up_second():
    extra = garden(flower("blue", petals=2), flower("red"))
    assert game("^*") == BLUE and uptimal(1) == BLUE - game("*")
    assert extra == uptimal(0, 1) > 0 and identical(extra.value, "{0|v*}")
    assert extra.cut(1) == 0 and extra.cut(0) == game("v*")
    for copies, m in product(range(1, 9), range(1, 9)):
        assert compare(copies * extra, f"*{m}") == "||"


@pytest.mark.parametrize("n", range(1, 8))
def test_the_descent(n):
    unit = game(f"^<{n}>")
    assert 0 < 10 * game(f"^<{n + 1}>") < unit
    assert all(5 * tiny(x) < unit for x in ["1/64", "1/4", 1, 2])


def test_more_petals_do_not_outweigh_more_flowers():
    assert check.outcome(OPENING, answer="negative").trap == "petals_outweigh_flowers"
    assert check.outcome(-OPENING, answer="positive").trap == "petals_outweigh_flowers"
    assert check.number(atomic_weight, OPENING, answer=-6).trap == "petals_outweigh_flowers"
    assert check.number(atomic_weight, OPENING, answer=-2).trap == "flowers_miscounted"
    assert check.outcome(OPENING, answer="fuzzy").trap is None


@pytest.mark.parametrize("base", ["{*|*}", "{-1|1}"])
def test_equals_on_the_left_of_a_colon(base):
    verdict = check.value(ordinal_sum(base, 1), answer=1)
    assert verdict.trap == "equals_left_of_colon" and verdict.refutation


def test_mistakes_in_the_code_exercise():
    assert check.function("ordinal_sum", answer=lambda g, h: g + h).trap == "top_survives_the_base"
    by_value = check.function("ordinal_sum", answer=lambda g, h: ordinal_sum(g.value, h))
    assert by_value.status == "wrong"
