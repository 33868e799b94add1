"""What Part 5b states, the cases of its proofs, its figures and its traps."""

import re
from itertools import islice, product
from math import floor

import pytest
from cgtlib.lessons.part_5b_splitting_heaps import figures, games, models, traps
from cgtlib.lessons.part_5b_splitting_heaps.games import DAWSON, KAYLES, chomp, misere_nim, wythoff

from cgtlib import (
    LEFT,
    Nim,
    Octal,
    Outcome,
    Subtraction,
    check,
    grundy,
    mex,
    misere_outcome,
    nim_sum,
    winning_moves,
)
from cgtlib.pictures.render import sketches
from tools.sources import NOTEBOOKS

SOURCE = " ".join(
    (NOTEBOOKS / "source" / "part_5b_splitting_heaps/lesson.md").read_text("utf-8").split()
)


def stated(pattern):
    """Return the numbers of a sentence of the lesson, in which each # stands for one."""
    found = re.search(re.escape(pattern).replace(r"\#", r"(\d+)"), SOURCE)
    return [int(n) for n in found.groups()]


def wins(g):
    return [move.label for move in winning_moves(g, LEFT)]


def texts(figure):
    return sketches(figure)[0].texts()


@pytest.mark.parametrize(("name", "code"), [("Kayles", KAYLES), ("Dawson's Kayles", DAWSON)])
def test_the_tables_and_periods(name, code):
    row = [int(n) for n in re.findall(r"\d", re.search(rf"\| {name} ([| \d]+)", SOURCE)[1])]
    assert len(row) > 6 and row == games.values(code, range(len(row)))
    assert (
        stated(
            f". {name} has period # from length #"
            if code == KAYLES
            else f"{name} has period # from length #"
        )
        == [*Octal(code, 0).period][::-1]
    )


def test_the_worked_rows():
    for pattern in (
        "rows of # and #, whose values are # and #",
        "Rows of #, # and # have values #, # and #",
    ):
        found = stated(pattern)
        half = len(found) // 2
        assert games.values(KAYLES, found[:half]) == found[half:]
    assert (5, 6) in wins(Octal(KAYLES, 1, 2, 5))
    assert all(nim_sum(*map(int, x)) == 0 for x in re.findall(r"(\d) \\oplus (\d) = (\d)", SOURCE))
    assert all(games.values(KAYLES, range(1, 200)))  # The starter wins any single row.
    assert games.values("0.033", range(20)) == [grundy(Subtraction({2, 3}, n)) for n in range(20)]


def test_the_worked_period():
    s, p, k, *terms, last = stated(
        "$s = #$, $p = #$ and $k = #$. The theorem needs the values up to the length # + # + # − 1"
        " = #,"
    )
    assert terms == [2 * s, 2 * p, k] and last == sum(terms) - 1 < figures.LINES * p
    start, length = games.PERIODS[KAYLES]
    (needed,) = stated("needs the values up to the length #, and")
    assert needed == 2 * start + 2 * length + k - 1
    assert str(needed + 1 - length) in texts(figures.wrapped(KAYLES, length))
    assert "The twelve lengths before it all fit" in SOURCE
    before = range(start - 1 - length, start - 1)
    assert games.values(KAYLES, before) == games.values(KAYLES, [n + 9 * length for n in before])
    assert stated("The last gold square is at #") == [games.last_exception(DAWSON)] == [s - 1]
    long, periods, short, value = stated(
        "row of # is # periods more than a row of #, so it has value #"
    )
    early, other = stated("down to a row of # would give #")
    assert long - periods * p == short == early + p
    assert games.values(DAWSON, [long, short, early]) == [value, value, other] and value != other


def test_wythoffs_zeros():
    listed = list(islice(games.zeros(), 9))
    by_play = {at for at in product(range(14), repeat=2) if wythoff(at) == 0 and at[0] <= at[1]}
    assert by_play == set(listed[:6])
    told = stated("zeros are (#, #), (#, #), (#, #), (#, #) and") + stated("makes it (#, #)")
    assert told == [n for zero in listed[1:6] for n in zero]
    assert listed == [(floor(n * figures.GOLDEN), floor(n * figures.GOLDEN**2)) for n in range(9)]
    row, column = stated("play(wythoff((#, #))")
    assert "go five squares diagonally, or two squares up" in SOURCE
    assert {(row - 5, column - 5), (row - 2, column)} <= set(wins(wythoff((row, column))))


def test_chomp():
    assert wins(chomp((3, 3, 3))) == [(1, 1)]
    assert all((chomp((a, b)) == 0) == (a == b + 1) for a in range(1, 7) for b in range(a + 1))
    assert (
        chomp(tuple(stated("Then [#, #] is zero")))
        == chomp(tuple(stated("And [#, #] is zero")))
        == 0
    )
    for rows, columns in product(range(1, 4), range(2, 5)):
        bar = chomp((columns,) * rows)
        nibbled = list(bar.moves(LEFT))[-1].to
        assert wins(bar) and {g.state for g in nibbled.left} <= {g.state for g in bar.left}
    *bar, r, c, a, b, d = stated("`bite([#, #, #], #, #)` is `[#, #, #]`")
    assert models.bite(bar, r, c) == [a, b, d]


def test_misere_nim_and_the_board_that_stands_for_it():
    for heaps in islice(product(range(5), range(4), range(3), range(2)), 1, None):
        lost = nim_sum(*heaps) == 0 if max(heaps) > 1 else sum(heaps) % 2 == 1
        assert lost == (misere_outcome(Nim(*heaps)) is Outcome.ZERO) == (misere_nim(heaps) == 0)
    assert wins(misere_nim((1, 2, 4))) == wins(Nim(1, 2, 4))
    assert wins(misere_nim(tuple(stated("With heaps of #, # and #, you")))) == [(2, 1)]


def test_the_figures():
    for pins in range(1, 7):
        *_, words = shown = texts(figures.splits(pins))
        options = [int(text[-1]) for text in shown if "⊕" in text]
        assert set(options) <= set(map(grundy, Octal(KAYLES, pins).left))
        assert words.startswith(f"The mex is {mex(map(grundy, Octal(KAYLES, pins).left))},")
    assert texts(figures.octal_game(1, 6, 0))[:4] == [
        "0.16",
        "Take one pin: as the whole row.",
        "Take two pins: off one end, or from the inside.",
        "Take three pins: never.",
    ]
    assert "(12, 20)," in " ".join(texts(figures.queen_zeros(8, lines=True)))


def test_the_gold_dies_out_only_at_a_period():
    def settles(width):
        shapes = sketches(figures.wrapped(KAYLES, width))[0].shapes()
        return all(s.path.vertices[:, 1].min() > 0.9 for s in shapes if s.fill == figures.GOLD)

    assert [width for width in range(5, 25) if settles(width)] == [12, 24]


MISERE = {"g": misere_nim((1, 3, 1, 1)), "player": LEFT, "traps": [traps.last_counter_loses]}


@pytest.mark.parametrize(
    ("ask", "trap"),
    [
        (lambda: check.number(grundy, Octal(KAYLES, 7), answer=0), "rows_added_as_integers"),
        (lambda: check.value(Octal(KAYLES, 4, 6), answer="*4"), "rows_added_as_integers"),
        (lambda: check.number(grundy, Octal(KAYLES, 999), answer=3), "pattern_trusted_too_early"),
        (lambda: check.number(grundy, Octal(KAYLES, 118), answer=6), "pattern_trusted_too_early"),
        (
            lambda: check.number(
                grundy,
                chomp((6, 1, 1, 1)) + Octal(KAYLES, 118),
                answer=0,
                traps=[traps.early_row_in_a_sum],
            ),
            "early_row_in_a_sum",
        ),
        (lambda: check.number(games.period_of, KAYLES, answer=24), "values_differ"),
        (lambda: check.number(games.last_exception, KAYLES, answer=57), "not_the_last_exception"),
        (lambda: check.number(games.zero_column, 14, answer=22), "queen_reaches_a_zero"),
        (lambda: check.winning_move(**MISERE, answer="take 2 from row 1"), "last_counter_loses"),
        (lambda: check.number(grundy, Octal(KAYLES, 7), answer=5), None),
    ],
)
def test_each_trap_gets_its_own_feedback(ask, trap):
    verdict = ask()
    assert (verdict.status, verdict.trap) == ("wrong", trap)


def test_the_code_exercises_take_any_fair_shape_and_catch_slips():
    assert check.function("queen_moves", answer=lambda r, c: sorted(models.queen_moves(r, c)))
    rook = check.function(
        "queen_moves", lambda r, c: {x for x in models.queen_moves(r, c) if x[0] == r or x[1] == c}
    )
    assert "(1, 1)" in rook.words and "one more belongs" in rook.words
    grown = check.function("bite", lambda rows, r, c: rows[:r] + [c] * len(rows[r:]))
    assert grown.status == "wrong"


@pytest.mark.parametrize("code", [KAYLES, DAWSON, "0.3", "0.17", "0.6", "0.45"])
def test_a_rows_working_lists_every_option_and_ends_on_its_value(code):
    for pins in range(1, 12):
        row = Octal(code, pins)
        *_, options, end = row.value_working()
        assert set(map(int, re.findall(r"(\d+)\)", options))) == set(map(grundy, row.left))
        assert end.endswith(f" {row.value}.")
        assert row.height == max((option.height + 1 for option in row.left), default=0)
