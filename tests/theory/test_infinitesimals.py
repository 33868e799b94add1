import random
from fractions import Fraction
from functools import cache

import pytest

from cgtlib import (
    CgtError,
    Corridor,
    Form,
    Nim,
    atomic_weight,
    born_by,
    compare,
    cool,
    game,
    identical,
    is_dicotic,
    is_infinitesimal,
    mean,
    miny,
    tiny,
    ups,
)
from cgtlib.core import closed
from cgtlib.theory.infinitesimals import weight_if_any
from tests.cases import rows
from tests.positions import as_sets, equal_by_definition, random_form

SMALL = ["0", "*", "*2", "*3", "^", "v", "^*", "v*", "^^", "vv*", "^3", "v3", "^*2"]


def dicotic(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return game(rng.choice(SMALL))
    return Form(*([dicotic(rng, depth - 1) for _ in range(rng.randint(1, 2))] for _ in "lr"))


@cache
def plain_dicotic(t):
    return bool(t[0]) == bool(t[1]) and all(plain_dicotic(option) for option in t[0] | t[1])


@pytest.mark.parametrize("n", range(-3, 4))
def test_ups_are_copies_of_up(n):
    assert equal_by_definition(ups(n), n * game("{0|{0|0}}"))


def test_ups_takes_an_integer_weight():
    assert ups(atomic_weight("^^*")) is game("^^")
    assert atomic_weight(ups(100_000) + Nim(10**18)) == 100_000


@pytest.mark.parametrize("n", [1.5, "2", None, True, game("1/2"), Fraction(1, 2)], ids=repr)
def test_ups_refuses_what_is_not_a_whole_number(n):
    with pytest.raises(CgtError, match="must be an int"):
        ups(n)


def test_tiny_and_miny():
    assert identical(tiny(2), "{0|{0|-2}}")
    assert identical(miny("1/4"), "{{1/4|0}|0}")
    assert tiny(0) is ups(1)
    assert tiny("{2|1}") == game("{0|{0|{-1|-2}}}")
    for g in [tiny(2), miny(0.25), tiny(tiny(1)), tiny("*"), tiny(-1)]:
        assert game(str(g)).value is g


def test_dicotic_and_infinitesimal_follow_their_definitions():
    rng, speck = random.Random(1), Fraction(1, 2**20)
    forms = [random_form(rng, 2, [*SMALL, "1", "-1/2", "1*"]) for _ in range(300)]
    forms += [g + h for g, h in zip(forms[:40], [game("*"), game(1)] * 20, strict=True)]
    assert {(is_dicotic(g), is_infinitesimal(g)) for g in forms} == {
        (True, True),
        (False, True),
        (False, False),
    }
    for g in forms:
        assert is_dicotic(g) == plain_dicotic(as_sets(g))
        assert is_infinitesimal(g) == (-speck < g < speck)


@pytest.mark.parametrize("row", rows("atomic_weight"), ids=lambda row: row["game"][:30])
def test_known_weights(row):
    assert atomic_weight(row["game"]) is game(row["result"]).value


def test_weights_add_and_two_ahead_wins():
    rng = random.Random(2)
    for _ in range(150):
        g, h = dicotic(rng, 2), dicotic(rng, 2)
        total = (g + h).value
        assert atomic_weight(total) == atomic_weight(g) + atomic_weight(h) == atomic_weight(g + h)
        assert atomic_weight(-g) == -atomic_weight(g)
        assert total > 0 or not atomic_weight(total) >= 2


def test_a_whole_weight_is_that_many_ups_give_or_take_a_remote_star():
    rng, far = random.Random(3), closed(star=16)
    for g in [dicotic(rng, 3) for _ in range(120)]:
        weight = atomic_weight(g)
        if weight.is_number and weight.as_fraction().denominator == 1:
            assert ups(-1) + far < g - ups(weight) < ups(1) + far


def test_weight_is_a_matter_of_value():
    assert atomic_weight("{-1|1}") == 0
    assert atomic_weight("1^ + -1") == 1


def times_up(w):
    """Norton's product W·↑, from its definition."""
    if w.is_number and w.as_fraction().denominator == 1:
        return ups(w)
    shift = game("^^*")
    return Form([times_up(x) + shift for x in w.left], [times_up(x) - shift for x in w.right]).value


def test_a_weight_stands_in_beside_any_position_and_is_refused_only_if_none_does():
    rng, far = random.Random(4), closed(star=32)
    leaves = [*SMALL, "1", "-1", "1/2", "-2", "1*", "{1|0}", "{0|-1}", "{1|^^}", "{vv|-1}"]
    values = dict.fromkeys(random_form(rng, 2, leaves).value for _ in range(900))
    values = [g for g in values if is_infinitesimal(g) and not is_dicotic(g)]
    chilled = [cool(Corridor(n, stones), 1) for n in (2, 3, 4) for stones in (1, 2)]
    values += (corridors := [(g - mean(g)).value for g in chilled])
    weights = {g: weight_if_any(g) for g in values}
    stand_ins = {w: times_up(w) for w in [*weights.values(), *born_by(2)] if w is not None}
    refused = [g for g in values if weights[g] is None]
    assert len(refused) > 10 < len(values) - len(refused)
    assert not set(corridors) & set(refused)
    for g in values:
        if g in refused:
            assert not any(ups(-1) + far < g - h < ups(1) + far for h in stand_ins.values())
            continue
        h = stand_ins[atomic_weight(g)]
        for x in -g, -h, ups(1) - g, ups(-1) - h, random_form(rng, 1, leaves):
            assert compare(g + x, far) == compare(h + x, far)


def test_weights_that_are_published_for_positions_that_are_not_dicotic():
    assert [atomic_weight(g) for g in ("tiny 1", "{1|^^||^}", "{0||0|-1} + ^")] == [0, 2, 1]
    assert atomic_weight(Form([0], [Form([0], [-(10**30)])])) == 0


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2", "not infinitesimal"),
        ("{1|0}", "not infinitesimal"),
        ("{1|^||v|-1}", "no number of"),
    ],
)
def test_a_position_with_no_weight_is_told_why(text, reason):
    with pytest.raises(CgtError, match=f"no atomic weight.*{reason}"):
        atomic_weight(text)


def test_depth_is_no_obstacle():
    g = game("^")
    for _ in range(1500):
        g = Form([0], [g])
    assert is_dicotic(g)
    assert atomic_weight(g) == 1501
