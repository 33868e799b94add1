"""Mistakes about switches, stops and means, and the code exercise on stops."""

from cgtlib.check.common_traps import is_simple, is_switch, temperatures
from cgtlib.check.registry import Attempt, spots, task
from cgtlib.check.samples import HOT_AND_COLD
from cgtlib.check.wording import counted, shown
from cgtlib.core import LEFT, RIGHT, game
from cgtlib.theory.temperature import mean, stops, temperature

MOST_COPIES = 8

task("stops", stops, lambda: [(game(text),) for text in HOT_AND_COLD])


@spots("value", "canonical", of=is_switch)
@spots("relation", of=is_simple)
def switch_is_not_its_mean(attempt: Attempt) -> str | None:
    equated = [(attempt.g, attempt.answer)]
    if attempt.kind == "relation":
        equated = [attempt.given, attempt.given[::-1]] if attempt.answer == "=" else []
    for g, x in equated:
        if is_switch(g) and x == mean(g):
            # Such forms are met before the words "switch" and "mean" are.
            return f"{shown(x)} is half way between the results, but whoever starts does better."
    return None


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


@spots("relation")
def at_a_stop(attempt: Attempt) -> str | None:
    g, x = attempt.given
    if x.value.is_number and temperature(g) > 0 and x.value.as_fraction() in stops(g):
        return "Their difference can be played out to exactly 0. Whose turn is it then?"
    return None


@spots("number", about=temperature)
def the_whole_gap(attempt: Attempt) -> str | None:
    if is_switch(game(attempt.g)):
        left, right = stops(attempt.g)
        if attempt.answer == left - right:
            return "That is the whole gap between the two results. Measure from the mean."
    return None


@spots("number", about=temperature)
def mean_for_temperature(attempt: Attempt) -> str | None:
    if attempt.truth > 0 and attempt.answer == mean(attempt.g):
        return "That is the mean. The temperature is what a move gains over the mean."
    return None


@spots("number", about=mean)
def midpoint_of_the_stops(attempt: Attempt) -> str | None:
    if attempt.answer == sum(stops(attempt.g)) / 2:
        return (
            "That is half way between the stops, which works for a switch. "
            "Here one player's move leaves more to fight over, and that pulls the mean aside."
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


@spots("number", "function", about=stops)
def stops_of_a_number(attempt: Attempt) -> str | None:
    if game(attempt.g).value.is_number:
        return "This position is equal to a number, whatever it looks like. Play stops at once."
    return None


@spots("number", "function", about=stops)
def moving_twice(attempt: Attempt) -> str | None:
    if game(attempt.g).value.is_number:
        return None
    g = game(attempt.g)
    greedy = max(stops(x)[0] for x in g.left), min(stops(x)[1] for x in g.right)
    if any(a == b != c for a, b, c in zip(attempt.answer, greedy, attempt.truth, strict=True)):
        return "That lets one player move twice running. After her move, the other player starts."
    return None


@spots("winning_move", of=is_simple)
def not_the_hottest(attempt: Attempt) -> str | None:
    played, hottest = temperatures(attempt)
    if played < hottest > 0:
        return "A hotter switch is left for the other player. Compare the gaps, not the scores."
    return None
