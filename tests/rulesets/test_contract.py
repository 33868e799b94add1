"""What a game gets by default, and what sums, negatives and forms make of the contract."""

import pytest

from cgtlib import LEFT, RIGHT, CgtError, Form, Hackenbush, Move, Nim, Position, Sum, game
from cgtlib.core import Negative
from tests.positions import equal_by_definition

stalk = Hackenbush.stalk


class Pins(Position):
    """Kayles: knock down one pin, or two that touch."""

    searched = []  # noqa: RUF012

    def __init__(self, row):
        self.row = row

    @property
    def key(self):
        return self.row

    def moves(self, player):
        self.searched.append((self.row, player))
        for n in (1, 2):
            for i in range(len(self.row)):
                if self.row.startswith("I" * n, i):
                    yield Move((i, n), Pins(self.row[:i] + " " * n + self.row[i + n :]))

    def separate_parts(self):
        starts = [i for i in range(len(self.row)) if f" {self.row}".startswith(" I", i)]
        return [Pins(" " * i + self.row[i:].split()[0]) for i in starts]

    def normalised(self):
        return Pins(self.row.strip())


def test_parts_are_added_and_those_alike_are_solved_once():
    assert Pins(" ".join(["I" * 11] * 41)).value is game("*6")
    assert len(Pins.searched) == len(set(Pins.searched)) == 2 * 11
    for row in ("", "  ", " III", "II I IIII "):
        assert equal_by_definition(Pins(row), Pins(row).value)


def test_a_class_reads_its_own_repr_and_runs_nothing(capsys):
    assert Pins.from_text(repr(Pins("II I"))).key == "II I"
    for text in ("Pins(print('I'))", "print('I')", "Pins()", "Pins(**{})", "Pins(" + "[" * 9999):
        with pytest.raises(CgtError):
            Pins.from_text(text)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("take 1 from the heap of 2", [(1, (0, 1)), (2, (1, 1))]),
        ("take 1 from the heap of 2 in the 3rd part", [(2, (1, 1))]),
        ("Part 1: take 1 from 2", [(1, (0, 1))]),
        ("cut branch 0", [(0, 0)]),
        ("cut branch 0 in the 0th part", []),
        ("cut branch 0 in part 7", []),
        ("1", []),
    ],
)
def test_a_move_in_a_sum_is_read_in_each_part_that_it_could_mean(text, labels):
    g = stalk("B") + Nim(2) + Nim(1, 2)
    assert [move.label for move in g.moves_meant(LEFT, text)] == labels


def test_a_negative_reads_the_other_players_moves():
    g = Negative(stalk("BR"))
    assert [[m.label for m in g.moves_meant(p, "cut 0")] for p in (LEFT, RIGHT)] == [[], [0]]


def test_a_sum_speaks_as_its_parts_do_only_when_they_agree():
    pictures, mixed, star = stalk("B") + stalk("RB"), stalk("B") + Nim(1), game("*").value
    assert (pictures.noun, pictures.can_be_fuzzy) == ("picture", False)
    assert (mixed.noun, mixed.can_be_fuzzy) == ("position", True)
    assert repr(pictures.position_worth(star)) == 'Hackenbush.stalk("G")'
    assert mixed.position_worth(star) is None and Sum([]).position_worth(star) is None


def test_forms_and_sums_read_notation():
    assert repr(Form.from_text("{0|1}")) == repr(game("{0|1}"))
    assert len(Sum.from_text("1 + *").parts) == 2
