from functools import cache
from random import Random

import pytest

from cgtlib import LEFT, CgtError, Octal, TooLarge, budget, definitions, grundy
from tests.cases import of_kind


def plain_values(code, count):
    @cache
    def value(heap):
        options = []
        for take, digit in enumerate(map(int, code.replace(".", ""))):
            rest = heap - take
            options += [0] if digit & 1 and rest == 0 else []
            options += [value(rest)] if digit & 2 and rest > 0 else []
            options += [value(a) ^ value(rest - a) for a in range(1, rest) if digit & 4]
        return definitions.mex(options)

    return [value(heap) for heap in range(count)]


@pytest.mark.parametrize("row", of_kind("octal"), ids=lambda row: row["code"])
def test_known_games(row):
    assert [grundy(Octal(row["code"], n)) for n in range(len(row["values"]))] == row["values"]
    assert list(Octal(row["code"], 0).period) == row["period"]


def test_kayles_repeats_from_heap_71():
    assert Octal("0.77", 0).period == (71, 12)


@pytest.mark.parametrize("seed", range(40))
def test_values_moves_and_periods_follow_the_code(seed):
    code = ("0." if seed < 25 else "4.") + "".join(Random(seed).choices("01234567", k=1 + seed % 3))
    values = plain_values(code, 200)
    assert [grundy(Octal(code, n)) for n in range(200)] == values
    for n in range(12):
        assert definitions.mex(grundy(m.to) for m in Octal(code, n).moves(LEFT)) == values[n]
    try:
        with budget(3000):
            start, length = Octal(code, 0).period
    except TooLarge:
        return
    assert values[start + length :] == values[start:-length]
    assert start == 0 or values[start - 1] != values[start - 1 + length]


def test_a_leading_four_splits_a_row_and_takes_nothing():
    assert [grundy(Octal("4.726", n)) for n in range(8)] == [0, 1, 2, 4, 6, 1, 2, 7]
    assert Octal("4.12", 0).period.length == 7
    for text in "split after pin 1", "Split between pins 1 and 2":
        assert [m.to.heaps for m in Octal("4.7", 5).moves_meant(LEFT, text)] == [(2, 3)]


def test_a_period_that_is_not_found_is_refused():
    with budget(20_000), pytest.raises(TooLarge, match=r"No period was found for 0\.007"):
        _ = Octal("0.007", 0).period


def test_codes_and_moves_as_people_type_them():
    assert {Octal(code, 1).code for code in (".77", "·77", " 0.770", 0.77)} == {"0.77"}
    meant = Octal("0.777", 5).moves_meant
    assert [m.label for m in meant(LEFT, "Pins 3 and 2.")] == [(2, 3)]
    assert meant(LEFT, "pins 1 and 3") == meant(LEFT, "not pin 1") == []


@pytest.mark.parametrize(
    ("code", "heap", "reason"),
    [
        ("0.78", 1, "Digit 2 .* '8'"),
        ("2.7", 1, "is 0 or 4, a point"),
        (77, 1, "not 77"),
        (".7", -1, "size"),
    ],
)
def test_a_bad_code_is_refused_with_the_place(code, heap, reason):
    with pytest.raises(CgtError, match=reason):
        Octal(code, heap)
