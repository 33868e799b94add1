from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cgtlib import LEFT, Hackenbush, Nim, Outcome, Subtraction, check, game, mex, stops

stalk = Hackenbush.stalk

OUTCOMES = {
    "1": ["positive", "POSITIVE.", "+", "> 0", "L", "Left wins", "a win for Lazuli", "blue"],
    "-1": ["Negative", "−", "G < 0", "R", "Ruby always wins", "red", Outcome.NEGATIVE],
    "0": ["zero", 0, "= 0", "P", "P-position", "second player", "2nd player wins", "previous"],
    "*": ["Fuzzy", "first player", "N", r"$\mathcal{N}$", "‖ 0", "||", "whoever starts wins"],
}
RELATIONS = {
    "1": [">", "greater", "is greater than", "G > H", "H < G", r"\gt"],
    "-1": ["<", "Less than", "smaller", "g<h"],
    "0": ["=", "==", "equal to", "the same"],
    "*": ["||", "‖", "∥", "| |", "confused with", "fuzzy", r"\parallel", "incomparable", "<>"],
}


def test_every_spelling_of_an_outcome_or_a_relation_means_one_thing():
    for g in OUTCOMES:
        for meant in OUTCOMES:
            status = "right" if g == meant else "wrong"
            for answer in OUTCOMES[meant]:
                assert check.outcome(g, answer=answer).status == status, answer
            for answer in RELATIONS[meant]:
                assert check.relation(g, 0, answer=answer).status == status, answer


@pytest.mark.parametrize("answer", ["blue", "Left", "Lazuli", " lazuli wins! ", "L", LEFT, "first"])
def test_players(answer):
    assert check.winner("*", "Lazuli", answer=answer).status == "right"
    assert check.winner(-1, LEFT, answer=answer).status == "wrong"


@pytest.mark.parametrize(
    "answer", [0.75, "3/4", Fraction(3, 4), "¾", " 6/8 ", "0.75", "three quarters", r"\frac{3}{4}"]
)
def test_numbers(answer):
    assert check.value(stalk("BRB"), answer=answer).status == "right"
    assert check.number(Fraction, 3, 4, answer=answer).status == "right"


@pytest.mark.parametrize("answer", [(2, -1), [2, -1], "2, -1", "(2, −1)", "2 and -1", "2 -1"])
def test_pairs(answer):
    assert check.number(stops, "{2|-1}", answer=answer).status == "right"


@pytest.mark.parametrize(
    ("g", "answers"),
    [
        (Nim(3, 4, 5), [(0, 1), "0, 1", "take 2 from heap 0", (1, 4, 5), "1 4 5", Nim(5, 4, 1)]),
        (Nim(3, 4, 5), ["Take 2 from the heap of 3.", "remove 2 from the pile of 3"]),
        (stalk("BRR"), [0, "0", "branch 0", "cut blue branch 0"]),
        (Subtraction({2, 3}, 4), [3, "take 3", Subtraction({2, 3}, 1)]),
        (stalk("G") + Nim(2), [(1, (0, 1)), (1, 0, 1), stalk("G") + Nim(1)]),
        (game("{*, 0 | 0}"), [0, "0", "{|}", "move to 0"]),
    ],
)
def test_moves(g, answers):
    for answer in answers:
        assert check.winning_move(g, LEFT, answer=answer).status == "right", answer


class Awkward:
    def __repr__(self):
        raise RuntimeError("no text")

    def __eq__(self, other):
        raise RuntimeError("no comparing")


CHECKS = [
    lambda answer: check.value("{0|3}", answer=answer),
    lambda answer: check.canonical("{0,1|*}", answer=answer),
    lambda answer: check.form("1 + *", answer=answer),
    lambda answer: check.outcome("*", answer=answer),
    lambda answer: check.winner("*", LEFT, answer=answer),
    lambda answer: check.relation("*", 0, answer=answer),
    lambda answer: check.winning_move(Nim(1, 2), LEFT, answer=answer),
    lambda answer: check.winning_move("{0|1}", LEFT, answer=answer),
    lambda answer: check.number(mex, [0, 1], answer=answer),
    lambda answer: check.number(stops, "{1|0}", answer=answer),
    lambda answer: check.whether("value.is_number", "*", answer=answer),
    lambda answer: check.choice(["0", "*"], answer, such_that=check.claim(..., "=", 0)),
    lambda answer: check.choice({"x": True, "y": False}, answer, every=True),
    lambda answer: check.position(worth=1, kind=Hackenbush, answer=answer),
    lambda answer: check.function("wins_moving_first", answer=answer),
]
ATOMS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.fractions(),
    st.text(max_size=8),
    st.text("{}|,*^v-+/ 012()ab", max_size=8),
)


@given(st.one_of(ATOMS, st.lists(ATOMS, max_size=3), st.tuples(ATOMS, ATOMS)))
def test_no_answer_raises_or_meets_a_python_error(answer):
    for ask in CHECKS:
        verdict = ask(answer)
        assert repr(verdict).startswith(f"{verdict.status}: ")
        assert "Looking at it raised" not in verdict.message


@pytest.mark.parametrize("ask", CHECKS)
def test_blank_huge_and_awkward_answers(ask, hidden_errors):
    for blank in (..., "...", " "):
        assert ask(blank).status == "unattempted"
    for answer in (Awkward(), [Awkward()], "{" * 200_000, "z " * 50_000, 10**5000, "*100000"):
        verdict = ask(answer)
        assert verdict.status in ("wrong", "unreadable") and len(verdict.message) < 1000
    # Only the errors that `Awkward` itself raises are expected.
    hidden_errors[:] = [e for e in hidden_errors if e.exc_info[0] is not RuntimeError]
