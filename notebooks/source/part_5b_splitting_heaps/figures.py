"""The figures of Part 5b: a row's options, values in lines, matched moves, Wythoff's game."""

from itertools import islice

from cgtlib.pictures.captions import paragraph
from cgtlib.pictures.palette import COUNTER, FAINT, GOLD, GREEN, GREY, INK, PALE_GOLD, PAPER
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.octal.rules import Octal
from cgtlib.rulesets.octal.working import leavings

from .games import KAYLES, p_positions, values

LINES, MOST_LINES, TALL, BOARD = 9, 14, 5.5, 21
KAYLES_ROWS = 168  # As many as it takes to prove the period of Kayles.
KAYLES_PERIOD = 12
GOLDEN = (1 + 5**0.5) / 2


def splits(pins: int) -> Drawing:
    """List what each move leaves of a Kayles row of up to six pins, and ask for the mex."""
    known, sketch = values(KAYLES, range(pins + 1)), Sketch(frame=Box(0, -0.7, 12, 4.9))
    ink = sketch.piece().text((0.2, 4.6), "the move", GREY, align="left")
    ink.text((5.6, 4.6), "rows left", GREY).text((9.2, 4.6), "Grundy value", GREY)
    for n, (left, right) in enumerate(leavings(Octal(KAYLES, pins))):
        y, a, b = 3.95 - 0.65 * n, known[left], known[right]
        for pin in range(pins):
            at = 0.4 + 0.55 * pin, y
            if left <= pin < pins - right:
                ink.text(at, "×", GREY, 0.45)
            else:
                ink.disc(at, 0.2, COUNTER, GREEN)
        ink.text((5.6, y), f"{left} and {right}" if left else str(right or "none"), size=0.34)
        ink.text((9.8, y), f"{a} ⊕ {b} = {a ^ b}" if left else str(b), size=0.34, align="right")
    words = f"The mex of the last column is the Grundy value of a row of {pins}."
    ink.line([(0, 0.2), (12, 0.2)], GREY).text((6, -0.3), words, size=0.34, bold=True)
    return render(sketch, f"The options of a Kayles row of {pins}")


def wrapped(code: str, width: int) -> Drawing:
    """Write the Grundy values in lines, and light each that differs from the foot of its column."""
    lines = min(max(LINES, KAYLES_ROWS // width), MOST_LINES)
    known, wide, tall = values(code, range(lines * width)), min(0.6, 13 / width), TALL / lines
    sketch, left = Sketch(frame=Box(0, 0, 14, TALL + 0.6)), 7.45 - wide * width / 2
    back, ink = sketch.piece().box((left, 0, left + wide * width, tall), FAINT), sketch.piece()
    for size, value in enumerate(known):
        line, place = divmod(size, width)
        x, y = left + wide * (place + 0.5), tall * (lines - line - 0.5)
        if differs := value != known[place - width]:
            back.box((x - wide / 2, y - tall / 2, x + wide / 2, y + tall / 2), GOLD, PAPER)
        ink.text((x, y), str(value), bold=differs, room=0.8 * wide)
        if not place:
            ink.text((left - 0.2, y), str(size), GREY, 0.27, "right")
        if not line and (wide > 0.55 or place % 5 == 0):
            ink.text((x, TALL + 0.3), f"+{place}", GREY, 0.22)
    back.box((left, 0, left + wide * width, TALL), None, GREY, 0.02)
    return render(sketch, f"The Grundy values of {code}, in lines of {width}")


def matched(pins: int, short: int, long: int) -> Drawing:
    """Draw a move in a Kayles row, above the matching move in the row that is a period shorter."""
    sketch, scale = Sketch(), 9.5 / pins
    known, ink = values(KAYLES, range(pins)), sketch.piece()
    for y, less in (1.3, 0), (0, KAYLES_PERIOD):
        ink.text((-0.3, y), f"row of {pins - less}", size=0.34, align="right")
        for start, length in (0, short), (scale * short + 0.5, long - less):
            value, end = known[length], start + scale * length
            ink.box((start, y - 0.28, end, y + 0.28), COUNTER, GREEN)
            ink.text(((start + end) / 2, y), f"{length} pins", size=0.32)
            ink.text(((start + end) / 2, y - 0.55), f"value {value}", GREY, 0.3)
        ink.text((scale * short + 0.25, y), "×", GREY, 0.45)
    return render(sketch, f"Matching moves in Kayles rows of {pins} and {pins - KAYLES_PERIOD}")


def queen_squares(pairs: int, lines: bool = False) -> Drawing:
    """Mark the first P-positions of Wythoff's game, and shade each square that can move to one."""
    found, side = list(islice(p_positions(), pairs + 1)), 0.32
    marked = {*found, *((c, r) for r, c in found)}
    sketch = Sketch(frame=Box(-0.5, -side * BOARD, 13, 0.45))
    ink = sketch.piece()

    def at(r: float, c: float) -> tuple[float, float]:
        return side * (c + 0.5), -side * (r + 0.5)

    for r, c in sorted(marked):
        ink.box((*at(BOARD - 0.5, c - 0.5), *at(r - 0.5, c + 0.5)), PALE_GOLD)
        ink.box((*at(r + 0.5, c - 0.5), *at(r - 0.5, BOARD - 0.5)), PALE_GOLD)
        diagonal = [(r + n - 0.5, c + n - 0.5) for n in range(BOARD - max(r, c))]
        upper = [at(y + dy, x + dx) for y, x in diagonal for dy, dx in [(0, 0), (0, 1), (1, 1)]]
        lower = [at(y + dy, x) for y, x in reversed(diagonal) for dy in (1, 0)]
        ink.polygon(upper + lower, PALE_GOLD)
    for n in range(BOARD + 1):
        ink.line([at(n - 0.5, -0.5), at(n - 0.5, BOARD - 0.5)], FAINT, 0.015)
        ink.line([at(-0.5, n - 0.5), at(BOARD - 0.5, n - 0.5)], FAINT, 0.015)
        if n % 2 == 0:
            ink.text(at(-1.1, n), str(n), GREY, 0.22).text(at(n, -1.2), str(n), GREY, 0.22)
    for end in [(BOARD / GOLDEN - 0.3, BOARD - 0.5), (BOARD - 0.5, BOARD / GOLDEN - 0.3)] * lines:
        ink.line([at(0, 0), at(*end)], INK, 0.025)
    for r, c in sorted(marked):
        ink.disc(at(r, c), 0.13, GREEN, INK, 0.02)
    listed = ", ".join(map(str, found))
    words = f"P-positions so far: {listed}" + ", and their mirror images" * bool(pairs)
    paragraph(sketch, f"{words}.", Box(7.3, -3.4, 13, -0.5), size=0.34)
    paragraph(
        sketch,
        "From a shaded square, the queen can reach a P-position.",
        Box(7.3, -6, 13, -4),
        GREY,
    )
    return render(sketch, f"Wythoff's game, with its P-positions as far as {found[-1]}")
