"""Answers as people write them. Each reader returns what was meant, and how it was read.

A reader matches the whole answer, and passes over nothing that could change its meaning.
"""

import re
import unicodedata
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Any

from cgtlib.check.wording import in_a_list, shown
from cgtlib.core import (
    LEFT,
    PLAYER_NAMES,
    RIGHT,
    CgtError,
    Outcome,
    Player,
    Position,
    Relation,
    brief,
    exact,
    game,
    identical,
    player_named,
)
from cgtlib.core.dyadic import is_dyadic
from cgtlib.core.notation.spellings import CARET_POWER, Tidied
from cgtlib.core.phrases import COUNTS, NUMBER, unpunctuated

MOST_READINGS = 4


class Ambiguous(CgtError):
    """An answer with several `readings`: for each, text that says only that, and what it means."""

    def __init__(self, answer: object, readings: dict[str, str]) -> None:
        ways = [
            f'"{text}"' if text == meaning else f'{meaning} (write "{text}")'
            for text, meaning in islice(readings.items(), MOST_READINGS)
        ]
        ways += ["something else"] * (len(readings) > MOST_READINGS)
        super().__init__(f"{shown(answer)} could mean {in_a_list(ways, 'or')}. Say which.")
        self.answer, self.readings = answer, readings


def powers_and_ups(text: str) -> tuple[str, str]:
    """Spell text with each caret after a number as a power, and then as an up.

    >>> powers_and_ups("1/2^3")
    ('1/2^{3}', '1/2↑3')
    """
    return CARET_POWER.sub(r"\1^{\2}", text), CARET_POWER.sub(r"\1↑\2", text)


_SIGNS = str.maketrans({
    "−": "-", "–": "-", "∗": "*", "‖": "||", "∥": "||", "≥": ">=", "⩾": ">=", "≧": ">=", "≤": "<=",
    "⩽": "<=", "≦": "<=", "⧐": "|>", "⧏": "<|", "’": "'", "\u200b": "", "\ufeff": "",
})  # fmt: skip
_FILLER = re.compile(
    r"\b(it's|it is|they're|they are|it|is|are|the|a(?= )|an|for|to|than|with|position|game|player"
    r"|win|wins|winner|always|outcome|answer)\b"
)


def plain(text: str) -> str:
    """Return text in lower case and ASCII signs, without its quotes, dollars and full stop."""
    text = " ".join(unpunctuated(text.translate(_SIGNS)).casefold().split())
    return re.sub(r"(?<=[a-z])!+$", "", text)


def _gist(answer: object) -> str:
    """Return an answer without the words and spaces that make no difference to it."""
    if isinstance(answer, bool) or not isinstance(answer, str | int | Player):
        return ""
    text = plain(
        unicodedata.normalize("NFKD", answer if isinstance(answer, str) else shown(answer))
    )
    text = re.sub(r"\\(?:mathcal|mathscr|text|mathrm) ?(?:\{([^{}]*)\})?", r" \1 ", text)
    text = text.removeprefix("g is ")
    text = re.sub(r"(?<=[a-z])(-(?=[a-z])|,(?= ?[a-z]))", " ", text.replace("n't", " not"))
    return " ".join(re.findall(r"\\?[a-z0-9]+|\S", _FILLER.sub("", text)))


def _table(spellings: dict[Any, str]) -> dict[str, Any]:
    return {_gist(word): meant for meant, words in spellings.items() for word in words.split(";")}


def _by_name(left: object, right: object) -> dict[str, Any]:
    """Return a table in which the players' present names, alone or as winners, mean these."""
    names = {_gist(str(LEFT)): left, _gist(str(RIGHT)): right}
    if len(names) < 2:  # They differ only in what a gist leaves out.
        return {}
    return {f"{n}{end}": names[n] for n in names if n for end in ("", " whoever starts")}


def _remark(answer: object, meant: str) -> str:
    """Say how an answer was read, unless that is plain to see."""
    text = answer if isinstance(answer, str) else shown(answer)
    if isinstance(answer, Position) or plain(text).replace(" ", "") == plain(meant).replace(
        " ", ""
    ):
        return ""
    return f"Your {shown(answer)} was read as {meant}."


_LAZULI, _RUBY = (";".join(PLAYER_NAMES[player]) for player in (LEFT, RIGHT))
_FIRST = (
    "first; 1st; next; starter; whoever starts; who starts; first mover; whoever goes first; "
    "whoever moves first; first to move; second loses"
)
_SECOND = (
    "second; 2nd; previous; second mover; whoever goes second; whoever moves second; "
    "second to move; whoever starts loses; whoever goes first loses; first loses; starter loses"
)
_TURNS = _table({"first": _FIRST, "second": _SECOND})
_OUTCOMES = _table(
    {
        Outcome.POSITIVE: "positive; pos; +; +ve; >; >0; G>0; 0<G; greater 0; greater zero; "
        f"{_LAZULI}; lazuli whoever starts",
        Outcome.NEGATIVE: "negative; neg; -; -ve; <; <0; G<0; 0>G; less 0; less zero; "
        f"{_RUBY}; ruby whoever starts",
        Outcome.ZERO: f"zero; 0; =; =0; G=0; equal 0; equal zero; P; {_SECOND}",
        Outcome.FUZZY: "fuzzy; fuzzy 0; confused; confused 0; confused zero; ||; ||0; G||0; N; "
        f"{_FIRST}",
    }
)
_PLAYERS = _table({LEFT: _LAZULI, RIGHT: _RUBY})
_INITIALS = {
    "n": "fuzzy (the books' N: the next player wins), and not as negative",
    "p": "zero (the books' P: the previous player wins), and not as positive",
}
_GREATER, _LESS, _EQUAL, _CONFUSED = map(Relation, (">", "<", "=", "||"))
RELATIONS = {
    ">": frozenset({_GREATER}),
    "<": frozenset({_LESS}),
    "=": frozenset({_EQUAL}),
    "‖": frozenset({_CONFUSED}),
    "≥": frozenset({_GREATER, _EQUAL}),
    "≤": frozenset({_LESS, _EQUAL}),
    "‖>": frozenset({_GREATER, _CONFUSED}),
    "<‖": frozenset({_LESS, _CONFUSED}),
}
_RELATIONS = _table(
    {
        ">": r">; > greater; greater; bigger; larger; more; above; gt; \gt",
        "<": r"<; < less; less; smaller; below; lt; \lt",
        "=": "=; = equal; ==; equal; equals; same; same value; eq",
        "‖": r"||; |; <>; ≹; ≸; confused; fuzzy; incomparable; \|; \parallel; \shortparallel; "
        "|| confused",
        "≥": r">=; at least; greater or equal; \ge; \geq",
        "≤": r"<=; at most; less or equal; \le; \leq",
        "‖>": "|>; ||>; greater or confused",
        "<‖": "<|; <||; less or confused",
    }
)
_NEGATION = re.compile(r"(?:!|¬|not|\\not|/(?= =)) (.+)|(.+) \u0338")
_UNEQUAL = _table({"! =": r"=/=; \ne; \neq; unequal; different"})
_TRUTHS = _table(
    {
        True: "yes; y; true; t; 1; yeah; yep; it does",
        False: "no; n; false; f; 0; not; nope; does not",
    }
)
_NONE = _table(
    {
        None: r"none; no; nothing; neither; no move; no winning move; no winning moves; there is "
        r"none; there are none; there is no winning move; none of them; none of these; ∅; \emptyset"
    }
)


def _refusal(answer: object, what: str, spellings: str) -> CgtError:
    return CgtError(f"{shown(answer)} could not be read as {what}. Write {spellings}")


def read_outcome(answer: object, spellings: str) -> tuple[Outcome, str]:
    """Read an outcome.

    >>> print(read_outcome("First player wins", "")[1])
    Your "First player wins" was read as fuzzy.
    """
    named = _by_name(Outcome.POSITIVE, Outcome.NEGATIVE)
    if (meant := (_OUTCOMES | named).get(_gist(answer))) is None:
        raise _refusal(answer, "an outcome", spellings)
    initial = _gist(answer) not in named and _INITIALS.get(_gist(answer))
    return meant, _remark(answer, initial or str(meant))


def read_player(answer: object, first: Player | None = None) -> tuple[Player, str]:
    """Read a player. If it is known who starts, "first" and "second" name players too."""
    named = _by_name(LEFT, RIGHT)
    if isinstance(answer, Player):
        meant = answer
    elif first and _gist(answer) not in named and (turn := _TURNS.get(_gist(answer))):
        meant = first if turn == "first" else first.opponent
    else:
        try:
            typed = answer if isinstance(answer, str) else ""
            meant = (_PLAYERS | named).get(_gist(answer)) or player_named(typed)
        except CgtError:
            raise _refusal(answer, "a player", f'"{LEFT}" or "{RIGHT}".') from None
    return meant, _remark(answer, str(meant))


def _allowed(gist: str) -> frozenset[Relation] | None:
    """Return the relations that a sign allows, alone or between G and H."""
    if gist.startswith("h ") and gist.endswith(" g"):
        allowed = _allowed(f"g {gist[2:-2]} h")
        return allowed and frozenset({_GREATER: _LESS, _LESS: _GREATER}.get(r, r) for r in allowed)
    sign = gist.removeprefix("g ").removesuffix(" h")
    if sign in _RELATIONS:
        return RELATIONS[_RELATIONS[sign]]
    # A gist has the stroke through ≠, ≯ and the rest as a character of its own.
    denied = _NEGATION.fullmatch(_UNEQUAL.get(sign) or sign)
    if denied and (sign := _RELATIONS.get(denied[1] or denied[2], "")):
        return frozenset(Relation) - RELATIONS[sign]
    return None


def read_relations(answer: object) -> frozenset[Relation]:
    """Read a sign, such as ≥ or ≠, as the set of relations that it allows."""
    if (allowed := _allowed(_gist(answer))) is None:
        raise _refusal(answer, "a relation", '"<", ">", "=" or "||", which means confused.')
    return allowed


def read_relation(answer: object) -> tuple[Relation, str]:
    """Read exactly one of the four relations."""
    meant, *others = sorted(read_relations(answer))
    if others:
        choices = in_a_list([f'"{relation}"' for relation in (meant, *others)])
        raise CgtError(f"{shown(answer)} leaves {choices} open. Say which of them holds.")
    return meant, _remark(answer, meant.replace("||", "‖"))


def about_g(text: str, g: Position) -> str:
    """Put "G" in place of the position that an equation starts with.

    >>> about_g("{0|1} = 1/2", game("{0|1}")), about_g("{0|2} = 1", game("{0|1}"))
    ('G = 1/2', '{0|2} = 1')
    """
    subject, equals, rest = unpunctuated(text).partition("=")
    with suppress(CgtError):
        if equals and (subject.strip() == brief(g, 500) or identical(subject, g)):
            return f"G ={rest}"
    return text


def read_truth(answer: object) -> tuple[bool, str]:
    """Read yes or no."""
    if (meant := answer if isinstance(answer, bool) else _TRUTHS.get(_gist(answer))) is None:
        raise _refusal(answer, "a yes or a no", '"yes" or "no".')
    return meant, _remark(answer, "yes" if meant else "no")


_SHARES = {
    "half": 2,
    "halve": 2,
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "eighth": 8,
    "sixteenth": 16,
}
_COUNT, _SHARE = "|".join(COUNTS), "|".join(_SHARES)
_IN_WORDS = re.compile(
    rf"(minus |negative |- ?)?(?:({_COUNT}|{NUMBER}(?= and))(?: and (?=.)|$))?"
    rf"(?:(?:({_COUNT}|{NUMBER})[ -]|an? )?({_SHARE})s?)?"
)
# What may stand before a value: "G = ", "the temperature is ", "it's worth ".
_SUBJECT = (
    r"(?:(?:the|its|my) )?(?:value|answer|result|position|picture|stalk|game|sum|form|number"
    r"|temperature|mean|birthday)|it|[a-z]"
)
_VERB = r"(?:is(?: worth| equal to)?|equals|worth)\b"
_LEAD_IN = re.compile(
    rf"(?i)(?:(?:{_SUBJECT})?(?: ?==?|(?<=[a-z]{{2}}):)|(?:(?:{_SUBJECT}) )?{_VERB}"
    r"|it['’]s(?: worth)?\b) *"
)


def _bare(text: str) -> str:
    """Return the value that a sentence gives, without what is round it.

    >>> _bare("“G = Fraction(1, 8).”"), _bare("It is negative 2"), _bare("day 3")
    ('1/8', '-2', '3')
    """
    text = unpunctuated(text)
    if lead_in := _LEAD_IN.match(text):
        text = unpunctuated(text[lead_in.end() :]) or text
    text = re.sub(r"\AFraction\((-?[0-9]+), ?([0-9]+)\)\Z", r"\1/\2", text)  # As Python prints it.
    text = re.sub(r"(?i)\Aday (?=[0-9]+\Z)", "", text)
    return re.sub(r"(?i)\Anegative ", "-", text)


def _count(word: str) -> int:
    return int(word) if word.isdigit() else COUNTS.index(word.lower())


def _in_figures(answer: Any) -> Any:
    """Turn a number in words into a fraction, and other text into notation.

    >>> _in_figures("minus one and three quarters"), _in_figures("a half"), _in_figures("up")
    (Fraction(-7, 4), Fraction(1, 2), 'up')
    """
    if not isinstance(answer, str):
        return answer
    text = _bare(answer)
    if re.fullmatch(r"-?\d+,\d+", listed := plain(text)):
        raise CgtError(
            f"{shown(answer)} could be the decimal {listed.replace(',', '.')} or the two numbers "
            f"{listed.replace(',', ' and ')}. Write one number, with a point if it needs one."
        )
    found = _IN_WORDS.fullmatch(plain(text))
    if not found or not (found[2] or found[4]):
        return text or answer
    sign, whole, top, share = found.groups()
    size = Fraction(_count(top or "1"), _SHARES[share]) if share else Fraction(0)
    return (size + _count(whole or "0")) * (-1 if sign else 1)


def read_position(answer: Any) -> tuple[Position, str]:
    """Read a position: anything that `game` takes, or a number in words."""
    if isinstance(answer, set | frozenset):
        raise CgtError('Python took those braces for a set. Put them in quotes, as in "{0|1}".')
    meant = game(_in_figures(answer))
    return meant, _remark(answer, brief(meant, limit=80))


def is_negated(answer: object) -> bool:
    """Return whether a form is written with a minus sign before it, for the reader to apply.

    >>> is_negated("minus {0|1}"), is_negated("-{0|1} | 2"), is_negated("{-1|0}")
    (True, False, False)
    """
    if not (isinstance(answer, str) and isinstance(text := _in_figures(answer), str)):
        return False
    text, count = Tidied(text).text, 1
    while count:  # A form becomes G, and brackets that only group are dropped.
        text, count = re.subn(
            r"[{(]([^{}()]*)[})]", lambda found: "G" if "|" in found[1] else found[1], text
        )
    return "-" in text and "|" not in text


_UNIT = r"(?i)(.+?)(?: of an?| an?)?(?: spare| free)? (?:move|point)s?(?: (?:for|to) (.+))?"


def _in_moves(answer: Any) -> tuple[Fraction, Player | None] | None:
    """Return the number in an answer that counts moves or points, and whose it says they are."""
    if not (isinstance(answer, str) and (found := re.fullmatch(_UNIT, _bare(answer)))):
        return None
    return exact(_in_figures(found[1])), read_player(found[2])[0] if found[2] else None


def read_number(answer: Any) -> tuple[Fraction, str]:
    """Read an exact number, with any denominator.

    >>> read_number("half a move")[0], read_number(4 / 3)[0]
    (Fraction(1, 2), Fraction(4, 3))
    """
    if isinstance(said := _in_figures(answer), str) and ":" in said:
        raise CgtError(f"{shown(answer)} is not a number. Write a fraction with a slash: 3/4.")
    if (counted := _in_moves(answer)) and not counted[1]:
        said = counted[0]
    elif isinstance(said, float) and abs(said) < 1000:  # Python has rounded the 4/3 that was typed.
        typed = Fraction(said).limit_denominator(1000)
        said = typed if float(typed) == said else said
    meant = exact(said)
    return meant, _remark(answer, shown(meant))


def read_value(answer: Any) -> tuple[Position | Fraction, str]:
    """Read what a position is said to be worth. A number that none is worth stays a `Fraction`.

    >>> read_value("two moves for Ruby")[0], read_value("4/3")[0]
    (−2, Fraction(4, 3))
    """
    try:
        return read_position(answer)
    except CgtError as refusal:
        try:
            number, owner = _in_moves(answer) or (read_number(answer)[0], None)
        except CgtError:
            raise refusal from None
    if owner is RIGHT and number < 0:
        raise Ambiguous(answer, {shown(x): shown(x) for x in (number, -number)})
    number *= (owner or LEFT).sign
    return game(number) if is_dyadic(number) else number, _remark(answer, shown(number))


def read_items(answer: object) -> list[Any]:
    """Split an answer into its items, at the commas that are not inside braces.

    >>> read_items("({0, * | 0}, 2 and 3)"), read_items("(a), (c).")
    (['{0, * | 0}', '2', '3'], ['(a)', '(c)'])
    """
    if isinstance(answer, list | tuple | set | frozenset | range):
        return list(islice(answer, 1000))
    if not isinstance(answer, str):
        return [answer]
    if len(text := unpunctuated(answer)) > 5000:
        raise CgtError("That is far longer than any list that is asked for.")
    if text[:1] + text[-1:] in ("()", "[]") or (text[:1] + text[-1:] == "{}" and "|" not in text):
        text = text[1:-1] if _at_commas(text[1:-1]) else text
    items = _at_commas(text) or [text]
    is_spaced = re.fullmatch(r"([-−]?[\d./]+(\s+|$))+|[a-zA-Z]( [a-zA-Z])+", text)
    if is_spaced and not re.search(r"(^|\s)[-−]?\d+\s+\d+/", text):  # 1 1/2 is one number.
        items = text.split()
    items = [] if means_none(answer) else [item.strip() for item in items if item.strip()]
    return _unlabelled(items) if items[1:] else items


def _unlabelled(items: list[str]) -> list[str]:
    """Put items in the order that their labels give, as in "R = 0, L = 3", or refuse labels."""
    named = [re.fullmatch(r"(?i)(\w+)(?: stop)? ?[=:] ?(.+)", item) for item in items]
    sides = {_PLAYERS.get(_gist(found[1])): found[2] for found in named if found}
    if len(items) == 2 and set(sides) == {LEFT, RIGHT}:
        return [sides[LEFT], sides[RIGHT]]
    if any(map(_LEAD_IN.match, items[1:])):
        raise CgtError("Give the items alone, in the order that is asked for, with commas between.")
    return items


def _at_commas(text: str) -> list[str]:
    """Split at each comma or "and" outside brackets. Give [] if a bracket closes too soon."""
    items, depth = [""], 0
    for piece in re.split(rf"(?i)([{{}}(),;&]|\band\b(?! an? (?:{_SHARE})))", text):
        if (depth := depth + (piece in ("{", "(")) - (piece in ("}", ")"))) < 0:
            return []
        if depth == 0 and piece.lower() in (",", ";", "&", "and"):
            items.append("")
        else:
            items[-1] += piece
    return items


def flat(label: object) -> list[Any]:
    """Return the items of a move's label, without its brackets."""
    return [x for item in label for x in flat(item)] if isinstance(label, tuple | list) else [label]


def means_none(answer: object) -> bool:
    """Return whether the answer says that there is no such thing."""
    return answer is None or _gist(answer) in _NONE
