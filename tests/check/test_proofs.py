"""Proof by play: that it is sound, and what a learner and an author meet."""

import random

import pytest

from cgtlib import LEFT, RIGHT, Clobber, Domineering, Hackenbush, Nim, check, definitions
from cgtlib.check.proof_words import read_answer, replayed, transcript, written
from cgtlib.core import CgtError, Sum, TooLarge, compare
from cgtlib.matches.opponents import wins
from cgtlib.matches.proof import Goal, Proof
from tests.positions import as_sets, random_form

claim, stalk = check.claim, Hackenbush.stalk
HALVES = claim("{0|1} + {0|1} - 1", "=", 0)
HALVES_PROOF = "{0|1} to 1; {0|1} to 0; {0|1} to 0; 1 to 0"
CLAIMS = [
    (HALVES, 4),
    (claim(stalk("BR") + stalk("BR"), "=", 1), 4),
    (claim("* + *", "=", 0), 1),
    (claim("^", ">", 0), 2),
    (claim("v", "<", 0), 2),
    (claim("^", "||", "*"), 3),
    (claim("^", ">=", 0), 1),
    (claim("v", "<=", 0), 1),
    (claim("*", "|>", 0), 1),
    (claim("^", "<|", "*"), 1),
    (claim("{-1|1}", "=", 0), 1),
    (claim(Nim(1, 2, 3), "=", 0), 6),
    (claim("{1*|3}", "=", 1), 4),
    (claim("+-1 + +-1", "=", 0), 1),
    (claim("^^", ">", "*"), 4),
    (claim(Domineering("...|..."), "||", 0), 3),
    (claim(Clobber("xxo"), "=", "^"), 2),
]


def wins_going_second(g, hero):
    first = definitions.ruby_wins_first if hero is LEFT else definitions.lazuli_wins_first
    return not first(as_sets(g))


def small_position(rng):
    names = ["0", "*", "1", "-1", "2", "1/2", "^", "v", "*2", "+-1"]
    makers = [
        lambda: random_form(rng, rng.choice([0, 1, 1]), names, width=2),
        lambda: stalk("".join(rng.choices("BRG", k=rng.randint(1, 2)))),
        lambda: Nim(rng.randint(0, 2), rng.randint(1, 2)),
        lambda: Clobber("".join(rng.choices("xxoo.", k=4))),
        lambda: Domineering(rng.choice(["..|.#", "..|..", "..#.."])),
    ]
    return Sum(rng.choices(makers, [6, 2, 1, 1, 1])[0]() for _ in range(rng.randint(1, 3)))


def test_no_rule_closes_a_losing_line_and_no_false_claim_is_ever_finished():
    """Answers are blind, and half the claims are false: only the rules stand in the way."""
    rng, used, finished = random.Random(12), set(), 0
    for _ in range(500):
        g, hero = small_position(rng), rng.choice([LEFT, RIGHT])
        goals = rng.choice([[Goal(hero, hero)], [Goal(hero, hero.opponent)]])
        goals += rng.choice([[], [Goal(rng.choice([LEFT, RIGHT]), goals[0].first.opponent)]])
        pieces = [*g.parts, *g.parts[0].left, *g.parts[0].right]
        facts = [Sum(rng.choices(pieces, k=rng.randint(1, 2))) for _ in range(rng.randint(0, 2))]
        known = {
            (n, player): (fact, player)
            for n, fact in enumerate(facts)
            for player in (LEFT, RIGHT)
            if wins_going_second(fact, player)
        }
        proof = Proof.of(g, goals, known)
        while not proof.finished and len(proof.done) < 25 and (moves := proof.moves()):
            for move in moves:
                if why := proof.after(move).done[len(proof.done)].reason:
                    assert wins_going_second(move.to, proof.case.hero), (move.to, why)
                    used |= {type(cited).__name__ for cited in why.cites}
                    used |= {"spare"} if all(why.spare) else {"idle"} if why.idle else set()
            good = [move for move in moves if wins(move, proof.case.hero)]
            proof = proof.after(rng.choice(good if good and rng.random() < 0.8 else moves))
        if proof.finished:
            finished += 1
            used |= {"again" for case in proof.done if case.same_as}
            used |= {"mirrored"} if proof.mirrored else set()
            for winner, first in goals:
                assert wins_going_second(g, first.opponent) == (winner is not first), (g, goals)
    assert finished > 80
    assert used == {"Case", "tuple", "spare", "idle", "again", "mirrored"}


def fewest(proof, most):
    """The fewest answers that finish a proof, by trying every winning move in every case."""
    if proof.finished or most == 0:
        return 0 if proof.finished else 99
    good = [move for move in proof.moves() if wins(move, proof.case.hero)]
    return 1 + min(fewest(proof.after(move), most - 1) for move in good)


def test_the_right_answer_of_a_random_true_claim_reads_back_and_is_a_shortest():
    rng, checked = random.Random(3), 0
    for _ in range(60):
        g, h = small_position(rng), rng.choice([0, 0, "*", 1])
        try:
            question = check.proof(claim(g, compare(g, h), h)).question
        except CgtError:
            continue
        text = question.right_answer()
        assert question.mark(text), (g, text)
        assert definitions.relation(as_sets(g), as_sets(h)) == compare(g, h)
        if (length := text.count(";") + 1) <= 5:
            assert fewest(question.blank, length) == length, g
            checked += 1
    assert checked > 15


@pytest.mark.parametrize(("true", "answers"), CLAIMS)
def test_a_claim_has_a_short_proof_and_no_part_of_it_is_right(true, answers):
    question = check.proof(true).question
    said = question.right_answer().split("; ")
    assert len(said) == answers == fewest(question.blank, answers)
    assert check.proof(true, "\n".join(said)).status == "right"
    assert {question.mark(";".join(said[:n])).status for n in range(answers)} == {"unattempted"}
    assert question.solution().endswith(f"so {question.statement}. ∎")


def test_known_facts_close_an_induction_step():
    step = claim("1/8 + 1/8", "=", "1/4")
    known = [claim("1/4 + 1/4", "=", "1/2"), claim("1/8", "<", "1/4"), claim("1/8", ">", 0)]
    alone, helped = check.proof(step).question, check.proof(step, known=known).question
    assert helped.right_answer().count(";") == 3 < alone.right_answer().count(";")
    assert alone.key != helped.key
    named = check.proof(step, known={"every halving is positive": known[2]}).question
    assert "every halving is positive" in named.solution()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"claim": claim("*", ">", 0)}, "It is false that ∗ > 0"),
        ({"claim": HALVES, "known": [claim("{0|1}", "<", 0)]}, "so it cannot be known"),
        ({"claim": HALVES, "known": [claim("*", "||", 0)]}, "closes no line"),
        ({"claim": HALVES, "known": claim(1, ">", 0)}, "known= is a list"),
        ({"claim": "* + * = 0"}, "A claim is made as"),
        ({"claim": claim("*", "=", 0).denial()}, "names a winner"),
        ({"claim": claim(1, ">=", 0)}, "nothing to play"),
    ],
)
def test_a_faulty_proof_is_refused_as_it_is_set(arguments, said):
    with pytest.raises(CgtError, match=said):
        check.proof(**arguments)


@pytest.mark.parametrize("g", [Nim(3, 5, 6), Nim(10**6, 10**6)])
def test_a_large_claim_is_refused_with_the_limit(g):
    with pytest.raises(TooLarge, match="at most 20 answers"):
        check.proof(claim(g, "=", 0))


@pytest.mark.parametrize(
    "text",
    [
        "{0 | 1} -> 1\n{0|1}→0 ; move {0|1} to 0; 1 to 0;",
        "1/2 to 1; 1/2 to 0; 1/2 to 0; 1 to 0",
        ["{0|1} to 1", "move to 0 in the 2nd part", "{0|1} to 0", "1 to 0"],
    ],
)
def test_answers_are_read_as_people_type_them(text):
    assert check.proof(HALVES, text).status == "right"


@pytest.mark.parametrize("answer", ["{0|1} to 1; 7 to 6", HALVES_PROOF + "; 1 to 0", "none", True])
def test_what_is_no_proof_is_not_marked(answer):
    assert check.proof(HALVES, answer).status == "unreadable"


def test_a_losing_answer_in_text_is_wrong_and_is_refuted():
    verdict = check.proof(HALVES, "-1 to 0")
    assert verdict.status == "wrong" and verdict.refutation.match().winner is LEFT


class Learner:
    def __init__(self, true, stored=""):
        self.question, self.kept = check.proof(true).question, []
        self.board = self.question.entry.widget(stored, self.kept.append)

    def answer(self, text):
        proof = self.board.proof
        self.board.act("move", index=proof.moves().index(read_answer(proof, text)))
        return self.board.view

    def states(self):
        return [line["state"] for line in self.board.view["lines"] if "number" in line]


def test_a_proof_is_played_kept_undone_and_taken_up_again():
    she = Learner(HALVES)
    assert she.states() == ["now", "left", "left"]
    view = she.answer("{0|1} to 1")
    assert (view["phase"], view["moves"]) == ("closed", [])
    for text in ("{0|1} to 0", "{0|1} to 0"):
        she.board.act("next")
        she.answer(text)
    assert she.states() == ["done", "done", "begun", "now"]
    again = Learner(HALVES, she.kept[-1])
    assert again.board.view["image"]["size"] == she.board.view["image"]["size"]
    assert (again.states(), again.kept) == (she.states(), [])
    assert again.answer("1 to 0")["phase"] == "proved"
    assert again.question.mark(again.kept[-1])
    assert Learner(HALVES, "{0|1} to 1; * to 0; 1 to 0").states() == ["done", "now", "left"]
    she.board.act("undo")
    assert (she.states(), she.kept[-1]) == (["done", "done", "now"], "{0|1} to 1; {0|1} to 0")
    she.board.act("restart")
    assert (she.states(), she.kept[-1]) == (["now", "left", "left"], "...")
    she.board.act("undo")
    assert (she.states(), she.kept[-1]) == (["done", "done", "now"], "{0|1} to 1; {0|1} to 0")


def test_a_bad_answer_is_told_what_it_left():
    she = Learner(claim("{1/16|1/4}", ">=", "1/8"))
    she.board.act("move", index=0)
    assert she.board.view["caption"].startswith(
        "Your answer was to move 1/4 to 0, leaving −1/8. Ruby finds a reply"
    )


def test_a_bad_answer_is_played_out_and_lost_and_the_case_comes_back():
    she = Learner(claim(Nim(1, 2, 3), "=", 0))
    view = she.answer("take 1 from the heap of 2")
    assert (view["phase"], view["lost"]) == ("losing", False)
    while not she.board.view["lost"]:
        she.board.act("move", index=0)
    she.board.act("retry")
    assert (she.board.phase, she.states()[0], she.kept) == ("open", "now", [])
    assert (view["helps"], she.board.view["helps"]) == (False, True)
    she.board.act("advise")
    she.board.act("move", index=she.board.view["hint"])
    she.board.act("next")
    assert (she.states()[:2], she.board.view["helps"]) == (["done", "now"], False)


def test_a_clumsy_answer_is_told_so_and_refused_if_the_proof_would_be_too_long():
    she = Learner(claim("{0, 1/4 | }", "|>", 0))
    assert "could save you" in she.answer("{0, 1/4 | } to 1/4")["note"]
    she = Learner(claim("{0, *3 + *5 + *6 + ^ | }", "|>", 0))
    she.board.act("move", index=1)
    assert "past 30 answers" in she.board.view["note"]
    assert (she.states(), she.kept) == (["now"], [])


def test_her_own_clicks_read_back_even_between_twin_parts():
    question = check.proof(claim("* + * + *", "||", 0)).question
    for move in question.blank.moves():
        proof = question.blank.after(move)
        again = replayed(question.blank, transcript(proof)).proof
        assert again.done[0].answer == move
        assert "∗ cancels ∗" in written(again, "", "")
