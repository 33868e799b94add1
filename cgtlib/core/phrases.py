"""What every game needs in order to read its positions and moves from typed text."""

import ast
import re
import reprlib
from collections.abc import Callable
from typing import TypeVar

from cgtlib.core.errors import CgtError

T = TypeVar("T")
NUMBER = "[0-9]{1,1000}"  # A pattern. Python refuses to convert a much longer one.

_QUOTES = "\"'“”‘’„«»`$"
_STRAIGHT = str.maketrans("“”‘’", "\"\"''")
COUNTS = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
]  # fmt: skip
_RANKS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth"
_SAME = {
    **{word: str(n) for n, word in enumerate(COUNTS)},
    **{word: f"{n}th" for n, word in enumerate(_RANKS.split())},
    **dict.fromkeys(["->", "→"], "to"),
    **dict.fromkeys(["the", ",", ";", ":"], ""),
}


def unquoted(text: str) -> str:
    """Return text without the spaces and quotation marks round it."""
    return text.strip().strip(_QUOTES).strip()


def unpunctuated(text: str) -> str:
    """Return text without the quotation marks round it, or the full stop after it."""
    text = unquoted(text)
    return text if text.endswith("..") else unquoted(text.removesuffix("."))


def words(text: str) -> str:
    """Return a phrase in one spelling, ready to be matched whole against a game's grammar.

    >>> words("Take two from the third heap."), words("3->1")
    ('take 2 from 3th heap', '3 to 1')
    """
    text = re.sub(r"(?<=[0-9])(st|nd|rd)\b", "th", unpunctuated(text).casefold())
    tokens = re.findall(r"->|-?\w+|\S", text)
    return " ".join(filter(None, [_SAME.get(token, token) for token in tokens]))


def is_call(text: str) -> bool:
    """Return whether text starts as a line of Python that makes a position does."""
    return re.match(r"[A-Za-z_][\w.]{2,}\s*\(", unquoted(text)) is not None


def read_call(text: str, name: str, make: Callable[..., T]) -> T:
    """Return what `make` gives for a typed call of `name`. Only literals are read: nothing is run.

    >>> read_call("Heaps([1, 2], spare='a')", "Heaps", lambda heaps, spare: (heaps, spare))
    ([1, 2], 'a')
    """
    line = unpunctuated(text)
    try:
        call = ast.parse(line if '"' in line else line.translate(_STRAIGHT), mode="eval").body
        if not isinstance(call, ast.Call) or ast.unparse(call.func).casefold() != name.casefold():
            raise SyntaxError
        listed = [ast.literal_eval(argument) for argument in call.args]
        named = {str(word.arg): ast.literal_eval(word.value) for word in call.keywords}
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise CgtError(
            f"{reprlib.repr(text)} is not of the form {name}(...), with plain numbers, text or "
            "lists between the brackets."
        ) from None
    try:
        return make(*listed, **named)
    except TypeError as error:
        raise CgtError(f"That does not make a {name} position: {error}.") from None
