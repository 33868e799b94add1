"""Whatever the course prints for a move or a value is read back, in every game."""

from random import Random

import pytest
from cgtlib.lessons.part_5_nimbers.games import king
from cgtlib.lessons.part_5b_splitting_heaps.games import misere_nim

from cgtlib import LEFT, RIGHT, Clobber, Domineering, Hackenbush, Nim, Subtraction, check, game
from cgtlib.check.move_reading import label_text
from cgtlib.check.proof_words import act
from cgtlib.check.samples import random_form, random_hot
from cgtlib.check.solutions.play import _phrase
from cgtlib.core import WHO_WINS, identity, parts_of
from tests.rulesets.test_conformance import GAMES, examples

OTHERS = {
    "notation": lambda pick: [random_form(pick, 2, 2), random_hot(pick, 2), game("-3/4")],
    "lessons": lambda pick: [king((2, 3)), misere_nim((1, 3))],
}


def positions(name):
    """Seeded positions of a game: alone, beside another of its own, and beside notation."""
    pick = Random(name)
    starts = OTHERS[name](pick) if name in OTHERS else examples(name)
    for g in pick.sample(starts, min(3, len(starts))):
        late = g
        while late.height > 4:
            late = pick.choice(late.left + late.right)
        yield from (g, late + -late, random_hot(pick, 1) + late)


def effect(move):
    return sorted(hash(identity(part)) for part in parts_of(move.to))


@pytest.mark.parametrize("name", [*GAMES, *OTHERS])
def test_a_move_is_read_as_boards_solutions_and_proofs_print_it(name):
    pick, count = Random(name), 0
    for g in positions(name):
        for player in LEFT, RIGHT:
            question = check.winning_move(g, player).question
            for move in pick.sample(question.legal, min(3, len(question.legal))):
                status = "right" if move in question.truth else "wrong"
                stored = [question.text_of(move), f"label {label_text(move.label)}"]
                assert all(effect(question.read(text)[0]) == effect(move) for text in stored)
                for text in str(move), _phrase(move), act(g, move):
                    for typed in text, f"{text[0].upper()}{text[1:]}.":
                        assert question.mark(typed).status == status, (g, player, typed)
                        count += 1
    assert count > 20


@pytest.mark.parametrize("name", [*GAMES, *OTHERS])
def test_a_value_and_an_outcome_are_read_as_they_are_printed(name):
    for g in positions(name):
        value, outcome = check.value(g).question, check.outcome(g).question
        for style in "", "ascii", "book", "latex":
            assert value.mark(format(g.value, style)), (g, style)
        assert outcome.mark(str(g.outcome)) and outcome.mark(f"{WHO_WINS[g.outcome]}.")


HOT, KING = game("{4|1} + {-4|-6} + {6|1}"), king((3, 4)) + Nim(2)


@pytest.mark.parametrize(
    ("g", "answer", "status"),
    [
        (HOT, "{6|1} to 1", "right"),
        (HOT, "Move {6 | 1} → 1.", "right"),
        (HOT, "to 1 in part 2", "right"),
        (HOT, "{4|1} to 1", "wrong"),
        (HOT, "{6|1} to 6", "unreadable"),
        (HOT, "{6|1} to 1 in the 1st part", "unreadable"),
        (HOT, "{6|1} to 1, leaving 7", "unreadable"),
        (KING, "move the king left", "right"),
        (KING, "King left.", "right"),
        (KING, "king up", "wrong"),
        (KING, "move the king", "unreadable"),
        (KING, "do not move the king left", "unreadable"),
        (Nim(3, 4, 5), "take 2 from heap 0", "right"),
        (Nim(3, 4, 5), "take 1 from heap 1", "wrong"),
        (Nim(4, 5, 6), "take 5 from heap 3", "right"),
    ],
    ids=str,
)
def test_moves_as_people_shorten_them(g, answer, status):
    assert check.winning_move(g, RIGHT, answer=answer).status == status


@pytest.mark.parametrize(
    ("g", "text", "label"),
    [
        (Nim(3, 4), "from the 2nd pile leave 1 counter", (1, 1)),
        (Nim(3, 4), "take away everything out of a heap of size 4", (1, 0)),
        (Subtraction({1, 2}, 4), "subtract 2 from the heap of 4 to leave 2", 2),
        (Domineering("..|.."), "[0 1] - (1,1) vertically", (0, 1)),
        (Clobber("ox|xo"), "col=1, row=0 -(1,1)", ((0, 1), (1, 1))),
        (Hackenbush.stalk("BRB"), "chop edge no. 2", 2),
    ],
    ids=str,
)
def test_spellings_that_a_learner_may_have_stored(g, text, label):
    assert check.winning_move(g, LEFT).question.read(text)[0].label == label


def test_a_heap_s_number_is_read_both_ways():
    question = check.winning_move(Nim(3, 4, 5), LEFT).question
    verdict = question.mark("take 2 from heap 1")
    assert verdict.status == "unreadable"
    for text, status in {"of 3": "right", "of 4": "wrong"}.items():
        assert f'"take 2 from the heap {text}"' in verdict.message
        assert question.mark(f"take 2 from the heap {text}").status == status


def test_text_that_is_not_understood_is_not_called_illegal():
    claim = check.claim("{0|1} + {0|1} - 1", "=", 0)
    for verdict in check.winning_move(HOT, RIGHT, "the big one"), check.proof(claim, "the big one"):
        assert verdict.status == "unreadable" and "could not be read" in verdict.message


@pytest.mark.parametrize("dressed", ["{}.", "{};", "“{}.”", "{} .\n"])
def test_a_proof_may_end_as_a_sentence_does(dressed):
    question = check.proof(check.claim("{0|1} + {0|1} - 1", "=", 0)).question
    assert question.mark(dressed.format(question.right_answer()))
