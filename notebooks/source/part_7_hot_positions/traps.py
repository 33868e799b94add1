"""Mistakes that one exercise each is given, with `traps=`."""

from cgtlib.check.concepts.temperature import (
    mean_for_temperature,
    midpoint_of_the_stops,
    the_whole_gap,
)
from cgtlib.check.registry import Attempt
from cgtlib.check.wording import counted, shown
from cgtlib.core import LEFT, RIGHT, game
from cgtlib.theory.temperature import stops

MOST_COPIES = 8


def number_is_not_a_switch(attempt: Attempt) -> str | None:
    """For a question that asks which of some positions are switches."""
    if attempt.answer is None:
        return None
    chosen = game(attempt.answer)
    if chosen.value.is_number and len(chosen.left) == len(chosen.right) == 1:
        return (
            f"In a switch, {LEFT}'s option is the greater. When it is the smaller, "
            "nobody wants to move, and the simplicity rule makes the position a number."
        )
    return None


def gap_for_temperature(attempt: Attempt) -> str | None:
    left, right = stops(attempt.g)
    if attempt.answer <= 0:
        return (
            "In a switch whoever starts does better than the mean, so the temperature is above 0."
        )
    return (
        f"A temperature of {shown(attempt.answer)} would mean that whoever starts does that much "
        f"better than the mean, so the two results would be {shown(2 * attempt.answer)} apart. "
        f"How far is it from {shown(right)} up to {shown(left)}?"
    )


def copies_for_mean(attempt: Attempt) -> str | None:
    said, player = attempt.answer, LEFT if attempt.answer > attempt.truth else RIGHT
    side = "below" if player is LEFT else "above"
    start = f"If the mean were {shown(said)}, the stops of n copies would stay near n times that"
    for n in range(1, MOST_COPIES + 1):
        if player.sign * (stops(n * attempt.g)[player is RIGHT] - n * said) < 0:
            return (
                f"{start}, one on each side. But with {counted(n, 'copy', 'copies')}, play stops "
                f"{side} {shown(n * said)} even if {player} starts."
            )
    return f"{start}. In the long run they drift {side} it."


# For questions that are asked before taxes and thermographs are met.
OF_A_SWITCH = (the_whole_gap, mean_for_temperature, gap_for_temperature)
BY_COPIES = (midpoint_of_the_stops, copies_for_mean)
