"""Whatever a lesson, a deck or the glossary states of particular positions is true."""

import pytest

from tests.lessons.stated import statements
from tools.sources import name_of, sources


@pytest.mark.parametrize("source", sources(), ids=name_of)
def test_its_formulas_are_true(source):
    assert [text for text, true in statements(source.read_text("utf-8")) if not true] == []


def test_a_false_formula_is_caught_and_a_supposed_one_is_not():
    text = (
        r"$\{0 \mid 1\} = \frac12 < {\ast}$, $G = 0$, $1 = 2{}$ and $$\uparrow \parallel {\ast}.$$"
    )
    assert [true for _, true in statements(text)] == [True, False, True]
