"""The figures of Part 5: three heaps to experiment on, and the mex rule at work."""

from collections.abc import Iterable

from cgtlib.core import LEFT
from cgtlib.draw.nimbers import mex_bars
from cgtlib.pictures.captions import paragraph
from cgtlib.pictures.palette import COUNTER, FAINT, GOLD, GREEN, GREY, INK, PALE_GOLD, PAPER
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.impartial import grundy, nim_sum

from .games import SIDE, king

GAP = 0.56
BUNDLE_STARTS = {8: 1.5, 4: 6.7, 2: 9.7, 1: 11.6}


def _heaps(sizes: tuple[int, ...], bundled: bool) -> Drawing:
    """Draw heaps as rows and say who wins. The reason is left for the reader to find."""
    sketch, lost = Sketch(frame=Box(0, -0.6, 12.4, 4.1)), nim_sum(*sizes) == 0
    back, ink = sketch.piece(), sketch.piece()
    if bundled:
        for length, x in BUNDLE_STARTS.items():
            ink.text((x + GAP * (length - 1) / 2, 3.8), f"{length}s", GREY)
    for row, size in enumerate(sizes):
        y = 3.1 - 0.95 * row
        ink.text((0.5, y), str(size), size=0.45)
        runs = {n: x for n, x in BUNDLE_STARTS.items() if size & n} if bundled else {size: 1.5}
        for length, x in runs.items():
            if bundled:
                outline = x - 0.34, y - 0.34, x + GAP * (length - 1) + 0.34, y + 0.34
                back.box(outline, PAPER, GREY, 0.03, 0.3)
            for n in range(length):
                ink.disc((x + GAP * n, y), 0.22, COUNTER, GREEN)
    verdict = "P-position: whoever starts loses" if lost else "N-position: whoever starts wins"
    back.box((2.4, -0.45, 10, 0.4), PALE_GOLD if lost else PAPER, GOLD if lost else FAINT)
    ink.text((6.2, -0.03), verdict, INK if lost else GREY, 0.38, bold=lost)
    return render(sketch, f"Heaps of {', '.join(map(str, sizes))}. {verdict}")


def three_heaps(first: int, second: int, third: int) -> Drawing:
    """Draw three heaps of up to 15 counters, and say who wins."""
    return _heaps((first, second, third), bundled=False)


def bundles(first: int, second: int, third: int) -> Drawing:
    """Draw the same heaps tied into powers of two, with a column for each size of bundle."""
    return _heaps((first, second, third), bundled=True)


def king_values(square: int = SIDE * SIDE + 1) -> Drawing:
    """Fill in the king's value on the squares before this one, and show his options from it."""
    sketch, done = Sketch(frame=Box(-0.5, 0, 12, SIDE + 0.5)), square > SIDE * SIDE
    ink, here = sketch.piece(), divmod(square - 1, SIDE)
    options = {} if done else {move.label: grundy(move.to) for move in king(here).moves(LEFT)}
    for n in range(SIDE):
        ink.text((n + 0.5, SIDE + 0.25), str(n), GREY, 0.26)
        ink.text((-0.25, SIDE - n - 0.5), str(n), GREY, 0.26)
    for n in range(SIDE * SIDE):
        r, c = at = divmod(n, SIDE)
        fill = GOLD if at == here else COUNTER if at in options else PAPER
        ink.box((c, SIDE - r - 1, c + 1, SIDE - r), fill, FAINT)
        if n < square:
            ink.text(
                (c + 0.5, SIDE - r - 0.5), "?" if at == here else str(king(at).value), size=0.33
            )
    x, y = here[1] + 0.5, SIDE - here[0] - 0.5
    for r, c in options:
        dx, dy = c - here[1], here[0] - r
        ink.arrow((x + 0.36 * dx, y + 0.36 * dy), (x + 0.64 * dx, y + 0.64 * dy), INK)
    reached = ", ".join(str(king(at).value) for at in sorted(options, key=options.__getitem__))
    words = (
        f"From the gold square the king can reach {reached or 'nothing'}. What is he worth there?"
    )
    words = "What the king is worth on each square." if done else words
    paragraph(sketch, words, Box(SIDE + 0.7, 0, 12, 3.4), size=0.36)
    return render(sketch, f"The king's values, with {square - 1} of {SIDE * SIDE} squares done")


def bars_so_far(takes: Iterable[int], heap: int) -> Drawing:
    """Draw the Grundy values only as far as this heap, and leave the period to be found."""
    return mex_bars(Subtraction(takes, heap), None, finished=False)
