"""Who wins, with no values: count spare moves, copy, or answer every opening."""

from functools import partial
from itertools import islice

from cgtlib.check.figures import moves
from cgtlib.check.solutions.lines import MOST_CASES, Lines, pieces
from cgtlib.check.wording import counted, in_a_list, is_written, shown
from cgtlib.core import LEFT, RIGHT, Form, Move, Player, Position, identical, parts_of
from cgtlib.matches.opponents import moves_of
from cgtlib.pictures.positions import own_picture
from cgtlib.pictures.trees import tree
from cgtlib.theory.strategy import winning_moves

PLAYERS = LEFT, RIGHT
MOST_LABELS = 16


def by_play(g: Position) -> Lines:
    """Let each player start in turn."""
    for first in PLAYERS:
        yield from starting(g, first, replies=False)
    yield from labelled(g)
    if isinstance(g, Form) and g.height <= 3:
        yield lambda: tree(g, outcomes=True)


def starting(g: Position, first: Player, replies: bool = True) -> Lines:
    """Give a winning move and why it wins, or an answer to every opening."""
    second = first.opponent
    if best := clearest_win(g, first):
        yield f"If {first} starts, she can {and_then(best, second)}."
        if not _is_plain(best.to, second) and (replies or not is_written(g)):
            yield from _answers(best.to, second, "then ")
    elif not g.options(first):
        yield f"If {first} starts, she has no move, and loses."
    else:
        yield f"If {first} starts, {second} has an answer to whatever she does."
        yield from _answers(g, first, "")


def _answers(g: Position, loser: Player, then: str) -> list[str]:
    answered: dict[str, list[str]] = {}
    openings = moves_of(g, loser)
    for opening in openings[: 4 * MOST_CASES]:
        reply = clearest_win(opening.to, loser.opponent)
        assert reply
        tries = answered.setdefault(and_then(reply, loser), [])
        tries += {_phrase(opening)} - set(tries)
    lines = [
        f"Should {loser} {then}{in_a_list(tries, 'or')}, {loser.opponent} can {reply}."
        for reply, tries in answered.items()
    ]
    if len(openings) > 4 * MOST_CASES or len(lines) > MOST_CASES + 1:
        lines[MOST_CASES:] = [f"{loser}'s other moves fare no better."]
    return lines


def clearest_win(g: Position, player: Player) -> Move | None:
    """Return the winning move that is easiest to explain, if there is one."""
    winners = winning_moves(g, player)[: 2 * MOST_CASES]
    return min(
        winners, key=lambda m: (not _is_plain(m.to, player.opponent), m.to.height), default=None
    )


def _phrase(move: Move) -> str:
    return f"move to {shown(move.to)}" if is_written(move.to) else str(move)


def _is_plain(g: Position, loser: Player) -> bool:
    return next(iter(g.moves(loser)), None) is None or bool(at_a_glance(g))


def and_then(made: Move, loser: Player) -> str:
    """Give a winning move, and say in a few words why what it leaves is lost."""
    left, text = made.to, _phrase(made)
    if next(iter(left.moves(loser)), None) is None:
        return f"{text}, and then {loser} has no move"
    if glance := at_a_glance(left):
        return f"{text}, and then {glance}"
    if is_written(left):
        return f"{text}, which is {left.outcome}"
    return f"{text}, which leaves a {left.outcome} {left.noun}"


def labelled(g: Position, player: Player | None = None) -> Lines:
    """Draw the labels that the moves' words use. In a sum of two, those are each part's own."""
    for part in parts_of(g) if len(parts_of(g)) <= 2 else [g]:
        drawn = own_picture(part) and not is_written(part)
        if drawn and len(list(islice(part.moves(player or LEFT), MOST_LABELS))) < MOST_LABELS:
            yield partial(moves, part, player)


def at_a_glance(g: Position) -> str:
    """Pair parts with their negatives and count spare moves, if that accounts for every part."""
    rest: list[Position] = []
    spare, paired = {LEFT: 0, RIGHT: 0}, False
    for part in pieces(g):
        owner = next((p for p in PLAYERS if part.value == p.sign * part.height), None)
        mirrors = (i for i, x in enumerate(rest) if x.value is -part.value and identical(x, -part))
        if owner:
            spare[owner] += part.height
        elif (i := next(mirrors, None)) is None:
            rest.append(part)
        else:
            del rest[i]
            paired = True
    if rest:
        return ""
    copying = "stands beside its negative, where the second player can copy"
    if not any(spare.values()):
        return f"each part {copying}" if paired else "nobody has a move"
    count = f"{LEFT} has {counted(spare[LEFT], 'spare move')} and {RIGHT} has {spare[RIGHT]}"
    if spare[LEFT] == spare[RIGHT]:
        count += ", so whoever is to move runs out first"
    return f"one part {copying}, and in the rest {count}" if paired else count
