"""Part 2: the half, Berlekamp's rule and the cheapest cut."""

from fractions import Fraction
from itertools import product

from cgtlib import LEFT, RIGHT, Hackenbush, gallery, winning_moves
from tests.positions import equal_by_definition

stalk = Hackenbush.stalk


def test_one_red_branch_outweighs_the_half():
    assert 0 < stalk("BR") < 1
    assert [move.label for move in winning_moves(stalk("BR") + stalk("R"), RIGHT)] == [(0, 1)]


def test_when_ruby_takes_one_top_lazuli_must_fell_the_other_stalk():
    after = stalk("B") + stalk("BR") + stalk("R")
    assert [move.label for move in winning_moves(after, LEFT)] == [(1, 0)]
    assert stalk("BR") + stalk("BR") > after


def test_winning_by_arithmetic():
    parts = [stalk(letters) for letters in ("BR", "BRR", "RBB", "RBBR")]
    assert parts == [1 / 2, 1 / 4, -1 / 4, -3 / 8]
    g = sum(parts)
    costs = {move.label: (g - move.to).value for move in g.moves(LEFT)}
    assert g == costs.pop((3, 2)) == 1 / 8
    assert parts[3].cut(2) == -1 / 2
    assert min(costs.values()) == 1 / 4
    assert len(winning_moves(gallery("grove"), RIGHT)) == 1


def test_whoever_starts_wins_one_green_branch_and_loses_two():
    assert (stalk("G").outcome, (2 * stalk("G")).outcome) == ("fuzzy", "zero")


def test_berlekamps_rule():
    for letters in map("".join, product("BR", repeat=5)):
        whole = len(letters) - len(letters.lstrip(letters[0]))
        sizes = [1] * whole + [Fraction(1, 2**n) for n in range(1, 6 - whole)]
        signed = [size if x == "B" else -size for x, size in zip(letters, sizes, strict=True)]
        assert equal_by_definition(stalk(letters), sum(signed))


def test_forks_and_loops():
    assert [gallery(name) for name in ("lollipop", "fork", "dancer")] == [1 / 2, 1 / 4, 3 / 4]


def test_a_forks_limbs_may_be_replaced_by_the_stalk_of_their_total():
    stalks = ["".join(x) for n in range(7) for x in product("BR", repeat=n)]
    stalk_worth = {stalk(letters).value: letters for letters in stalks}
    for trunk, *limbs in product(stalks[1:7], repeat=3):
        branches = [(n, n + 1, colour) for n, colour in enumerate(trunk)]
        for limb, first in zip(limbs, (10, 20), strict=True):
            joints = [len(trunk), *range(first, first + len(limb))]
            branches += zip(joints, joints[1:], limb, strict=False)
        total = sum(map(stalk, limbs)).value
        assert equal_by_definition(Hackenbush(branches), stalk(trunk + stalk_worth[total]))


def test_the_steps_to_three_eighths():
    assert [stalk("BRRB"[:n]) for n in range(1, 5)] == [8 / 8, 4 / 8, 2 / 8, 3 / 8]


def test_lazulis_highest_branch_is_her_cheapest_cut():
    for letters in map("".join, product("BR", repeat=6)):
        left = [stalk(letters[:n]).value for n, x in enumerate(letters) if x == "B"]
        assert left == sorted(set(left))
