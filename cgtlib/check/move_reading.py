"""Reading a move."""

import re
from contextlib import suppress

from cgtlib.check.reading import (
    flat,
    means_none,
    plain,
    read_position,
)
from cgtlib.check.wording import (
    is_written,
    name,
    shown,
)
from cgtlib.core import (
    CgtError,
    Move,
    Player,
    Position,
    Sum,
    identical,
    parts_of,
)
from cgtlib.rulesets.nim.rules import Nim


def move_format(g: Position) -> str:
    if is_written(g):
        how = "the position to move to, in quotes"
    elif isinstance(g, Sum):
        how = "a move, as (part, label) with the parts counted from 0"
    else:
        how = {
            "Hackenbush": "the number of the branch to cut",
            "Nim": "a move, as (heap, new size) with the heaps counted from 0",
            "Subtraction": "the number of counters to take",
            "Domineering": "the domino's first square, as (row, column) counted from 0",
            "ToadsAndFrogs": "the square to move from, counted from 0",
        }.get(type(g).__name__, "the position to move to")
    return f'{how}, or with "none" if no move wins.'


def read_move(
    g: Position, player: Player, legal: list[Move], answer: object
) -> tuple[Move | None, str]:
    if means_none(answer):
        return None, ""
    # In notation 0 is a position, and not the label of the first option.
    by_label = (
        [] if is_written(g) and isinstance(answer, int | str) else _labelled(g, legal, answer)
    )
    by_phrase = [m for m in legal if isinstance(answer, str) and plain(str(m)) == plain(answer)]
    found = by_phrase[:1] or by_label + _leading_to(g, legal, answer)
    if not found:
        raise CgtError(
            f"{shown(answer)} is not a move that {player} has in {name(g)}. "
            f"Answer with {move_format(g)}"
        )
    first, last = found[0], found[-1]
    reading = f"Your answer was read as: {first}."
    if first is not last:
        reading += f' It could also mean "{last}": if so, write that.'
    return first, reading


def _labelled(g: Position, legal: list[Move], answer: object) -> list[Move]:
    """Return the move whose label is the answer, or is the whole numbers in its text."""
    if isinstance(answer, Move):
        answer = answer.label
    wanted = flat(answer)
    if isinstance(answer, str):
        wanted = [int(n) for n in re.findall(r"[-\d]\d{0,17}", re.sub(r"-(?!\d)", " ", answer))]
        if isinstance(g, Nim) and len(wanted) == 2 and "from" in plain(answer):
            taken, heap = wanted
            if not re.search(r"(heap|pile) \d", plain(answer)):  # "The heap of 3" gives its size.
                heap = g.heaps.index(heap) if heap in g.heaps else -1
            wanted = [heap, g.heaps[heap] - taken] if 0 <= heap < len(g.heaps) else []
    if not all(type(item) is int for item in wanted):
        return []
    return [move for move in legal if flat(move.label) == wanted][:1]


def _leading_to(g: Position, legal: list[Move], answer: object) -> list[Move]:
    """Return a move to the position that the answer describes."""
    with suppress(CgtError):
        if isinstance(g, Nim) and isinstance(answer, Nim):  # Her heaps may be in any order.
            heaps_left = sorted(filter(None, answer.heaps))
            nims = [(m, m.to.heaps) for m in legal if isinstance(m.to, Nim)]
            found = [m for m, heaps in nims if heaps == answer.heaps]
            return found or [m for m, h in nims if sorted(filter(None, h)) == heaps_left][:1]
        if isinstance(g, Nim) and not isinstance(answer, Position | Move):
            heaps = re.findall(r"\d+", answer) if isinstance(answer, str) else flat(answer)
            if isinstance(answer, str) and re.search("[a-z]", answer.lower().replace("nim", "")):
                return []
            sizes = [size if isinstance(size, str) else shown(size) for size in heaps]
            return [m for m in legal if isinstance(m.to, Nim) and [*map(str, m.to.heaps)] == sizes]
        if isinstance(answer, Position) or is_written(g):
            to = read_position(answer)[0]
            found = [move for move in legal if move.to._ident == to._ident]
            found = found or [move for move in legal if identical(move.to, to)]
            # A sum's move given by value alone would be no answer: "move to 0" always wins.
            if is_written(g) and len(parts_of(g)) == 1:
                found = found or [move for move in legal if move.to == to]
            return found[:1]
    return []
