"""Mistakes in cooling and heating, and the code exercise on heating."""

from fractions import Fraction
from itertools import product

from cgtlib.check.common_traps import is_simple, temperatures
from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.samples import HOT_AND_COLD
from cgtlib.check.wording import shown
from cgtlib.core import LEFT, RIGHT, Player, Sum, game
from cgtlib.theory.temperature import cool, heat, overheat, stops, temperature

task(
    "heat",
    heat,
    lambda: product([game(text).value for text in HOT_AND_COLD], (1, 2, Fraction(1, 2))),
)


@spots("number", about=temperature)
def half_the_gap(attempt: Attempt) -> str | None:
    left, right = stops(attempt.g)
    if left > right and attempt.answer == (left - right) / 2:
        return (
            "That is half the gap between the stops, which works for a switch, where both walls "
            "lean. A wall that stands upright closes none of the gap."
        )
    return None


@spots("number", about=temperature)
def numbers_are_cold(attempt: Attempt) -> str | None:
    if attempt.truth < 0 <= attempt.answer:
        return "This is a number. Moving in it costs you, so its temperature is below zero."
    return None


@spots("number", about=temperature)
def fraction_as_integer(attempt: Attempt) -> str | None:
    if attempt.answer == -1 < attempt.truth < 0:
        return "That is the temperature of an integer. A move in a fraction costs less."
    return None


@spots("number", about=cool)
def cooled_past_freezing(attempt: Attempt) -> str | None:
    if game(attempt.given[1]) > temperature(attempt.g) >= 0:
        said = game(attempt.answer)
        words = "That tax is above the temperature. Once the stops have met, only a number is left."
        if said.value.is_number and shown(said) != shown(said.value):
            words += f" By the simplicity rule, your {shown(said)} is just {shown(said.value)}."
        return words
    return None


@spots("number", about=cool)
def taxed_the_wrong_way(attempt: Attempt) -> str | None:
    if _moved_against(attempt, -1):
        return f"A tax hurts whoever moves. It lowers {LEFT}'s option, and it raises {RIGHT}'s."
    return None


@spots("number", about=heat)
@spots("number", about=overheat)
def rewarded_the_wrong_way(attempt: Attempt) -> str | None:
    if _moved_against(attempt, +1):
        return f"A reward helps whoever moves. It raises {LEFT}'s option, and it lowers {RIGHT}'s."
    return None


def _moved_against(attempt: Attempt, gain: int) -> bool:
    """Return whether the answer shifts a lone option the wrong way, if `gain` is the right sign."""
    for player in Player:
        before, after = game(attempt.g).options(player), game(attempt.answer).options(player)
        if len(before) == len(after) == 1 and gain * player.sign * (after[0] - before[0]) < 0:
            return True
    return False


@spots("number", "function", about=heat)
def heated_a_number(attempt: Attempt) -> str | None:
    if game(attempt.g).value.is_number:
        return "Heating leaves every number as it is, fractions included."
    return None


@spots("winning_move", of=Sum)
def hottest_is_not_always_best(attempt: Attempt) -> str | None:
    played, hottest = temperatures(attempt)
    if played == hottest > 0 and not is_simple(attempt.g):
        return (
            "That is the hottest part, but the hottest move is not always the best. "
            "In a close game, count who gets the last move."
        )
    return None
