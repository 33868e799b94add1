"""The figures in which Part 7b builds a thermograph on squared paper, one move at a time.

They are for small positions whose options' walls bend only at whole heights, below `TOP`.
"""

from fractions import Fraction

from cgtlib.core import LEFT, RIGHT, GameLike, Player, brief, game
from cgtlib.pictures.chart import DOTS, Chart, Exact, fraction
from cgtlib.pictures.palette import COLOUR, FAINT, GREY, INK, PAPER
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch
from cgtlib.pictures.thermographs import BAND, DASHES, mast_label, shade, walls
from cgtlib.theory.thermographs import Thermograph

HIGH, LOW, TOP = 8, -2, 5
DOT = 0.12
SIDE = {LEFT: "left", RIGHT: "right"}
Line = list[tuple[Exact, Exact]]


def paying(player: Player, option: GameLike, t: int) -> Drawing:
    """Draw the wall that `player` faces in an option, and her tax at each height up to `t`.

    >>> paying(RIGHT, "{3|-1}", 1)
    Ruby moves to {3|−1}, and pays: 3 + 0 = 3, 2 + 1 = 3
    """
    graph, chart = Thermograph(option), _paper(width=13)
    name, colour, pays = brief(graph.value), COLOUR[player], "−" if player is LEFT else "+"
    chart.line(_wall(graph, player), GREY, 0.03, DOTS)
    taxed = _charge(chart, player, graph, t)
    chart.line(taxed, colour, 0.08, DASHES[player])
    piece, sums = chart.sketch.piece(), []
    piece.text((10.9, 4.85), f"stop {pays} tax", colour, bold=True)
    for x, height in taxed:
        stop = fraction(graph.wall(player.opponent, height))
        sums.append(f"{stop} {pays} {height} = {fraction(x)}")
        piece.disc(chart.at(x, height), DOT, colour, PAPER)
        piece.text((10.9, chart.at(x, height)[1]), sums[-1], colour, 0.36)
    return render(chart.sketch, f"{player} moves to {name}, and pays: {', '.join(sums)}")


def building(g: GameLike, step: int) -> Drawing:
    """Draw the thermograph of `g` after some steps: a line for each option, the walls, the mast.

    >>> building("{7|3}", 4).caption
    'Stop where they meet, and put up the mast: mean 5, temperature 2.'
    """
    graph, chart = Thermograph(g), _paper(width=9.4)
    moves = [(p, Thermograph(option)) for p in (LEFT, RIGHT) for option in game(g).options(p)]
    if step > len(moves) + 1:
        shade(chart, graph, TOP)
    for player, option in moves[:step]:
        chart.line(_taxed(player, option), BAND[player], 0.26)
    if step <= len(moves):
        player, option = moves[step - 1]
        _charge(chart, player, option, TOP)
        wall = "mast" if option.value.is_number else f"{SIDE[player.opponent]} wall"
        said = f"{player} can move to {brief(option.value)}. "
        said += f"Take its {wall}, and {'subtract' if player is LEFT else 'add'} the tax."
    elif step == len(moves) + 1:
        for player, best in (LEFT, max), (RIGHT, min):
            lines = [_taxed(player, option) for mover, option in moves if mover is player]
            chart.line(
                list(map(best, zip(*lines, strict=True))), COLOUR[player], 0.08, DASHES[player]
            )
        said = f"At each height, {LEFT} takes her greatest score, and {RIGHT} her least."
    else:
        walls(chart, graph, TOP)
        chart.label_values([(graph.mean, [mast_label(graph)], INK)], above=True)
        said = f"Stop where they meet, and put up the mast: {mast_label(graph)}."
    return render(chart.sketch, f"Step {step} for {brief(game(g))}. {said}", caption=said)


def _paper(width: float) -> Chart:
    """Return a chart ruled at every whole value and tax, in a frame that reaches to `width`."""
    sketch = Sketch(frame=Box(-1.3, -0.7, width, 5.1))
    chart = Chart(sketch, Box(0, 0, 8.8, 4.4), HIGH, LOW, TOP)
    for x in range(LOW, HIGH + 1):
        chart.line([(x, 0), (x, TOP)], FAINT, 0.02)
        sketch.piece().text((chart.at(x)[0], -0.45), fraction(x))
    for t in range(TOP + 1):
        chart.line([(HIGH, t), (LOW, t)], FAINT if t else GREY, 0.02)
        sketch.piece().text((-0.3, chart.at(HIGH, t)[1]), str(t))
    sketch.piece().text((-0.9, 2.2), "tax", GREY).text((-0.8, -0.5), "value", GREY)
    return chart


def _wall(option: Thermograph, player: Player) -> list[tuple[Fraction, int]]:
    return [(option.wall(player, t), t) for t in range(TOP + 1)]


def _taxed(player: Player, option: Thermograph) -> Line:
    return [(x - player.sign * t, t) for x, t in _wall(option, player.opponent)]


def _charge(chart: Chart, player: Player, option: Thermograph, tax: int) -> Line:
    """Draw an option's far wall, and the tax at each height up to `tax`; return where they end."""
    wall, taxed = _wall(option, player.opponent), _taxed(player, option)[: tax + 1]
    chart.line(wall, INK, 0.06, DOTS)
    chart.label_values([(option.mean, [f"the option {brief(option.value)}"], INK)], above=True)
    for start, end in zip(wall[1:], taxed[1:], strict=False):
        x, y = chart.at(*end)
        tip = x - player.sign * DOT, y  # Short of the dot, which would hide the arrow's head.
        chart.sketch.piece().arrow(chart.at(*start), tip, COLOUR[player], 0.025)
    return taxed
