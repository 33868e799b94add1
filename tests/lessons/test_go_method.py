"""Part 9's method, worked as a reader would work it, against a search of every line of play.

A corridor is (length, captives, sign), with sign 1 if it is Black's. A board is a sorted tuple of
them. Black is always to move: White's turn is Black's on the board with its colours swapped.
"""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import floor

import pytest
from cgtlib.lessons.part_9_go.endgame import CORNER

from cgtlib import Corridor, Sum, stops

SIZES = [*product((1, 2, 3, 4), (0,)), *product((1, 2, 3), (1,)), *product((1, 2), (2, 3, 4))]
CORRIDORS = sorted((*size, sign) for size in SIZES for sign in (1, -1))


def boards(most):
    for count in range(1, most + 1):
        yield from combinations_with_replacement(CORRIDORS, count)


def swapped(board):
    return tuple(sorted((length, captives, -sign) for length, captives, sign in board))


def played(board, corridor):
    """Return the points that Black scores by moving in this corridor, and the board she leaves."""
    (length, captives, sign), rest = corridor, list(board)
    rest.remove(corridor)
    if sign == 1:
        return length - 1 + 2 * captives, rest
    return 0, rest + [(length - 1, captives, sign)] * (length > 1)


@cache
def best(board):
    return max((score(board, corridor) for corridor in board), default=0)


def score(board, corridor):
    points, rest = played(board, corridor)
    return points - best(swapped(rest))


def struck_out(board):
    """Return what is left after step 1."""
    left = []
    for length, captives, sign in board:
        twins = {(length, captives, -sign), (1, captives, sign) if length == 1 else None}
        if captives > 1 and (twin := next((each for each in left if each in twins), None)):
            left.remove(twin)
        else:
            left.append((length, captives, sign))
    return left


def rounded_down(points, board):
    """Add up by the lesson's table, leaving out Black's tinies, and round for White."""
    number, ups, stars = points, 0, 0
    for length, captives, sign in board:
        if captives == 0:
            number += sign * (length - 2 + Fraction(1, 2 ** (length - 1)))
        elif captives == 1:
            number, ups, stars = number + sign * length, ups + sign * (length - 1), stars + length
        else:
            assert (length, sign) == (2, 1)
            number += 2 * captives
    return floor(number) - (number % 1 == 0 and ups < 2 * (stars % 2))


def by_the_method(board):
    """Return every corridor in which the method lets Black move."""
    left = struck_out(board)
    merit = {(n, k, sign): (k, n) for n, k, sign in left if k > 1 and (n == 1 or sign == -1)}
    merit = merit or {corridor: rounded_down(*played(left, corridor)) for corridor in left}
    return [corridor for corridor in merit if merit[corridor] == max(merit.values())] or board


def test_the_search_agrees_with_the_stops():
    for board in boards(2):
        g = Sum([Corridor(n, k) if sign == 1 else -Corridor(n, k) for n, k, sign in board])
        assert stops(g) == (best(board), -best(swapped(board)))


@pytest.mark.parametrize("most", [3, pytest.param(5, marks=pytest.mark.tour)])
def test_every_move_that_the_method_allows_gets_the_best_score(most):
    for board in boards(most):
        assert {score(board, corridor) for corridor in by_the_method(board)} == {best(board)}, board


def test_the_method_wins_the_corner_whatever_white_does():
    @cache
    def worst(board, black):
        moves = (played(board, x) for x in (by_the_method(board) if black else board))
        scores = [points - worst(swapped(rest), not black) for points, rest in moves]
        return (min if black else max)(scores, default=0)

    corner = sorted((len(x.points), len(x.captives), x.owner.sign) for x in CORNER.lanes)
    assert CORNER.banked + worst(tuple(corner), True) == 1
