"""Figures of temperature: cooling and heating beside a thermograph, and a board's regions."""

from cgtlib.core import (
    LEFT,
    CgtError,
    Form,
    GameLike,
    Position,
    TooLarge,
    Value,
    brief,
    exact,
    game,
    searching,
)
from cgtlib.pictures.chart import Exact, fraction
from cgtlib.pictures.palette import COLOUR, FAINT, GOLD, INK, PAPER
from cgtlib.pictures.render import Axes, Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.pictures.thermographs import PLAYERS, axes, chart_for, in_view, mast_label, shade, walls
from cgtlib.pictures.trees import tree_sketch
from cgtlib.rulesets.domineering.picture import lettered_regions
from cgtlib.rulesets.domineering.rules import Domineering
from cgtlib.theory.temperature import cool, heat, overheat, temperature
from cgtlib.theory.thermographs import Thermograph, as_tax

FRAME = Box(-1.05, -1.1, 13.4, 5.5)
CHART = Box(0, 0, 7.6, 4.6)
PANEL = Box(8.3, -0.9, 13.4, 5.4)
MOST_LEAVES = 6
SHOWN_LEVELS = 3


@searching()
def cooling(g: GameLike, t: GameLike = 0, ax: Axes | None = None, *, most: GameLike = 3) -> Drawing:
    """Draw `g` cooled by `t`, and the thermograph that its stops have traced on the way up.

    There is room for a tax of `most`, so that the picture keeps still while `t` grows.

    >>> cooling("{4|0}", 1)
    {4|0} cooled by 1 is {3|1}, with stops 3 and 1
    """
    graph, tax = Thermograph(g), as_tax(t)
    cooled, stops = cool(graph.value, tax), graph.stops(tax)
    sketch = Sketch(frame=FRAME)
    left, right = graph.stops()
    margin = (left - right) / 8
    chart = chart_for(
        sketch, CHART, [graph], [left + margin, right - margin], max(tax, exact(most))
    )
    shade(chart, graph, tax)
    axes(chart, [graph], tax)
    if tax >= graph.temperature:
        chart.label_values([(graph.mean, [mast_label(graph)], INK)], above=True)
        chart.line([(graph.mean, tax), (graph.mean, chart.top)], FAINT, 0.07)
    chart.line([(chart.left, tax), (chart.right, tax)], GOLD, 0.06)
    chart.line([(stop, tax) for stop in stops], GOLD, 0.2)
    walls(chart, graph, tax)

    piece, (x, y) = sketch.piece(), chart.at(chart.left, tax)
    piece.box((x - 0.95, y - 0.24, x + 0.1, y + 0.24), GOLD, rounding=0.14)
    piece.text((x - 0.42, y), fraction(tax), bold=True, room=0.9)
    for player, stop in zip(PLAYERS, stops, strict=True):
        x, y = chart.at(stop, tax)
        piece.disc((x, y), 0.14, COLOUR[player] if stops[0] != stops[1] else INK, PAPER)
        side = "right" if player is LEFT else "left"
        piece.text(
            (x - 0.18 * player.sign, y + 0.33), fraction(stop), COLOUR[player], 0.34, side, True
        )
    if tax < graph.temperature:
        state = "Hot: it pays to move first"
    else:
        state = "The stops have just met" if tax == graph.temperature else "Frozen: nobody will pay"
    name = brief(graph.value, limit=24)
    _panel(sketch, [name, f"with a tax of {fraction(tax)} a move"], cooled, state)
    told = f"with stops {fraction(stops[0])} and {fraction(stops[1])}"
    return render(sketch, f"{name} cooled by {fraction(tax)} is {brief(cooled)}, {told}", ax)


@searching()
def heating(
    g: GameLike,
    t: GameLike = 1,
    ax: Axes | None = None,
    *,
    s: GameLike | None = None,
    span: tuple[GameLike, GameLike] = (-2, 2),
) -> Drawing:
    """Draw `g` heated by `t`, or overheated from `s` to `t`, beside the result's thermograph.

    `span` is two values to keep in view, so that the picture keeps still while `t` grows.

    >>> heating("^", 1)
    ↑ heated by 1 is {1|{0|−2}}: stops 1 and 0, mean 0, temperature 1
    """
    name, reward = brief(game(g).value, limit=24), brief(game(t).value, limit=10)
    if s is None:
        result, how = heat(g, t), f"heated by {reward}"
    else:
        result = overheat(g, s, t)
        how = f"overheated from {brief(game(s).value, limit=10)} to {reward}"
    graph, sketch = Thermograph(result), Sketch(frame=FRAME)
    values: list[Exact] = [*graph.stops(), *in_view(span)]
    chart = chart_for(sketch, CHART, [graph], values)
    shade(chart, graph, chart.top)
    axes(chart, [graph])
    walls(chart, graph, chart.top)
    chart.label_values([(graph.mean, [mast_label(graph)], INK)], above=True)
    _panel(sketch, [name, how], result, "A number" if result.is_number else "")
    return render(sketch, f"{name} {how} is {brief(result)}: {graph}", ax)


def _panel(sketch: Sketch, heading: list[str], g: Value, remark: str) -> None:
    """Show a position at the right of the chart: as a tree, in braces, and by its stops."""
    piece = sketch.piece().box(PANEL, "#f6f7f9", FAINT, rounding=0.2)
    middle, room = PANEL.centre[0], PANEL.width - 0.3
    piece.text((middle, 5), heading[0], INK, 0.34, room=room)
    piece.text((middle, 4.5), heading[1], INK, 0.34, bold=True, room=room)
    piece.text((middle, 0.75), brief(g, limit=40), INK, 0.42, bold=True, room=room)
    forms = (_opened(g, levels) for levels in range(SHOWN_LEVELS, -1, -1))
    form = next(form for form in forms if _leaves(form) <= MOST_LEAVES)
    if isinstance(form, Value):
        piece.disc((middle, 1.35), 0.09, INK)
    else:
        tree = tree_sketch(form, label=_leaf_name, leaf=lambda h: isinstance(h, Value))
        sketch.fit(tree, Box(PANEL.left + 0.2, 1.25, PANEL.right - 0.2, 4.1), most=1.4)
    for player, stop, x in zip(PLAYERS, Thermograph(g).stops(), (9.55, 12.1), strict=True):
        text = f"{'left' if player is LEFT else 'right'} stop {fraction(stop)}"
        piece.text((x, 0.05), text, COLOUR[player], room=2.35)
    piece.text((middle, -0.52), remark, INK, 0.3, room=room)


def _opened(g: Value, levels: int) -> Position:
    """Return g as a form so many levels deep. Play stops at a number, and a big nimber is named."""
    if g.is_number or (g.closed is not None and g.closed[2] > 2) or not levels:
        return g
    return Form(*([_opened(o, levels - 1) for o in g.options(player)] for player in PLAYERS))


def _leaves(g: Position) -> int:
    return 1 if isinstance(g, Value) else sum(map(_leaves, [*g.left, *g.right]))


def _leaf_name(g: Position) -> str:
    return brief(g, limit=8) if isinstance(g, Value) else ""


@searching()
def regions(board: Domineering, ax: Axes | None = None) -> Drawing:
    """Draw a Domineering board with its regions lettered, and each one's value and temperature.

    >>> regions(Domineering("..#.|..#."))
    The regions of Domineering("..#.|..#."); A = ±1, temperature 1; B = 1, temperature −1
    """
    if not isinstance(board, Domineering):
        raise CgtError(f"Only a Domineering board has regions, not a {type(board).__name__}.")
    sketch, lines = lettered_regions(board, _caption)
    return render(sketch, "; ".join([f"The regions of {brief(board)}", *lines]), ax)


def _caption(region: Domineering) -> str:
    try:
        return f"{brief(region.value, limit=28)}, temperature {fraction(temperature(region))}"
    except TooLarge:
        return "too large to work out"
