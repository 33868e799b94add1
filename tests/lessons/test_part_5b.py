"""Part 5b: the periods of Kayles, Wythoff's game, Chomp and misère Nim."""

from itertools import islice, product
from math import floor

from cgtlib.lessons.part_5b_splitting_heaps.games import DAWSON, KAYLES, chomp, misere_nim, wythoff

from cgtlib import LEFT, Nim, Octal, Outcome, grundy, misere_outcome, nim_sum, winning_moves


def wins(g):
    return [move.label for move in winning_moves(g, LEFT)]


def values(code, lengths):
    return [grundy(Octal(code, n)) for n in lengths]


def test_the_first_values_and_the_periods():
    assert values(KAYLES, range(12)) == [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]
    assert values(DAWSON, range(12)) == [0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3]
    assert (Octal(KAYLES, 0).period, Octal(DAWSON, 0).period) == ((71, 12), (53, 34))


def test_the_exceptions_in_kayles_and_the_matched_moves():
    known, pattern = values(KAYLES, range(168)), [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7]
    odd = [n for n, value in enumerate(known) if value != pattern[n % 12]]
    assert (len(odd), odd[-2:], known[70], known[15]) == (14, [57, 70], 6, 7)
    assert values(KAYLES, [40, 127, 115, 83, 71, 1000, 10**6]) == [1, 2, 2, 7, 7, 1, 1]


def test_three_neighbours_show_no_period_in_the_figure():
    known = values("0.007", range(324))
    assert all(known[160 + width :] != known[160:-width] for width in range(1, 37))


def test_the_starter_wins_any_single_row_of_kayles():
    assert all(values(KAYLES, range(1, 200)))


def test_wythoffs_zeros_follow_the_golden_ratio():
    golden = (1 + 5**0.5) / 2
    zeros = [at for at in product(range(14), repeat=2) if at[0] <= at[1] and wythoff(at) == 0]
    assert zeros == [(floor(n * golden), floor(n * golden**2)) for n in range(6)]


def test_chomp():
    assert wins(chomp((3, 3, 3))) == [(1, 1)]
    assert all((chomp((a, b)) == 0) == (a == b + 1) for a in range(1, 7) for b in range(a + 1))
    for rows, columns in product(range(1, 4), range(2, 5)):
        bar = chomp((columns,) * rows)
        nibbled = list(bar.moves(LEFT))[-1].to
        assert wins(bar) and {g.state for g in nibbled.left} <= {g.state for g in bar.left}


def test_misere_nim_and_the_board_that_stands_for_it():
    for heaps in islice(product(range(5), range(4), range(3), range(2)), 1, None):
        lost = nim_sum(*heaps) == 0 if max(heaps) > 1 else sum(heaps) % 2 == 1
        assert lost == (misere_outcome(Nim(*heaps)) is Outcome.ZERO) == (misere_nim(heaps) == 0)
