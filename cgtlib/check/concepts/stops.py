"""Hot positions: stops, switches, and where to move."""

from dataclasses import replace
from typing import Any

from cgtlib.check.claims import claim
from cgtlib.check.concepts.forms import first_valued
from cgtlib.check.concepts.records import Attempt, Concept, Given, Scope
from cgtlib.check.refutations import Refutation
from cgtlib.check.solutions.lines import Lines, Reader, listing
from cgtlib.check.solutions.winning import best_line
from cgtlib.check.wording import shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    Form,
    GameLike,
    Player,
    Position,
    Sum,
    closed,
    game,
    parts_of,
    simplest,
)
from cgtlib.theory.adding import is_switch
from cgtlib.theory.temperature import mean, stops, temperature

SIDE = {LEFT: "left", RIGHT: "right"}


def _stops_steps(reader: Reader, given: GameLike) -> Lines:
    g = game(given)
    if g.value.is_number or not isinstance(g, Form):
        yield from first_valued(g)
        g = g.value
    if g.value.is_number:
        yield f"It is a number, so play stops at once, and both stops are {shown(g.value)}."
        return
    for first, stop in zip(Player, stops(g), strict=True):
        if 1 < len(g.options(first)) <= 3:
            ends = (
                f"{shown(x)} ends at {shown(stops(x)[first is LEFT])}" for x in g.options(first)
            )
            yield f"{first} has a choice. With {first.opponent} to move next, {listing(ends)}."
        yield (
            f"If {first} starts and both play their best, {best_line(g, first)}. So the "
            f"{SIDE[first]} stop is {shown(stop)}."
        )


def _stops_fails(given: Given, said: Any, truth: Any) -> str:
    if game(given[0]).value.is_number:
        return (
            "This position is equal to a number. Play stops at once, so both stops are that number."
        )
    if said[0] < said[1]:
        return "The left stop comes first, and it is never less than the right stop."
    player, stop, true = next(s for s in zip(Player, said, truth, strict=True) if s[1] != s[2])
    start = (
        f"A {SIDE[player]} stop of {shown(stop)} would mean that when {player} starts, best play "
        f"stops at {shown(stop)}."
    )
    if player.sign * (true - stop) > 0:
        return f"{start} But she has a move that gets her a better score, whatever the reply."
    return f"{start} But whichever move she makes, {player.opponent} can hold her to a worse score."


def _refute_stops(given: Given, said: Any, truth: Any) -> Refutation | None:
    # A number that lies between the stop claimed and the true one compares the wrong way.
    signs = ((LEFT, "<=", "|>"), (RIGHT, "<|", ">="))
    for stop, true, (first, above, below) in zip(said, truth, signs, strict=True):
        if stop != true:
            x = closed(simplest(min(stop, true), max(stop, true)))
            refutation = claim(game(given[0]), above if stop < true else below, x).refutation()
            fate = "win" if first.sign * (stop - true) > 0 else "lose"
            shift = f"plus {shown(-x)}" if x < 0 else f"minus {shown(x)}"
            return refutation and replace(
                refutation,
                premise=f"If the {SIDE[first]} stop were {shown(stop)}, {first} would {fate} by "
                f"starting in the position {shift}.",
                moral=f"So you have the {SIDE[first]} stop on the wrong side of {shown(x)}.",
            )
    return None


def moving_twice(attempt: Attempt) -> str | None:
    if game(attempt.g).value.is_number:
        return None
    g = game(attempt.g)
    greedy = max(stops(x)[0] for x in g.left), min(stops(x)[1] for x in g.right)
    if any(a == b != c for a, b, c in zip(attempt.answer, greedy, attempt.truth, strict=True)):
        return "That lets one player move twice running. After her move, the other player starts."
    return None


CONCEPTS = (
    Concept(
        stops,
        "the pair of stops",
        _stops_steps,
        _stops_fails,
        _refute_stops,
        traps=(moving_twice,),
    ),
)


def _is_simple(g: Position) -> bool:
    """Return whether each part of a position is a number or a switch."""
    return all(part.value.is_number or is_switch(part.value) for part in parts_of(g))


def switch_is_not_its_mean(attempt: Attempt) -> str | None:
    equated = [(attempt.g, attempt.answer)]
    if attempt.kind == "relation":
        equated = [attempt.given, attempt.given[::-1]] if attempt.answer == "=" else []
    for g, x in equated:
        if is_switch(g.value) and x == mean(g):
            # Such forms are met before the words "switch" and "mean" are.
            return f"{shown(x)} is half way between the results, but whoever starts does better."
    return None


def at_a_stop(attempt: Attempt) -> str | None:
    g, x = attempt.given
    if x.value.is_number and temperature(g) > 0 and x.value.as_fraction() in stops(g):
        return "Their difference can be played out to exactly 0. Whose turn is it then?"
    return None


def wrong_part(attempt: Attempt) -> str | None:
    """Spot a move in a cooler switch, or in the hottest part where that rule of thumb fails."""
    if not isinstance(attempt.g, Sum) or attempt.answer is None:
        return None
    heats = [temperature(part) for part in attempt.g.parts]
    played, hottest = heats[attempt.answer.label[0]], max(heats)
    if played < hottest > 0 and _is_simple(attempt.g):
        return "A hotter switch is left for the other player. Compare the gaps, not the scores."
    if played == hottest > 0 and not _is_simple(attempt.g):
        return (
            "That is the hottest part, but the hottest move is not always the best. "
            "In a close game, count who gets the last move."
        )
    return None


TRAPS = (
    Scope(switch_is_not_its_mean, ("value", "canonical", "relation"), _is_simple),
    Scope(at_a_stop, ("relation",)),
    Scope(wrong_part, ("winning_move",)),
)
