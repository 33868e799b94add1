"""Figures of hot positions: a confusion interval, many copies, and an empty board."""

from fractions import Fraction
from math import ceil, floor

from cgtlib.core import (
    LEFT,
    RIGHT,
    WHO_WINS,
    GameLike,
    Outcome,
    add,
    brief,
    closed,
    exact,
    game,
    searching,
    whole,
    winner_of,
)
from cgtlib.pictures.captions import counted
from cgtlib.pictures.chart import DOTS, Chart, Exact, fraction
from cgtlib.pictures.number_line import NumberLine
from cgtlib.pictures.palette import (
    BLUE,
    COLOUR,
    FAINT,
    GOLD,
    GREEN,
    GREY,
    INK,
    OUTCOME_COLOUR,
    OUTCOME_TINT,
    PAPER,
    RED,
    TINT,
)
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.rulesets.domineering.rules import Domineering
from cgtlib.theory.temperature import mean, stops

VERDICT = {
    Outcome.POSITIVE: (">", BLUE),
    Outcome.NEGATIVE: ("<", RED),
    Outcome.ZERO: ("=", INK),
    Outcome.FUZZY: ("‖", GREEN),
}
MOST_COPIES = 64


@searching()
def confusion_interval(
    g: GameLike, x: GameLike = 0, ax: Axes | None = None, *, named: bool = True, shaded: bool = True
) -> Drawing:
    """Draw the numbers with which `g` is confused, and compare it with the number `x`.

    A stop is a solid dot if `g` is confused with it. The stops are labelled if `named`. Unless
    `shaded`, only the comparison with `x` is shown, and the interval is left to be found.

    >>> confusion_interval("{1*|-1}", 1)
    The confusion interval of {1∗|−1}, from −1 to 1: G < 1
    """
    value, number = game(g).value, game(exact(x)).value.as_fraction()
    left, right = stops(value)
    low, high = min(floor(right) - 1, floor(number), -3), max(ceil(left) + 1, ceil(number), 3)
    sketch = Sketch(frame=Box(-0.9, -2.1, 12.9, 2.5))
    line = NumberLine(sketch, low, high, finest=1)
    zones: list[tuple[Exact, Exact, str, str]] = [
        (low, right, TINT[LEFT], ">"),
        (right, left, OUTCOME_TINT[Outcome.FUZZY], "‖"),
        (left, high, TINT[RIGHT], "<"),
    ]
    for start, end, tint, sign in zones if shaded else []:
        line.band(start, end, tint)
        if line.x(end) - line.x(start) > 1.1:
            middle = (line.x(start) + line.x(end)) / 2
            sketch.piece().text((middle, -0.9), f"G {sign} x", dict(VERDICT.values())[sign])
    names = {left: "both stops"}
    if left != right:
        names = {left: f"{LEFT}'s stop", right: f"{RIGHT}'s stop"}
    for stop, name in names.items() if shaded else []:
        confused = (value - stop).outcome is Outcome.FUZZY
        line.point(stop, name if named else "", GREEN, hollow=not confused)

    difference = value - number
    sign, colour = VERDICT[difference.outcome]
    verdict, at = f"G {sign} {fraction(number)}", line.x(number)
    piece = sketch.piece().text((6, 2.25), f"G = {brief(game(g), limit=50)}", size=0.38)
    piece.polygon([(at, 0.75), (at - 0.17, 1.1), (at + 0.17, 1.1)], GOLD, INK)
    piece.line([(at, -0.16), (at, 0.2)], INK, 0.05)
    piece.text((at, 1.45), verdict, colour, 0.38, bold=True)
    played = f"G {'+' if number < 0 else '−'} {fraction(abs(number))}"
    for player, across in (LEFT, 3), (RIGHT, 9):
        winner = winner_of(difference, player)
        piece.text((across, -1.8), f"{player} starts in {played}: {winner} wins", COLOUR[winner])
    ends = f"from {fraction(right)} to {fraction(left)}"
    return render(sketch, f"The confusion interval of {brief(value)}, {ends}: {verdict}", ax)


@searching()
def many_copies(
    g: GameLike, n: int = 1, ax: Axes | None = None, *, most: int = 16, named: bool = True
) -> Drawing:
    """Draw the stops of 1, 2, … `n` copies of `g`, each divided by the number of copies.

    There is room for `most` copies, so that the picture keeps still while `n` grows. The mean is
    marked if `named`.

    >>> many_copies("{4|0}", 3)
    The stops of 3 copies of {4|0}, per copy: 8/3 and 4/3
    """
    value, n = game(g).value, whole(n, "The number of copies", 1, MOST_COPIES)
    most = max(n, whole(most, "The room for copies", 0, MOST_COPIES))
    total, shares = closed(0), []
    for count in range(1, n + 1):
        total = add(total, value)
        shares.append([stop / count for stop in stops(total)])
    high, low = shares[0]
    margin = (high - low) / 8 or Fraction(1)
    base = low - margin
    sketch = Sketch(frame=Box(-1.9, -1, 12.3, 5.4))
    chart = Chart(sketch, Box(0, 0, 12, 4), 0, most + Fraction(1, 2), high + margin - base)
    chart.line([(0, chart.top), (0, 0), (chart.right, 0)], GREY)
    marks = {x: (x - base, [fraction(x)], GREY) for x in (high, low)}
    if named:
        chart.line([(0, mean(value) - base), (chart.right, mean(value) - base)], INK, 0.04, DOTS)
        marks[mean(value)] = mean(value) - base, ["mean", fraction(mean(value))], INK
    chart.label_heights(marks.values())
    chart.label_values((k, [str(k)], GREY) for k in range(1, most + 1, ceil(most / 20)))
    for count, (left, right) in enumerate(shares, 1):
        top, bottom = chart.at(count, left - base), chart.at(count, right - base)
        piece = sketch.piece().line([top, bottom], GOLD if count == n else FAINT, 0.16)
        piece.disc(bottom, 0.14, PAPER, RED, 0.06).disc(top, 0.1, BLUE, BLUE)

    copies = f"{counted(n, 'copy', 'copies')} of {brief(game(g), limit=40)}"
    piece = sketch.piece().text((6, -0.9), "copies", GREY).text((6, 5.1), copies, size=0.38)
    for player, stop, mark, across in zip((LEFT, RIGHT), stops(total), "●○", (2.6, 9), strict=True):
        side = "left" if player is LEFT else "right"
        text = f"{mark} {side} stop {fraction(stop)}, or {fraction(stop / n)} a copy"
        piece.text((across, 4.45), text, COLOUR[player])
    each = " and ".join(map(fraction, shares[-1]))
    return render(sketch, f"The stops of {copies}, per copy: {each}", ax)


@searching()
def empty_board(
    rows: int = 2, columns: int = 2, ax: Axes | None = None, *, named: bool = True
) -> Drawing:
    """Draw an empty Domineering board beside its value, in a frame that suits boards up to 3×5.

    Unless `named`, the value is left to be guessed.

    >>> empty_board(2, 5)
    The 2×5 board is worth 1/2: Lazuli wins, whoever starts
    """
    board = Domineering.empty(rows, columns)
    name, value, winner = f"The {rows}×{columns} board", brief(board.value), WHO_WINS[board.outcome]
    if not named:
        value, winner = "?", "Who wins?"
    sketch = Sketch(frame=Box(-5, 0, 6, 3.2))
    sketch.fit(paint(board), Box(-5, 0, 0, 3.2))
    piece = sketch.piece().text((3.2, 2.4), f"{name} is worth", size=0.34)
    piece.text((3.2, 1.5), value, size=0.6, room=5.4)
    piece.text((3.2, 0.6), winner, OUTCOME_COLOUR[board.outcome] if named else GREY, 0.34)
    return render(sketch, f"{name} is worth {value}: {winner}", ax)
