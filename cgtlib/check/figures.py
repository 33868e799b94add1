"""The figures that go with a question: a position's moves, labelled, and positions in a row."""

from collections.abc import Hashable
from fractions import Fraction

from cgtlib.check.move_reading import label_text
from cgtlib.check.reading import read_player
from cgtlib.check.wording import is_written, nouns, shown
from cgtlib.core import LEFT, RIGHT, GameLike, Player, Position, game
from cgtlib.pictures.palette import GOLD, INK
from cgtlib.pictures.positions import arrange, paint
from cgtlib.pictures.render import Drawing, render
from cgtlib.pictures.sketch import Box, Sketch, text_width
from cgtlib.pictures.tags import extent, tag
from cgtlib.pictures.thermographs import axes, chart_for, shade, walls
from cgtlib.pictures.trees import tree_sketch
from cgtlib.theory.thermographs import Thermograph


def moves(g: GameLike, player: Player | str | None = None) -> Drawing:
    """Draw `g` with the label of each move on it: one player's moves, or both players'.

    >>> from cgtlib import Nim
    >>> moves(Nim(2))
    Nim(2), with the label of each move
    """
    g = game(g)
    players = (LEFT, RIGHT) if player is None else (read_player(player)[0],)
    sketch = arrange(g, g)
    places: dict[tuple[float, float], Hashable] = {
        extent(target.piece.shapes).centre: label
        for (mover, label), target in sketch.targets.items()
        # A move of several clicks has no one place, and is named by the board's own numbers.
        if mover in players and not target.via
    }
    written = sketch.texts()
    # A picture may have lettered its moves already.
    tag(sketch, [(at, label_text(x)) for at, x in places.items() if x not in written])
    subject = f"A {nouns(g)[0]}" if nouns(g) else shown(g)
    return render(sketch, f"{subject}, with the label of each move" if places else subject)


def line_up(positions: list[Position], captions: list[str]) -> Drawing:
    """Draw positions in a row, each over its caption. Notation is drawn as its tree."""
    sketch, x = Sketch(), 0.0
    for g, caption in zip(positions, captions, strict=False):
        picture = tree_sketch(g) if is_written(g) else paint(g)
        width = max(picture.bounds().width, text_width(caption), 1.2)
        sketch.fit(picture, Box(x, 0, x + width, picture.bounds().height + 0.01))
        sketch.piece().text((x + width / 2, -0.45), caption)
        x += width + 0.9
    return render(sketch, "A picture of " + " and ".join(map(shown, positions)))


def under_tax(graph: Thermograph, tax: Fraction, yours: tuple[Fraction, ...] = ()) -> Drawing:
    """Draw a thermograph as far up as a tax, and mark `yours`, the values that a learner gave.

    The corners have no labels, since they would give the answer away.
    """
    left, right = graph.stops()
    sketch = Sketch(frame=Box(-1.5, -1.1, 9.4, 4))
    chart = chart_for(sketch, Box(0, 0, 9, 3.7), [graph], [left, right, *yours], tax)
    shade(chart, graph, tax)
    axes(chart, [])
    chart.line([(chart.left, tax), (chart.right, tax)], GOLD, 0.06)
    walls(chart, graph, tax)
    labels = {x: [shown(x)] for x in (left, right)} | {x: [shown(x), "yours"] for x in yours}
    chart.label_values((x, lines, INK) for x, lines in labels.items())
    chart.label_heights([(tax, [shown(tax)], INK)])
    for x in yours:
        chart.line([(x, 0), (x, tax)], GOLD)
        sketch.piece().disc(chart.at(x, tax), 0.13, GOLD, INK)
    state = "are still apart" if tax < graph.temperature else "have met"
    return render(sketch, f"A thermograph up to a tax of {shown(tax)}, where the walls {state}")
