"""The working for each function of the course, and for any function that is built from them."""

import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from inspect import unwrap
from itertools import accumulate, cycle, pairwise
from types import FrameType
from typing import Any

from cgtlib.check.solutions import points
from cgtlib.check.solutions.lines import MOST_CASES, Lines, Reader, is_named, listing, pieces, some
from cgtlib.check.solutions.play import PLAYERS
from cgtlib.check.solutions.winning import best_line, weighed
from cgtlib.check.solutions.worth import between, each_part, labels, lettered, worth
from cgtlib.check.wording import in_a_list, is_written, name, sentence, shown
from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Form,
    GameLike,
    Outcome,
    Player,
    Position,
    Value,
    braces,
    compare,
    exact,
    game,
    identical,
    number_name,
    player_named,
)
from cgtlib.pictures.thermographs import thermograph as draw_thermograph
from cgtlib.theory.adding import add_up, is_switch, terms
from cgtlib.theory.chilling import counts_points
from cgtlib.theory.impartial import grundy, mex, nim_sum, nimber
from cgtlib.theory.incentives import incentives
from cgtlib.theory.infinitesimals import atomic_weight, is_dicotic
from cgtlib.theory.misere import misere_outcome
from cgtlib.theory.numbers import simplest_between, stalk_of, stalk_value
from cgtlib.theory.products import bracketed
from cgtlib.theory.reciprocals import reciprocal
from cgtlib.theory.reduced import reduced
from cgtlib.theory.temperature import cool, heat, mean, overheat, stops, temperature
from cgtlib.theory.thermographs import thermograph
from cgtlib.theory.uptimals import uptimal, uptimal_digits

Call = tuple[Callable[..., Lines], tuple[Any, ...]]


def calls_made(f: Callable[..., Any], *given: Any) -> list[Call]:
    """Run `f`, and return the working and arguments for each function of the course that it calls.

    So `lambda g: temperature(g) > 0` is explained by working out the temperature.
    """
    known = {unwrap(function).__code__: working for function, working in _WORKINGS.items()}
    found: list[Call] = []
    inside: FrameType | None = None

    def watch(frame: FrameType, event: str, _: object) -> None:
        nonlocal inside
        if event == "return" and frame is inside:
            inside = None
        elif event == "call" and inside is None and (code := frame.f_code) in known:
            # The library looks at options all the time. Only the question's own looks are steps.
            caller = frame.f_back.f_globals.get("__name__", "") if frame.f_back else ""
            if code.co_name in ("left", "right") and caller.startswith("cgtlib."):
                return
            inside, count = frame, code.co_argcount or 1  # A lone *argument counts as one.
            found.append((known[code], tuple(frame.f_locals[n] for n in code.co_varnames[:count])))

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        f(*given)
    finally:
        sys.setprofile(before)
    # An iterator has been used up by now, so its call cannot be worked again.
    return [c for c in found if not any(isinstance(x, Iterator) for x in c[1])][:MOST_CASES]


def _first_valued(g: Position) -> Lines:
    if not is_named(g):
        yield sentence(f"{name(g)} has the value {shown(g.value)}.")


def _value(reader: Reader, g: Position) -> Lines:
    if not is_named(g):
        yield from worth(g, reader)


def _options(player: Player, reader: Reader, g: Position) -> Lines:
    if is_written(g):
        found = listing(g.options(player))
        yield f"In {shown(g)}, {player} {f'can move to {found}' if found else 'has no move'}."


def _is_number(reader: Reader, g: Value) -> Lines:
    if not g.is_number:
        pairs = ((a, b) for a in g.left for b in g.right if not a < b)
        crossed = [
            f"{LEFT}'s option {shown(a)} is not less than {RIGHT}'s {shown(b)}" for a, b in pairs
        ]
        yield f"{[*crossed, 'It has an option that is no number'][0]}, so it is not a number."


def _birthday(reader: Reader, g: Position) -> Lines:
    yield from _first_valued(g)
    value = g.value
    if value.is_number and 0 < value.birthday <= 2 * MOST_CASES:
        path = [shown(stalk_value(stalk)) for stalk in accumulate(stalk_of(value))]
        yield f"Walk down the number tree from 0, which is born on day 0: {', then '.join(path)}."
        yield f"Each step takes a day, so {shown(value)} is born on day {value.birthday}."
    else:
        yield (
            f"The longest run of moves in the canonical form {braces(value, 80)} has length "
            f"{value.birthday:,}, and that is its birthday."
        )


def _height(reader: Reader, g: Position) -> Lines:
    if not is_written(g):
        return
    if heights := {option.height for option in g.left + g.right}:
        yield f"Its tallest option has height {max(heights)}, and one more move makes {g.height}."
    else:
        yield "It has no options, so its height is 0."


def _grundy(reader: Reader, g: GameLike) -> Lines:
    yield from worth(game(g), reader)


def _mex(reader: Reader, values: Any) -> Lines:
    gap = mex(values)
    there = f"{listing(range(gap))} {'is' if gap == 1 else 'are'} there, but " * (0 < gap < 1000)
    yield f"Count up from 0: {there}{gap} is missing."


def _nim_sum(reader: Reader, sizes: tuple[int, ...]) -> Lines:
    yield from (line.reason for line in add_up([nimber(size) for size in sizes]))


def _simplest(reader: Reader, a: Any, b: Any) -> Lines:
    yield from between(*(None if end is None else exact(end) for end in (a, b)))


def _stops(reader: Reader, given: GameLike) -> Lines:
    g = game(given)
    if counts_points(g) and reader.knows("chilling"):
        yield from points.scores(g)
        return
    parts = pieces(g)
    fights = [part.value for part in parts if not part.value.is_number]
    if len(parts) > 1 and fights and all(map(is_switch, fights)):
        yield from each_part(parts, reader)
        stakes = sorted(map(temperature, fights), reverse=True)
        yield f"The means add up to {terms(map(mean, parts))} = {shown(mean(g))}."
        yield "The players take the switches in turn, hottest first. Each gains its temperature."
        for first, side, stop in zip(PLAYERS, ("left", "right"), stops(g), strict=True):
            turns = list(zip(cycle([first, first.opponent]), stakes))
            gains = listing(f"{player} gains {shown(t)}" for player, t in turns)
            count = f"{terms([mean(g), *(player.sign * t for player, t in turns)])} = {shown(stop)}"
            yield f"If {first} starts, {gains}. Counting from the mean, the {side} stop is {count}."
        return
    if g.value.is_number or not isinstance(g, Form):
        yield from _first_valued(g)
        g = g.value
    if g.value.is_number:
        yield f"It is a number, so play stops at once, and both stops are {shown(g.value)}."
        return
    for first, side, stop in zip(PLAYERS, ("left", "right"), stops(g), strict=True):
        if 1 < len(g.options(first)) <= 3:
            ends = (
                f"{shown(x)} ends at {shown(stops(x)[first is LEFT])}" for x in g.options(first)
            )
            yield f"{first} has a choice. With {first.opponent} to move next, {listing(ends)}."
        yield (
            f"If {first} starts and both play their best, {best_line(g, first)}. So the {side} "
            f"stop is {shown(stop)}."
        )


def _walls(reader: Reader, given: GameLike) -> Lines:
    g = game(given)
    value, graph = g.value, thermograph(g)
    hot, middle = shown(graph.temperature), shown(graph.mean)
    if value.is_number:
        yield from _first_valued(g)
        if reader.knows("walls"):
            yield (
                "Nobody wants to move in a number. An integer has temperature −1, and a fraction "
                "has minus one over its denominator."
            )
        else:
            yield f"{shown(value)} is a number, and nobody gains by moving in a number."
        return
    yield from _first_valued(g)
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
        for player in PLAYERS:
            if 1 < len(value.options(player)) <= 3:
                yield from _choices(value, player)
            yield _wall(graph.corners(player), player)
        yield (
            f"The walls meet at height {hot}, which is the temperature, over {middle}, which is "
            "the mean."
        )
    if reader.knows("walls"):
        yield lambda: draw_thermograph(value, options=not is_switch(value))


def _choices(g: Value, player: Player) -> Lines:
    """Say what each option gives a player, at the heights where her wall bends."""
    taxes = [t for _, t in thermograph(g).corners(player)]
    for option in g.options(player):
        scores = [thermograph(option).wall(player.opponent, t) - player.sign * t for t in taxes]
        yield (
            f"Under a tax of {listing(taxes)}, {player}'s move to {shown(option)} gives "
            f"{listing(scores)}."
        )


def _wall(corners: list[tuple[Fraction, Fraction]], player: Player) -> str:
    legs = [
        (
            f"{'rises straight' if x == before else f'leans in to {shown(x)}'} "
            f"{'to' if x == before else 'at'} height {shown(t)}"
        )
        for (before, _), (x, t) in pairwise(corners)
    ]
    side = "left" if player is LEFT else "right"
    return f"The {side} wall {listing([f'starts at {shown(corners[0][0])}', *legs])}."


def _mean(reader: Reader, given: GameLike) -> Lines:
    if len(parts := pieces(game(given))) > 1:
        yield from lettered(parts)
        yield from some(
            [
                f"{label} is the number {shown(part.value)}."
                if part.value.is_number
                else f"The stops of {label} are {listing(stops(part))}, and meet over "
                f"{shown(mean(part))} at a tax of {shown(temperature(part))}."
                for part, label in zip(parts, labels(parts), strict=True)
                if reader.knows("walls") and not (is_named(part) and part.value.is_number)
            ],
            "parts",
        )
        yield (
            f"Means add, so add those of the parts: {terms(map(mean, parts))} = "
            f"{shown(mean(given))}."
        )
    elif game(given).value.is_number:
        yield from _first_valued(game(given))
        yield "A number is its own mean."
    else:
        yield from _walls(reader, given)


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
    gains, loses = PLAYERS[::sign]
    form = Form(*([(change(x) + p.sign * sign * t).value for x in g.options(p)] for p in PLAYERS))
    result = " = ".join(dict.fromkeys([shown(form), shown(form.value)]))
    yield f"Add {shown(t)} to {gains}'s options and subtract it from {loses}'s: {result}."


def _cool(reader: Reader, given: GameLike, t: GameLike) -> Lines:
    g, tax = game(given).value, game(t)
    if tax == 1 and counts_points(game(given)) and (steps := points.chilled(game(given))):
        yield from steps
        return
    yield from _first_valued(game(given))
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


def _heat(reader: Reader, given: GameLike, t: GameLike) -> Lines:
    g = game(given).value
    yield from _first_valued(game(given))
    if g.is_number:
        yield f"{shown(g)} is a number, so heating leaves it alone."
    else:
        yield from _paid(g, lambda x: heat(x, t), "heats", game(t), 1)


def _overheat(reader: Reader, given: GameLike, s: GameLike, t: GameLike) -> Lines:
    g = game(given).value
    yield (
        f"An integer n becomes n copies of {shown(game(s))}. Anything else is heated through its "
        "canonical form."
    )
    if not (g.is_number and g.as_fraction().denominator == 1):
        yield from _paid(g, lambda x: overheat(x, s, t), "overheats", game(t), 1)


def _reduced(reader: Reader, given: GameLike) -> Lines:
    g = game(given).value
    for x in (g,) if reduced(g).is_number else g.left + g.right:
        if reduced(x).is_number and not x.is_number:
            yield f"Both stops of {shown(x)} are {shown(reduced(x))}, so it reduces to that number."
        elif reduced(x) is not x:
            yield f"The option {shown(x)} reduces to {shown(reduced(x))}."


def _incentives(reader: Reader, given: GameLike, player: Player | str) -> Lines:
    g, mover = game(given).value, player_named(player)
    for option, gain in zip(g.options(mover), incentives(g, mover), strict=True):
        a, b = (option, g) if mover is LEFT else (g, option)
        yield f"{mover} moves to {shown(option)}. The negative of {shown(b)} is {shown(-b)}."
        yield f"So the move gains {shown(a)} + {shown(-b)} = {shown(gain)}."


def _weight(reader: Reader, g: GameLike) -> Lines:
    yield from weighed(game(g))


def _digits(reader: Reader, given: GameLike) -> Lines:
    def expansion(value: Value) -> str:
        star = not _is_uptimal(value)
        digits = uptimal_digits(value + game("*") if star else value)
        units = [
            f"{number_name(d)}·{shown(uptimal(*[0] * i, 1))}" for i, d in enumerate(digits) if d
        ]
        return (
            " + ".join(units + ["∗"] * star)
            .replace("+ −", "− ")
            .replace("− 1·", "− ")
            .replace("−1·", "−")
            .replace("+ 1·", "+ ")
            .removeprefix("1·")
            or "0"
        )

    parts = pieces(g := game(given))
    if len(parts) > 1 and all(_is_uptimal(p) or _is_uptimal(p + game("*")) for p in parts):
        yield from lettered(parts)
        yield from some(
            [
                f"{label} is worth {expansion(p.value)}."
                for p, label in zip(parts, labels(parts), strict=True)
            ],
            "parts",
        )
        yield "Add them place by place, with no carrying. Stars cancel in pairs."
    yield f"In all it is {expansion(g.value)}, and the digits count ↑, ↑² and so on in turn."


def _is_uptimal(g: Position) -> bool:
    try:
        uptimal_digits(g)
    except CgtError:
        return False
    return True


def _dicotic(reader: Reader, given: GameLike) -> Lines:
    g = now = game(given)
    if is_dicotic(g):
        yield f"In {name(g)}, and wherever play leads, either both can move or neither can."
        return
    while now.left and now.right:
        now = next(x for x in now.left + now.right if not is_dicotic(x))
    where = f"In {name(g)}," if now is g else f"Play can reach {name(now, 'a position')}, where"
    yield f"{where} only {LEFT if now.left else RIGHT} can move."


def _identical(reader: Reader, first: GameLike, second: GameLike) -> Lines:
    g, h = game(first), game(second)
    yield f"Compare the options as they stand: {braces(g, 80)} and {braces(h, 80)}."
    if identical(g, h):
        yield "They are the same all the way down, so the two are identical."
        return
    for player in PLAYERS:
        for mine, other in (g, h), (h, g):
            for x in mine.options(player):
                if not any(identical(x, y) for y in other.options(player)):
                    equal = ", although they are equal" * (g == h)
                    yield (
                        f"{player} can move to {name(x, 'that')} in only one of them, so they are "
                        f"not identical{equal}."
                    )
                    return


def _compare(reader: Reader, first: GameLike, second: GameLike) -> Lines:
    g, h = game(first), game(second)
    a, b = (name(x, shown(x.value)) for x in (g, h))
    if len(a + b) < 60 and a != b and (is_written(g) or len(a) < 20):
        sign = compare(g, h).replace("||", "‖")
        yield f"Comparing gives {a} {sign} {b}."


def _reciprocal(reader: Reader, given: GameLike, rounds: int) -> Lines:
    x = abs(game(given).value.as_fraction())
    found = reciprocal(x, min(rounds, 4))
    parents = [y.value.as_fraction() for y in game(x).left + game(x).right if y > 0]
    if rounds > 4 or not parents or game(given) < 0:
        exactly = shown(1 / game(given).value.as_fraction())
        if x.numerator.bit_count() == 1:
            yield f"Its reciprocal {exactly} is a dyadic fraction, so the rounds settle on it."
        else:
            yield f"Its reciprocal {exactly} is not a dyadic fraction, so the rounds never settle."
        return
    yield (
        f"{LEFT} starts with 0. Each option y breeds (1 + (x′ − x)·y)/x′, where x is {shown(x)} "
        f"and x′ is its option {in_a_list([*map(shown, parents)], 'or')}."
    )
    for before, after in pairwise(found):
        old = before.left + before.right
        for player, side in zip(PLAYERS, after, strict=True):
            for new in (y for y in side if y not in old):
                p, y = next((p, y) for p in parents for y in old if (1 + (p - x) * y) / p == new)
                yield (
                    f"{shown(y)} breeds (1 + "
                    f"({terms([p, -x])})·{shown(y)})/{bracketed(game(p))} "
                    f"= {shown(new)}, for {player}."
                )


def _misere(reader: Reader, g: Any) -> Lines:
    yield "In misère play whoever moves last loses, so values are no guide."
    g = game(g)
    for first in LEFT, RIGHT:
        lost = Outcome.ZERO, Outcome.POSITIVE if first is LEFT else Outcome.NEGATIVE
        if not g.options(first):
            yield f"If {first} starts, she has no move, and so she wins."
        elif best := next((m for m in g.moves(first) if misere_outcome(m.to) in lost), None):
            yield f"If {first} starts, she can {best}, and then {first.opponent} loses."
        else:
            yield f"If {first} starts, each of her moves leaves {first.opponent} a win."


_WORKINGS: dict[Any, Callable[..., Lines]] = {
    misere_outcome: _misere,
    vars(Position)["value"].fget: _value,
    vars(Position)["birthday"].fget: _birthday,
    vars(Position)["height"].fget: _height,
    vars(Value)["is_number"].fget: _is_number,
    **{
        vars(kind)[side].fget: partial(_options, player)
        for kind in (Position, Value)
        for side, player in (("left", LEFT), ("right", RIGHT))
    },
    atomic_weight: _weight,
    compare: _compare,
    cool: _cool,
    grundy: _grundy,
    heat: _heat,
    identical: _identical,
    incentives: _incentives,
    is_dicotic: _dicotic,
    mean: _mean,
    mex: _mex,
    nim_sum: _nim_sum,
    overheat: _overheat,
    reciprocal: _reciprocal,
    reduced: _reduced,
    simplest_between: _simplest,
    stops: _stops,
    temperature: _walls,
    uptimal_digits: _digits,
}
