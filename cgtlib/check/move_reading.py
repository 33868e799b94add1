"""Reading a move: by its phrase, its label, the game's own words, or what it changes."""

import re
from contextlib import suppress

from cgtlib.check.reading import MOST_READINGS, Ambiguous, flat, means_none, plain, read_position
from cgtlib.check.wording import is_written, name, shown
from cgtlib.core import (
    CgtError,
    Move,
    Player,
    Position,
    Sum,
    brief,
    identical,
    identity,
    is_notation,
    parts_of,
    within,
)
from cgtlib.core.phrases import NUMBER, unpunctuated, words
from cgtlib.core.sums import part_named
from cgtlib.matches.opponents import wins

LONGEST_NAME = 60
GLANCE = 20_000  # Steps of search, to tell whether a part is the position that was typed.
_NUMBERED = rf"\b(heap|pile|row|part) (?:number )?({NUMBER})\b"


def move_format(g: Position) -> str:
    """Return words that finish "Answer with"."""
    return f'{g.move_format()}, or with "none" if no move wins'


def label_text(label: object) -> str:
    """Write a label as the figure of a position's moves does.

    >>> label_text((1, (0, 2)))
    '1,0,2'
    """
    return ",".join(shown(x) if isinstance(x, int) else str(x) for x in flat(label))


def called(g: Position, longest: int = LONGEST_NAME) -> str:
    """Return short text for a position, or "" if a picture in it has none within `longest`.

    >>> from cgtlib import Hackenbush, Nim
    >>> called(Hackenbush.stalk("BR") + 0 + Nim(2) - 1)
    'BR + Nim(2) − 1'
    """
    if isinstance(g, Sum):
        names = [name for part in g.parts if (name := called(part, longest)) != "0"] or ["0"]
        text = re.sub(r"\+ −([\d/]+)(?= |$)", r"− \1", " + ".join(names)) if all(names) else ""
    elif is_written(g):
        text = brief(g, limit=LONGEST_NAME)
    else:
        text = repr(g)
        if quoted := re.fullmatch(r'[\w.]+\("([^"|]+)"\)', text):
            text = quoted[1] if quoted[1].isupper() and quoted[1].isalpha() else f"[{quoted[1]}]"
        elif sized := re.fullmatch(r'\w+\("[^"]+", ([\d, ]+)\)', text):  # A rule, and then sizes.
            text = f"[{sized[1]}]"
        elif g.noun != "position":
            text = "" if g.left + g.right else "0"
        text *= len(text) <= longest
    return text if len(text) <= LONGEST_NAME and "…" not in text else ""


def step(before: Position, move: Move) -> tuple[Position, Position]:
    """Return the part in which a move is made, and what it becomes."""
    old, new = parts_of(before), parts_of(move.to)
    index = move.label[0] if isinstance(before, Sum) else 0
    became = new[index : len(new) - len(old) + index + 1]
    return old[index], became[0] if len(became) == 1 else Sum(became)


def read_move(
    g: Position, player: Player, legal: list[Move], answer: object
) -> tuple[Move | None, str]:
    """Return the legal move that an answer means, or None for "none", and how it was read."""
    if means_none(answer):
        return None, ""
    if move := move_meant(g, player, legal, answer):
        return move, f"Your answer was read as: {move}."
    raise CgtError(
        f"{shown(answer)} could not be read as one of {player}'s moves in {name(g)}. "
        f"Answer with {move_format(g)}."
    )


def move_meant(g: Position, player: Player, legal: list[Move], answer: object) -> Move | None:
    """Return the one legal move that an answer means, or None. Several raise `Ambiguous`."""
    found = _meanings(g, player, legal, answer)
    # "Heap 1" counts from 0, as labels do. Unless that reading wins, it may mean the 1st heap.
    if isinstance(answer, str) and not (len(found) == 1 and wins(found[0], player)):
        spoken, count = re.subn(_NUMBERED, r"\2th \1", words(answer))
        found += _meanings(g, player, legal, spoken) if count else []
    if len(found := _distinct(found)) > 1:
        raise Ambiguous(answer, {move_text(legal, move): str(move) for move in found})
    return found[0] if found else None


def move_text(legal: list[Move], move: Move) -> str:
    """Return text that is read as this move: its phrase, unless another move shares that."""
    alike = _distinct([other for other in legal if str(other) == str(move)])
    return str(move) if alike == [move] else f"label {label_text(move.label)}"


def _distinct(moves: list[Move]) -> list[Move]:
    """Keep one of the moves that have the same phrase and effect, as in two equal heaps."""
    kept: list[Move] = []
    for move in moves:
        if not any(str(m) == str(move) and (m == move or m.to == move.to) for m in kept):
            kept.append(move)
        if len(kept) > MOST_READINGS:
            break
    return kept


def _meanings(g: Position, player: Player, legal: list[Move], answer: object) -> list[Move]:
    if isinstance(answer, Move):
        return [move for move in legal if move == answer]
    if isinstance(answer, Position):
        found = _to_exactly(legal, answer) or _in_own_words(g, player, legal, repr(answer))
        return found or _leading_to(g, legal, answer)
    text = answer.strip() if isinstance(answer, str) else label_text(answer)
    if label := re.fullmatch(r"(?i)label (.+)", unpunctuated(text)):
        return _labelled(legal, label[1])
    said = words(plain(text))
    phrased = [move for move in legal if words(plain(str(move))) == said]
    if phrased := [move for move in phrased if str(move) == text] or phrased:
        return phrased
    # In notation 0 is a position, and not the label of the first option.
    is_label = not is_notation(g) or isinstance(answer, tuple | list)
    found = _labelled(legal, text) if is_label else []
    for typed in dict.fromkeys([text, unpunctuated(text)]):  # A last dot may be an empty square.
        found += _in_own_words(g, player, legal, typed)
        left = re.sub(r"(?i)^((moves?|go|play) to|to|leave|->|→) +", "", typed)
        with suppress(CgtError):
            if is_notation(g):
                to = read_position(left if isinstance(answer, str) else answer)[0]
                found += _leading_to(g, legal, to)
            else:  # Typed text must give the position itself, and not one that plays like it.
                found += _to_exactly(legal, _position_like(g, left))
    found += [] if found and not isinstance(g, Sum) else stepped(g, legal, text)[:1]
    said, leaving, left = unpunctuated(text).partition(", leaving ")
    if leaving and not found:
        named = stepped(g, legal, said) or _meanings(g, player, legal, said)
        found = [move for move in named if _spells(left, move.to, by_value=True)][:1]
    return found or [move for move in legal if repr(move.to) == text][:1]


def stepped(g: Position, legal: list[Move], text: str) -> list[Move]:
    """Return the moves that text gives as "part to option", or as "to option" in a named part."""
    place, said = part_named(text)
    said = re.sub(r"(?i)\A(?:moves?|play|go)\b *(?:from )?", "", unpunctuated(said))
    sides = re.split(r"(?i)\bto\b|->|→", said)
    if len(sides) != 2 or (place is None and not sides[0].strip()):
        return []
    steps = [
        (move, *step(g, move))
        for move in legal
        if place in (None, move.label[0] if isinstance(g, Sum) else 0)
    ]
    steps = [s for s in steps if not sides[0].strip() or _spells(sides[0], s[1])]
    return [move for move, _, after in steps if _spells(sides[1], after)] or [
        move for move, part, after in steps if is_notation(part) and _spells(sides[1], after, True)
    ]


def _spells(text: str, g: Position, by_value: bool = False) -> bool:
    """Return whether text gives a position: as a proof calls it, or in notation."""
    if plain(text).replace(" ", "") == plain(called(g) or repr(g)).replace(" ", ""):
        return True
    with suppress(CgtError), within(GLANCE):
        said = read_position(text)[0]
        return said == g if by_value else identical(said, g)
    return False


def _labelled(legal: list[Move], text: str) -> list[Move]:
    def items(label: str) -> list[str]:
        return re.findall(r"[^\s,()\[\]'\"]+", label.replace("−", "-"))

    exact = [move for move in legal if label_text(move.label) == text]
    wanted = items(unpunctuated(text))
    return (exact or [move for move in legal if items(label_text(move.label)) == wanted])[:1]


def _in_own_words(g: Position, player: Player, legal: list[Move], text: str) -> list[Move]:
    return [move for meant in g.moves_meant(player, text) for move in legal if move == meant]


def _position_like(g: Position, text: str) -> Position:
    """Read a position of the same game as `g`, or a sum with a part for each of its parts."""
    parts, pieces = parts_of(g), re.split(r"\+(?![^({]*[)}])", text)
    if len(parts) == 1:
        return parts[0].from_text(text)
    if len(parts) != len(pieces):
        raise CgtError(f"The sum has {len(parts)} parts.")
    return Sum([part.from_text(piece.strip()) for part, piece in zip(parts, pieces, strict=True)])


def _to_exactly(legal: list[Move], to: Position) -> list[Move]:
    return [move for move in legal if identity(move.to) == identity(to)][:1]


def _leading_to(g: Position, legal: list[Move], to: Position) -> list[Move]:
    found = _to_exactly(legal, to)
    with suppress(CgtError):
        equal = [] if found else [move for move in legal if move.to == to]
        found += [m for m in equal if m.to.height == to.height and identical(m.to, to)]
        # A sum's move given by value alone would be no answer: "move to 0" always wins.
        if is_notation(g) and len(parts_of(g)) == 1:
            found = found or equal
    return found[:1]
