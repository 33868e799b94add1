"""Mistakes that one exercise each is given, with `traps=`."""

from cgtlib.check.registry import Attempt
from cgtlib.core import LEFT, RIGHT, compare, game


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
