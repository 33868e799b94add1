"""Who wins, and how: by the value where the reader can find it, and otherwise by play."""

from collections.abc import Iterator
from fractions import Fraction

from cgtlib.check.solutions import points
from cgtlib.check.solutions import worth as valuing
from cgtlib.check.solutions.lines import (
    MOST_CASES,
    Line,
    Lines,
    Reader,
    headed,
    is_named,
    listing,
    pieces,
    some,
    words,
)
from cgtlib.check.solutions.play import (
    PLAYERS,
    at_a_glance,
    by_play,
    clearest_win,
    labelled,
    starting,
)
from cgtlib.check.wording import is_written, minus, name, names, sentence, shown, tidy
from cgtlib.core import (
    LEFT,
    RIGHT,
    WHO_WINS,
    ZERO,
    Player,
    Position,
    Sum,
    Value,
    closed,
    compare,
    number_name,
    winner_of,
)
from cgtlib.core.named_values import tiny_index, uptimal_index
from cgtlib.matches.opponents import moves_of
from cgtlib.theory.adding import is_switch, terms
from cgtlib.theory.chilling import counts_points
from cgtlib.theory.impartial import heap_size, is_impartial
from cgtlib.theory.infinitesimals import atomic_weight, is_dicotic, is_infinitesimal
from cgtlib.theory.temperature import stops, temperature


def outcome(g: Position, reader: Reader) -> Lines:
    """Find who wins `g`."""
    yield from _reasons(g, reader) or by_play(g)
    yield f"So it is {g.outcome}: {WHO_WINS[g.outcome].replace('Whoever', 'whoever')}."


def winner(g: Position, first: Player, reader: Reader) -> Lines:
    """Find who wins `g` when `first` starts."""
    yield from _reasons(g, reader) or [*starting(g, first), *labelled(g)]
    yield f"So {winner_of(g, first)} wins when {first} starts."


def relation(g: Position, h: Position, reader: Reader) -> Lines:
    """Compare two positions."""
    (a, b), sign = names(g, h), compare(g, h).replace("||", "‖")
    if is_written(g) != is_written(h):
        a, b = name(g), name(h)
    numbers = [x for x in (g, h) if x.value.is_number and _can_value(x, reader)]
    if len(numbers) == 2:
        for x, called in (g, a), (h, b):
            if len(steps := words(valuing.worth(x, reader))) > MOST_CASES or len(called) > 20:
                yield (
                    f"{called} = {tidy(shown(Sum([p.value for p in pieces(x)])))}"
                    + f" = {shown(x.value)}" * (len(pieces(x)) > 1)
                    + "."
                )
            elif not is_named(x):
                yield from headed(called, steps)
        yield f"Both are numbers, and {shown(g.value)} {sign} {shown(h.value)}."
    elif numbers and reader.knows("stops") and len(set(stops(h if numbers[0] is g else g))) > 1:
        yield from _against_number(*((h, g) if numbers[0] is g else (g, h)), reader)
    else:
        difference = g if h is ZERO else g - h
        written = tidy(name(difference, minus(a, b)))
        yield (
            f"Ask who wins {minus(a, b)}{f', which is {written}' * (written != tidy(minus(a, b)))}."
        )
        yield from _reasons(difference, reader) or by_play(difference)
        yield f"So the difference is {difference.outcome}, and {a} {sign} {b}."
        return
    if len(numbers) < 2 or not (is_named(g) and is_named(h)):
        yield f"So {a} {sign} {b}."


def _against_number(g: Position, number: Position, reader: Reader) -> Lines:
    x, (left, right) = number.value.as_fraction(), stops(g)
    yield (
        f"With best play, {name(g)} stops at {shown(left)} if {LEFT} starts, and at "
        f"{shown(right)} if {RIGHT} does."
    )
    if x in (left, right):
        yield f"{shown(x)} is one of the stops, so it matters who moves last. Play the difference."
        yield from by_play(g - number.value)
    elif right < x < left:
        yield f"{shown(x)} lies between the stops, so whoever starts in the difference wins."
    else:
        yield f"Both stops are {'above' if x < right else 'below'} {shown(x)}."


def move(g: Position, player: Player, reader: Reader) -> Lines:
    """Find a winning move, or show that there is none."""
    if counts_points(g) and reader.knows("chilling"):
        yield from points.move(g, player)
        return
    parts, best = pieces(g), clearest_win(g, player)
    if (
        _can_value(g, reader)
        and not (best and len(parts) == 2 and heap_size(g.value) and at_a_glance(best.to))
        and not isinstance(g, Value)
        and moves_of(g, player)
        and g.value.closed
    ):
        yield from valuing.worth(g, reader)
        if not best:
            yield f"That is {g.outcome}, so {player} loses if she starts: she has no winning move."
            return
        if heap_size(g.value):
            yield (
                f"{player} must leave 0. So she looks for a heap, or a part, that she can change "
                "to match the nim-sum of all the others."
            )
        else:
            aim = "more" if player is LEFT else "less"
            yield f"To win, {player} must leave a total of 0 or {aim}."
        if name(best.to, " ") != " ":
            yield f"She can {best}, which leaves {name(best.to)}, worth {shown(best.to.value)}."
        else:
            after = Sum([part.value for part in pieces(best.to)])
            yield (
                f"She can {best}, which leaves "
                f"{' = '.join(dict.fromkeys([shown(after), shown(after.value)]))}."
            )
        yield f"Then {player.opponent} has to start, and loses."
    elif reader.knows("stops") and len(parts) > 1 and len(set(stops(g))) > 1:
        yield from _hot_move(g, player, reader)
    else:
        yield from starting(g, player)
        yield f"So {player} should {best}." if best else f"So {player} has no winning move."
    yield from labelled(g, player)


def _hot_move(g: Position, player: Player, reader: Reader) -> Lines:
    parts, best = pieces(g), clearest_win(g, player)
    yield from valuing.each_part(parts, reader)
    hot = [part.value for part in parts if not part.value.is_number]
    if reader.knows("walls") or all(map(is_switch, hot)):
        yield sentence(
            listing(f"{shown(x)} has temperature {shown(temperature(x))}" for x in hot) + "."
        )
    if hot and all(map(is_switch, hot)):
        yield "In a sum of switches, each player does best to take the hottest that is left."
    yield (
        f"Try each move, and let both play their best, {player.opponent} first, until a number is "
        "left."
    )
    tries = {m.to.value: m for m in reversed([*filter(None, [best]), *moves_of(g, player)])}
    said = []
    for tried in sorted(tries.values(), key=lambda m: -player.sign * stops(m.to)[player is LEFT]):
        score, won = stops(tried.to)[player is LEFT], winner_of(tried.to, player.opponent)
        level = " by having the last move" * (score == 0)
        said.append(
            f"If {player} chooses to {tried}, play stops at {shown(score)}, and {won} wins{level}."
        )
        if level and is_written(tried.to) and (line := best_line(tried.to, player.opponent)):
            said[-1] += f" After her move, {line}. It is then {won.opponent}'s turn, with 0 left."
    yield from some(said, "moves")
    yield f"So {player} should {best}." if best else f"So {player} has no winning move."


def best_line(g: Position, mover: Player) -> str:
    """Tell the best play until a number is left. Of equal scores, a player takes one that wins."""
    line = []
    while not g.value.is_number:
        ranked = [
            (mover.sign * stops(x)[mover is LEFT], winner_of(x, mover.opponent) is mover, x)
            for x in g.options(mover)
        ]
        g = max(ranked, key=lambda entry: entry[:2])[2]
        line.append(f"{mover} moves to {shown(g)}")
        mover = mover.opponent
    return listing(line) if line else ""


# Reasons that need no play


def _reasons(g: Position, reader: Reader) -> list[Line]:
    """Return the steps of the first method that settles the outcome without play, if one does."""
    parts = pieces(g)
    glance = at_a_glance(g)
    if (
        glance
        and not (is_written(g) and reader.knows("simplifying"))
        and (g == 0 or not reader.knows("values"))
    ):
        return [f"Here {glance}."]
    if _can_value(g, reader) and g.value.closed:
        steps = [] if is_named(g) else list(valuing.worth(g, reader))
        return steps if steps and g == 0 else [*steps, _sign(g.value)]
    if (
        reader.knows("weights")
        and len(parts) > 1
        and not is_written(g)
        and all(map(is_dicotic, parts))
    ):
        weight = atomic_weight(g)
        if weight >= 2 or weight <= -2:
            ahead = LEFT if weight > 0 else RIGHT
            return [
                *weighed(g),
                f"{ahead} is at least two ahead, so by the two-ahead rule she wins.",
            ]
    if reader.knows("ups") and len(parts) > 1 and (lines := _by_size([p.value for p in parts])):
        known = zip(valuing.labels(parts), parts, strict=True)
        facts = [
            f"{label} is worth {shown(x.value)}"
            for label, x in known
            if not is_named(x) and "{" not in shown(x.value)
        ]
        return [*valuing.lettered(parts), f"{listing(facts)}.", *lines] if facts else [*lines]
    return []


def _can_value(g: Position, reader: Reader) -> bool:
    """Return whether the reader has a quick way to value each part, and to add them."""
    parts = pieces(g)

    def is_easy(part: Position) -> bool:
        if not (form := part.value.closed):
            return False
        if (form.ups and not reader.knows("ups")) or (form.star and not reader.knows("nimbers")):
            return False
        if isinstance(part, Value):
            return reader.knows("simplifying")
        by_rule = part.value.is_number and reader.knows("simplicity")
        return (
            by_rule
            or bool(part.value_working())
            or (len(parts) > 1 and reader.knows("ups") and not form.ups)
            or (len(parts) > 1 and reader.knows("nimbers") and is_impartial(part))
        )

    return reader.knows("values") and all(map(is_easy, parts))


def _sign(value: Value) -> str:
    assert value.closed
    (number, ups, star), text = value.closed, shown(value)
    if not ups and not star:
        return (
            f"{text} is {'greater' if number > 0 else 'less'} than 0."
            if number
            else "In 0, nobody has a move."
        )
    if number:
        return f"In {text}, the number {shown(number)} outweighs the rest, which is infinitesimal."
    if not ups:
        return f"In {text}, whoever starts can move to 0."
    arrow = "up" if ups > 0 else "down"
    if abs(ups) > 1:
        return (
            f"{text} has {abs(ups)} {arrow}s"
            + ", and two are enough to outweigh any nimber." * bool(star)
            + ", and no star." * (not star)
        )
    if star == 1:
        return f"One {arrow} is not enough to outweigh ∗: in {text}, whoever starts can move to 0."
    return (
        f"One {arrow} outweighs every nimber except ∗." if star else f"{text} is a single {arrow}."
    )


def weighed(g: Position) -> Lines:
    """Find an atomic weight by adding those of the parts."""
    parts = pieces(g)
    yield from filter(None, dict.fromkeys(part.weight_remark for part in parts))
    if len(parts) < 2 or not all(is_dicotic(part.value) for part in parts):
        yield (
            f"The atomic weight counts ups and ignores stars. For {name(g)} it is "
            f"{shown(atomic_weight(g))}."
        )
        return
    weights = [atomic_weight(part) for part in parts]
    yield from valuing.lettered(parts)
    yield (
        listing(
            f"{label} weighs {shown(w)}"
            for label, w in zip(valuing.labels(parts), weights, strict=True)
        )
        + "."
    )
    yield f"Weights add: {shown(Sum(weights))} = {shown(atomic_weight(g))}."


def _by_size(values: list[Value]) -> list[str]:
    """Settle a sum by its largest kind of term: numbers, then ↑, ↑², … and then the tinies."""
    number = sum((v.as_fraction() for v in values if v.is_number), Fraction(0))
    small = [v for v in values if not v.is_number]
    lines = ["The numbers come to 0."] * (len(small) < len(values))
    if not number and any(v.closed and v.closed.star for v in small):
        named = Sum([v for v in small if v.closed])
        small = [v for v in [named.value, *(v for v in small if not v.closed)] if v is not ZERO]
        lines += [f"The ups and stars make {shown(named)} = {shown(named.value)}."]
    if number and all(map(is_infinitesimal, small)):
        why = (
            "dicotic, and so infinitesimal by the Lawnmower theorem"
            if all(map(is_dicotic, small))
            else "infinitesimal"
        )
        return [f"The numbers come to {shown(number)}. The rest is {why}. So the number decides."]
    counts: dict[tuple[int, Fraction | int], tuple[Value, list[int]]] = {}
    for value in small:
        if not (found := next(_sizes(value), None)):
            return []
        size, unit, count = found
        counts.setdefault(size, (unit, []))[1].append(count)
    for _, (unit, copies) in sorted(counts.items(), key=lambda item: item[0]):
        added = f"{terms(copies)} = " * (len(copies) > 1) + number_name(sum(copies))
        lines.append(f"Each {shown(unit)} counts 1, and its negative −1. That makes {added}.")
        if sum(copies):
            return [
                *lines,
                (
                    f"Anything else here is infinitely smaller than {shown(unit)}, and cannot "
                    "change the sign."
                ),
            ]
    return []


def _sizes(value: Value) -> Iterator[tuple[tuple[int, Fraction | int], Value, int]]:
    """Yield the rank of the positive unit that this value is so many copies of, if there is one."""
    if value.closed and value.closed.ups and not (value.closed.number or value.closed.star):
        yield (0, 1), closed(ups=1), value.closed.ups
    for player in PLAYERS:
        for rank, index in enumerate([uptimal_index(value, player), tiny_index(value, player)]):
            if index:
                yield (rank, index), value if player is LEFT else (-value).value, player.sign
