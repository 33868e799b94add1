"""Mistakes about forms, and the code exercise on who wins."""

from itertools import product

from cgtlib.check.claims import claim
from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.samples import small_forms
from cgtlib.check.wording import is_written
from cgtlib.core import LEFT, RIGHT, Form, Sum, compare, game, identical, wins_moving_first

task(
    "wins_moving_first",
    wins_moving_first,
    lambda: product(small_forms(), (LEFT, RIGHT)),
    claim=lambda g, player: claim(g, "|>" if player is LEFT else "<|", 0),
)


@spots("function", about=wins_moving_first)
def no_move_loses(attempt: Attempt) -> str | None:
    if attempt.answer is True:
        g, player = attempt.given
        return None if g.options(player) else "A player who has no move loses."
    return None


@spots("function", about=wins_moving_first)
def one_good_move_is_enough(attempt: Attempt) -> str | None:
    g, player = attempt.given
    if attempt.truth and any(wins_moving_first(to, player.opponent) for to in g.options(player)):
        return "One good move is enough: the others may all be bad."
    return None


@spots("whether", about=identical)
def equal_is_not_identical(attempt: Attempt) -> str | None:
    if attempt.answer and attempt.g == attempt.given[1]:
        return "They are equal, but equal is not identical. Compare their options, one by one."
    return None


@spots("form", "value", "canonical", of=is_written)
def shallow_negation(attempt: Attempt) -> str | None:
    """Spot negated options, as when the sides of H are swapped and no more is done to get −H."""
    g, x = attempt.g, attempt.answer
    if isinstance(g, Sum) or not isinstance(x, Form):
        return None
    swapped = Form([-option for option in g.left], [-option for option in g.right])
    if identical(x, swapped):
        return (
            "The options are on the right sides, but a sign is wrong. When a position is negated, "
            "each option is negated too. (The negative of 0 is 0.)"
        )
    return None


def does_not_just_outweigh(attempt: Attempt) -> str | None:
    """For the question of the least whole number that is greater than {2|−1}."""
    if attempt.answer != int(attempt.answer):
        return "That is not a whole number. Use the slider's notches."
    n = game(attempt.answer)
    return {
        "<": f"{n} is greater than {{2|−1}}, but it is not the smallest whole number that is.",
        ">": f"{n} is less than {{2|−1}}: {LEFT} wins the difference, whoever starts.",
        "||": (
            f"{n} is confused with {{2|−1}}, not greater. {LEFT}, starting in the difference, "
            f"moves to 2 and leaves a total of {(2 - n).value} with {RIGHT} to move, "
            f"so {LEFT} wins."
        ),
    }[compare("{2|-1}", n)]
