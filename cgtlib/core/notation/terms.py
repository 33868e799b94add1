"""Read what stands between two commas or bars: names such as 1/2↑∗, and sums of them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, reduce
from typing import TYPE_CHECKING, Any

from cgtlib.core.dyadic import is_dyadic, not_dyadic
from cgtlib.core.engine import add, from_options
from cgtlib.core.named_values import STAR, one_petalled, tiny_value, uptimal_unit
from cgtlib.core.notation.spellings import MAX_DIGITS, Fault, Tidied
from cgtlib.core.position import Position
from cgtlib.core.sums import Sum
from cgtlib.core.value import Value, closed

if TYPE_CHECKING:
    from lark import Lark, Token

GROUP = "□"  # stands for a pair of brackets that has been read already
Groups = Mapping[int, list[Position]]  # by place, the positions that each GROUP lists
# The ordinal sum is part of `theory`, which this layer cannot import, so it signs itself up.
OPERATIONS: dict[str, Callable[[Position, Position], Position]] = {}

_NUMBER = r"(?:([0-9]++) ++(?=[0-9]++ *+\/))?([0-9]*+\.[0-9]++|[0-9]++)(?: *+\/ *+([0-9]++))?"
_PLAIN_NAME = re.compile(r"(-?[0-9]{1,20}(?:/[1-9][0-9]{0,20})?)?([↑^↓v]?)(\*?)")
_UPS = {"": 0, "↑": 1, "^": 1, "↓": -1, "v": -1}
_GRAMMAR = rf"""
    start: signs term ((SIGN | COLON) signs term)*
    signs: SIGN*
    term: (number | group) part* | part+
    ?part: arrows | tiny | star | switch

    number: NUMBER
    group: [COPIES] GROUP
    arrows: [COPIES] ARROWS
    tiny: [COPIES] TINY (NUMBER | GROUP | ARROWS | STAR)
    star: [COPIES] STAR
    switch: "±" (NUMBER | GROUP | ARROWS | STAR)

    COPIES.2: /[0-9]++ *+(·|\.(?![0-9]))/
    NUMBER: /{_NUMBER}/
    ARROWS: /[↑^↓v]++( *+([0-9]++|<[0-9]++>|\[[0-9]++\]))?/
    STAR: /\*( *+[0-9]++)?/
    TINY: "⧾" | "⧿"
    SIGN: "+" | "-"
    COLON: ":"
    GROUP: "{GROUP}"
    %ignore / +/
"""
_MISSING = {
    "+": "The sum has no term after this sign.",
    "-": "There is no term after this minus sign.",
    ":": "An ordinal sum needs a position after its colon, as in *:1.",
    "±": "± needs a position after it, as in ±1.",
    "⧾": "Tiny has no argument. Write, for instance, tiny 2 or tiny({2|1}).",
    "⧿": "Miny has no argument. Write, for instance, miny 2 or miny({2|1}).",
    "·": "There is nothing after the dot to make copies of. Write, for instance, 2·↑ or 2·(1/2).",
}
_AMBIGUOUS = [
    (
        re.compile(r"\*-[0-9]"),
        "A nimber cannot have a negative index. To subtract from ∗, leave spaces: * - 1.",
    ),
    (
        re.compile(rf"(?<=[0-9]) *+\* *+(?=[↑^↓v⧾⧿{GROUP}])"),
        "This is ambiguous: n*G could be n copies of G, written n·G, or the sum n + * + G.",
    ),
    (
        re.compile(r"[⧾⧿] *+[0-9./]++[*↑^↓v]"),
        "This is ambiguous: tiny 1* could be tiny(1*) or tiny(1) + *. Add parentheses.",
    ),
    (
        re.compile(r"± *+[0-9./]++[*↑^↓v]"),
        "This is ambiguous: ±1↑ could be ±(1↑) or ±1 + ↑. Add parentheses or a plus sign.",
    ),
    (
        re.compile(r"[↑^↓v]{2} *+[0-9<\[]"),
        "This is ambiguous: ^^2 could be ^<2> (up-second) or ^4 (four ups). Use one arrow.",
    ),
    (
        re.compile(rf"(?<![0-9])[0-9]{{{MAX_DIGITS + 1}}}"),
        f"This number is too long: the limit is {MAX_DIGITS:,} digits.",
    ),
]


@cache
def _parser() -> Lark:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr")


def read_sum(text: str, groups: Groups) -> Position:
    """Return the position for tidied text that has no brackets, commas or bars left in it."""
    # The commonest options by far, such as 1/2, ↑ and 1∗, are read without loading the grammar.
    if (name := _PLAIN_NAME.fullmatch(text.strip(" "))) and name[0]:
        number = Fraction(name[1] or 0)
        if is_dyadic(number):
            return closed(number, _UPS[name[2]], len(name[3]))
    from lark import UnexpectedInput

    for pattern, reason in _AMBIGUOUS:
        if found := pattern.search(text):
            raise Fault(reason, found.start())
    try:
        pieces: list[Any] = _parser().parse(text).children
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        raise _unexpected(text, len(text) if ended else error.pos_in_stream or 0) from None
    operators = pieces[2::3]
    if colon := next((sign for sign in operators if sign == ":"), None):
        if set(operators) != {":"}:
            reason = "G + H : K could be (G + H) : K or G + (H : K)"
            raise Fault(f"This is ambiguous: {reason}. Add parentheses.", colon.start_pos)
        if "-" in pieces[0].children and pieces[1].children[0].data != "number":
            reason = "-G : H could be (-G) : H or -(G : H)"
            raise Fault(f"This is ambiguous: {reason}. Add parentheses.", colon.start_pos)
    terms = []
    for operator, signs, term in zip(["+", *operators], pieces[::3], pieces[1::3], strict=True):
        minuses = signs.children.count("-") + (operator == "-")
        # A sign on a number belongs to the number alone: -1^ is −1 + ↑.
        on_number = signs.children[-1:] == ["-"] and term.children[0].data == "number"
        position = _term(term.children, groups, -1 if on_number else 1)
        terms.append(-position if (minuses - on_number) % 2 else position)
    if colon:
        return reduce(OPERATIONS[":"], terms)
    return terms[0] if len(terms) == 1 else Sum(terms)


def _unexpected(text: str, place: int) -> Fault:
    before = text[:place].rstrip()
    if before[-1:] in _MISSING and (place == len(text) or text[place] in "+-±⧾⧿0123456789"):
        return Fault(_MISSING[before[-1]], len(before) - 1)
    if place < len(text) and text[place] in f"0123456789{GROUP}":
        return Fault("Two positions stand together here. Put a comma, a bar or + between.", place)
    return Fault("This symbol does not belong here.", place)


def _term(parts: list[Any], groups: Groups, sign: int) -> Position:
    """A name means the sum of its parts. Brackets keep their form."""
    first, *others = [_part(part.data, part.children, groups) for part in parts]
    if stars := [part for part in parts if part.data == "star"][1:]:
        raise Fault("A name has one star. For a sum, write * + *.", stars[0].children[1].start_pos)
    if parts[0].data == "group":
        return Sum([first, *others]) if others else first
    return reduce(add, [g.value for g in others], (first if sign > 0 else -first).value)


def _part(kind: str, tokens: list[Token], groups: Groups) -> Position:
    if kind == "number":
        return _atom(tokens[0], groups)
    if kind == "switch":
        token = tokens[0]
        listed = groups[token.start_pos or 0] if token.type == "GROUP" else [_atom(token, groups)]
        return from_options([g.value for g in listed], [-g.value for g in listed])
    g = _atom(tokens[-1], groups)
    if kind == "tiny":
        g = tiny_value(g.value) if tokens[1] == "⧾" else -tiny_value(g.value)
    if tokens[0] is None:
        return g
    copies = int(tokens[0][:-1])
    if kind != "group" and (name := g.value.closed):
        return closed(0, copies * name.ups, name.star * (copies % 2))
    return copies * g


def _atom(token: Token, groups: Groups) -> Position:
    place = token.start_pos or 0
    if token.type == "GROUP":
        if len(groups[place]) > 1:
            raise Fault("A list of options needs braces and a bar, as in {0, * | 0}.", place)
        return groups[place][0]
    if token.type == "STAR":
        return closed(0, 0, int(token[1:] or 1))
    if token.type == "ARROWS":
        return _arrows(token.replace(" ", ""), place)
    number = _number(token, place)
    if not is_dyadic(number):
        raise Fault(not_dyadic(token if len(token) < 30 else "This"), place)
    return closed(number)


def _arrows(text: str, place: int) -> Value:
    ups = sum((c in "↑^") - (c in "↓v") for c in text)
    if text[-1] not in ">]":
        return closed(0, ups * int(text.lstrip("↑^↓v") or 1))
    n = int(text[2:-1])
    if n < 1:
        raise Fault("The powers of an arrow start at 1, which is the arrow itself.", place)
    value = uptimal_unit(n) if text[-1] == ">" else add(one_petalled(n), STAR)
    return value if ups > 0 else -value


def _number(text: str, place: int) -> Fraction:
    found = re.fullmatch(_NUMBER, text)
    assert found
    whole, above, below = found.groups()
    if below and not int(below):
        raise Fault("This is a division by zero.", place)
    fraction = Fraction(above) / int(below or 1)
    if whole and fraction >= 1:
        raise Fault("Two numbers stand together here. Put a comma, a bar or + between.", place)
    return int(whole or 0) + fraction


def plain_number(text: str) -> Fraction | None:
    """Return the fraction, dyadic or not, if the text is just a signed number."""
    tidied = Tidied(text)
    found = re.fullmatch(rf" *+([+-]?) *+({_NUMBER}) *+", tidied.text)
    if not found or len(found[2]) > MAX_DIGITS:
        return None
    try:
        return _number(found[2], found.start(2)) * (-1 if found[1] == "-" else 1)
    except Fault as fault:
        raise tidied.refusal(fault) from None
