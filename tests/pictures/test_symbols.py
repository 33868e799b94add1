from fractions import Fraction
from itertools import product

from matplotlib.font_manager import FontProperties, findfont, get_font

from cgtlib import game
from cgtlib.core import Form, brief, closed
from cgtlib.pictures.palette import FONT, OUTCOME_SIGN
from tests.cases import rows


def test_every_printed_symbol_has_a_glyph():
    named = [closed(*name) for name in product([Fraction(-3, 2), 0, 1], range(-3, 4), range(3))]
    named += [game(f"{arrow}<{n}>") for arrow in "^v" for n in range(2, 11)]
    named += map(game, ["tiny 2", "miny 1/4", "+-1", "1 + *", "{0,*|}", "1234567890"])
    named += [game(row["game"]) for row in rows("value")]
    text = "".join(map(str, named)) + brief(Form(range(99), []), 9)
    text += "".join(OUTCOME_SIGN.values()) + "⧾⧿≫≪≡≤≥"
    assert set("−∗↑↓⇑⇓±·…⁰¹²³⁴⁵⁶⁷⁸⁹≫‖") <= set(text)
    fonts = [findfont(FontProperties(family=[name]), fallback_to_default=False) for name in FONT]
    glyphs = {code for font in fonts for code in get_font(font).get_charmap()}
    assert [symbol for symbol in sorted(set(text)) if ord(symbol) not in glyphs] == []
