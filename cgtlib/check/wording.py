"""How feedback speaks of a position. One with a noun of its own is never put in braces."""

import re
from enum import Enum
from fractions import Fraction
from reprlib import Repr

from cgtlib.core import Outcome, Position, brief, is_notation, parts_of
from cgtlib.theory.ordinal import OrdinalSum

_short = Repr()
_short.maxstring = _short.maxother = 60
_short.maxlist = _short.maxset = _short.maxtuple = 12

CODE = re.compile(r"""["'\[=]""")  # Nim(2, 3) reads well with no Python. Text with these does not.
COMPARED = {">": "greater than", "<": "less than", "=": "equal to", "||": "confused with"}


def is_written(g: object) -> bool:
    """Return whether this is notation through and through, with no ruleset in it."""
    return isinstance(g, Position) and is_notation(g)


def nouns(g: Position) -> list[str]:
    """Return the noun of each part that has one of its own, such as "picture"."""
    return [part.noun for part in parts_of(g) if part.noun != "position"]


def name(g: Position, otherwise: str = "") -> str:
    """Return what to call a position in a sentence: its text if that helps, or else `otherwise`.

    >>> from cgtlib import Hackenbush
    >>> name(Hackenbush.stalk("BR"))
    'the picture'
    """
    text = brief(g, limit=60)
    if len(parts_of(g)) <= 4 and any(isinstance(part, OrdinalSum) for part in parts_of(g)):
        text = " + ".join(map(_with_colons, parts_of(g)))
    if len(text) <= (44 if is_written(g) else 30) and not nouns(g) and not CODE.search(text):
        return tidy(text)
    return otherwise or f"the {g.noun}"


def _with_colons(g: Position) -> str:
    """Write an ordinal sum of notation as the lessons do, and anything else as it is."""
    if isinstance(g, OrdinalSum) and all(is_written(x) and len(parts_of(x)) == 1 for x in g.layers):
        return f"({' : '.join(brief(layer, limit=60) for layer in g.layers)})"
    return brief(g, limit=60)


def names(g: Position, h: Position) -> tuple[str, str]:
    """Return what to call two positions in one sentence."""
    return name(g, "G"), name(h, "H")


def minus(first: str, second: str) -> str:
    """Write a difference, with brackets where they are needed."""
    if second == "0":
        return first
    loose = second[0] in "−±" or (second[0] != "{" and any(sign in second for sign in "+−±"))
    return f"{first} − ({second})" if loose or " + " in second else f"{first} − {second}"


def in_a_list(phrases: list[str], last: str = "and") -> str:
    """Join phrases as a sentence does: "a, b and c"."""
    return f" {last} ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def counted(count: int, noun: str, plural: str = "") -> str:
    """Put a number before a noun, as in "1 move" and "2 moves"."""
    return f"{shown(count)} {noun if count == 1 else plural or noun + 's'}"


def tidy(text: str) -> str:
    """Write "+ −3" as "− 3", and "+ ±3" as "± 3", where 3 is a number and nothing more."""
    return re.sub(r"\+ ([−±])(?=[\d/]+(?:[ ,.:)]|$))", r"\1 ", text)


def sentence(words: str) -> str:
    """Give a capital to words that start with an article, and leave notation as it is."""
    article = words.startswith(("the ", "your ", "that ", "each "))
    return words[0].upper() + words[1:] if article else words


def shown(thing: object) -> str:
    """Return short text for anything that a learner may give or be given."""
    if isinstance(thing, Position):
        return brief(thing, limit=80)
    if isinstance(thing, str) and not isinstance(thing, Outcome):
        return f'"{thing}"' if len(thing) <= 60 else f'"{thing[:59]}…"'
    if isinstance(thing, int | Fraction) and max(abs(thing.numerator), thing.denominator) > 10**60:
        return "a very long number"
    if isinstance(thing, Fraction):
        return str(thing).replace("-", "−")
    if isinstance(thing, Enum):
        return str(thing)
    if type(thing) in (tuple, list) and isinstance(thing, tuple | list) and len(thing) <= 12:
        inside = ", ".join("[…]" if isinstance(x, list) else shown(x) for x in thing)
        return f"({inside})" if isinstance(thing, tuple) else f"[{inside}]"
    try:
        return _short.repr(thing)
    except ValueError:  # Python refuses to print an enormous int, here inside something else.
        return f"a {type(thing).__name__}"
