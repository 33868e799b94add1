"""What Part 5 and its deck state, and the feedback on its traps."""

import re

import pytest
from cgtlib.lessons.part_5_nimbers import traps
from cgtlib.lessons.part_5_nimbers.games import king

from cgtlib import (
    LEFT,
    Hackenbush,
    Nim,
    Octal,
    PokerNim,
    Subtraction,
    check,
    compare,
    game,
    grundy,
    identical,
    mex,
    nim_sum,
    nimber,
    winning_moves,
)
from cgtlib.rulesets.hackenbush.green import collapse
from tools.sources import NOTEBOOKS

SOURCE = " ".join((NOTEBOOKS / "source" / "part_5_nimbers/lesson.md").read_text("utf-8").split())


def stated(pattern):
    """Return the numbers of a sentence of the lesson, in which each # stands for one."""
    found = re.search(re.escape(pattern).replace(r"\#", r"(\d+)"), SOURCE)
    return [int(n) for n in found.groups()]


def green(*pairs):
    return Hackenbush([(u, v, "green") for u, v in pairs])


def wins(g):
    return [move.label for move in winning_moves(g, LEFT)]


def test_the_boards():
    assert (len(Nim(3, 4, 5).left), wins(Nim(3, 4, 5))) == (12, [(0, 1)])
    assert wins(Nim(2) + Nim(1, 1)) == [(0, (0, 0))]
    assert PokerNim(3, 3, reserve=5) == Nim(5, 5) == game("* + *") == 0
    assert wins(Subtraction({2, 3}, *stated("There are #, and you start"))) == [3]


def test_nimbers():
    assert identical(Nim(2), Hackenbush.stalk("GG")) and identical(Nim(2), "{0,*|0,*}")
    assert all(identical(Nim(n), nimber(n)) for n in range(6))
    assert {compare(nimber(a), nimber(b)) for a in range(6) for b in range(a)} == {"||"}


def test_every_nim_sum_and_mex_in_the_text():
    sums = re.findall(r"(\d+) \\oplus (\d+) = (\d+)", SOURCE)
    assert len(sums) >= 5 and all(nim_sum(int(a), int(b)) == int(c) for a, b, c in sums)
    gaps = re.findall(r"The mex of ([\d, and]+) is (\d+)", SOURCE)
    assert len(gaps) == 3
    assert all(mex(map(int, re.findall(r"\d+", seen))) == int(gap) for seen, gap in gaps)


def test_the_worked_move():
    heaps, (heap, size) = stated("Take heaps of #, # and #."), stated("shrink the # to #,")
    assert wins(Nim(*heaps)) == [(heaps.index(heap), size)]


def test_the_first_gap():
    g = game(re.search(r'G = game\("(.*?)"', SOURCE)[1])
    assert [n for n in range(7) if g + Nim(n) == 0] == [3]


def test_the_king():
    assert sorted(map(grundy, king((1, 1)).left)) == [0, 1, 1]
    assert (1, (0, 2)) in wins(king((1, 1)) + Nim(5))


def test_subtraction_games():
    *takes, length, start = stated("taking #, # or # has period #, but only from heap #")
    assert Subtraction(takes, 0).period == (start, length)
    a, b, *run, length = stated(
        "Taking # or # gives #, #, #, #, # over and over, so the period is #"
    )
    assert [grundy(Subtraction({a, b}, n)) for n in range(3 * length)] == 3 * run
    small, value = stated("as a heap of #, which is #.")
    for heap in small, *stated("A heap of # is nine"):
        assert grundy(Subtraction({a, b}, heap)) == value


def test_the_green_pictures():
    found = re.findall(r"pairs = \[(.*?)\]", SOURCE)
    example, _, triangle, tower, challenge = (
        green(*[(int(u), int(v)) for u, v in re.findall(r"(\d+), (\d+)", text)]) for text in found
    )
    assert [grundy(example)] == stated("a stalk of eight, worth $∗#$")
    assert "that makes a stalk of three" in SOURCE and grundy(triangle) == 3
    assert [len(collapse(tower))] == stated("step), step=(0, #)")
    assert len(wins(challenge + Subtraction({2, 3}, 13) + Nim(3))) == 1


def test_kayles():
    assert stated("pins have Grundy values #, # and #") == [
        grundy(Octal("0.77", n)) for n in (1, 2, 3)
    ]
    table = Octal("0.77", 4) + Nim(2) + Subtraction({2, 3}, 9)
    assert [1, *stated("The parts are worth $∗$, $∗#$ and $∗#$")] == [*map(grundy, table.parts)]
    assert (0, (1, 2)) in wins(table)


GAPS = "{0, *, *3, *7 | 0, *, *3, *7}"
TREE = green((0, 1), (1, 2), (2, 3), (1, 4), (4, 5), (5, 6))


@pytest.mark.parametrize(
    ("ask", "trap"),
    [
        (lambda: check.value("*21 + *13", answer="*34"), "nimbers_added_as_integers"),
        (lambda: check.value(Nim(10, 6), answer="*16"), "nimbers_added_as_integers"),
        (lambda: check.number(nim_sum, 3, 5, answer=8), "nimbers_added_as_integers"),
        (lambda: check.number(grundy, Nim(3, 5), answer=8), "nimbers_added_as_integers"),
        (lambda: check.value(GAPS, answer="*8"), "mex_is_not_the_maximum_plus_one"),
        (lambda: check.number(mex, [0, 1, 4], answer=5), "mex_is_not_the_maximum_plus_one"),
        (
            lambda: check.function("mex", answer=lambda values: max(values, default=-1) + 1),
            "mex_is_not_the_maximum_plus_one",
        ),
        (lambda: check.number(mex, [1, 2, 4], answer=3), "mex_starts_at_zero"),
        (lambda: check.value("*21 + *13", answer=24), "nimber_is_not_a_number"),
        (lambda: check.value(PokerNim(1, 4, reserve=6), answer="*3"), "reserve_counted_as_a_heap"),
        (lambda: check.value(TREE, 0, traps=[traps.trunk_in_the_nim_sum]), "trunk_in_the_nim_sum"),
        (lambda: check.value(TREE, answer="*6"), "green_branches_counted"),
        (lambda: check.winning_move(king((1, 1)) + Nim(3), LEFT, "none"), "parts_do_not_cancel"),
        (lambda: check.value("*21 + *13", answer="*25"), None),
    ],
)
def test_each_trap_gets_its_own_feedback(ask, trap):
    verdict = ask()
    assert (verdict.status, verdict.trap) == ("wrong", trap)


def test_a_grundy_function_that_takes_the_maximum_is_caught():
    def height(g):
        return max([height(option) + 1 for option in g.left], default=0)

    assert check.function("grundy", answer=height).trap == "mex_is_not_the_maximum_plus_one"
