"""Taxes: the temperature, the mean, cooling and heating."""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from typing import Any

from cgtlib.check.concepts.forms import first_valued
from cgtlib.check.concepts.records import Attempt, Concept, Given
from cgtlib.check.concepts.stops import SIDE
from cgtlib.check.figures import under_tax
from cgtlib.check.solutions.lines import Lines, Reader, listing, pieces
from cgtlib.check.wording import COMPARED, shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    Form,
    GameLike,
    Player,
    Position,
    Value,
    braces,
    compare,
    exact,
    game,
    simplest,
)
from cgtlib.pictures.thermographs import thermograph as draw_thermograph
from cgtlib.theory.adding import is_switch, terms
from cgtlib.theory.temperature import cool, heat, mean, stops, temperature
from cgtlib.theory.thermographs import Thermograph, thermograph


def _walls(reader: Reader, given: GameLike) -> Lines:
    g = game(given)
    value, graph = g.value, thermograph(g)
    hot, middle = shown(graph.temperature), shown(graph.mean)
    yield from first_valued(g)
    if value.is_number:
        if reader.knows("walls"):
            yield (
                "Nobody wants to move in a number. An integer has temperature −1, and a fraction "
                "has minus one over its denominator."
            )
        else:
            yield f"{shown(value)} is a number, and nobody gains by moving in a number."
        return
    if is_switch(value):
        x, y = stops(value)
        yield (
            f"{shown(value)} is a switch. Its mean is ({terms([x, y])})/2 = {middle}, and its "
            f"temperature is ({terms([x, -y])})/2 = {hot}."
        )
    elif not reader.knows("walls"):
        for copies in (2, 4, 8):
            yield f"The stops of {copies} copies are {listing(stops(copies * value))}."
        yield f"The stops of n copies stay close to n times {middle}."
    else:
        frozen = (x for x in value.left + value.right if 0 <= temperature(x) < graph.temperature)
        for option in dict.fromkeys(frozen):
            yield (
                f"The option {shown(option)} freezes to {shown(mean(option))} once the tax passes "
                f"{shown(temperature(option))}."
            )
        yield (
            "Each wall is the opposite wall of that player's best option, pushed inwards by the "
            "tax."
        )
        for player in Player:
            yield _wall(graph.corners(player), player)
        yield (
            f"The walls meet at height {hot}, which is the temperature, over {middle}, which is "
            "the mean."
        )
    if reader.knows("walls"):
        yield lambda: draw_thermograph(value, options=not is_switch(value))


def _wall(corners: list[tuple[Fraction, Fraction]], player: Player) -> str:
    legs = [
        (
            f"{'rises straight' if x == before else f'leans in to {shown(x)}'} "
            f"{'to' if x == before else 'at'} height {shown(t)}"
        )
        for (before, _), (x, t) in pairwise(corners)
    ]
    return f"The {SIDE[player]} wall {listing([f'starts at {shown(corners[0][0])}', *legs])}."


def _temperature_fails(given: Given, said: Fraction, truth: Fraction) -> str:
    start = f"A temperature of {shown(said)} would mean that"
    if truth < 0:
        if said >= 0:
            return f"{start} a move is free or a gain, but here every move is a loss."
        cost = "more" if said > truth else "less"
        return f"{start} the best move costs {shown(-said)}. In this number it costs {cost}."
    if said < 0:
        return f"{start} every move is a loss, as it is in a number. This is not a number."
    start += " the walls first meet at that tax."
    if said > truth:
        return f"{start} But by then they have already met: that height is part way up the mast."
    left, right = map(shown, Thermograph(given[0]).stops(said))
    return f"{start} But there they are still apart, at {left} and {right}, so it pays to move."


def _draw_temperature(given: Given, said: Any) -> Any:
    graph = Thermograph(given[0])
    return under_tax(graph, exact(said)) if min(exact(said), graph.temperature) >= 0 else None


def the_whole_gap(attempt: Attempt) -> str | None:
    left, right = stops(attempt.g)
    if is_switch(game(attempt.g).value) and attempt.answer == left - right:
        return "That is the whole gap between the two results. Measure from the mean."
    return None


def mean_for_temperature(attempt: Attempt) -> str | None:
    if attempt.truth > 0 and attempt.answer == mean(attempt.g):
        return "That is the mean. The temperature is what a move gains over the mean."
    return None


def half_the_gap(attempt: Attempt) -> str | None:
    left, right = stops(attempt.g)
    if left > right and attempt.answer == (left - right) / 2:
        return (
            "That is half the gap between the stops, which works for a switch, where both walls "
            "lean. A wall that stands upright closes none of the gap."
        )
    return None


TEMPERATURE = Concept(
    temperature,
    "the temperature",
    _walls,
    _temperature_fails,
    draw=_draw_temperature,
    traps=(the_whole_gap, mean_for_temperature, half_the_gap),
)


def _mean_steps(reader: Reader, given: GameLike) -> Lines:
    if len(parts := pieces(game(given))) > 1:
        yield (
            f"Means add, so add those of the parts: {terms(map(mean, parts))} = "
            f"{shown(mean(given))}."
        )
    elif game(given).value.is_number:
        yield from first_valued(game(given))
        yield "A number is its own mean."
    else:
        yield from _walls(reader, given)


def _passed(graph: Thermograph, x: Fraction) -> tuple[Player, Fraction]:
    """Return the wall that leaves `x` outside, and the simplest tax at which it has done so."""
    player = LEFT if x > graph.mean else RIGHT
    corners = graph.corners(player)
    level = [t + player.sign * (y - x) for y, t in corners if player.sign * (y - x) >= 0]
    return player, simplest(level[-1], graph.temperature) if level else Fraction(0)


def _mean_fails(given: Given, said: Fraction, _: Fraction) -> str:
    player, tax = _passed(Thermograph(given[0]), said)
    return (
        f"A mean of {shown(said)} would put the mast over {shown(said)}, which would then lie "
        f"between the walls at every tax. But at a tax of {shown(tax)} even the {SIDE[player]} "
        f"wall stands at {'less' if player is LEFT else 'more'} than that."
    )


def _draw_mean(given: Given, said: Any) -> Any:
    graph = Thermograph(given[0])
    return under_tax(graph, _passed(graph, exact(said))[1], (exact(said),))


def temperature_for_mean(attempt: Attempt) -> str | None:
    if 0 < attempt.answer == temperature(attempt.g):
        return "That is the temperature, which is what a move gains. The mean is the fair score."
    return None


def midpoint_of_the_stops(attempt: Attempt) -> str | None:
    if attempt.answer == sum(stops(attempt.g)) / 2:
        return (
            "That is half way between the stops, which works for a switch. "
            "Here one player's move leaves more to fight over, and that pulls the mean aside."
        )
    return None


MEAN = Concept(
    mean,
    "the mean",
    _mean_steps,
    _mean_fails,
    draw=_draw_mean,
    traps=(midpoint_of_the_stops, temperature_for_mean),
)


def _paid(g: Value, change: Callable[[Value], Value], verb: str, t: Position, sign: int) -> Lines:
    """Change each option, and then move each player's by t: her way if `sign` is 1."""
    changed = [
        f"{shown(x)} to {shown(change(x))}"
        for x in dict.fromkeys(g.left + g.right)
        if change(x) is not x
    ]
    yield (
        f"The options come first: this {verb} {listing(changed)}."
        if changed
        else f"There is nothing to do inside the options of {braces(g, 80)}."
    )
    gains, loses = [*Player][::sign]
    form = Form(*([(change(x) + p.sign * sign * t).value for x in g.options(p)] for p in Player))
    result = " = ".join(dict.fromkeys([shown(form), shown(form.value)]))
    yield f"Add {shown(t)} to {gains}'s options and subtract it from {loses}'s: {result}."


def _cool_steps(reader: Reader, given: GameLike, t: GameLike) -> Lines:
    g, tax = game(given).value, game(t)
    yield from first_valued(game(given))
    if g.is_number or tax == 0:
        yield (
            f"Cooling leaves {shown(g)} as it is: "
            f"{'it is a number' if g.is_number else 'there is no tax'}."
        )
    elif tax > temperature(g):
        yield (
            f"The stops of {shown(g)} meet at a tax of {shown(temperature(g))}. A tax of "
            f"{shown(tax)} is more, so it has frozen to its mean, {shown(mean(g))}."
        )
    else:
        yield (
            f"{shown(g)} has temperature {shown(temperature(g))}, so a tax of {shown(tax)} does "
            "not freeze it."
        )
        yield from _paid(g, lambda x: cool(x, t), "cools", tax, -1)
    yield lambda: draw_thermograph(g)


def _heat_steps(reader: Reader, given: GameLike, t: GameLike) -> Lines:
    g = game(given).value
    yield from first_valued(game(given))
    if g.is_number:
        yield f"{shown(g)} is a number, so heating leaves it alone."
    else:
        yield from _paid(g, lambda x: heat(x, t), "heats", game(t), 1)


def _with_payments(condition: str) -> Callable[[Given, Any, Any], str]:
    """Make the `fails` of cooling or heating, whose last argument is paid on every move."""

    def fails(given: Given, said: Position, truth: Position) -> str:
        paid = condition.format(shown(given[-1]))
        for player, stop, true in zip(Player, stops(said), stops(truth), strict=True):
            if stop != true:
                return (
                    f"In your answer, play stops at {shown(stop)} when {player} starts. But with "
                    f"{paid}, she does {'better' if player.sign * (true - stop) > 0 else 'worse'} "
                    "than that."
                )
        return (
            f"Your answer has the right stops, but with {paid} the position is "
            f"{COMPARED[compare(truth, said)]} {shown(said)}. The difference is infinitesimal: "
            "a star or an arrow is missing, or is there and should not be."
        )

    return fails


def _draw_cooled(given: Given, said: Position) -> Any:
    return under_tax(Thermograph(given[0]), exact(given[1]), stops(said))


def cooled_past_freezing(attempt: Attempt) -> str | None:
    if game(attempt.given[1]) > temperature(attempt.g) >= 0:
        said = game(attempt.answer)
        words = "That tax is above the temperature. Once the stops have met, only a number is left."
        if said.value.is_number and shown(said) != shown(said.value):
            words += f" By the simplicity rule, your {shown(said)} is just {shown(said.value)}."
        return words
    return None


def paid_the_wrong_way(attempt: Attempt) -> str | None:
    """Spot a lone option that a tax has made better for its owner, or a reward worse."""
    gain = -1 if attempt.about is cool else 1
    for player in Player:
        before, after = game(attempt.g).options(player), game(attempt.answer).options(player)
        if len(before) == len(after) == 1 and gain * player.sign * (after[0] - before[0]) < 0:
            if attempt.about is cool:
                return (
                    f"A tax hurts whoever moves. It lowers {LEFT}'s option, and raises {RIGHT}'s."
                )
            return f"A reward helps whoever moves. It raises {LEFT}'s option, and lowers {RIGHT}'s."
    return None


def heated_a_number(attempt: Attempt) -> str | None:
    if game(attempt.g).value.is_number:
        return "Heating leaves every number as it is, fractions included."
    return None


COOLED = Concept(
    cool,
    "the cooled position",
    _cool_steps,
    _with_payments("a tax of {} on each move"),
    draw=_draw_cooled,
    traps=(cooled_past_freezing, paid_the_wrong_way),
)
HEATED = Concept(
    heat,
    "the heated position",
    _heat_steps,
    _with_payments("a reward of {} for each move"),
    traps=(heated_a_number, paid_the_wrong_way),
)
CONCEPTS = (TEMPERATURE, MEAN, COOLED, HEATED)
