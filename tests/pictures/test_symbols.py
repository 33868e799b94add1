from fractions import Fraction
from itertools import product

import pytest

from cgtlib import game
from cgtlib.core import Form, brief, closed
from cgtlib.pictures.letters import TABLE
from cgtlib.pictures.palette import OUTCOME_SIGN
from tests.cases import rows
from tools.letters import LETTERS, metrics


def test_every_printed_symbol_is_measured():
    named = [closed(*name) for name in product([Fraction(-3, 2), 0, 1], range(-3, 4), range(3))]
    named += [game(f"{arrow}<{n}>") for arrow in "^v" for n in range(2, 11)]
    named += map(game, ["tiny 2", "miny 1/4", "+-1", "1 + *", "{0,*|}", "1234567890"])
    named += [game(row["game"]) for row in rows("value")]
    text = "".join(map(str, named)) + brief(Form(range(99), []), 9)
    text += "".join(OUTCOME_SIGN.values()) + "⧾⧿≫≪≡≤≥"
    assert set("−∗↑↓⇑⇓±·…⁰¹²³⁴⁵⁶⁷⁸⁹≫‖") <= set(text)
    assert set(text) <= set(LETTERS)


@pytest.mark.filterwarnings("error")  # matplotlib warns of a letter that the fonts lack.
@pytest.mark.parametrize("weight", TABLE)
def test_the_table_of_letters_is_true_to_the_fonts(weight):
    for letter in LETTERS:
        assert TABLE[weight][letter] == pytest.approx(metrics(letter, weight), abs=10), letter
