"""Game trees: Lazuli's options are arrows to the left, and Ruby's are arrows to the right."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import NamedTuple

from cgtlib.core import (
    LEFT,
    RIGHT,
    CgtError,
    GameLike,
    Outcome,
    Player,
    Position,
    Sum,
    Value,
    brief,
    game,
    listed,
    parts_of,
    searching,
    whole,
)
from cgtlib.pictures.palette import (
    COLOUR,
    DASHES,
    FAINT,
    GOLD,
    GREY,
    INK,
    OUTCOME_COLOUR,
    OUTCOME_SIGN,
    PAPER,
)
from cgtlib.pictures.positions import GAP, MOST_PARTS
from cgtlib.pictures.render import HALF_PAGE, Axes, Drawing, render
from cgtlib.pictures.sketch import TEXT, Piece, Sketch, text_width

Route = Sequence[tuple[Player, int]]  # From the root: whose option, and which of hers.
WIDEST, DEEPEST, MOST_OPTIONS = 21, 8, 7  # Past these a tree is too small to read.
LEAN = 0.55  # The least that an arrow goes sideways.


class Style(NamedTuple):
    label: Callable[[Position], str] | None
    leaf: Callable[[Position], bool] | None
    badge: bool


@dataclass
class Node:
    position: Position
    route: tuple[tuple[Player, int], ...] = ()
    label: str = ""
    options: list["Node"] = field(default_factory=list)
    cut: list[Player] = field(default_factory=list)  # Who has options that are not shown.
    shift: float = 0  # From its parent.
    half: float = 0.1  # Half its width.

    def walk(self, x: float = 0) -> Iterator[tuple["Node", float]]:
        yield self, x
        for option in self.options:
            yield from option.walk(x + option.shift)

    def height(self) -> int:
        return max((option.height() + 1 for option in self.options), default=0)


def _value_name(g: Position) -> str:
    return brief(g.value, limit=18)


def _grow(node: Node, depth: int, mark: Route, style: Style) -> bool:
    """Grow `depth` levels of options, and all on the way to `mark`. Say if they may fit."""
    waiting, (label, leaf, badge) = [node], style
    for node in waiting:
        level = len(node.route)
        on_the_way = level < len(mark) and node.route == tuple(mark[:level])
        node.label = label(node.position) if label else ""
        node.half = max(0.24, text_width(node.label) / 2 + 0.13) if node.label else 0.1
        node.half += badge * (0.2 if node.label else 0.12)
        if leaf and not on_the_way and leaf(node.position):
            continue
        for player in (LEFT, RIGHT):
            most = MOST_OPTIONS if level < depth or on_the_way else 0
            wanted = mark[level][1] if on_the_way and mark[level][0] is player else -1
            moves = list(islice(node.position.moves(player), max(most, wanted + 1) + 1))
            shown = [i for i in range(len(moves)) if i < most or i == wanted]
            node.options += [Node(moves[i].to, (*node.route, (player, i))) for i in shown]
            node.cut += [player] * (len(shown) < len(moves))
        waiting += node.options
        if len(waiting) > 250 and depth > 1:
            return False
    return True


def _pack(node: Node) -> list[tuple[float, float]]:
    """Set the options as close as they can go. Return how far each level spreads either way."""
    outline: list[tuple[float, float]] = []
    for before, option in zip([None, *node.options], node.options, strict=False):
        own = _pack(option)
        shift = max((b[1] + 0.3 - a[0] for a, b in zip(own, outline, strict=False)), default=0)
        if before and before.route[-1][0] is not option.route[-1][0]:
            shift = max(shift, before.shift + 2 * LEAN)
        option.shift = shift
        moved = [(a + shift, b + shift) for a, b in own]
        outline = [((a or b)[0], (b or a)[1]) for a, b in zip_longest(outline, moved)]
    lefts = [option.shift for option in node.options if option.route[-1][0] is LEFT]
    rights = [option.shift for option in node.options if option.route[-1][0] is RIGHT]
    if lefts and rights:
        middle = (lefts[-1] + rights[0]) / 2
    else:
        middle = lefts[-1] + LEAN if lefts else rights[0] - LEAN if rights else 0
    for option in node.options:
        option.shift -= middle
    half = max(node.half, 0.25 * bool(node.cut))
    return [(-half, half), *((a - middle, b - middle) for a, b in outline)]


def _badge(piece: Piece, x: float, y: float, outcome: Outcome | None) -> None:
    if outcome is None:
        piece.disc((x, y), 0.19, PAPER, FAINT, 0.04)
    else:
        piece.disc((x, y), 0.21, OUTCOME_COLOUR[outcome])
        piece.text((x, y), OUTCOME_SIGN[outcome], PAPER, 0.28, bold=True)


def _fitted(g: Position, depth: int, mark: Route, style: Style) -> Node:
    """Return the deepest tree, to at most `depth`, that is narrow enough to read."""
    best = Node(g)
    for levels in range(min(depth, DEEPEST) + 1):
        root = Node(g)
        if not _grow(root, levels, mark, style):
            break
        lefts, rights = zip(*_pack(root), strict=True)
        if levels > 1 and max(rights) - min(lefts) > WIDEST:
            break
        best = root
        if not any(node.cut for node, _ in root.walk()):
            break
    return best


def _read_route(mark: Route) -> Route:
    refusal = "mark= is a list of steps from the root, such as [(LEFT, 0), (RIGHT, 1)]."
    route = []
    for step in listed(mark, refusal)[: 3 * DEEPEST]:
        match step:
            case (Player() as player, index):
                route.append((player, whole(index, "The place of an option")))
            case _:
                raise CgtError(refusal)
    return tuple(route)


@searching()
def tree_sketch(
    g: Position,
    depth: int | None = None,
    root: str = "bottom",
    values: bool = False,
    outcomes: bool | int = False,
    mark: Route | None = None,
    label: Callable[[Position], str] | None = None,
    leaf: Callable[[Position], bool] | None = None,
) -> Sketch:
    """Return the sketch for `tree`, with the root at the origin.

    `label` words the nodes, in place of their values, and one with no words is a dot. `leaf` says
    which of them to leave closed.
    """
    if root not in ("bottom", "top"):
        raise CgtError(f'The root of a tree goes at the "bottom" or the "top", not {root!r}.')
    depth = DEEPEST if depth is None else whole(depth, "The depth of a tree")
    if not isinstance(outcomes, bool):
        outcomes = whole(outcomes, "outcomes=, unless it is True or False,")
    badge, up = outcomes is not False, 1 if root == "bottom" else -1
    route = None if mark is None else _read_route(mark)
    label = label or (_value_name if values else None)
    values, style = label is not None, Style(label, leaf, badge)
    nodes = list(_fitted(g, depth, route or (), style).walk())
    if route is not None and not any(node.route == route for node, _ in nodes):
        raise CgtError("The option to mark is not in this tree.")
    radius = 0.27 if values else 0.24 if badge else 0.12
    ys = [0.0]
    for level in range(1, nodes[0][0].height() + 1):
        reach = max(abs(node.shift) for node, _ in nodes if len(node.route) == level)
        ys.append(ys[-1] + up * (2 * radius + max(0.55, min(0.25 * reach, 1.5))))
    sketch, labelled = Sketch(), {node.route for node, _ in nodes if node.label}
    halo, arrows = sketch.piece(), sketch.piece()
    for node, x in nodes:
        y, piece = ys[len(node.route)], sketch.piece()
        if node.route:
            start, end = complex(x - node.shift, ys[len(node.route) - 1]), complex(x, y)
            along = (0.24 if badge else 0.12) * (end - start) / abs(end - start)
            start += radius * up * 1j if node.route[:-1] in labelled else along
            end -= radius * up * 1j if node.label else along
            tail, tip = (start.real, start.imag), (end.real, end.imag)
            mover = node.route[-1][0]
            arrows.arrow(tail, tip, COLOUR[mover], 0.042, DASHES[mover])
            if node.route == route:
                halo.line([tail, tip], GOLD, 0.28)
        if node.route == route:
            wide, high = node.half + 0.13, radius + 0.11
            halo.box((x - wide, y - high, x + wide, y + high), GOLD, INK, 0.02, high)
        for player in node.cut:
            rise = up * (0.02 if node.options else 0.3)
            near = x - player.sign * (node.half + 0.1 if node.options else 0.08)
            base = y + (0 if node.options else up * (radius + 0.06))
            stub = [
                (near, base),
                (near - player.sign * (0.4 if node.options else 0.16), base + rise),
            ]
            piece.line(stub, COLOUR[player], 0.06, (0, 0.13))
        if node.label:
            piece.box((x - node.half, y - 0.24, x + node.half, y + 0.24), PAPER, GREY, 0.02, 0.2)
            piece.text((x + 0.2 * badge, y), node.label)
        if badge:
            known = outcomes is True or node.height() < outcomes
            at = x - node.half + 0.24 if values else x
            _badge(piece, at, y, node.position.outcome if known else None)
        elif not node.label:
            piece.disc((x, y), 0.085, INK)
    _notes(sketch, badge, any(node.cut for node, _ in nodes))
    return sketch


def _notes(sketch: Sketch, legend: bool, cut: bool) -> None:
    """Say under the tree what its signs mean."""
    box, piece = sketch.bounds(), sketch.piece()
    x, y = box.centre[0], box.bottom - 0.45
    if legend:
        for i, outcome in enumerate(Outcome):
            _badge(piece, x - 3.6 + 2 * i, y, outcome)
            piece.text((x - 3.3 + 2 * i, y), outcome.name.lower(), GREY, align="left")
        y -= 0.5
    if cut:
        piece.text((x, y), "Cut off: the tree goes on at the dots.", GREY)


def _for_print(sketch: Sketch) -> Sketch:
    """Thicken the lines of a wide tree, and enlarge its note, to bear shrinking to half a page."""
    zoom, printed = max(1, sketch.bounds().width / HALF_PAGE), Sketch()
    for shape in sketch.shapes():
        if not shape.text:
            printed.piece().add(shape._replace(width=shape.width * zoom**0.5))
    box = printed.bounds()
    for note in sketch.texts():
        printed.piece().text((box.centre[0], box.bottom - 0.45 * zoom), note, GREY, TEXT * zoom)
    return printed


def tree(
    g: GameLike,
    ax: Axes | None = None,
    *,
    depth: int | None = None,
    root: str = "bottom",
    values: bool = False,
    outcomes: bool | int = False,
    mark: Route | None = None,
    bare: bool = False,
) -> Drawing:
    """Draw a position's tree, to at most `depth` moves, and return the figure.

    Lazuli's options are solid arrows to the left and Ruby's are dashed arrows to the right. A tree
    too large to read is cut off, and says so. `values` labels each node with its value. `outcomes`
    colours each node by its outcome or, as a number n, does so for the n levels nearest the leaves.
    `mark` lights up the option reached by steps such as `[(LEFT, 0), (RIGHT, 1)]`. `bare` leaves
    out values and outcomes even so, for an exam.

    >>> tree("{0, * | 0}", values=True)
    The tree of {0, ∗ | 0}
    """
    g = game(g)
    if bare:
        return render(_for_print(tree_sketch(g, depth, root, mark=mark)), "A game tree", ax)
    sketch = tree_sketch(g, depth, root, values, outcomes, mark)
    return render(sketch, f"The tree of {brief(g, limit=200)}", ax)


def _book_part(g: Position, is_alone: bool) -> Sketch:
    """Return a tree that stops at what has a name. In a sum, a large nimber stays shut."""

    def label(x: Position) -> str:
        name = _value_name(x)
        return "" if name.startswith("{") and name.endswith("…") else name

    def leaf(x: Position) -> bool:
        if x is g:
            return isinstance(x, Value) and not is_alone and len(x.left) + len(x.right) > 4
        return isinstance(x, Value | Sum) and "{" not in _value_name(x)

    return tree_sketch(g, label=label, leaf=leaf)


@searching()
def book_tree(g: Position) -> Drawing:
    """Draw a position as a book does: numbers and other names are leaves, and a sum is its parts.

    >>> book_tree(game("{10|{5|1}} + *"))
    The tree of each part of {10|{5|1}} + ∗
    """
    parts, sketch = parts_of(g), Sketch()
    rows: list[list[Sketch]] = []
    for part in parts[:MOST_PARTS]:
        drawn = _book_part(part, len(parts) == 1)
        if not rows or sum(each.bounds().width + GAP for each in [*rows[-1], drawn]) > WIDEST:
            rows.append([])
        rows[-1].append(drawn)
    y = 0.0
    for row in rows:
        x, y = 0.0, y - max(drawn.bounds().top for drawn in row)
        for drawn in row:
            if drawn is not rows[0][0]:
                sketch.piece().text((x - GAP / 2, y), "+", GREY, 0.4)
            sketch.place(drawn, (x - drawn.bounds().left, y))
            x += drawn.bounds().width + GAP
        y = sketch.bounds().bottom - 0.5
    if (rest := len(parts) - MOST_PARTS) > 0:
        sketch.piece().text((0, y), f"… and {rest:,} more parts", GREY, align="left")
    return render(sketch, f"The tree of {'each part of ' * (len(parts) > 1)}{brief(g, limit=200)}")
