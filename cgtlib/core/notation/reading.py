"""Read a position: match the brackets, split at the bars and commas, and read the names between.

This part uses a stack rather than a grammar, because which bar splits first depends on the lengths
of all the others, and because it must not run out of Python's stack.
"""

import re
from functools import lru_cache

from cgtlib.core.errors import TooLarge
from cgtlib.core.forms import Form
from cgtlib.core.notation.spellings import MAX_DEPTH, Fault, Tidied
from cgtlib.core.notation.terms import GROUP, read_sum
from cgtlib.core.players import LEFT, RIGHT
from cgtlib.core.position import Position
from cgtlib.core.search import searching

_PIECES = re.compile(r"([^{}(),|]*)([{}(),]|\|+|\Z)")
_CLOSERS = {"}": "{", ")": "(", "": ""}
_NAMES = {"{": "brace", "}": "brace", "(": "parenthesis", ")": "parenthesis"}
_NOTHING = ("", ".", "·", "∅")

_Group = tuple[int, int, list[Position]]  # brackets already read: start, end, and what they list


class _Level:
    """What has been read since one opening bracket."""

    def __init__(self, opener: str, start: int) -> None:
        self.opener, self.start = opener, start
        self.lists: list[list[Position]] = [[]]  # the options between one bar and the next
        self.bars: list[tuple[int, int]] = []  # each run of bars: its place and its length


@searching()
def read(text: str) -> Position:
    """Return the position that `text` describes, or raise `NotationError`."""
    tidied = Tidied(text)
    try:
        return _read(tidied.text)
    except Fault as fault:
        raise tidied.refusal(fault) from None


def _read(text: str) -> Position:
    if GROUP in text:
        raise Fault("This symbol does not belong here.", text.index(GROUP))
    level, outer = _Level("", 0), []
    depths = {"{": 0, "(": 0}
    start = after = 0  # where the current option starts, and the place after the last mark
    groups: list[_Group] = []  # the brackets inside the current option
    for words, mark in _PIECES.findall(text):
        place = after + len(words)
        after = place + len(mark)
        if mark in depths:
            outer.append((level, start, groups))
            level, start, groups = _Level(mark, place), after, []
            depths[mark] += 1
            _check_depth(depths[mark])
            continue
        closes = mark in _CLOSERS
        if closes and level.opener != _CLOSERS[mark]:
            if level.opener:
                raise Fault(f"This {_NAMES[level.opener]} is never closed.", level.start)
            raise Fault(f"This closing {_NAMES[mark]} has no partner.", place)
        options = level.lists[-1]
        try:
            option = _with_groups(text, start, place, groups) if groups else _name(words)
        except Fault as fault:
            raise Fault(fault.reason, start + fault.place) from None
        if option is not None:
            options.append(option)
        elif options or mark == ",":
            raise Fault("An option is missing next to this comma.", start - 1 if options else place)
        if not closes:
            start, groups = after, []
            if mark != ",":
                level.bars.append((place, len(mark)))
                level.lists.append([])
            continue
        listed = _contents(text, level, place)
        if not mark:
            break
        depths[level.opener] -= 1
        group = level.start, after, listed
        level, start, groups = outer.pop()
        groups.append(group)
    return listed[0]


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise TooLarge(f"This text is nested too deeply; the limit is {MAX_DEPTH} levels.")


@lru_cache(maxsize=4096)
def _name(text: str) -> Position | None:
    return None if text.strip() in _NOTHING else read_sum(text, {})


def _with_groups(text: str, start: int, end: int, groups: list[_Group]) -> Position:
    """Read an option that has brackets in it."""
    opened, closed, listed = groups[0]
    if len(listed) == 1 and not (text[start:opened] + text[closed:end]).strip():
        return listed[0]
    pieces, done = [], start
    for opened, closed, _ in groups:
        pieces += [text[done:opened], GROUP.ljust(closed - opened)]
        done = closed
    flat = "".join(pieces) + text[done:end]
    return read_sum(flat, {opened - start: listed for opened, _, listed in groups})


def _contents(text: str, level: _Level, end: int) -> list[Position]:
    """Return what a closed pair of brackets lists: one position, or several after ±."""
    if len(level.bars) == 1:
        return [Form(*level.lists)]
    if level.bars:
        return _split(text, level.lists, level.bars, level.start + len(level.opener), end)
    listed, before = level.lists[0], text[max(0, level.start - 8) : level.start].rstrip()[-1:]
    if listed and (before == "±" or (len(listed) == 1 and level.opener != "{")):
        return listed
    if before in ("⧾", "⧿") and not listed:
        raise Fault("Tiny or miny has no argument here. Write, for instance, tiny(2).", level.start)
    if level.opener == "{":
        raise Fault(
            f"These braces have no bar between {LEFT}'s options and {RIGHT}'s.", level.start
        )
    if listed:
        raise Fault("A list of options needs braces and a bar, as in {0, * | 0}.", level.start)
    if level.opener:
        raise Fault("There is nothing in these parentheses.", level.start)
    raise Fault("The text is empty, or white space. Write a position, such as 1/2 or {0|1}.", 0)


def _split(
    text: str,
    lists: list[list[Position]],
    bars: list[tuple[int, int]],
    start: int,
    end: int,
    depth: int = 1,
) -> list[Position]:
    """Split at the longest run of bars, then each side in the same way."""
    if not bars:
        return lists[0]
    _check_depth(depth)
    longest = max(length for _, length in bars)
    index, *rivals = [i for i, (_, length) in enumerate(bars) if length == longest]
    place = bars[index][0]
    if rivals:
        other = bars[rivals[0]][0]
        a, b, c = (
            piece.strip() if len(piece) < 30 else "…"
            for piece in (
                text[start:place],
                text[place + longest : other],
                text[other + longest : end],
            )
        )
        bar = "|" * longest
        raise Fault(
            f"This is ambiguous, with two bars of the same length. It could be "
            f"{{{{{a}{bar}{b}}}{bar}{c}}} or {{{a}{bar}{{{b}{bar}{c}}}}}.",
            other,
        )
    left = _split(text, lists[: index + 1], bars[:index], start, place, depth + 1)
    right = _split(text, lists[index + 1 :], bars[index + 1 :], place + longest, end, depth + 1)
    return [Form(left, right)]
