"""The picture of a game made with `@ruleset`: its board, graph or text, and any buttons."""

import reprlib
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

import networkx as nx

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    Move,
    Player,
    Position,
    TooLarge,
    brief,
    identity,
    parts_of,
)
from cgtlib.pictures.buttons import buttons
from cgtlib.pictures.graphs import GraphPicture, Marks
from cgtlib.pictures.grid import MOST_MOVES, GridPicture
from cgtlib.pictures.sketch import Box, Sketch, shortened
from cgtlib.rulesets.custom.rules import Custom
from cgtlib.rulesets.custom.slips import written
from cgtlib.rulesets.grid import MOST_SQUARES, STONE

MOST_LINES, MOST_PARTS = 12, 5
WIDEST = 6.5  # Of a row of buttons.
PLAYERS = LEFT, RIGHT


def paint(g: Custom) -> Sketch:
    """Return the figure of the state alone. Its `with_buttons` has the moves that have no place."""
    if g.rules.grid:
        figure = _clickable(g, GridPicture(_rows(g)), _rows)
    elif g.rules.graph:
        first = _graph(g, g.first_state)[0]
        figure = _clickable(
            g, GraphPicture(*_graph(g, g.state), first), lambda h: _graph(h, h.state)
        )
    else:
        figure = _writing(_lines(g), 0.5) if g.rules.picture else _writing([brief(g, 40)], 0.34)
    rows = _button_rows(g, figure)
    if not rows.pieces:
        return figure
    own, board = figure.bounds(), Sketch()
    board.place(rows)
    board.place(figure, (-own.left, rows.bounds().top + 0.25 - own.bottom))
    # The still figure has the same moves, but no ink and no room for them.
    under = own.left, own.bottom - 0.25 - rows.bounds().top
    for piece in rows.pieces:
        piece.hidden = True
    figure.place(rows, under)
    return replace(figure, with_buttons=board)


def _shown(g: Custom, function: Any, state: Hashable, read: Callable[[Any], Any]) -> Any:
    """Return what one of the learner's picture functions makes of a state."""
    try:
        return read(function(state))
    except CgtError:
        raise
    except Exception as error:
        raise CgtError(f"The picture of {brief(g)} raised {error!r}.") from error


def _rows(g: Custom) -> list[list[str]]:
    def read(board: Any) -> list[list[str]]:
        rows = board.replace("|", "\n").splitlines() if isinstance(board, str) else board
        rows = list(islice(rows, MOST_SQUARES + 1)) if isinstance(rows, Iterable) else [None]
        if not all(isinstance(row, Iterable) for row in rows):
            raise CgtError(
                f"For {brief(g)}, grid= gave {reprlib.repr(board)}. It must give rows, such as "
                '["x.", ".o"] or "x.|.o".'
            )
        squares, room = [], MOST_SQUARES
        for row in rows:
            squares.append([*map(_letter, islice(row, room + 1))])
            if (room := room - max(len(squares[-1]), 1)) < 0:
                raise TooLarge(f"A board is drawn only if it has at most {MOST_SQUARES:,} squares.")
        return squares

    return _shown(g, g.rules.grid, g.state, read)  # type: ignore[no-any-return]


def _graph(g: Custom, state: Hashable) -> tuple["nx.Graph[Any]", Marks]:
    def read(given: Any) -> tuple["nx.Graph[Any]", Marks]:
        marked = isinstance(given, tuple) and len(given) == 2 and isinstance(given[1], Mapping)
        edges, marks = given if marked else (given, {})
        if isinstance(edges, set | frozenset):
            edges = sorted(edges, key=written)
        graph: nx.Graph[Any]
        try:
            graph = nx.Graph(edges if isinstance(edges, nx.Graph) else [*map(tuple, edges)])
        except (nx.NetworkXError, TypeError):
            raise CgtError(
                f"For {brief(g)}, graph= gave {reprlib.repr(given)}. It must give a networkx graph "
                "or a list of edges, alone or followed by a dict of what is on each node."
            ) from None
        graph.add_nodes_from(marks)
        return graph, {node: _letter(thing) for node, thing in marks.items()}

    return _shown(g, g.rules.graph, state, read)  # type: ignore[no-any-return]


def _letter(thing: object) -> str:
    if isinstance(thing, Player):
        return STONE[thing]
    return "." if thing is None else shortened(str(thing), 6) or "."


def _clickable(
    g: Custom, board: GridPicture | GraphPicture, read: Callable[[Custom], Any]
) -> Sketch:
    for player in PLAYERS:
        clicks = g.clicks(player)
        starts = {places[:n] for places in clicks.values() for n in range(1, len(places))}
        for move in islice(g.moves(player), MOST_MOVES):
            # A move whose clicks begin another's would always be made first, so it gets a button.
            if move.label in clicks and clicks[move.label] not in starts:
                after = read(own) if (own := _of_same_game(move.to, g)) is not None else None
                board.mark(player, move.label, clicks[move.label], after)
    return board.sketch if board.sketch.shapes() else _writing(["–"], 0.5)


def _of_same_game(option: Position, g: Custom) -> Custom | None:
    return option if isinstance(option, Custom) and option.rules is g.rules else None


def _lines(g: Custom) -> list[str]:
    """Return the text that stands for a state."""
    text = _shown(g, g.rules.picture or written, g.state, str)
    lines = [shortened(line, 30) for line in text.splitlines()] if text.strip() else ["–"]
    return lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], "…"]


def _writing(lines: list[str], size: float) -> Sketch:
    """Set one line as ordinary text, and several as a grid of squares."""
    sketch, step = Sketch(), 1.1 * size
    piece = sketch.piece()
    if len(lines) == 1:
        piece.text((0, step / 2), lines[0], size=size, align="left")
        return replace(sketch, frame=sketch.bounds()._replace(bottom=0, top=step))
    for row, line in enumerate(reversed(lines)):
        for column, letter in enumerate(line):
            piece.text((step * (column + 0.5), step * (row + 0.5)), letter, size=size)
    return replace(sketch, frame=Box(0, 0, step * max(map(len, lines)), step * len(lines)))


def _face(move: Move, g: Custom) -> Sketch:
    """Return what a button shows: the text of each part of an option, with + between."""
    parts, texts = parts_of(move.to), []
    for part in parts[:MOST_PARTS]:
        own = _of_same_game(part, g)
        texts += [["+"], [brief(part, 28)] if own is None else _lines(own)]
    texts = texts[1:] + [["…"]] * (len(parts) > MOST_PARTS)
    face, x, height = Sketch(), 0.0, 0.0
    for lines in [[shortened(move.phrase)]] if move.phrase else texts:
        text = _writing(lines, 0.28)
        face.place(text, (x, -text.bounds().height / 2))
        x, height = x + text.bounds().width + 0.12, max(height, text.bounds().height)
    return replace(face, frame=Box(0, -height / 2, x - 0.12, height / 2))


def _button_rows(g: Custom, figure: Sketch) -> Sketch:
    """Return buttons, standing on y = 0, for the moves that cannot be clicked in the figure."""
    left, right = (
        [move for move in g.moves(player) if (player, move.label) not in figure.targets]
        for player in PLAYERS
    )
    alike = [(m.label, identity(m.to)) for m in left] == [(m.label, identity(m.to)) for m in right]
    sketch, y = Sketch(), 0.0
    for players, moves in [([LEFT, RIGHT], left)] if alike else [([RIGHT], right), ([LEFT], left)]:
        if moves:
            row = buttons(((move.label, _face(move, g)) for move in moves), players, WIDEST)
            sketch.place(row, (0, y - row.bounds().bottom))
            y += row.bounds().height + 0.2
    return sketch
