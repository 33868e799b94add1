from itertools import combinations

import pytest

from cgtlib import LEFT, CgtError, Subtraction, TooLarge, budget, definitions, grundy, mex
from tests.cases import rows
from tests.positions import as_sets, equal_by_definition

SETS = [takes for size in (1, 2, 3) for takes in combinations(range(1, 9), size)]


def by_mex(takes, heaps):
    values = []
    for heap in range(heaps):
        values.append(mex(values[heap - take] for take in takes if take <= heap))
    return values


def test_the_rows_of_cases():
    found = [row for row in rows("grundy") if row["ruleset"].startswith("subtraction:")]
    assert found
    for row in found:
        takes = [int(take) for take in row["ruleset"].partition(":")[2].split(",")]
        assert [grundy(Subtraction(takes, n)) for n in range(len(row["values"]))] == row["values"]


def test_values_and_heights_agree_with_search():
    for takes in SETS[::7]:
        for g in (Subtraction(takes, heap) for heap in range(10)):
            assert equal_by_definition(g, g.value)
            assert g.height == definitions.height(as_sets(g))


def test_the_period_is_least_and_starts_as_early_as_it_can():
    for takes in SETS:
        values = by_mex(takes, 300)
        length = next(p for p in range(1, 100) if values[100:-p] == values[100 + p :])
        start = next(s for s in range(101) if values[s:-length] == values[s + length :])
        assert Subtraction(takes, 0).period == (start, length)
        assert [grundy(Subtraction(takes, n)) for n in range(0, 300, 13)] == values[::13]


def test_large_heaps_and_large_amounts():
    with budget(1000):
        assert grundy(Subtraction({1, 2, 3}, 10**18 + 2)) == 2
        assert grundy(Subtraction({1, 10**12}, 7)) == 1
    assert grundy(Subtraction({1, 70_000}, 100_000)) == 1  # The pattern slips by one at 70,001.


def test_a_hopeless_search_ends_and_leaves_the_values_sound():
    with budget(3000), pytest.raises(TooLarge):
        _ = Subtraction({2, 10**9}, 0).period
    assert [grundy(Subtraction({2, 10**9}, n)) for n in range(4000)] == by_mex({2}, 4000)


@pytest.mark.parametrize(
    ("takes", "heap", "words"),
    [
        ({0, 1}, 5, "has to take something"),
        (set(), 5, "empty"),
        (5, {2, 3}, "comes first"),
        ({1.5}, 5, "whole number"),
        ({1}, -5, "size of the heap"),
    ],
)
def test_refusals(takes, heap, words):
    with pytest.raises(CgtError, match=words):
        Subtraction(takes, heap)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("leave 3", [1]),
        ("leave 1", []),
        ("Take two counters.", [2]),
        ("from 4 take 1", [1]),
        ("4 -> 2", [2]),
        ("3 left", [1]),
        ("take 1, leaving 3", [1]),
        ("take 1, leaving 2", []),
        ("take 1 from 5", []),
        ("take 1.5", []),
    ],
)
def test_moves_as_people_type_them(text, labels):
    assert [move.label for move in Subtraction({1, 2}, 4).moves_meant(LEFT, text)] == labels


def test_a_typed_position_needs_its_amounts():
    assert repr(Subtraction.from_text("{3, 2, 3}, 10.")) == "Subtraction({2, 3}, 10)"
    with pytest.raises(CgtError, match="the amounts and then the heap"):
        Subtraction.from_text("10")


def test_several_heaps_are_their_sum():
    heaps = [Subtraction({1, 4, 5}, n) for n in (3, 5, 7)]
    for g in Subtraction(iter([1, 4, 5]), 3, 5, 7), Subtraction.from_text("{1, 4, 5}, 3, 5, 7"):
        assert g.key == sum(heaps).key
