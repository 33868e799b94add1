from functools import cache
from itertools import product

import pytest

from cgtlib import LEFT, CgtError, Form, ToadsAndFrogs, TooLarge, budget, definitions, game, tiny
from tests.cases import rows
from tests.positions import as_sets


@cache
def by_the_rules(strip):
    def options(*swaps):
        return [
            by_the_rules(strip[:i] + new + strip[i + len(old) :])
            for i in range(len(strip))
            for old, new in swaps
            if strip.startswith(old, i)
        ]

    return Form(options(("T.", ".T"), ("TF.", ".FT")), options((".F", "F."), (".TF", "FT.")))


@pytest.mark.parametrize("row", rows("toads_and_frogs"), ids=lambda row: row["strip"])
def test_known_values(row):
    assert ToadsAndFrogs(row["strip"]).value is game(row["result"]).value


def test_every_short_strip_follows_the_rules():
    for length in range(8):
        for strip in map("".join, product("TF.", repeat=length)):
            g = ToadsAndFrogs(strip)
            assert g.value is by_the_rules(strip).value, strip
            if length < 6:
                assert as_sets(g) == as_sets(by_the_rules(strip))
                assert as_sets(-g) == definitions.negative(as_sets(g))


def test_a_jam_splits_a_long_strip():
    assert ToadsAndFrogs("FF" + "T.TFFF" + "TT").value is tiny("1/4")
    assert ToadsAndFrogs("TTFF".join(["T.TFF"] * 100)) == game("^100")
    assert ToadsAndFrogs("T" * 500 + "." * 500) == 250_000


@pytest.mark.parametrize(
    ("strip", "reason"), [("T.X", "Square 2 .* 'X'"), (5, "is text"), ("." * 1001, "at most")]
)
def test_refusals(strip, reason):
    with pytest.raises(CgtError, match=reason):
        ToadsAndFrogs(strip)


def test_a_hopeless_strip_meets_the_budget():
    with budget(20_000), pytest.raises(TooLarge):
        _ = ToadsAndFrogs("T.." * 20 + "..F" * 20).value


@pytest.mark.parametrize(
    ("text", "strip"),
    [
        *[(text, "T.TFF") for text in (" t _ T f F\n", "T⋅TFF", "T☐TFF", r"T\Box TFF")],
        *[(text, "TTT..FF") for text in ("T^3□^2F^2", "T³□²F²", r"T^{3}\square^{2}F^{2}")],
        ("TT.(TF)^2.", "TT.TFTF."),
        ("T…F", "T...F"),
    ],
)
def test_strips_as_people_write_them(text, strip):
    assert ToadsAndFrogs(text).strip == ToadsAndFrogs.from_text(f"“{text}”").strip == strip


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("t tff", "'T.TFF' or 'TTFF'"),
        ("T^99999999999", "at most"),
        ("T^2^2.", "'\\^'"),
        ("", "no squares"),
    ],
)
def test_text_that_is_not_one_strip(text, reason):
    with pytest.raises(CgtError, match=reason):
        ToadsAndFrogs.from_text(text)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("square 2", [2]),
        ("2 -> 4", [2]),
        ("jump", [2]),
        ("move the toad to square 1", [0]),
        ("move a toad", [0, 2]),
        ("2 to 3", []),
        ("the frog on 2", []),
        ("", []),
    ],
)
def test_moves_as_people_type_them(text, labels):
    assert [move.label for move in ToadsAndFrogs("T.TF.").moves_meant(LEFT, text)] == labels
