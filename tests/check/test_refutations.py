"""A wrong answer that implies a winner is refuted by a game that is lost on every line of play."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from cgtlib import (
    LEFT,
    RIGHT,
    Corridor,
    Domineering,
    Hackenbush,
    Nim,
    Outcome,
    Relation,
    Subtraction,
    ToadsAndFrogs,
    check,
    definitions,
    game,
    grundy,
    simplest_between,
    stops,
)
from cgtlib.check.samples import small_forms
from tests.positions import as_sets, equal_by_definition, random_form

stalk = Hackenbush.stalk
RULESETS = [
    stalk("BRB"),
    stalk("GB"),
    stalk("BR") + stalk("RBR"),
    Hackenbush([(0, 1, "blue"), (0, 1, "red"), (1, 1, "green")]),
    Nim(2, 3),
    Subtraction({2, 3}, 7),
    Domineering.empty(2, 3),
    ToadsAndFrogs("T.TFF"),
    stalk("RB") + Nim(2) + game("{1|0}"),
]
POSITIONS = RULESETS + [random_form(Random(seed), 2) for seed in range(12)]
GUESSES = ["0", "1", "-1/2", "3/4", "*", "*2", "^", "{1|-1}"]


def lines_lost(match):
    """Play every line, insist that the learner loses each, and return how many there are."""
    if match.winner is not None:
        assert match.winner is match.side.opponent
        return 1
    count = 0
    for move in match.moves():
        match.play(move.label)
        count += lines_lost(match)
        match.undo()
    return count


def assert_judged(verdict, is_right):
    assert verdict.status == ("right" if is_right else "wrong")
    assert (verdict.refutation is None) == bool(is_right)
    if verdict.refutation:
        assert lines_lost(verdict.refutation.match()) >= 1


def wins_first(g, player):
    return definitions.outcome(as_sets(g)) in (
        "fuzzy",
        "positive" if player is LEFT else "negative",
    )


@pytest.mark.parametrize("g", POSITIONS, ids=str)
def test_value_and_canonical_form(g):
    for guess in GUESSES:
        verdict = check.value(g, answer=guess)
        assert_judged(verdict, equal_by_definition(g, game(guess)))
        if verdict.refutation:
            assert verdict.refutation.position == g - game(guess)
            assert verdict.refutation.side is verdict.refutation.first.opponent
    assert_judged(check.canonical(g, answer="{0|-1}"), g == game("{0|-1}"))
    assert_judged(check.value(g, answer=str(g.value)), True)


@pytest.mark.parametrize("g", POSITIONS, ids=str)
def test_outcome_and_winner(g):
    for said in Outcome:
        assert_judged(check.outcome(g, answer=said), said == definitions.outcome(as_sets(g)))
    for first, said in product((LEFT, RIGHT), repeat=2):
        verdict = check.winner(g, first, answer=said)
        assert_judged(verdict, wins_first(g, first) == (said is first))
        if verdict.refutation:
            assert (verdict.refutation.first, verdict.refutation.side) == (first, said)


@pytest.mark.parametrize("g", POSITIONS, ids=str)
def test_relation(g):
    for h, said in product([stalk("BR"), game("*")], Relation):
        truth = definitions.relation(as_sets(g), as_sets(h))
        assert_judged(check.relation(g, h, answer=said), said == truth)


@pytest.mark.parametrize("g", POSITIONS, ids=str)
@pytest.mark.parametrize("player", [LEFT, RIGHT])
def test_winning_move(g, player):
    for move in g.moves(player):
        for answer in (move, move.to, str(move)):
            verdict = check.winning_move(g, player, answer=answer)
            assert_judged(verdict, not wins_first(move.to, player.opponent))
    assert_judged(check.winning_move(g, player, answer="none"), not wins_first(g, player))


@pytest.mark.parametrize("g", RULESETS, ids=str)
def test_position_built_to_order(g):
    assert_judged(check.position(worth="3/4", answer=g), g == Fraction(3, 4))
    assert_judged(check.position(outcome="fuzzy", answer=g), g.outcome == "fuzzy")


@pytest.mark.parametrize("sign", ["=", "<", ">", "||", ">=", "<=", "|>", "<|"])
def test_choice_and_whether(sign):
    options = ["0", "1/2", "-1", "*2"]
    for option in options:
        truth = bool(check.claim(option, sign, 0))
        assert_judged(check.choice(options, option, such_that=check.claim(..., sign, 0)), truth)
        assert_judged(check.whether(check.claim(option, sign, 0), answer="yes"), truth)
        if sign in (">=", "<=", "|>", "<|"):
            assert_judged(check.whether(check.claim(option, sign, 0), answer="no"), not truth)


def test_numbers_that_imply_a_winner():
    for n in range(5):
        assert_judged(check.number(grundy, Nim(1, 2), answer=n), n == 3)
        assert_judged(check.number(simplest_between, 0, 3, answer=n), n == 1)
    for pair in product(range(-1, 5), repeat=2):
        assert_judged(check.number(stops, "{{5|3}|{0|-2}}", answer=pair), pair == (3, 0))


def test_forms_and_functions():
    for g, guess in product((stalk("GB"), game("1 + *"), -game("{0|1}")), ("{0|0}", "{1|0}")):
        assert_judged(check.form(g, answer=guess), False)
    assert_judged(
        check.function("wins_moving_first", answer=lambda g, p: bool(g.options(p))), False
    )


def test_the_learner_gets_a_move_where_either_starter_would_do():
    for g, said in product(small_forms()[:40], Outcome):
        refutation = check.outcome(g, answer=said).refutation
        if refutation and said in ("positive", "negative") and g.outcome not in ("zero", "fuzzy"):
            assert refutation.playable or not g.options(refutation.side)


@pytest.mark.parametrize("guess", [0, 1, "-3/4", "7/8", 100, 10**12, Fraction(1, 2**400)])
def test_feedback_on_a_picture_has_no_braces(guess):
    verdict = check.value(stalk("BRB"), answer=guess)
    assert verdict.status == "wrong"
    said = verdict.message
    if verdict.refutation:
        said += verdict.refutation.ending
        assert all(isinstance(part, Hackenbush) for part in parts(verdict.refutation.position))
    assert not set(said) & set("{|}")
    assert "fuzzy" not in check.outcome(stalk("BRB")).message


def parts(g):
    return getattr(g, "parts", [g])


def test_the_board_waits_gives_no_help_and_speaks_only_once_it_is_lost():
    (board,) = check.value("{0|3}", answer="3/2").exhibits()
    assert board.match.waiting and not board.view["helps"]
    board.act("reply")
    while board.match.winner is None:
        assert "less than" not in board.view["note"]
        board.act("move", index=0)
    assert board.view["note"].endswith("starts, so {0|3} is worth less than 3/2.")


def test_the_board_for_a_negative_does_not_show_the_answer():
    verdict = check.form(-game("{0|1}"), answer="{1|0}")
    assert "−1" not in verdict.message + str(verdict.refutation.position)


@pytest.mark.parametrize("lesson", ["1", "2", "3", "5", "7", "any"])
def test_every_losing_move_is_told_what_it_leaves_and_not_what_wins(lesson):
    hot, go = game("{4|1} + {-4|-6} + {6|1}"), Corridor(3, 1) - Corridor(2) - 2
    for g, player in product([*POSITIONS, hot, go, game("^ + *2 + v*")], (LEFT, RIGHT)):
        question = check.winning_move(g, player, name=f"{lesson}-move").question
        for move in (move for move in question.legal if move not in question.truth):
            words = question.mark(move).words.partition("\n")[0]
            assert words not in question.mark(move).refutation.challenge
            assert not any(f"can {good}," in words for good in question.truth), words
