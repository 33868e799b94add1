"""Part 3: identical forms, and the laws of comparing."""

from itertools import product

import pytest

from cgtlib import Hackenbush, Nim, compare, game, identical
from cgtlib.check.samples import small_forms

stalk = Hackenbush.stalk


@pytest.mark.parametrize(
    ("g", "h"),
    [
        (stalk(""), "{|}"),
        (stalk("B"), "{0|}"),
        (stalk("R"), "{|0}"),
        (stalk("G"), "{0|0}"),
        ("1 + 1", "{1|}"),
        (2, "{1|}"),
        ("0 + *", "*"),
        (-game(0), 0),
        (-game("*"), "*"),
        ("1 - 1", "{-1|1}"),
        (-game("{0|1}"), "{-1|0}"),
        (stalk("GG"), Nim(2)),
    ],
)
def test_identities(g, h):
    assert identical(g, h)


def test_the_lemma():
    for g, h in product(small_forms()[:40], repeat=2):
        if g >= 0:
            assert g + h >= 0 or not h >= 0
            assert not g + h <= 0 or h <= 0


def test_comparisons_chain_and_add():
    forms = small_forms()[:14]
    steps = [(g, h) for g, h in product(forms, repeat=2) if g >= h]
    for (g, h), (a, b) in product(steps[::3], steps):
        sign = ">" if g > h or a > b else "="
        assert compare(g + a, h + b) == sign
        assert h is not a or compare(g, b) == sign
