"""Figures of numbers: their tree, the simplest in a gap, and the order of early values."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise, permutations

from cgtlib.core import (
    LEFT,
    RIGHT,
    STAR,
    CgtError,
    Form,
    GameLike,
    Outcome,
    Value,
    brief,
    compare,
    exact,
    game,
    listed,
    number_name,
    whole,
)
from cgtlib.pictures.palette import (
    COLOUR,
    FAINT,
    GOLD,
    GREEN,
    GREY,
    INK,
    OUTCOME_TINT,
    PALE_GOLD,
    PAPER,
    TINT,
)
from cgtlib.pictures.positions import paint
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Piece, Point, Sketch, text_width
from cgtlib.rulesets.hackenbush.rules import Hackenbush
from cgtlib.theory import numbers

LAST_DAY = 5
LEFT_EDGE, WIDTH, ROW = 1.2, 13.2, 1.0


def path_to(x: Fraction) -> list[Fraction]:
    """Return the numbers on the way down the tree from 0 to `x`."""
    stalk = numbers.stalk_of(x)
    return [numbers.stalk_value(stalk[:n]).as_fraction() for n in range(len(stalk) + 1)]


def _place(x: Fraction, width: float = WIDTH) -> Point:
    """Return where a number is drawn. Each step down the tree goes half as far sideways."""
    stalk = numbers.stalk_of(x)
    share = sum((1 if letter == "B" else -1) / 2**n for n, letter in enumerate(stalk, start=2))
    return LEFT_EDGE + width * (0.5 + share), -ROW * len(stalk)


def _label(piece: Piece, at: Point, x: Fraction, size: float, fill: str, edge: str | None) -> None:
    """Write a number, with a fraction stacked so that it is narrow."""
    (u, v), top = at, number_name(x.numerator)
    if size < 0.3:  # The last row has room only for a short minus sign.
        top = str(x.numerator)
    half = max(text_width(top, size), text_width(str(x.denominator), size)) / 2
    wide, high = half + (0.12 if edge else 0.01), size * (0.75 if x.denominator == 1 else 1.15)
    piece.box((u - wide, v - high, u + wide, v + high), fill, edge, 0.025, min(0.1, wide))
    if x.denominator == 1:
        piece.text(at, top, size=size)
    else:
        piece.text((u, v + 0.55 * size), top, size=size).line(
            [(u - half, v), (u + half, v)], INK, 0.015
        )
        piece.text((u, v - 0.55 * size), str(x.denominator), size=size)


def paint_tree(
    sketch: Sketch,
    day: int,
    width: float = WIDTH,
    path: Sequence[Fraction] = (),
    shaded: Callable[[Fraction], bool] = lambda _: False,
    lit: Fraction | None = None,
) -> None:
    """Draw the tree to `day`, and over it a path, which may go deeper, with its end lit up.

    A `lit` number that is born after `day` is put just under the last row.
    """
    days = numbers.number_tree(day)
    lines, labels = sketch.piece(), sketch.piece()
    for today, born in enumerate(days):
        labels.text((0, -ROW * today), f"day {today}", GREY, 0.28, "left")
        for i, x in enumerate(born):
            at = _place(x, width)
            if today:
                lines.line([_place(days[today - 1][i // 2], width), at], FAINT)
            fill = PALE_GOLD if shaded(x) else PAPER
            if x not in path and x != lit:
                size = 0.22 if today == LAST_DAY else 0.3
                _label(labels, at, x, size, fill, GOLD if shaded(x) else None)
    for parent, child in pairwise(path):
        ends = [_place(parent, width), _place(child, width)]
        up = child > parent
        lines.line(ends, COLOUR[LEFT if up else RIGHT], 0.07, None if up else (0.12, 0.14))
    for x in path:
        _label(labels, _place(x, width), x, 0.3, GOLD if x == path[-1] else PAPER, INK)
    if lit is not None:
        u, v = _place(lit, width)
        _label(labels, (u, max(v, -ROW * (day + 0.9))), lit, 0.3, GOLD, INK)


def number_tree(day: int = 3, ax: Axes | None = None) -> Drawing:
    """Draw the numbers born by `day`, a row for each day, in order from left to right.

    >>> number_tree(2)
    The number tree to day 2, with 7 numbers
    """
    day = whole(day, "The day in this figure", 0, LAST_DAY)
    sketch = Sketch(frame=Box(0, -ROW * LAST_DAY - 0.4, LEFT_EDGE + WIDTH, 0.4))
    paint_tree(sketch, day)
    count = f"{2 ** (day + 1) - 1} numbers" if day else "one number"
    return render(sketch, f"The number tree to day {day}, with {count}", ax)


def drawable(x: GameLike) -> Fraction:
    number = exact(x)
    if game(number).birthday > 12:
        raise CgtError(f"{brief(game(number))} is born after day 12, too late for this figure.")
    return number


def number_path(x: GameLike = Fraction(3, 4), ax: Axes | None = None) -> Drawing:
    """Draw the path from 0 to `x` in the number tree, beside the stalk that it spells.

    >>> number_path("3/4")
    The path to 3/4 goes 0, 1, 1/2, 3/4 and spells BRB
    """
    path = path_to(drawable(x))
    stalk, rows = numbers.stalk_of(path[-1]), max(5, len(path) - 1)
    sketch = Sketch(frame=Box(0, -ROW * rows - 0.4, LEFT_EDGE + WIDTH, 0.4))
    paint_tree(sketch, 4, 11, path)
    floor = -ROW * rows + 0.2
    sketch.place(paint(Hackenbush.stalk(stalk)), (13.1, floor))
    for height, (parent, child) in enumerate(pairwise(path)):
        step = ("+" if child > parent else "") + number_name(child - parent)
        sketch.piece().text((13.4, floor + height + 0.5), step, align="left")
    way = ", ".join(map(number_name, path))
    said = f"The path to {number_name(path[-1])} goes {way} and spells {stalk or 'nothing'}"
    return render(sketch, said, ax)


def simplest_number(a: GameLike = 0, b: GameLike = 3, ax: Axes | None = None) -> Drawing:
    """Draw the number tree with the numbers between `a` and `b` shaded, and the simplest lit up.

    >>> simplest_number(0, 3)
    {0|3} = 1, the simplest number between 0 and 3. It is born on day 1.
    """
    low, high = drawable(a), drawable(b)
    form = Form([low], [high])
    path = path_to(numbers.simplest_between(low, high).as_fraction()) if low < high else []
    bottom = -ROW * 4 - 0.45
    sketch = Sketch(frame=Box(0, bottom - 1.5, LEFT_EDGE + WIDTH, 1.2))
    if path:
        sketch.piece().box((_place(low)[0], bottom - 0.9, _place(high)[0], 0.35), PALE_GOLD)
        name = number_name(path[-1])
        said = f"{form} = {name}, the simplest number between {number_name(low)} and "
        said += f"{number_name(high)}. It is born on day {len(path) - 1}."
    elif low == high:
        said = f"The ends meet, so nothing fits. {form} is not a number."
    else:
        said = f"The ends have crossed, so nothing fits. {form} is not a number."
    for player, letter, number in (LEFT, "a", low), (RIGHT, "b", high):
        x, dashes = _place(number)[0], None if player is LEFT else (0.12, 0.12)
        step, align = (-0.12, "right") if (player is LEFT) == (low <= high) else (0.12, "left")
        end = sketch.piece().line([(x, 0.35), (x, bottom - 0.9)], COLOUR[player], 0.035, dashes)
        text = f"{letter} = {number_name(number)}"
        end.text((x + step, bottom - 1.25), text, COLOUR[player], align=align)
    paint_tree(sketch, 4, shaded=lambda x: low < x < high, lit=path[-1] if path else None)
    sketch.piece().text(((LEFT_EDGE + WIDTH) / 2, 0.9), said)
    return render(sketch, said, ax)


def flash_cards(forms: Sequence[GameLike], shown: int = 0, ax: Axes | None = None) -> Drawing:
    """Write out some forms, and the values of the first `shown` of them.

    >>> flash_cards(["{0|3}", "{1/4|1}"], 1)
    {0|3} = 1; {1/4|1} = ?
    """
    forms = listed(forms, 'Give a list of forms, as in flash_cards(["{0|3}", "{1|2}"]).')
    shown = whole(shown, "The number of values shown")
    sketch, said = Sketch(frame=Box(-7, 0.5 - len(forms), 5, 0.5)), []
    for row, g in enumerate(map(game, forms)):
        form, value = brief(g, limit=20), brief(g.value, limit=12) if row < shown else "?"
        card = sketch.piece().text((-0.6, -row), form, INK, 0.55, "right")
        card.text((0, -row), f"=  {value}", INK if row < shown else GREY, 0.55, "left")
        said.append(f"{form} = {value}")
    return render(sketch, "; ".join(said), ax)


def early_name(g: Value) -> str:
    """Return a number or ∗ by its name, and anything else in braces."""
    if g.is_number or g is game("*"):
        return str(g)
    left, right = (",".join(early_name(o.value) for o in side) for side in (g.left, g.right))
    return f"{{{left}|{right}}}"


def value_order(
    day: int = 2, compare_with: GameLike | None = None, ax: Axes | None = None
) -> Drawing:
    """Draw the values born by `day`, each joined to those just below it in the order.

    With `compare_with`, each is coloured and marked by how it compares with that position.

    >>> value_order(1)
    The order of the 4 values born by day 1
    """
    day = whole(day, "The day in this figure", 0, 2)
    values = numbers.born_by(day)
    import networkx as nx

    order: nx.DiGraph[int] = nx.DiGraph()
    order.add_nodes_from(range(len(values)))
    order.add_edges_from((i, j) for i, j in permutations(order, 2) if values[i] < values[j])
    order = nx.transitive_reduction(order)
    levels = list(nx.topological_generations(order))
    at: dict[int, Point] = {}
    for height, level in enumerate(levels):
        level.sort(key=lambda i: (sum(at[j][0] for j in order.pred[i]), not values[i].is_number, i))
        for n, i in enumerate(level):
            at[i] = 3.3 * (n - (len(level) - 1) / 2), 0.82 * (height - (len(levels) - 1) / 2)
    sketch = Sketch(frame=Box(-7, -3.6, 7, 3.6))
    for i, j in sorted(order.edges):
        sketch.piece().line([at[i], at[j]], GREY, 0.025)
    other = None if compare_with is None else game(compare_with)
    fills = {">": TINT[LEFT], "<": TINT[RIGHT], "=": GOLD, "||": OUTCOME_TINT[Outcome.FUZZY]}
    for i, (x, y) in at.items():
        name = str(values[i]) if (values[i] + STAR).value.is_number else early_name(values[i])
        relation = "" if other is None else compare(values[i], other)
        half, bold = max(0.25, text_width(name, bold=True) / 2 + 0.12), values[i].is_number
        edge, dashes = (GREEN, (0.06, 0.1)) if relation == "||" else (INK if bold else GREY, None)
        box = x - half, y - 0.24, x + half, y + 0.24
        piece = sketch.piece().box(box, fills.get(relation, PAPER), edge, 0.04, 0.15, dashes)
        piece.text((x, y), name, bold=bold)
    if other is not None:
        name = early_name(other.value) if other.birthday <= 2 else brief(other, limit=12)
        words = {">": "greater than", "||": "confused with", "<": "less than"}
        for row, (relation, word) in enumerate(words.items()):
            y, dashes = 3.3 - 0.5 * row, (0.06, 0.1) if relation == "||" else None
            key = sketch.piece().box(
                (-7, y - 0.16, -6.5, y + 0.16), fills[relation], GREY, 0.03, 0.1, dashes
            )
            key.text((-6.35, y), f"{word} {name}", align="left")
    count = f"{len(values)} values" if day else "one value"
    return render(sketch, f"The order of the {count} born by day {day}", ax)
