"""What Part 6 says in words, and each step of its proofs."""

import ast
import re
from fractions import Fraction

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    Form,
    ToadsAndFrogs,
    check,
    compare,
    game,
    garden,
    identical,
    is_dicotic,
    is_infinitesimal,
    miny,
    tiny,
    ups,
    winning_moves,
)
from cgtlib.check.samples import small_forms
from tools.sources import NOTEBOOKS

SOURCE = (NOTEBOOKS / "source" / "part_6_infinitesimals/lesson.md").read_text("utf-8")
LESSON = {}
for cell in re.findall(r"```\{code-cell\}\n(.*?)```", SOURCE, re.DOTALL):
    steps = [step for step in ast.parse(cell).body if not isinstance(step, ast.Expr)]
    exec(ast.unparse(steps), LESSON)

stalk = LESSON["stalk"]
STAR, UP, DOWN = game("*"), game("^"), game("v")
GREEN, BUD = stalk("G"), LESSON["bud"]
PICTURE = LESSON["up"]
POSITIVE = [game(x) for x in ["3", "1", "5/8", "1/2", "1/1024"]]


def test_the_three_branches():
    assert [move.label for move in winning_moves(PICTURE, LEFT)] == [1]
    assert PICTURE.cut(1) == 0 and PICTURE.cut(0) == STAR
    assert all(PICTURE.cut(0) <= option for option in PICTURE.right)
    assert PICTURE > 0 and identical(PICTURE.value, "{0|*}")
    assert identical(BUD, "{0,*|0}") and BUD == UP + STAR


@pytest.mark.parametrize("halvings", range(1, 6))
def test_any_handicap_is_too_much(halvings):
    handicap = stalk("R" + "B" * halvings)
    assert handicap == -Fraction(1, 2**halvings) and PICTURE + handicap < 0


@pytest.mark.parametrize("x", POSITIVE, ids=str)
def test_the_proof_that_up_is_infinitesimal(x):
    assert identical(DOWN, "{*|0}")
    assert x + STAR > 0 and x + DOWN > 0
    assert all(y.is_number and y > x and y + STAR > 0 for y in x.right)


def test_piles_of_ups():
    assert Fraction(1, 2**30) > UP and Fraction(10**6, 2**30) < Fraction(1, 1024)
    assert [compare(n * UP, "20·↑") for n in (19, 20, 21)] == ["<", "=", ">"]


def test_up_against_the_nimbers():
    assert [move.label for move in winning_moves(PICTURE + GREEN, RIGHT)] == [(0, 0)]
    assert (1, 0) in [move.label for move in winning_moves(PICTURE + GREEN, LEFT)]
    assert compare(UP, STAR) == "||" and ups(2) > STAR
    assert all(game(f"*{m}") < UP for m in range(2, 20))
    grid = {(n, m): (ups(n) + game(f"*{m}")).outcome for n in range(-5, 6) if n for m in range(6)}
    odd = {at for at, outcome in grid.items() if outcome != ["negative", "positive"][at[0] > 0]}
    assert odd == {(1, 1), (-1, 1)}


@pytest.mark.parametrize("n", range(2, 7))
def test_the_proof_of_the_form_of_n_ups(n):
    h, before = (Form([0], [ups(k - 1) + STAR]) for k in (n, n - 1))
    (ruby,), (lazuli,) = (-h).right, (-h).left
    assert ruby == 0 and lazuli == ups(1 - n) + STAR
    assert h.right[0] + (-before).left[0] == UP and -h <= ups(1 - n)
    assert ups(n - 1) + STAR + lazuli == 0
    assert ups(n) + lazuli == UP + STAR
    assert ups(n - 2) + STAR + lazuli == DOWN
    assert ups(n - 2) - h <= DOWN
    assert ups(n - 3) + STAR - h <= ups(-2) + STAR < 0
    assert h == n * UP and identical(ups(n), Form([0], [h.right[0].value]))


def test_the_lawn():
    lawn = LESSON["lawn"]
    assert sum(colour == "red" for *_, colour in lawn.branches.values()) == 10
    assert stalk("BRRR") == 1 / 8 and lawn < 0 < lawn + stalk("BRRR")
    assert all(map(is_dicotic, [lawn, "*5", UP, DOWN])) and not is_dicotic(1)
    blues = [colour for *_, colour in LESSON["meadow"].branches.values() if colour != "green"]
    assert "fifteen blue branches" in SOURCE and blues == ["blue"] * 15 and LESSON["meadow"] > 0


def test_the_proof_of_the_lawnmower_theorem():
    lawns = [g for g in [*small_forms(), BUD, PICTURE, ups(-9)] if is_dicotic(g)]
    assert len(lawns) > 5
    for g in lawns:
        assert all(map(is_dicotic, [-g, *g.left, *g.right]))
        for x in POSITIVE:
            assert -x < g < x
            assert all(y + option > 0 for y in (x, *x.right) for option in g.left + g.right)


def test_the_strips():
    assert winning_moves(ToadsAndFrogs("TT..FF"), LEFT)
    pond, crowded = LESSON["pond"], LESSON["crowded"]
    assert identical(pond.left[0], 0) and pond.right == (STAR,) and pond == UP
    assert pond.right[0].left == pond.right[0].right == (0,)
    assert pond - crowded > 0 and pond + (-crowded).left[0] >= 0
    assert (1, 2) in [move.label for move in winning_moves(pond.right[0] - crowded, LEFT)]
    assert winning_moves(pond.right[0] + (-crowded).left[0], LEFT)
    (threat,) = crowded.right
    assert threat.strip == "TFT.FF" and threat.left == (0,) and threat.right == (-1 / 4,)
    assert crowded == tiny("1/4") > 0 and ToadsAndFrogs(".T.TFFF") == tiny("1/2")


def test_each_scale_is_infinitely_smaller_than_the_last():
    scales = [game("1/1024"), tiny(0), tiny("1/4"), tiny("1/2"), tiny(1), tiny(2)]
    for i, small in enumerate(scales[1:]):
        assert 0 < 36 * small < scales[i] and is_infinitesimal(small)
    assert not any(map(is_dicotic, scales[2:]))
    assert identical(miny(2), "{{2|0}|0}")


@pytest.mark.parametrize(
    ("g", "h", "answer", "trap"),
    [
        ("^", "*", ">", "up_beats_star"),
        ("^5", "^4*", ">", "up_beats_star"),
        ("v", "*", "<", "up_beats_star"),
        ("^", "*", "<", None),
        (garden(*[stalk("GBBBBB")] * 3), "1/16", ">", "positive_is_at_least_a_number"),
        ("1/1024", "^", "=", "positive_is_at_least_a_number"),
        ("1/1024", "^", "<", "positive_is_at_least_a_number"),
        ("1/4", "1/2", ">", None),
        (4 * tiny(3), tiny(2), ">", "larger_threat_larger_tiny"),
    ],
    ids=range(9),
)
def test_traps(g, h, answer, trap):
    verdict = check.relation(g, h, answer=answer)
    assert (verdict.status, verdict.trap) == ("wrong", trap)
    assert verdict.refutation


def test_mistakes_in_the_code_exercise():
    shallow = check.function("is_dicotic", answer=lambda g: bool(g.left) == bool(g.right))
    assert shallow.trap == "dicotic_only_at_the_root" and "every option" in shallow.message
    both = check.function("is_dicotic", answer=lambda g: bool(g.left and g.right))
    assert "neither player" in both.message
    assert check.function("is_dicotic", answer=is_infinitesimal).status == "wrong"


def test_the_family_of_pictures():
    assert [g.outcome for g in (BUD, -PICTURE, 2 * PICTURE)] == ["fuzzy", "negative", "positive"]
    assert game("3^") == 3 + UP and PICTURE + stalk("GG") > 0


def test_a_larger_threat_is_the_answer_to_a_threat():
    assert tiny(1) + miny(2) > 0
    (hers,), (yours,) = tiny(1).right, miny(2).left
    assert [move.to.value for move in winning_moves(hers + miny(2), LEFT)] == [hers + yours]
    assert hers.right[0] + yours.left[0] > 0


@pytest.mark.parametrize(("x", "y"), [(0, 1 / 4), (1 / 4, 1 / 2), (1, 2), (1, 5 / 4)])
def test_the_proof_that_a_larger_fine_makes_a_smaller_tiny(x, y):
    (hers,), (yours,) = tiny(x).right, miny(y).left
    assert hers.right[0] + yours.left[0] == y - x and hers.left == yours.right == (0,)
    assert hers + yours > 0 and hers + y >= 0 and tiny(x) + yours >= 0
    assert tiny(x) > tiny(y) > 0


def test_simplifying_the_picture_and_double_up():
    assert {x.value for x in PICTURE.left} == {STAR, game(0), BUD.value} and BUD > STAR
    assert identical(Form([STAR, 0, BUD], [STAR, BUD]).value, UP)
    assert identical(UP + UP, Form([0 + UP], [STAR + UP])) and UP.right[0] < UP + UP


def test_just_one_move_wins_the_medley():
    assert "just one of her moves wins" in " ".join(SOURCE.split())
    assert len(winning_moves(LESSON["medley"], LEFT)) == 1


def test_the_table_of_forced_play():
    rows = re.findall(r"^\| `(.*?)` \|(.*)\|(.*)\|", SOURCE, re.MULTILINE)
    assert len(rows) == 2
    for strip, *lines in rows:
        for player, line in zip((LEFT, RIGHT), lines, strict=True):
            now, mover = ToadsAndFrogs(strip), player
            for after in re.findall("`(.*?)`", line):
                (now,), mover = now.options(mover), mover.opponent
                assert now.strip == after
            assert mover is player and not now.options(mover)


def test_a_star_spoils_the_rule_of_scales():
    assert (UP + STAR + tiny(1)).outcome == "fuzzy"


def test_an_equal_form_is_called_equal():
    said = check.form(ups(3), answer="{^^|^^*}").message
    assert "is equal to" in said and "cannot reach" not in said


def test_slips_with_ups_are_named():
    assert "↑" not in check.outcome(BUD, answer="positive").message
    assert "added to it" in check.value(BUD + BUD, answer="2^").message
    assert "count the stars" in check.value(BUD + BUD, answer="^^*").message
    assert check.form(ups(3), answer="{^^|^^*}").trap == "spending_an_up_is_reversible"
    forms = [game(text) for text in ["{^|*2}", "{1|-1}", "{0|{0|-1}}"]]
    verdict = check.choice(forms, such_that=is_dicotic, every=True, answer="a, c")
    assert "reach −1, where only Ruby" in verdict.message
    for strip in "F.FTT", "FFT.T":
        assert (
            check.position(worth="v", kind=ToadsAndFrogs, answer=strip).trap == "strip_not_negated"
        )
