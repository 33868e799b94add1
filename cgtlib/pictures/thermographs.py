"""Thermographs, drawn as the books draw them: values grow to the left, and the tax goes up."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import cycle
from math import ceil, floor

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Player,
    brief,
    exact,
    game,
    listed,
    searching,
)
from cgtlib.pictures.chart import DOTS, Chart, Exact, Label, fraction
from cgtlib.pictures.palette import COLOUR, FAINT, GREEN, GREY, INK
from cgtlib.pictures.render import Axes, Drawing, is_narrow, render
from cgtlib.pictures.sketch import Box, Sketch, text_width
from cgtlib.theory.thermographs import Point, Thermograph

PLAYERS = LEFT, RIGHT
DASHES = {LEFT: None, RIGHT: (0.16, 0.15)}
BAND = {LEFT: "#c4d6f7", RIGHT: "#f9cdc6"}
INSIDE = "#fff6dc"
OVERLAYS = [
    (INK, None),
    ("#c26a00", (0.2, 0.14)),
    ("#7b3fb5", (0.01, 0.13)),
    (GREEN, (0.4, 0.14)),
    ("#00809b", (0.09, 0.12)),
]
MOST_OPTIONS = 3  # For each player.
MOST_LABELS = 14  # On each axis.


@searching()
def thermograph(
    *positions: GameLike,
    ax: Axes | None = None,
    options: bool = False,
    span: tuple[GameLike, GameLike] | None = None,
    bare: bool = False,
) -> Drawing:
    """Draw the thermograph of a position, or overlay those of several, and return the figure.

    `options` adds the walls from which it is built: the far wall of each option of the canonical
    form, before and after the tax. `span` is two values to keep in view, which holds the scale
    steady under a slider. `bare` labels no corner, mast or position, for an exam: the walls stand
    on an even grid, and those of several positions are lettered.

    >>> thermograph("{3||2|0}")
    The thermograph of {3|{2|0}}: stops 3 and 2, mean 2, temperature 1
    """
    if not 1 <= len(positions) <= len(OVERLAYS):
        raise CgtError(f"Give from 1 to {len(OVERLAYS)} positions to draw, not {len(positions)}.")
    games = [game(g) for g in positions]
    graphs = [Thermograph(g.value) for g in games]
    sources = [source for graph in graphs for source in _sources(graph)] if options else []
    values = [x for graph in graphs for x in graph.stops()] + in_view(span)
    values += [x for player, option in sources for x, _ in option.corners(player.opponent)]
    pushed = [(p, _taxed(p, option, _height(graphs) * Fraction(9, 8))) for p, option in sources]
    values += [x for _, wall in pushed for x, _ in wall]
    margin = max(text_width(fraction(t)) for _, t in _corners(graphs)) + 0.3
    box = Box(0, 0, 6, 3.6) if bare or is_narrow(ax) else Box(0, 0, 11, 4.5)
    sketch = Sketch(frame=Box(-max(margin, 1.2), -1.1, box.right + 0.6, box.top + 1.1))
    chart = chart_for(sketch, box, graphs, values)

    names = [brief(g, limit=32) for g in games]
    if len(graphs) == 1:
        shade(chart, graphs[0], chart.top)
    if bare:
        _grid(chart)
    else:
        axes(chart, graphs)
    for player, wall in pushed:
        chart.line(wall, BAND[player], 0.26)
    tops = [_draw_source(chart, *source, _height(graphs)) for source in sources]
    for graph, name, (colour, dashes) in zip(graphs, names, cycle(OVERLAYS)):
        if len(graphs) == 1:
            walls(chart, graph, chart.top)
        else:
            chart.line(graph.corners(LEFT) + graph.corners(RIGHT)[::-1], colour, 0.07, dashes)
            chart.line(_mast(graph, chart.top), colour, 0.07, dashes)
        tops.append((graph.mean, [mast_label(graph), name], colour))
    if bare:
        masts = zip(tops[len(sources) :], "ABCDE", strict=False) if graphs[1:] else []
        chart.label_values([(x, [letter], colour) for (x, _, colour), letter in masts], above=True)
        return render(sketch.bared(), "A thermograph", ax)
    chart.label_values(tops, above=True, gap=0.25 if len(graphs) == 1 else 1)
    facts = [f"{name}: {graph}" for name, graph in zip(names, graphs, strict=True)]
    return render(sketch, "The thermograph of " + "; and of ".join(facts), ax)


def in_view(span: tuple[GameLike, GameLike] | None) -> list[Fraction]:
    """Return the values that a `span=` asks to keep in view."""
    refusal = "span= is two values to keep in view, such as (-2, 2)."
    return [] if span is None else [exact(x) for x in listed(span, refusal)]


def chart_for(
    sketch: Sketch, box: Box, graphs: Sequence[Thermograph], values: Sequence[Exact], tax: Exact = 0
) -> Chart:
    """Return a chart with room for the graphs and the values, on which leaning lines are at 45°."""
    low, high = min(values), max(values)
    shape = Fraction(box.height / box.width).limit_denominator(100)
    width = (
        max((high - low) * Fraction(6, 5), max(_height(graphs), tax) * Fraction(6, 5) / shape) or 4
    )
    middle = Fraction(low + high, 2)
    return Chart(
        sketch, box, middle + Fraction(width, 2), middle - Fraction(width, 2), width * shape
    )


def axes(chart: Chart, graphs: Sequence[Thermograph], tax: Exact | None = None) -> None:
    """Draw both axes and label each corner. Given a `tax`, stop there, and leave room for it."""
    corners = [(x, t) for x, t in _corners(graphs) if tax is None or t <= tax]
    for corner in corners[: 2 * MOST_LABELS]:
        chart.guides(*corner)
    _arrows(chart)
    labels: dict[Fraction, Label] = {
        x: (x, [fraction(x)], INK) for x in _first(x for x, _ in corners)
    }
    if len(graphs) == 1:
        left, right = graphs[0].stops()
        labels[left] = left, [fraction(left), "left stop"], COLOUR[LEFT]
        labels[right] = right, [fraction(right), "right stop"], COLOUR[RIGHT]
        if left == right:
            labels[left] = left, [fraction(left), "both stops"], INK
    chart.label_values(labels.values())
    heights = _first(t for _, t in corners if tax is None or abs(t - tax) > chart.top / 11)
    chart.label_heights((t, [fraction(t)], INK) for t in heights)


def _arrows(chart: Chart) -> None:
    box, piece = chart.box, chart.sketch.piece()
    piece.arrow((box.right, box.bottom), (box.left - 0.01, box.bottom), GREY)
    piece.arrow((box.left, box.bottom), (box.left, box.top), GREY)
    piece.text((box.left - 0.1, box.bottom - 0.45), "value", GREY, align="right")
    piece.text((box.left + 0.15, box.top - 0.15), "tax", GREY, align="left")


def _grid(chart: Chart) -> None:
    """Draw both axes and squared paper, with numbers at even steps that single out no corner."""
    width = Fraction(chart.left - chart.right)
    step = Fraction(2) ** (width.numerator.bit_length() - width.denominator.bit_length() - 4)
    while width / step > 16:
        step *= 2
    across = range(ceil(chart.right / step), floor(chart.left / step) + 1)
    up = range(floor(chart.top / step) + 1)
    for n in across:
        chart.line([(n * step, 0), (n * step, chart.top)], FAINT, 0.015)
    for n in up:
        chart.line([(chart.left, n * step), (chart.right, n * step)], FAINT, 0.015)
    _arrows(chart)
    widest = max(text_width(fraction(n * step)) for n in across if n % 2 == 0) + 0.25
    every = 2 if widest * len(across) / 2 < chart.box.width else 4
    chart.label_values((n * step, [fraction(n * step)], INK) for n in across if n % every == 0)
    chart.label_heights((n * step, [fraction(n * step)], INK) for n in up[::2])


def shade(chart: Chart, graph: Thermograph, tax: Exact) -> None:
    """Tint the room between the walls, up to the height `tax`."""
    outline = _wall(graph, LEFT, tax) + _wall(graph, RIGHT, tax)[::-1]
    chart.sketch.piece().polygon([chart.at(*point) for point in outline], INSIDE)


def walls(chart: Chart, graph: Thermograph, tax: Exact) -> None:
    """Draw the walls and the mast, up to the height `tax`."""
    for player in PLAYERS:
        chart.line(
            _wall(graph, player, min(tax, _height([graph]))), COLOUR[player], 0.08, DASHES[player]
        )
    if tax > graph.temperature:
        chart.line(_mast(graph, tax), INK, 0.08)


def mast_label(graph: Thermograph) -> str:
    """Return what the mast says."""
    return f"mean {fraction(graph.mean)}, temperature {fraction(graph.temperature)}"


def _wall(graph: Thermograph, player: Player, tax: Exact) -> list[Point]:
    """Return a wall up to the height `tax`. Above the temperature it goes on as the mast."""
    end = Fraction(tax)
    return [(x, t) for x, t in graph.corners(player) if t < end] + [(graph.wall(player, end), end)]


def _mast(graph: Thermograph, tax: Exact) -> list[tuple[Exact, Exact]]:
    return [(graph.mean, _height([graph])), (graph.mean, tax)]


def _height(graphs: Iterable[Thermograph]) -> Fraction:
    return max(Fraction(0), *(graph.temperature for graph in graphs))


def _corners(graphs: Sequence[Thermograph]) -> list[Point]:
    """Return every corner, with those that matter most, the ends of the walls, first."""
    every = [graph.corners(player) for graph in graphs for player in PLAYERS]
    ends = [wall[end] for wall in every for end in (0, -1)]
    return list(dict.fromkeys(ends + [corner for wall in every for corner in wall]))


def _first(numbers: Iterable[Fraction]) -> list[Fraction]:
    return list(dict.fromkeys(numbers))[:MOST_LABELS]


def _sources(graph: Thermograph) -> list[tuple[Player, Thermograph]]:
    """Return the options that shape the walls most. A bare mast needs no explaining."""
    if graph.temperature <= 0:
        return []

    def shortfall(player: Player, option: Thermograph) -> Fraction:
        corners = graph.corners(player)
        return min(player.sign * (x - option.wall(player.opponent, t)) + t for x, t in corners)

    found = []
    for player in PLAYERS:
        options = [Thermograph(option) for option in graph.value.options(player)[:100]]
        options.sort(key=partial(shortfall, player))
        found += [(player, option) for option in options[:MOST_OPTIONS]]
    return found


def _taxed(player: Player, option: Thermograph, height: Exact) -> list[Point]:
    """Return an option's far wall up to this height, pushed over by the tax on moving to it."""
    return [(x - player.sign * t, t) for x, t in _wall(option, player.opponent, height)]


def _draw_source(chart: Chart, player: Player, option: Thermograph, height: Fraction) -> Label:
    """Draw an option's far wall, with an arrow for the tax; return the label for its top."""
    wall = _wall(option, player.opponent, chart.top)
    chart.line(wall, COLOUR[player], 0.045, DOTS)
    if t := height * Fraction(3, 4):
        x = option.wall(player.opponent, t)
        ends = chart.at(x, t), chart.at(x - player.sign * t, t)
        chart.sketch.piece().arrow(*ends, COLOUR[player], 0.025)
    return wall[-1][0], [brief(option.value, limit=16)], COLOUR[player]
