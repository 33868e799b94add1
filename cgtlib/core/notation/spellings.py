"""Turn the many ways of writing a symbol into one, keeping track of where each came from."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

from cgtlib.core.errors import NotationError, TooLarge

MAX_LENGTH = 100_000
MAX_DEPTH = 200
MAX_DIGITS = 4_000
MAX_POWER_BITS = 2_000

_BASE = r"(?<![0-9.])([0-9]{1,99}+|\([0-9]{1,99}+/[1-9][0-9]{0,99}+\))"
# 2^3 is 2 + 3·↑, but a person may mean a power. Nobody means a power of 0 or 1.
CARET_POWER = re.compile(rf"(?![01] ?\^){_BASE} ?\^ ?([-−]?[0-9]++)")


class Fault(Exception):
    """A reason to refuse, and its place in the tidied text."""

    def __init__(self, reason: str, place: int) -> None:
        self.reason, self.place = reason, place


def _table(**spellings: str) -> dict[str, str]:
    return {
        spelling: _SYMBOLS[name] for name, all_ in spellings.items() for spelling in all_.split()
    }


_SYMBOLS = {
    "star": "*", "up": "↑", "down": "↓", "ups": "↑↑", "downs": "↓↓", "ups3": "↑3", "downs3": "↓3",
    "minus": "-", "plus": "+", "pm": "±", "dot": "·", "slash": "/", "bar": "|", "bars": "||",
    "bars3": "|||", "open": "{", "close": "}", "empty": "∅", "tiny": "⧾", "miny": "⧿", "space": " ",
    "zero": "0", "colon": ":", "nothing": "",
}  # fmt: skip
_CHARACTERS = _table(
    star="∗ ⋆ ★ ☆ ✱ ✳ ⁎ ＊", ups="⇑ ⇈", downs="⇓ ⇊", ups3="⤊", downs3="⤋", minus="− – — ‐ ‑ ‒",
    pm="∓", dot="⋅ × • ∙", slash="⁄ ∕ ÷", bar="∣ │ ¦", bars="‖ ∥", bars3="⦀", empty="Ø ø ⌀",
    colon="∶", up="ˆ ⬆", down="⬇", space="$ ` ~",
    nothing="\u200b \u200c \u200d \u2060 \ufeff \ufe0e \ufe0f",
)  # fmt: skip
_COMMANDS = _table(
    star="ast star cgstar", up="uparrow cgup", down="downarrow cgdown", pm="pm mp",
    ups="Uparrow upuparrows cgdoubleup", downs="Downarrow downdownarrows cgdoubledown",
    dot="cdot times", bar="mid vert", bars="| Vert parallel", open="{ lbrace", close="} rbrace",
    empty="emptyset varnothing", tiny="tiny cgtiny", miny="miny cgminy", colon="colon",
    space="( ) [ ] , ; : ! quad qquad left right middle big Big bigg Bigg bigl bigr bigm Bigl "
    "Bigr Bigm displaystyle textstyle",
    nothing="mathord mathbin mathrel mathop mathrm mathbf text textrm operatorname",
) | {" ": " "}  # fmt: skip
_WORDS = _table(
    star="star", up="up", down="down v", ups="doubleup", downs="doubledown", tiny="tiny",
    miny="miny", pm="plusorminus plusminus", plus="plus", minus="minus", zero="zero",
)  # fmt: skip
_WORD = re.compile("|".join(sorted(_WORDS, key=len, reverse=True)))
_LOOPY = {"on", "off", "over", "under", "dud", "upon", "hot", "ono", "oof", "tis", "tisn"}
_ENDLESS = {"ω", "omega", "ε", "ϵ", "epsilon", "varepsilon", "inf", "infty", "infinity", "∞"}


def _unknown(word: str, place: int) -> Fault:
    shown = word if len(word) <= 20 else word[:20] + "…"
    if word.lstrip("\\").lower() in _LOOPY:
        return Fault(f"'{shown}' is a loopy game: it can go on for ever, and ours must end.", place)
    if word.lstrip("\\").lower() in _ENDLESS:
        return Fault(f"'{shown}' is an infinite game, and every position here is finite.", place)
    return Fault(
        f"'{shown}' is an unknown word. The known ones are star, up, down, tiny and miny.", place
    )


def _code(found: re.Match[str]) -> str:
    raise Fault("This looks like Python. Text is read as notation and never run.", found.start())


def _command(found: re.Match[str]) -> str:
    if found[1] not in _COMMANDS:
        raise _unknown(found[0], found.start())
    return _COMMANDS[found[1]]


def _words(found: re.Match[str]) -> str:
    letters = found[0].lower()
    if _WORD.sub("", letters):
        raise _unknown(found[0], found.start())
    return _WORD.sub(lambda word: _WORDS[word[0]], letters)


def _character(found: re.Match[str]) -> str:
    character = found[0]
    if character in _CHARACTERS:
        return _CHARACTERS[character]
    if character.isspace():
        return " "
    kind = unicodedata.decomposition(character).partition(" ")[0]
    plain = unicodedata.normalize("NFKC", character).replace("⁄", "/")
    return {"<fraction>": " " + plain, "<wide>": plain}.get(kind, character)


def _digits(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", found[0])


def _power(found: re.Match[str]) -> str:
    base = Fraction(found[1].strip("()"))
    exponent = int(next(filter(None, found.groups()[1:])))
    before = found.string[max(0, found.start() - 4) : found.start()].replace(" ", "")
    if before.endswith((*"↑↓^v", "row")):
        raise Fault("An arrow has a count or a power, not both. Write 2·↑² or ↑4.", found.start())
    if re.search(r"[0-9]\*\Z", before) or re.match(r" ?\* ?[0-9]", found.string[found.end() :][:4]):
        raise Fault("Here * is star, and never times. Work out the product.", found.start())
    if max(base.as_integer_ratio()).bit_length() * abs(exponent) > MAX_POWER_BITS:
        raise Fault("This power is too large to work out.", found.start())
    if exponent < 0 and not base:
        raise Fault("This is a division by zero.", found.start())
    return str(base**exponent)


def _power_or_ups(found: re.Match[str]) -> str:
    if not found[2].startswith("-"):
        return found[0]
    power, difference = f"{found[1]}^{{{found[2]}}}", f"{found[1]}↑ - {found[2][1:]}"
    raise Fault(
        f"This is ambiguous: it could be the power {power} or the difference {difference}.",
        found.start(),
    )


def _tilde(found: re.Match[str]) -> str:
    raise Fault('This could mean "about" or "not". Write the exact value.', found.end() - 1)


_Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], str]]


def _rule(pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> _Rule:
    if isinstance(replacement, str):
        return re.compile(pattern), lambda found: found.expand(replacement)
    return re.compile(pattern), replacement


_ARGUMENT = r" *+(?:\{ *+(-?) *+(\d++) *+\}|(\d))"  # of \frac
_TAKES_ARGUMENT = r"(?:(?<=\\text)|(?<=\\math..)|(?<=name)|(?<=_)|(?<=\\ast)|(?<=\\star))"
_EXPONENT = r"([-+]?[0-9]{1,9}+)"
_PLAIN = re.compile(r"(?!.*(?:\*\*|\^ ?[-{]|\{ *+\}))[-0-9{}|,*^v/ ]*")  # needs none of the rules
_RULES = [
    _rule(r"__\w|\b(?:import|lambda|print|eval|exec|game|Nim|Hackenbush) ?\(", _code),
    _rule(r"""\A\s*+['"“”‘’]|['"“”‘’]\s*+\Z""", " "),
    _rule(r"[⁰¹²³⁴-⁹]{1,9}[⁄/][₀-₉]+", lambda found: " " + _digits(found)),
    _rule(r"""\A[\s$]*+~""", _tilde),
    _rule(r"(?<=[0-9)])⁻?[⁰¹²³⁴-⁹]++", lambda found: f"^{{{_digits(found)}}}"),
    _rule(r"[⁰¹²³⁴-⁹]+", lambda found: f"<{_digits(found)}>"),
    _rule(r"[₀-₉]+", lambda found: "_" + _digits(found)),
    _rule(r"(?i)(?<![\\a-z])([tm]iny)[-‐‑](?=[0-9])", r"\1 "),  # A hyphen, and not a minus sign.
    _rule(r"[^ -#%-_a-}]", _character),
    _rule(rf"(?<=\}}\{{){_BASE}\^([0-9])(?=\}})", _power),  # under the bar of \frac
    _rule(
        rf"{_BASE} ?(?:(?:\^|\*\*) ?(?:\{{{_EXPONENT}\}}|\({_EXPONENT}\))|\*\* ?{_EXPONENT})"
        r"(?!\.?[0-9])",
        _power,
    ),
    _rule(CARET_POWER.pattern, _power_or_ups),
    _rule(rf"\\[dt]?frac{_ARGUMENT}{_ARGUMENT}", r" \1\2\3/\4\5\6"),
    _rule(r"\\(?:mid|vert) *+(?=\\mid|\\vert)", "|"),
    # In LaTeX, bare braces with no bar inside only group.
    _rule(r"(?<!\\)\{( *+\\(?!mid|vert|Vert|parallel)[A-Za-z]++[ \d]*+)\}", r"\1 "),
    _rule(_TAKES_ARGUMENT + r"\{([\w /.-]*+)\}", r" \1 "),
    _rule(r"\\([A-Za-z]+|.)", _command),
    _rule(r"(?<=[↑↓]) *+\^ *+(?:\{ *+(\d++) *+\}|(\d++))", r"<\1\2>"),
    _rule(r"(?<=[↑↓]) *+\^ *+\{? *+(\[\d++\])(?:(?<=\])\})?", r"\1"),
    _rule(r"(?i)(double)[ -](up|down)|(plus)[ -](or)[ -](minus)", r"\1\2\3\4\5"),
    _rule(r"[^\W\d_]+|∞", _words),
    _rule(r"(?<=[{|]) *+\{ *+\}(?= *+[|}])", "∅"),  # A side written as the empty set.
    _rule(r"\+ ?_", "⧾"),
    _rule(r"- ?_", "⧿"),
    _rule(r"(?<=[⧾⧿*]) *+_", ""),
    _rule(r"\+/?-", "±"),
]  # fmt: skip


class Tidied:
    """Text with one spelling for each symbol."""

    def __init__(self, original: str) -> None:
        if len(original) > MAX_LENGTH:
            raise TooLarge(
                f"This text has {len(original):,} characters; the limit is {MAX_LENGTH:,}."
            )
        self.original = self.text = original
        self._earlier: list[tuple[str, _Rule]] = []
        for rule in [] if _PLAIN.fullmatch(original) else _RULES:
            try:
                changed = rule[0].sub(rule[1], self.text)
            except Fault as fault:
                raise self.refusal(fault) from None
            self._earlier.append((self.text, rule))
            self.text = changed

    def refusal(self, fault: Fault) -> NotationError:
        """Return the error for a fault, with its place traced back to the original text."""
        place = fault.place
        for text, (pattern, replace) in reversed(self._earlier):
            for found in pattern.finditer(text):
                if place < found.start():
                    break
                length = len(replace(found))
                if place < found.start() + length:
                    place = found.start()
                    break
                place += len(found[0]) - length
        return NotationError(fault.reason, self.original, min(place, len(self.original)))
