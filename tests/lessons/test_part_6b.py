"""Part 6b: the colon, flowers, and each step of its proofs."""

from itertools import combinations_with_replacement, product

import pytest

from cgtlib import (
    LEFT,
    Form,
    Hackenbush,
    atomic_weight,
    compare,
    flower,
    game,
    garden,
    identical,
    ordinal_sum,
    tiny,
    ups,
    uptimal,
    winning_moves,
)
from cgtlib.check.samples import small_forms

stalk = Hackenbush.stalk
BLUE = flower("blue")
PLANTS = [flower(*kind) for kind in product(["blue", "red"], [1, 2], [1, 2])]
PLANTS += [stalk("G"), stalk("GG")]


def plants(g):
    return [{colour for *_, colour in part.branches.values()} for part in g.split()]


def counted(g):
    return sum(("blue" in colours) - ("red" in colours) for colours in plants(g))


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


def test_the_form_of_a_modest_flower():
    assert identical(flower("blue", 2, 3).value, "{0,*,{0,*,{0,*,*2|0,*}|0,*}|0,*}")


def test_the_only_flower_wins_by_nim_or_by_a_petal():
    for stem, a, b in product(range(1, 5), range(4), range(4)):
        g = garden(flower("blue", stem), stalk("G" * a), stalk("G" * b))
        heaps = [(0, stem), (stem + 1, a), (stem + 1 + a, b)]
        total = stem ^ a ^ b
        cuts = [foot + (n ^ total) for foot, n in heaps if n ^ total < n] if total else [stem]
        assert cuts and all(g.cut(branch) >= 0 for branch in cuts)


def test_only_cutting_her_own_flower_wins():
    g = garden(flower("blue", 4, 2), stalk("GG"), stalk("G"))
    assert [move.label for move in winning_moves(g, LEFT)] == [3]


def test_the_digits_of_the_race():
    flowers = [flower("blue", 1, 2)] * 3 + [flower("red", 1, n) for n in (1, 3, 3)]
    assert garden(*flowers) == uptimal(0, 1, -2) > 0


def test_the_shorter_stem_wins():
    for a, b in product(range(1, 6), repeat=2):
        assert (garden(flower("blue", a), flower("red", b, 5)) > 0) == (a < b)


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


def test_equal_bases_may_carry_unequal_sums():
    assert [ordinal_sum(base, 1) for base in (0, "{*|*}", "{-1|1}")] == [1, ups(1), 1 / 2]


def test_the_side_with_the_weakest_flower_loses_a_level_garden():
    for k in (1, 2, 3):
        for blues, reds in product(combinations_with_replacement(range(1, 4), k), repeat=2):
            bed = [flower("blue", 1, n) for n in blues] + [flower("red", 1, n) for n in reds]
            assert min(reds) >= min(blues) or garden(*bed) > 0
