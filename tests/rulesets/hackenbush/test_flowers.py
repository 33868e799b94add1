import pytest

from cgtlib import CgtError, Hackenbush, atomic_weight, flower, garden, identical, ordinal_sum
from tests.positions import as_sets


@pytest.mark.parametrize("stem", [1, 2, 3])
@pytest.mark.parametrize("petals", [0, 1, 3])
def test_a_flower_is_an_integer_on_a_nimber(stem, petals):
    blue = flower("blue", stem, petals)
    assert identical(blue, ordinal_sum(f"*{stem}", petals))
    assert identical(flower(" Red", stem, petals), -blue)
    assert atomic_weight(blue) == min(petals, 1)


def test_a_garden_is_the_sum_of_its_plants():
    plants = [flower("blue", 2), Hackenbush.stalk("GRB").cut(2), flower("red", petals=2)]
    assert as_sets(garden(*plants)) == as_sets(sum(plants))
    assert len(garden(*plants).split()) == 3
    assert identical(garden(), 0)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: flower("green"), "colour of the petals"),
        (lambda: flower(2), "colour of the petals"),
        (lambda: flower("red", 0), "stem .* 1 or more"),
        (lambda: flower("red", petals=-1), "petals .* 0 or more"),
        (lambda: flower("red", 1.5), "whole number"),
        (lambda: flower("red", 10**18), "at most"),
        (lambda: garden([flower("red")]), "one by one"),
        (lambda: garden(*[flower("red", 99)] * 101), "at most"),
    ],
)
def test_refusals(make, reason):
    with pytest.raises(CgtError, match=reason):
        make()
