"""Print a position: whole, shortened, in ASCII, as the books do, or in LaTeX."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import log10

from cgtlib.core.engine import negate
from cgtlib.core.errors import TooLarge
from cgtlib.core.named_values import tiny_index, uptimal_index
from cgtlib.core.notation.spellings import MAX_DEPTH, MAX_DIGITS, MAX_LENGTH
from cgtlib.core.players import LEFT, RIGHT
from cgtlib.core.position import Position
from cgtlib.core.search import searching
from cgtlib.core.sums import Sum, parts_of
from cgtlib.core.value import Value, sides_of

DISPLAY_LENGTH = 600
MOST_BARS = 4  # in a run. Past that, braces are easier to count.
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = {raised: digit for digit, raised in RAISED.items()}
_POWER = "[⁰¹²³⁴-⁹]+"
_ASCII = str.maketrans(
    {"−": "-", "∗": "*", "↑": "^", "↓": "v", "⇑": "^^", "⇓": "vv", "±": "+-", "·": "."}
)
_LATEX = str.maketrans({
    "{": r"\{", "}": r"\}", "|": r"\mid ", "−": "-", "∗": r"{\ast}", "↑": r"{\uparrow}",
    "↓": r"{\downarrow}", "⇑": r"{\Uparrow}", "⇓": r"{\Downarrow}", "±": r"{\pm}",
    "·": r"{\cdot}", "…": r"\ldots ",
})  # fmt: skip
_IN_TEXT = str.maketrans(
    {c: "\\" + c for c in "{}_#%&$"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
)
_SIGNS = {
    "−": "-", "∗": r"\ast", "↑": r"\uparrow", "↓": r"\downarrow", "⇑": r"\Uparrow",
    "⇓": r"\Downarrow", "±": r"\pm", "·": r"\cdot", "×": r"\times", "⊕": r"\oplus", "≤": r"\le",
    "≥": r"\ge", "≠": r"\ne", "≡": r"\equiv", "≈": r"\approx", "‖": r"\|", "∥": r"\|", "→": r"\to",
    "′": "{}'", "<": "<", ">": ">", "|": "|",
}  # fmt: skip
_SIGNS |= {raised: f"{{}}^{x}" for x, raised in zip("0123456789LRn", "⁰¹²³⁴⁵⁶⁷⁸⁹ᴸᴿⁿ", strict=True)}
_IN_PROSE = _IN_TEXT | str.maketrans(
    {sign: f"${command}$" for sign, command in _SIGNS.items()}
    | {"…": r"\ldots{}", "–": "--", "—": "---", "‘": "`", "’": "'", "“": "``", "”": "''"}
    | {'"': r'\texttt{"}', "-": "-{}", "`": r"\`{}", "[": "{[}", "*": "{*}", "\n": " ", "\xa0": "~"}
)
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030c\u0327", "`'^~\"vc", strict=True))
_TOO_LONG = 10**MAX_DIGITS


def is_notation(g: Position) -> bool:
    """Return whether g is written in book notation, rather than pictured."""
    return g._is_notation


def _digits(n: int) -> str:
    """An integer too long to read back is shown by its size."""
    return str(n) if n < _TOO_LONG else f"…({int(log10(n)) + 1} digits)"


def number_name(x: Fraction | int) -> str:
    """Return a fraction as the books print it."""
    whole = "−" * (x < 0) + _digits(abs(x.numerator))
    return whole if x.denominator == 1 else f"{whole}/{_digits(x.denominator)}"


def _name(g: Value) -> str | None:
    """Return the book name of a value, if it has one."""
    if g.closed:
        number, ups, star = g.closed
        n, (arrow, double) = abs(ups), "↑⇑" if ups > 0 else "↓⇓"
        many = f"{arrow}{_digits(n)}" if number else f"{_digits(n)}·{arrow}"
        return (
            (number_name(number) if number or g.is_number else "")
            + (many if n > 2 else ["", arrow, double][n])
            + ("∗" * star if star < 2 else f"∗{_digits(star)}")
        )
    for player, word, arrow in (LEFT, "tiny", "↑"), (RIGHT, "miny", "↓"):
        if x := tiny_index(g, player):
            return f"{word} {number_name(x)}"
        if power := uptimal_index(g, player):
            return arrow + str(power).translate(RAISED)
    options = [option for side in sides_of(g) for option in side]
    if len(options) == 2 and all(option.is_number for option in options):
        high, low = (option.as_fraction() for option in options)
        return f"±{number_name(high)}" if high == -low else None
    return None


def _joined(items: Sequence[Position], separator: str) -> Iterator[Position | str]:
    for index, item in enumerate(items):
        yield from (separator, item) if index else (item,)


def _in_braces(g: Position) -> Iterator[Position | str]:
    left, right = g.left, g.right
    yield "{"
    yield from _joined(left, ", ")
    yield " " * bool(left) + "|" + " " * bool(right) if len(left) > 1 or len(right) > 1 else "|"
    yield from _joined(right, ", ")
    yield "}"


def _is_switch(g: Position) -> bool:
    """Return whether g is a value whose options for Ruby are the negatives of Lazuli's."""
    return isinstance(g, Value) and set(map(negate, g.left)) == set(g.right)


def _needs_braces(g: Position) -> bool:
    """Return whether the books have no shorter way to write g than by its options."""
    return not (isinstance(g, Sum) or (isinstance(g, Value) and _name(g)) or _is_switch(g))


def _run(g: Position, most: int) -> tuple[list[Position | str], int]:
    """Return g's options and bars with no braces, and how many bars its own run has.

    An only option loses its braces if it has something on both sides, since bars must not touch.
    """
    sides: list[list[Position | str]] = []
    bars = 1
    for options in g.left, g.right:
        x = options[0] if len(options) == 1 and most > 1 and g.left and g.right else None
        if x is not None and _needs_braces(x) and x.left and x.right:
            side, inner = _run(x, most - 1)
            bars = max(bars, inner + 1)
        else:
            side = list(_joined(options, ", "))
        sides.append(side)
    return [*sides[0], "|" * bars, *sides[1]], bars


def _as_in_books(g: Position) -> Iterator[Position | str]:
    if _is_switch(g):
        is_braced = len(g.left) == 1 and _needs_braces(g.left[0])
        yield from ("±", g.left[0]) if is_braced else ("±(", *_joined(g.left, ", "), ")")
        return
    run = _run(g, MOST_BARS)[0]
    space = " " * any(isinstance(item, str) and item == ", " for item in run)
    yield "{"
    for index, item in enumerate(run):
        if isinstance(item, str) and "|" in item:
            yield space * (index > 0) + item + space * (index < len(run) - 1)
        else:
            yield item
    yield "}"


_Layout = Callable[[Position], Iterator[Position | str]]


def _pieces(g: Position, layout: _Layout = _in_braces) -> Iterator[str]:
    """Yield the text of g piece by piece, so that a caller can stop when it has enough."""
    stack: list[Iterator[Position | str]] = [iter([g])]
    depth = 0
    while stack:
        item = next(stack[-1], None)
        if item is None:
            stack.pop()
        elif isinstance(item, str):
            depth += (item == "{") - (item == "}")
            yield item
        elif isinstance(item, Sum):
            stack.append(_joined(item.parts, " + ") if item.parts else iter("0"))
        elif isinstance(item, Value) and (name := _name(item)):
            yield name
        elif depth or is_notation(item):  # Inside braces, even a picture must read back.
            stack.append(layout(item))
        else:
            yield repr(item)


@searching()
def spelt(g: Position, layout: _Layout = _in_braces) -> str:
    """Return the whole text of g, unless it would be too large to read back."""
    pieces, length, depth = [], 0, 0
    for piece in _pieces(g, layout):
        pieces.append(piece)
        length += len(piece)
        depth += (piece == "{") - (piece == "}")
        if length > MAX_LENGTH or depth > MAX_DEPTH or "…(" in piece:
            raise TooLarge(
                f"The text of this position is past the limit of {MAX_LENGTH:,} characters, "
                f"{MAX_DEPTH} levels of braces or {MAX_DIGITS:,} digits. repr() shortens it."
            )
    return "".join(pieces)


@searching()
def brief(g: Position, limit: int = 60) -> str:
    """Return the text of g, cut short with … if it is longer than `limit`."""
    return _cut_short(_pieces(g), limit)


@searching()
def braces(g: Position, limit: int = 200) -> str:
    """Return g as its options in braces, even if it has a name."""
    return _cut_short((x if isinstance(x, str) else brief(x, limit) for x in _in_braces(g)), limit)


def _cut_short(pieces: Iterator[str], limit: int) -> str:
    text = ""
    try:
        for piece in pieces:
            text += piece
            if len(text) > limit:
                return text[: limit - 1].rstrip() + "…"
    except TooLarge:
        return text + "…"
    return text


def in_ascii(g: Position) -> str:
    """Return `str(g)` in the characters of a plain keyboard."""
    return re.sub(_POWER, lambda power: f"<{power[0].translate(_LOWERED)}>", str(g)).translate(
        _ASCII
    )


def in_book(g: Position) -> str:
    """Return g with ± and runs of bars in place of some of its braces.

    >>> from cgtlib import game
    >>> in_book(game("{3|{2|1}}")), in_book(game("{{2|1}|{-1|-2}}").value)
    ('{3||2|1}', '±{2|1}')
    """
    return spelt(g, _as_in_books)


def latex(g: Position, limit: int | None = DISPLAY_LENGTH) -> str:
    """Return g in LaTeX, shortened past any `limit`. A ruleset's position is its call, as text."""
    if not is_notation(g) and parts_of(g)[0] is not g:
        return " + ".join(latex(part, limit) for part in parts_of(g))
    text = spelt(g) if limit is None else brief(g, limit)
    if not is_notation(g):
        text = " ".join(text.translate(_ASCII).splitlines())
        text = re.sub("[^ -~]", lambda found: f"<U+{ord(found[0]):04X}>", text)
        return rf"\texttt{{{text.translate(_IN_TEXT)}}}"
    text = text.translate(_LATEX)
    text = re.sub(r"([0-9]+)/([0-9]+)", r"\\tfrac{\1}{\2}", text)
    text = re.sub(r"(tiny|miny) ", r"\\text{\1}\\,", text)
    return re.sub(_POWER, lambda power: f"^{{{power[0].translate(_LOWERED)}}}", text)


def latex_text(text: str) -> str:
    r"""Return LaTeX, in ASCII, that prints this text and does nothing else.

    >>> print(latex_text("é: 5% ≥ ∗"))
    \'{e}: 5\% $\ge$ $\ast$
    """
    return re.sub("[^ -~]", _accented, unicodedata.normalize("NFC", text).translate(_IN_PROSE))


def _accented(found: re.Match[str]) -> str:
    parts = unicodedata.normalize("NFD", found[0])
    if parts[0].isascii() and (accent := _ACCENTS.get(parts[1:])):
        return rf"\{accent}{{{parts[0]}}}"
    return rf"\texttt{{<U+{ord(found[0]):04X}>}}"


STYLES: dict[str, Callable[[Position], str]] = {
    "ascii": in_ascii,
    "book": in_book,
    "latex": lambda g: latex(g, limit=None),
}
