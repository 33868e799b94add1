"""Who wins, and how: by the value where the reader can find it, and otherwise by play."""

from cgtlib.check.solutions import points
from cgtlib.check.solutions import worth as valuing
from cgtlib.check.solutions.lines import Line, Lines, Reader, is_named, listing, pieces, some
from cgtlib.check.solutions.play import (
    PLAYERS,
    at_a_glance,
    by_play,
    clearest_win,
    labelled,
    starting,
)
from cgtlib.check.wording import counted, is_written, minus, name, names, shown, tidy
from cgtlib.core import (
    LEFT,
    RIGHT,
    WHO_WINS,
    ZERO,
    Move,
    Player,
    Position,
    Sum,
    Value,
    compare,
    winner_of,
)
from cgtlib.matches.opponents import moves_of
from cgtlib.theory.chilling import counts_points
from cgtlib.theory.impartial import is_impartial
from cgtlib.theory.infinitesimals import atomic_weight, is_dicotic
from cgtlib.theory.temperature import stops


def outcome(g: Position, reader: Reader) -> Lines:
    """Find who wins `g`."""
    yield from _reasons(g, reader) or by_play(g)
    yield f"So it is {g.outcome}: {WHO_WINS[g.outcome].replace('Whoever', 'whoever')}."


def winner(g: Position, first: Player, reader: Reader) -> Lines:
    """Find who wins `g` when `first` starts."""
    yield from _reasons(g, reader) or [*starting(g, first), *labelled(g)]
    yield f"So {winner_of(g, first)} wins when {first} starts."


def relation(g: Position, h: Position, reader: Reader) -> Lines:
    """Compare two positions: by stops, or by who wins their difference."""
    (a, b), sign = names(g, h), compare(g, h).replace("||", "‖")
    if reader.knows("stops") and is_hot(g) and h.value.is_number and h not in stops(g):
        left, right = map(shown, stops(g))
        yield (
            f"With best play, {a} stops at {left} if {LEFT} starts, and at {right} if {RIGHT} does."
        )
        where = {">": "below both stops", "<": "above both stops", "‖": "between the stops"}
        yield f"{b} lies {where[sign]}, so {a} {sign} {b}."
    else:
        played = g if h is ZERO else g - h
        yield f"Ask who wins {minus(a, b)}."
        yield from _reasons(played, reader) or by_play(played)
        yield f"So the difference is {played.outcome}, and {a} {sign} {b}."


def move(g: Position, player: Player, reader: Reader) -> Lines:
    """Find a winning move, or show that there is none."""
    if counts_points(g) and reader.knows("chilling"):
        yield from points.move(g, player)
        return
    best = clearest_win(g, player)
    if can_value(g, reader) and not isinstance(g, Value):
        yield from _move_by_value(g, player, best, reader)
    elif reader.knows("stops") and is_hot(g):
        yield from _move_by_stops(g, player, best, reader)
    else:
        yield from starting(g, player)
    yield f"So {player} should {best}." if best else f"So {player} has no winning move."
    yield from labelled(g, player)


def _move_by_value(g: Position, player: Player, best: Move | None, reader: Reader) -> Lines:
    yield from valuing.worth(g, reader)
    if not best:
        yield f"That is {g.outcome}, so {player} loses if she starts."
        return
    if is_impartial(g):
        yield f"{player} must leave 0, so she changes one part to match the nim-sum of the others."
    else:
        yield f"To win, {player} must leave a total of 0 or {'more' if player is LEFT else 'less'}."
    yield f"She can leave {added(best.to)}. Then {player.opponent} has to start, and loses."


def _move_by_stops(g: Position, player: Player, best: Move | None, reader: Reader) -> Lines:
    yield from valuing.each_part(pieces(g), reader)
    yield f"Try each move, and let both play their best, {player.opponent} first."
    tries = {m.to.value: m for m in reversed([*filter(None, [best]), *moves_of(g, player)])}
    said = []
    for tried in sorted(tries.values(), key=lambda m: -player.sign * stops(m.to)[player is LEFT]):
        said.append(f"If {player} chooses to {tried}, {where_it_stops(tried.to, player.opponent)}.")
    yield from some(said, "moves")


def is_hot(g: Position) -> bool:
    """Return whether the score depends on who starts."""
    return len(set(stops(g))) > 1


def where_it_stops(g: Position, mover: Player) -> str:
    """Say what best play comes to, and who wins by that."""
    score = stops(g)[mover is RIGHT]
    level = " by having the last move" * (score == 0)
    return f"play stops at {shown(score)}, and {winner_of(g, mover)} wins{level}"


def added(g: Position) -> str:
    """Write the values of the parts, and what they add up to."""
    parts = Sum([part.value for part in pieces(g)] or [ZERO])
    return " = ".join(dict.fromkeys([tidy(shown(parts)), shown(g.value)]))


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


def _reasons(g: Position, reader: Reader) -> list[Line]:
    """Return the steps of the first method that settles the outcome without play, if one does."""
    if can_value(g, reader):
        return [*(() if is_named(g) else valuing.worth(g, reader)), sign_of(g.value)]
    if glance := at_a_glance(g):
        return [f"Here {glance}."]
    if reader.knows("weights") and not is_written(g) and all(map(is_dicotic, pieces(g))):
        for ahead in PLAYERS:
            if (ahead.sign * atomic_weight(g)).value >= 2:
                rule = f"{ahead} is at least two ahead, so by the two-ahead rule she wins."
                return [*weighed(g), rule]
    return []


def can_value(g: Position, reader: Reader) -> bool:
    """Return whether each part is a number, ups and a nimber that the reader can find and add."""

    def is_easy(part: Position) -> bool:
        if not (form := part.value.closed):
            return False
        star = "nimbers" if form.star > 1 else "simplifying"
        if (form.ups and not reader.knows("ups")) or (form.star and not reader.knows(star)):
            return False
        return reader.knows("simplifying") or bool(part.value_working())

    return reader.knows("values") and all(map(is_easy, pieces(g)))


def sign_of(value: Value) -> str:
    """Say what settles the outcome of a number, some ups and a nimber."""
    assert value.closed
    (number, ups, star), text = value.closed, shown(value)
    arrow = "up" if ups > 0 else "down"
    if number and (ups or star):
        return f"In {text}, the number {shown(number)} outweighs the rest."
    if number:
        return f"{text} is {'greater' if number > 0 else 'less'} than 0."
    if not ups:
        return f"In {text}, whoever starts {'can move to 0' if star else 'loses'}."
    if not star:
        return f"{text} is {counted(abs(ups), arrow)}, with no star."
    if abs(ups) > 1:
        return f"{text} has {abs(ups)} {arrow}s, and two are enough to outweigh any nimber."
    if star == 1:
        return f"One {arrow} is not enough to outweigh ∗: in {text}, whoever starts can move to 0."
    return f"One {arrow} outweighs every nimber except ∗."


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
