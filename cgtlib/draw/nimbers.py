"""Figures of impartial games: binary columns, Grundy bars and a collapsing picture."""

from collections.abc import Iterable

from cgtlib.core import LEFT, TooLarge, brief, searching, whole
from cgtlib.pictures.palette import COUNTER, GOLD, GREEN, GREY, INK, PALE_GOLD, PAPER
from cgtlib.pictures.positions import highlight, paint
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch, shortened
from cgtlib.rulesets.hackenbush.green import collapse
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.rulesets.nim.rules import Nim
from cgtlib.rulesets.subtraction.rules import Subtraction
from cgtlib.theory.impartial import grundy, nim_sum
from cgtlib.theory.strategy import winning_moves


def binary_columns(a: int = 3, b: int = 4, c: int = 5, ax: Axes | None = None) -> Drawing:
    """Split three Nim heaps into powers of two, and show the odd columns and the winning moves.

    >>> binary_columns(3, 4, 5)
    Nim(3, 4, 5) in binary columns: the nim-sum is 2
    """
    g, total = Nim(a, b, c), nim_sum(a, b, c)
    if max(g.heaps) > 255:
        raise TooLarge("This figure has room for heaps of up to 255. Use nim_sum for larger ones.")
    powers = [2**k for k in reversed(range(max(4, max(g.heaps).bit_length())))]
    wins = dict(move.label for move in winning_moves(g, LEFT))
    sketch = Sketch(frame=Box(0, -0.4, 14, 5.3))
    back, ink, wide = sketch.piece(), sketch.piece(), 7.6 / len(powers)
    ink.text((0.7, 5), "heap", GREY).text((9.7, 5), "winning moves", GREY, align="left")
    ink.line([(0, 1.35), (14, 1.35)], GREY).text((0.7, 0.95), "nim-sum", GREY)
    ink.text((0.7, 0.4), str(total), size=0.45, bold=True)
    for column, power in enumerate(powers):
        x, odd = 1.7 + wide * (column + 0.5), bool(total & power)
        if odd:
            back.box(
                (x - wide / 2 + 0.05, 0, x + wide / 2 - 0.05, 5.3), PALE_GOLD, GOLD, 0.03, 0.15
            )
        ink.text((x, 5), f"{power}s", GREY).text((x, 0.95), "odd" if odd else "even", bold=odd)
        ink.text((x, 0.4), str(power * odd), INK if odd else GREY, 0.45, bold=odd)
        for row, size in enumerate(g.heaps):
            if size & power:
                _bundle(sketch, x, 4.15 - 1.05 * row, power, len(powers) == 4)
    for row, size in enumerate(g.heaps):
        ink.text((0.7, 4.15 - 1.05 * row), str(size), size=0.45)
        words = f"take {size - wins[row]}, leaving {wins[row]}" if row in wins else "none"
        ink.text((9.7, 4.15 - 1.05 * row), words, INK if row in wins else GREY, 0.36, "left")
    verdict = f"Whoever starts {'wins' if total else 'loses'}."
    ink.text((9.7, 0.65), verdict, size=0.34, align="left", bold=True)
    return render(sketch, f"{g!r} in binary columns: the nim-sum is {total}", ax)


def _bundle(sketch: Sketch, x: float, y: float, size: int, as_counters: bool) -> None:
    piece, across, down = sketch.piece(), max(size // 2, 1), min(size, 2)
    if as_counters:
        for n in range(size):
            at = x + 0.38 * (n // 2 - (across - 1) / 2), y + 0.38 * (n % 2 - (down - 1) / 2)
            piece.disc(at, 0.16, COUNTER, GREEN)
    else:
        piece.box((x - 0.38, y - 0.3, x + 0.38, y + 0.3), COUNTER, GREEN, 0.03, 0.1)
        piece.text((x, y), str(size))


def grundy_bars(takes: Iterable[int], heap: int = 4, ax: Axes | None = None) -> Drawing:
    """Draw a subtraction game's Grundy values as bars, with the mex rule at work on one heap.

    >>> grundy_bars({2, 3}, 4)
    The Grundy values of Subtraction({2, 3}, n), with period 5 from heap 0
    """
    return mex_bars(Subtraction(takes, heap), ax, finished=True)


@searching()
def mex_bars(g: Subtraction, ax: Axes | None, finished: bool) -> Drawing:
    (start, length), heaps = g.period, range(max(0, g.heap - 30), max(30, g.heap) + 1)
    values = {n: grundy(Subtraction(g.takes, n)) for n in heaps}
    options = [g.heap - take for take in g.takes if take <= g.heap]
    sketch, unit = Sketch(frame=Box(-0.3, -1.3, 14.3, 4.1)), 2.4 / max(3, *values.values())
    back, ink = sketch.piece(), sketch.piece()
    for n, value in values.items():
        x, chosen = 0.25 + 0.45 * (n - heaps.start), n == g.heap
        if n > g.heap and not finished:
            break
        if n >= start and finished:
            shade = "#e8eaee" if (n - start) // length % 2 else "#f6f7f9"
            back.box((x - 0.225, 0, x + 0.23, 3), shade)
            if (n - start) % length == 0:
                back.line([(x - 0.225, 0), (x - 0.225, 3)], GREY, 0.015)
        fill = GOLD if chosen else GREEN if n in options else PAPER
        ink.box((x - 0.16, 0, x + 0.16, max(unit * value, 0.07)), fill, INK if chosen else GREEN)
        marked = chosen or n in options
        ink.text((x, unit * value + 0.3), str(value), INK if marked else GREY, 0.28, bold=marked)
        if marked or n % 5 == 0:
            ink.text((x, -0.3), str(n % 100), INK if marked else GREY, 0.26, bold=marked)
    ink.line([(0, 0), (14, 0)], INK).text((7, -0.8), "size of the heap", GREY)
    seen = ", ".join(str(grundy(Subtraction(g.takes, n))) for n in reversed(options))
    rule = f"its options have values {seen}, and the mex is" if seen else "no move, so its value is"
    ink.text((7, 3.85), shortened(f"Heap {g.heap}: {rule} {values[g.heap]}.", 72), size=0.34)
    name = repr(g).rpartition(",")[0]
    if not finished:
        return render(sketch, f"The Grundy values of {name}, n), up to heap {g.heap}")
    repeat = f"period {length} from heap {start}"
    ink.text((7, 3.3), f"The values repeat with {repeat}.", GREY)
    return render(sketch, f"The Grundy values of {name}, n), with {repeat}", ax)


def collapsing(picture: Hackenbush, step: int = 0, ax: Axes | None = None) -> Drawing:
    """Show a green picture after some steps of its collapse to a stalk, with a `.caption`.

    The branches that the next step changes are lit, and its result is drawn beside them. Past the
    last step, the picture is shown with its stalk.

    >>> collapsing(Hackenbush([(0, 1, "green"), (0, 1, "green")]))
    Step 1 of 3 in the collapse of a green picture worth 0
    """
    steps, sketch = collapse(picture), Sketch(frame=Box(0, -0.9, 14, 5.2))
    step = whole(step, "The step")
    done = step >= len(steps)
    if done:
        before, after = picture, steps[-1].after if steps else picture
        reason = f"One stalk of {after.height} is left, so the picture is worth {after.value}."
    else:
        before, after, _, _, reason = steps[step]
    lit = paint(before)
    for branch in () if done else steps[step].branches:
        highlight(lit, LEFT, branch)
    for x, drawn, g in (0, lit, before), (7.6, paint(after), after):
        sketch.fit(drawn, Box(x, 0, x + 6.4, 5.2))
        sketch.piece().text((x + 3.2, -0.5), brief(g.value), size=0.42)
    sketch.piece().text((7, 1.5), "=", size=0.7)
    stage = "The end of" if done else f"Step {step + 1} of {len(steps)} in"
    said = f"{stage} the collapse of a green picture worth {picture.value}"
    return render(sketch, said, ax, caption=reason)
