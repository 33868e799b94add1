"""Mistakes about hot positions, and the code exercises of Parts 7 and 7b."""

from fractions import Fraction
from itertools import product

from cgtlib.check.asked_about import as_positions
from cgtlib.check.registry import Attempt, task, trap
from cgtlib.core import Player, Position, Sum, Value, game
from cgtlib.theory.temperature import heat, mean, stops, temperature

SAMPLES = (
    *("0", "1", "-1", "1/2", "*", "{1|0}", "{1|-1}", "{2|-1/2}", "1*", "^", "*2", "{0|3}"),
    *("{2|{1|-2}}", "{{3|1}|0}", "{1*|3}", "{2,{4|1}|0}", "{0|-2,{-1|-4}}", "{{0|3}|{2|-1}}"),
    *("{{5|3},2|{0|-4}}", "{3|{{2|1}|-1}}", "{{4|{3|0}}|{-1|-2},-1}"),
)

task("stops", stops, lambda: [(game(text),) for text in SAMPLES])
task("heat", heat, lambda: product([game(text).value for text in SAMPLES], (1, 2, Fraction(1, 2))))


def _is_switch(g: Value) -> bool:
    options = g.left + g.right
    return temperature(g) > 0 and len(options) == 2 and all(x.is_number for x in options)


@trap("value", "canonical", "relation")
def switch_is_not_its_mean(attempt: Attempt) -> str | None:
    equated = [(attempt.g, attempt.answer)]
    if attempt.kind == "relation":
        equated = [attempt.given, attempt.given[::-1]] if attempt.answer == "=" else []
    for g, x in equated:
        if _is_switch(g.value) and x == mean(g):
            return "A switch is not its mean. Whoever moves first in it does better than the mean."
    return None


@trap("choice")
def number_is_not_a_switch(attempt: Attempt) -> str | None:
    chosen, *true = as_positions((attempt.answer, *attempt.truth))
    if not true or not all(isinstance(g, Position) for g in (chosen, *true)):
        return None
    if not all(_is_switch(g.value) for g in true):
        return None
    if chosen.value.is_number and len(chosen.left) == len(chosen.right) == 1:
        return (
            "In a switch, Lazuli's option is the greater. When it is the smaller, "
            "nobody wants to move, and the simplicity rule makes the position a number."
        )
    return None


@trap("relation")
def at_a_stop(attempt: Attempt) -> str | None:
    g, x = attempt.given
    if x.value.is_number and temperature(g) > 0 and x.value.as_fraction() in stops(g):
        return "Their difference can be played out to exactly 0. Whose turn is it then?"
    return None


@trap("number")
def half_the_gap(attempt: Attempt) -> str | None:
    if attempt.topic != "temperature":
        return None
    left, right = stops(attempt.g)
    if left > right and attempt.answer == (left - right) / 2:
        return (
            "That is half the gap between the stops, which works for a switch, where both walls "
            "lean. A wall that stands upright closes none of the gap."
        )
    return None


@trap("number")
def the_whole_gap(attempt: Attempt) -> str | None:
    if attempt.topic == "temperature" and _is_switch(game(attempt.g).value):
        left, right = stops(attempt.g)
        if attempt.answer == left - right:
            return "That is the whole gap between the two results. Measure from the mean."
    return None


@trap("number")
def mean_for_temperature(attempt: Attempt) -> str | None:
    if attempt.topic == "temperature" and attempt.truth > 0 and attempt.answer == mean(attempt.g):
        return "That is the mean. The temperature is what a move gains over the mean."
    return None


@trap("number")
def numbers_are_cold(attempt: Attempt) -> str | None:
    if attempt.topic == "temperature" and attempt.truth < 0 <= attempt.answer:
        return "This is a number. Moving in it costs you, so its temperature is below zero."
    return None


@trap("number")
def fraction_as_integer(attempt: Attempt) -> str | None:
    if attempt.topic == "temperature" and attempt.answer == -1 < attempt.truth < 0:
        return "That is the temperature of an integer. A move in a fraction costs less."
    return None


@trap("number")
def midpoint_of_the_stops(attempt: Attempt) -> str | None:
    if attempt.topic == "mean" and attempt.answer == sum(stops(attempt.g)) / 2:
        return (
            "That is half way between the stops, which works for a switch. "
            "Here one player's move leaves more to fight over, and that pulls the mean aside."
        )
    return None


@trap("number", "function")
def stops_of_a_number(attempt: Attempt) -> str | None:
    if attempt.topic == "stops" and game(attempt.g).value.is_number:
        return "This position is equal to a number, whatever it looks like. Play stops at once."
    return None


@trap("number", "function")
def moving_twice(attempt: Attempt) -> str | None:
    if attempt.topic != "stops" or game(attempt.g).value.is_number:
        return None
    g = game(attempt.g)
    greedy = max(stops(x)[0] for x in g.left), min(stops(x)[1] for x in g.right)
    if any(a == b != c for a, b, c in zip(attempt.answer, greedy, attempt.truth, strict=True)):
        return "That lets one player move twice running. After her move, the other player starts."
    return None


@trap("number")
def cooled_past_freezing(attempt: Attempt) -> str | None:
    if attempt.topic == "cool" and game(attempt.given[1]) > temperature(attempt.g) >= 0:
        return "That tax is above the temperature. Once the stops have met, only a number is left."
    return None


@trap("number")
def taxed_the_wrong_way(attempt: Attempt) -> str | None:
    if attempt.topic == "cool" and _moved_against(attempt, -1):
        return "A tax hurts whoever moves. It lowers Lazuli's option, and it raises Ruby's."
    return None


@trap("number")
def rewarded_the_wrong_way(attempt: Attempt) -> str | None:
    if attempt.topic in ("heat", "overheat") and _moved_against(attempt, +1):
        return "A reward helps whoever moves. It raises Lazuli's option, and it lowers Ruby's."
    return None


def _moved_against(attempt: Attempt, gain: int) -> bool:
    """Return whether the answer shifts a lone option the wrong way, if `gain` is the right sign."""
    for player in Player:
        before, after = game(attempt.g).options(player), game(attempt.answer).options(player)
        if len(before) == len(after) == 1 and gain * player.sign * (after[0] - before[0]) < 0:
            return True
    return False


@trap("number")
def not_overheated(attempt: Attempt) -> str | None:
    if attempt.topic == "overheat" and attempt.answer == attempt.g:
        return "Heating would leave a fraction alone, but overheating stops only at an integer."
    return None


@trap("number", "function")
def heated_a_number(attempt: Attempt) -> str | None:
    if attempt.topic == "heat" and game(attempt.g).value.is_number:
        return "Heating leaves every number as it is, fractions included."
    return None


@trap("winning_move")
def hottest_is_not_always_best(attempt: Attempt) -> str | None:
    played, hottest = _temperatures(attempt)
    if played == hottest > 0 and not all(_is_simple(part) for part in attempt.g.parts):
        return (
            "That is the hottest part, but the hottest move is not always the best. "
            "In a close game, count who gets the last move."
        )
    return None


@trap("winning_move")
def not_the_hottest(attempt: Attempt) -> str | None:
    played, hottest = _temperatures(attempt)
    if played < hottest > 0 and all(_is_simple(part) for part in attempt.g.parts):
        return "A hotter switch is left for the other player. Compare the gaps, not the scores."
    return None


def _is_simple(part: Position) -> bool:
    return part.value.is_number or _is_switch(part.value)


def _temperatures(attempt: Attempt) -> tuple[Fraction, Fraction]:
    """Return the temperatures of the part of a sum that was played in, and of the hottest part."""
    if not isinstance(attempt.g, Sum) or attempt.answer is None:
        return Fraction(0), Fraction(0)
    temperatures = [temperature(part) for part in attempt.g.parts]
    return temperatures[attempt.answer.label[0]], max(temperatures)
