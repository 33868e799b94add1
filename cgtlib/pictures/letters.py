"""The room that text takes, measured with no font at hand.

letters.json gives each common letter's advance and box of ink, in thousandths of its size, in the
fonts of `palette.FONT`. `python -m tools.letters` writes it. Other letters are estimated.
"""

import json
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cgtlib.pictures.paths import Box, box_round

TABLE = json.loads(Path(__file__).with_name("letters.json").read_text(encoding="utf-8"))


class Line(NamedTuple):
    """One line of text of size 1, which starts at the origin."""

    text: str  # As it is painted.
    advance: float
    ink: Box
    is_exact: bool  # Whether the table has all its letters.


def _estimate(letter: str) -> list[int]:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return [0]
    advance = 1000 if unicodedata.east_asian_width(letter) in "WF" else 680
    return [advance, 40, -120, advance - 40, 780]


@lru_cache(maxsize=4096)
def measured(text: str, bold: bool = False) -> Line:
    r"""Measure text, set on one line. What XML cannot hold becomes a replacement character.

    >>> measured("1\n\0").text, measured("11").advance
    ('1 �', 1.272)
    """
    table, x, corners = TABLE["bold" if bold else "normal"], 0, list[tuple[float, float]]()
    text = "".join(
        "�" if unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff" else letter
        for letter in " ".join(text.replace("\t", " ").splitlines())
    )
    for letter in text:
        advance, *ink = table.get(letter) or _estimate(letter)
        corners += [((x + u) / 1000, v / 1000) for u, v in zip(ink[::2], ink[1::2], strict=True)]
        x += advance
    return Line(text, x / 1000, box_round(corners or [(0, 0)]), set(text) <= table.keys())
