"""Mistakes in counting a board, in choosing a move and in warming; and the code exercise."""

from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.solutions.lines import pieces
from cgtlib.check.solutions.points import rounded
from cgtlib.core import Player, game, parts_of
from cgtlib.rulesets.corridor.rules import Corridor
from cgtlib.theory.chilling import chilled_name, counts_points
from cgtlib.theory.incentives import norton
from cgtlib.theory.temperature import overheat, stops, temperature

from .endgame import Endgame

CHILLED = ["0", "2", "1", "-1", "*", "1/2", "^", "5/4", "1*", "-17/8", "{0|{0|-2}}"]

task("warm", lambda g: norton(g, "1*"), lambda: [(game(text).value,) for text in CHILLED])


@spots("value", of=Endgame)
def dead_stones_count_twice(attempt: Attempt) -> str | None:
    if attempt.answer == sum(p.sign * attempt.g.counted(p)[0] for p in Player):
        return "A dead stone counts twice: as a prisoner, and for the point on which it stood."
    return None


@spots("value", of=Endgame)
def miscounted(attempt: Attempt) -> str | None:
    return (
        "Count each side by itself: 1 for each empty point that it surrounds, and 2 for each dead "
        "stone there. Living stones count nothing. Then take White's points from Black's."
    )


@spots("value", of=Corridor)
def captives_count_twice(attempt: Attempt) -> str | None:
    g, scores = attempt.g, attempt.answer.left
    if g.stones and scores == (g.length - 1 + g.stones,) and temperature(attempt.answer) > 0:
        return "A dead captive counts twice: as a prisoner, and for the point on which it stood."
    return None


@spots("value", of=Corridor)
def counted_the_mouth(attempt: Attempt) -> str | None:
    if attempt.g > 0 and attempt.answer.left == (attempt.g.left[0] + 1,):
        return "The stone that blocks the corridor stands on its mouth, so that is not territory."
    return None


def _played_in(attempt: Attempt) -> Corridor | None:
    """Return the corridor in which the answer moves."""
    if attempt.answer is None:
        return None
    g, label = attempt.g, attempt.answer.label
    if isinstance(g, Endgame):
        return next(lane.corridor for lane in g.lanes if lane.letter == label)
    part = parts_of(g)[label[0]] if isinstance(label, tuple) else g
    return part if isinstance(part, Corridor) else None


def _leaves(attempt: Attempt) -> str:
    after, mover = attempt.answer.to, attempt.given[1].opponent
    return f"The chilled total is now {chilled_name(pieces(after))}, {rounded(after, mover)}."


@spots("winning_move", of=counts_points)
def biggest_capture_first(attempt: Attempt) -> str | None:
    if (g := _played_in(attempt)) is None or not g.stones:
        return None
    if g.length > 1 and str(attempt.answer).startswith("block"):
        return (
            "That capture looks big, but it can wait: if she pushes, you can still block. "
            + _leaves(attempt)
        )
    return None


@spots("winning_move", of=counts_points)
def one_point_moves_differ(attempt: Attempt) -> str | None:
    if (g := _played_in(attempt)) is None:
        return None
    if g.stones:
        return f"Moves of about a point are not all alike. {_leaves(attempt)}"
    return f"A move in an empty corridor gains less than a whole point. {_leaves(attempt)}"


@spots("number", about=stops, of=counts_points)
def misrounded(attempt: Attempt) -> str | None:
    if any(score.denominator > 1 for score in attempt.answer):
        return "A real score is a whole number. Round the chilled total, once for each player."
    if tuple(attempt.answer) == tuple(attempt.truth)[::-1]:
        return "The player who moves has the total rounded her way: up for Black, down for White."
    if attempt.answer[0] == attempt.answer[1]:
        return (
            "The two scores agree only when the chilled total is exactly a whole number. Is "
            "anything left over, even an up, a star or a tiny?"
        )
    return (
        "Check the chilled total: a red corridor is White's, and counts as a negative. What "
        "is left over, however small, is then rounded up for Black and down for White."
    )


def block_and_push(attempt: Attempt) -> str:
    return (
        captives_count_twice(attempt)
        or counted_the_mouth(attempt)
        or (
            "Black's option is what a block leaves her: 1 for each empty point behind her stone, "
            "and 2 for each captive. White's is the corridor that is one shorter, in its braces."
        )
    )


def taxed_options(attempt: Attempt) -> str | None:
    return (
        "Chill what a block leaves, and what a push leaves. Then lower Black's option by 1, and "
        "raise White's by 1. What is the position with those two options worth?"
    )


OF_A_MOVE = [biggest_capture_first, one_point_moves_differ]


@spots("number", about=overheat)
def not_overheated(attempt: Attempt) -> str | None:
    if attempt.answer == attempt.g:
        return "Heating would leave a fraction alone, but overheating stops only at an integer."
    return None


def miswarmed(attempt: Attempt) -> str | None:
    g, _, reward = attempt.given
    if attempt.answer == overheat(g, 1, reward):
        return "The tax is right, but an odd integer also gains a star."
    if stops(attempt.answer) == stops(attempt.truth):
        return "Only the stars are wrong. An odd integer gains one, and an even integer does not."
    return (
        "First give a star to the option that is odd. Then hand back the tax: add 1 to Black's "
        "option, and subtract 1 from White's."
    )
