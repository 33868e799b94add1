from itertools import product

import pytest

from cgtlib import LEFT, CgtError, Form, TopplingDominoes, game
from tests.cases import of_kind


@pytest.mark.parametrize("row", of_kind("toppling_dominoes"), ids=lambda row: row["row"])
def test_known_rows(row):
    assert TopplingDominoes(row["row"]).value is game(row["result"]).value


def test_blue_and_then_red_is_a_switch():
    for m, n in product(range(1, 6), repeat=2):
        assert TopplingDominoes("B" * m + "R" * n) == Form([m - 1], [1 - n])


@pytest.mark.parametrize("text", ["1 left", "Topple domino 1 to the left.", "(1, 'left')"])
def test_a_move_as_people_type_it(text):
    assert [m.to.row for m in TopplingDominoes("RBG").moves_meant(LEFT, text)] == ["G"]


def test_a_row_as_people_type_it_and_bad_ones():
    assert TopplingDominoes("b r, Green").row == TopplingDominoes.from_text("“BRG”.").row == "BRG"
    for row, reason in ("BRXB", "Domino 2 .* 'X'"), (3, "not int"), ("B" * 1001, "at most"):
        with pytest.raises(CgtError, match=reason):
            TopplingDominoes(row)


def test_left_right_and_either_are_colours():
    assert TopplingDominoes("lre").row == TopplingDominoes("blue red green").row == "BRG"
    assert str(TopplingDominoes("lrrlrrl").value) == "tiny 1/2"
