r"""The statements about particular positions that a lesson's formulas make, read from its source.

A formula such as `$\{0 \mid 1\} = 1/2 > {\ast}$` is split at its relations, and each pair of sides
that both read as positions is a statement. A side with a variable in it is passed over. A formula
that is supposed, asked about or false on purpose ends in an empty group: `$1/2 = 1{}$`.
"""

import re
from itertools import pairwise

from cgtlib import CgtError, compare, game, identical

RELATIONS = {
    r"\mathrel{{<}\Vert}": {"<", "||"},
    r"\mathrel{\Vert{>}}": {">", "||"},
    r"\equiv": None,
    r"\parallel": {"||"},
    r"\mathrel{\Vert}": {"||"},
    r"\Vert": {"||"},
    r"\neq": {"<", ">", "||"},
    r"\ne": {"<", ">", "||"},
    r"\geq": {">", "="},
    r"\ge": {">", "="},
    r"\leq": {"<", "="},
    r"\le": {"<", "="},
    "=": {"="},
    "<": {"<"},
    ">": {">"},
}
SIGN = re.compile(
    "(" + "|".join(re.escape(s) + "(?![a-z])" * s[-1].isalpha() for s in RELATIONS) + ")"
)


def _position(latex):
    if re.search(r"(?<![\\a-zA-Z])[A-Za-z](?![a-z])|\\not|\\[lc]?dots", latex):
        return None
    try:
        return game(re.sub(r"(?<![\\}\w^_])\{(\\[a-zA-Z]+)\}", r"\1 ", latex).strip(" .,;\n"))
    except CgtError:
        return None


def statements(source):
    """Yield each statement as its text, and whether it is true."""
    prose = re.sub(r"```.*?```|`[^`]*`", "", source, flags=re.DOTALL)
    for display, inline in re.findall(r"\$\$(.*?)\$\$|\$([^$]+)\$", prose, re.DOTALL):
        for formula in re.split(r"\\q?quad|\\\\", (display or inline).replace("&", "")):
            pieces = [] if formula.rstrip(" .,").endswith("{}") else SIGN.split(formula)
            for (a, b), sign in zip(pairwise(pieces[::2]), pieces[1::2], strict=True):
                g, h = _position(a), _position(b)
                if g is not None and h is not None:
                    allowed = RELATIONS[sign]
                    yield a + sign + b, compare(g, h) in allowed if allowed else identical(g, h)
