"""Answers as people write them. Each reader returns what was meant, and how it was read."""

import re
from fractions import Fraction
from itertools import islice
from typing import Any

from cgtlib.check.wording import shown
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
    player_named,
)

_SIGNS = {
    "−": "-", "–": "-", "∗": "*", "‖": "||", "∥": "||", "≥": ">=", "⩾": ">=", "≤": "<=", "⩽": "<=",
    "⧐": "|>", "⧏": "<|", "’": "'",
}  # fmt: skip
_FILLER = r"\b(it's|it|is|the|a(?= )|an|for|to|than|with|position|game|player|win|wins|always)\b"


def plain(text: str) -> str:
    """Return text in lower case and ASCII signs, without its quotes, dollars and full stop."""
    text = text.casefold().translate(str.maketrans(_SIGNS))
    return " ".join(text.split()).strip(" .!$\"'“”")


def _gist(answer: object) -> str:
    """Return an answer without the words and spaces that make no difference to it."""
    if isinstance(answer, bool) or not isinstance(answer, str | int | Player):
        return ""
    words = answer if isinstance(answer, str) else shown(answer)
    text = re.sub(r"\\(mathcal|mathscr|text|mathrm)|(?<=\w)-(?=\w)|[{},]", " ", plain(words))
    return re.sub(_FILLER, "", text).replace(" ", "")


def _table(spellings: dict[Any, str]) -> dict[str, Any]:
    return {_gist(word): meant for meant, words in spellings.items() for word in words.split(";")}


def _remark(answer: object, meant: str) -> str:
    """Say how an answer was read, unless that is plain to see."""
    text = answer if isinstance(answer, str) else shown(answer)
    if isinstance(answer, Position) or plain(text).replace(" ", "") == plain(meant).replace(
        " ", ""
    ):
        return ""
    return f"Your {shown(answer)} was read as {meant}."


_LAZULI, _RUBY = (";".join(PLAYER_NAMES[player]) for player in (LEFT, RIGHT))
_FIRST = "first; 1st; next; starter; whoever starts; who starts; first mover; whoever goes first"
_SECOND = "second; 2nd; previous; second mover; whoever goes second; whoever starts loses"
_TURNS = _table({"first": _FIRST, "second": _SECOND})
_OUTCOMES = _table(
    {
        Outcome.POSITIVE: f"positive; pos; +; >; >0; G>0; ℒ; {_LAZULI}; Lazuli whoever starts",
        Outcome.NEGATIVE: f"negative; neg; -; <; <0; G<0; ℛ; {_RUBY}; Ruby whoever starts",
        Outcome.ZERO: f"zero; 0; =; =0; G=0; P; 𝒫; first loses; starter loses; {_SECOND}",
        Outcome.FUZZY: f"fuzzy; confused; confused 0; ||; ||0; G||0; N; 𝒩; second loses; {_FIRST}",
    }
)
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
        ">": r">; greater; bigger; larger; more; above; gt; \gt",
        "<": r"<; less; smaller; below; lt; \lt",
        "=": "=; ==; equal; equals; same; same value; eq",
        "‖": r"||; |; <>; ≹; ≸; confused; fuzzy; incomparable; \|; \parallel; \shortparallel",
        "≥": r">=; at least; greater or equal; \ge; \geq",
        "≤": r"<=; at most; less or equal; \le; \leq",
        "‖>": "|>; ||>; greater or confused",
        "<‖": "<|; <||; less or confused",
    }
)
_TRUTHS = _table({True: "yes; y; true; t; 1", False: "no; n; false; f; 0; not"})


def _refusal(answer: object, what: str, spellings: str) -> CgtError:
    return CgtError(f"{shown(answer)} is not {what}. Write {spellings}")


def read_outcome(answer: object, spellings: str) -> tuple[Outcome, str]:
    """Read an outcome.

    >>> print(read_outcome("First player wins", "")[1])
    Your "First player wins" was read as fuzzy.
    """
    if (meant := _OUTCOMES.get(_gist(answer))) is None:
        raise _refusal(answer, "an outcome", spellings)
    return meant, _remark(answer, _INITIALS.get(_gist(answer), str(meant)))


def read_player(answer: object, first: Player | None = None) -> tuple[Player, str]:
    """Read a player. If it is known who starts, "first" and "second" name players too."""
    if first and (turn := _TURNS.get(_gist(answer))):
        meant = first if turn == "first" else first.opponent
    else:
        try:
            meant = player_named(_gist(answer))
        except CgtError:
            raise _refusal(answer, "a player", f'"{LEFT}" or "{RIGHT}".') from None
    return meant, _remark(answer, str(meant))


def _sign(answer: object) -> str:
    text = _gist(answer)
    if len(text) > 2 and text[0] + text[-1] == "hg":
        text = {">": "<", "<": ">", "=": "=", "||": "||"}.get(text[1:-1], text)
    if sign := _RELATIONS.get(text) or _RELATIONS.get(text.removeprefix("g").removesuffix("h")):
        return str(sign)
    raise _refusal(answer, "a relation", '"<", ">", "=" or "||", which means confused.')


def read_relations(answer: object) -> frozenset[Relation]:
    """Read a sign, such as ≥, as the set of relations that it allows."""
    return RELATIONS[_sign(answer)]


def read_relation(answer: object) -> tuple[Relation, str]:
    """Read exactly one of the four relations."""
    sign = _sign(answer)
    if len(RELATIONS[sign]) > 1:
        one, other = sorted(RELATIONS[sign])
        raise CgtError(f'{sign} leaves two readings open, "{one}" and "{other}". Say which.')
    (meant,) = RELATIONS[sign]
    return meant, _remark(answer, sign)


def read_truth(answer: object) -> tuple[bool, str]:
    """Read yes or no."""
    if (meant := answer if isinstance(answer, bool) else _TRUTHS.get(_gist(answer))) is None:
        raise _refusal(answer, "a yes or a no", '"yes" or "no".')
    return meant, _remark(answer, "yes" if meant else "no")


_COUNTS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SHARES = {"half": 2, "halves": 2, "quarter": 4, "fourth": 4, "eighth": 8, "sixteenth": 16}


def _in_figures(answer: Any) -> Any:
    """Turn a number in words into a fraction, and leave anything else as it is.

    >>> _in_figures("minus one and three quarters"), _in_figures("a half"), _in_figures("up")
    (Fraction(-7, 4), Fraction(1, 2), 'up')
    """
    count = "|".join(_COUNTS)
    pattern = (
        rf"(minus |negative )?(?:({count})(?: and |$))?(?:(?:({count})[ -]|an? )?"
        rf"({'|'.join(_SHARES)})s?)?"
    )
    found = re.fullmatch(pattern, plain(answer)) if isinstance(answer, str) else None
    if not found or not (found[2] or found[4]):
        return answer
    sign, whole, top, share = found.groups()
    size = Fraction(_COUNTS.index(top or "one"), _SHARES[share]) if share else Fraction(0)
    return (size + _COUNTS.index(whole or "zero")) * (-1 if sign else 1)


def _no_decimal_comma(answer: object) -> None:
    if isinstance(answer, str) and re.fullmatch(r"-?\d+,\d+", text := plain(answer)):
        raise CgtError(
            f"{shown(answer)} could be the decimal {text.replace(',', '.')} or the two numbers "
            f"{text.replace(',', ' and ')}. Write one number, with a point if it needs one."
        )


def read_position(answer: Any) -> tuple[Position, str]:
    """Read a position: anything that `game` takes, or a number in words."""
    _no_decimal_comma(answer)
    if isinstance(answer, set | frozenset):
        raise CgtError('Python took those braces for a set. Put them in quotes, as in "{0|1}".')
    meant = game(_in_figures(answer))
    return meant, _remark(answer, brief(meant, limit=80))


def read_number(answer: Any) -> tuple[Fraction, str]:
    """Read an exact number, with any denominator."""
    _no_decimal_comma(answer)
    meant = exact(_in_figures(answer))
    return meant, _remark(answer, shown(meant))


def read_items(answer: object) -> list[Any]:
    """Split an answer into its items, at the commas that are not inside braces.

    >>> read_items("({0, * | 0}, 2 and 3)")
    ['{0, * | 0}', '2', '3']
    """
    if isinstance(answer, list | tuple | set | frozenset | range):
        return list(islice(answer, 1000))
    if not isinstance(answer, str):
        return [answer]
    text = answer.strip()
    if len(text) > 5000:
        raise CgtError("That is far longer than any list that is asked for.")
    if text[0] + text[-1] in ("()", "[]") or (text[0] + text[-1] == "{}" and "|" not in text):
        text = text[1:-1]
    items, depth = [""], 0
    for piece in re.split(r"([{}(),;]|\band\b(?! an? ))", text):
        depth += (piece in ("{", "(")) - (piece in ("}", ")"))
        if depth == 0 and piece in (",", ";", "and"):
            items.append("")
        else:
            items[-1] += piece
    if len(items) == 1 and re.fullmatch(r"[-−\d\s]+|[a-zA-Z]( [a-zA-Z])+", text):
        items = text.split()
    return [] if means_none(answer) else [item.strip() for item in items if item.strip()]


def flat(label: object) -> list[Any]:
    """Return the items of a move's label, without its brackets."""
    return [x for item in label for x in flat(item)] if isinstance(label, tuple | list) else [label]


def means_none(answer: object) -> bool:
    """Return whether the answer says that there is no such thing."""
    nothing = ("none", "no", "nothing", "neither", "nomove", "nowinningmove", "therenone", "∅")
    return answer is None or _gist(answer) in nothing
