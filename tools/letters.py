"""Write cgtlib/pictures/letters.json from matplotlib's fonts: `python -m tools.letters`."""

import json
from pathlib import Path

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from cgtlib.pictures.palette import FONT
from cgtlib.pictures.paths import box_round

FILE = Path(__file__).parents[1] / "cgtlib/pictures/letters.json"
SYMBOLS = "−∗↑↓⇑⇓→←↔⇒…–—‘’“”‖≫≪≡≠≈≤≥⧾⧿⁰⁴⁵⁶⁷⁸⁹⁺⁻ⁿ₀₁₂₃₄₅₆₇₈₉ᴸᴿ′∞∫⊕⊗●○■□★☆✓✕εω�"
LETTERS = "".join(filter(str.isprintable, map(chr, range(256)))) + SYMBOLS


def metrics(letter: str, weight: str) -> list[int]:
    """Return a letter's advance and, if it has any ink, the box round that."""
    font = FontProperties(family=FONT, weight=weight)

    def ink(text: str) -> list[tuple[float, float]]:
        points, codes = text_to_path.get_text_path(font, text, ismath=False)
        return [(10 * x, 10 * y) for (x, y), code in zip(points, codes, strict=True) if code != 79]

    advance = ink(letter + "|")[-1][0] - ink("|")[-1][0]
    return [round(x) for x in (advance, *(box_round(ink(letter)) if letter != " " else ()))]


if __name__ == "__main__":
    table = {w: {letter: metrics(letter, w) for letter in LETTERS} for w in ("normal", "bold")}
    FILE.write_text(json.dumps(table, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")
