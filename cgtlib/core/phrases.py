"""What every game needs in order to read its positions and moves from typed text."""

import ast
import re
import reprlib
from typing import Any

from cgtlib.core.errors import CgtError, TooLarge

NUMBER = "[0-9]{1,1000}"  # A pattern. Python refuses to convert a much longer one.
LONGEST_CALL = 1_000_000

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


def read_call(text: str, name: str) -> tuple[list[Any], dict[str, Any]]:
    """Return the arguments of a call of `name`. They must be literals, and nothing is run.

    >>> read_call("Heaps(1, {2}, spare='a')", "Heaps")
    ([1, {2}], {'spare': 'a'})
    """
    if len(text) > LONGEST_CALL:
        raise TooLarge(f"A typed position has at most {LONGEST_CALL:,} characters.")
    line = unpunctuated(text)
    try:
        call = ast.parse(line if '"' in line else line.translate(_STRAIGHT), mode="eval").body
        if isinstance(call, ast.Call) and ast.unparse(call.func).casefold() == name.casefold():
            named = {str(word.arg): ast.literal_eval(word.value) for word in call.keywords}
            return [ast.literal_eval(argument) for argument in call.args], named
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise CgtError(
        f"{reprlib.repr(text)} is not of the form {name}(...), with plain numbers, text or lists "
        "between the brackets."
    )
