import pytest
from hypothesis import given

from cgtlib import LEFT, RIGHT, CgtError, definitions, game, incentives, norton, overheat
from tests.cases import of_kind
from tests.positions import as_sets, forms


@pytest.mark.parametrize("row", of_kind("incentives"))
def test_known_incentives(row):
    for player, side in (LEFT, "left"), (RIGHT, "right"):
        assert set(incentives(row["game"], player)) == {game(text).value for text in row[side]}


@given(forms(1))
def test_incentives_are_the_undominated_gains(g):
    sets = definitions.canonical(as_sets(g))
    gains = [definitions.plus(option, definitions.negative(sets)) for option in sets.left]
    best = [a for a in gains if not any(definitions.relation(b, a) == ">" for b in gains)]
    assert set(map(as_sets, incentives(g, LEFT))) == set(map(definitions.canonical, best))
    assert set(incentives(-g, "Ruby")) == set(incentives(g, LEFT))


@pytest.mark.parametrize("row", of_kind("norton"))
def test_known_products(row):
    assert norton(row["game"], row["unit"]) is game(row["result"]).value


@given(forms(1), forms(1))
def test_the_product_keeps_sums_and_with_one_star_is_overheating(g, h):
    for unit in "^", "1/2", "1*":
        assert norton(g + h, unit) == norton(g, unit) + norton(h, unit)
    assert norton(g, 1) == g
    assert norton(g, "1*") is overheat(g, "1*", 1)


@pytest.mark.parametrize("unit", [0, -1, "*", "^*"])
def test_the_unit_must_be_positive(unit):
    with pytest.raises(CgtError, match="must be positive"):
        norton(1, unit)
