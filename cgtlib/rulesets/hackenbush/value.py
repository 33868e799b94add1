"""The value of a Hackenbush picture, with as little search as the theorems allow.

A picture comes apart, at the ground and at its cut vertices, into blocks. A move in a block either
leaves what hangs from one of its nodes alone or drops all of it, so by the colon principle only the
value of what hangs there matters. That value is the node's *load*. Blocks are valued from the top
down, and each one's value is added to the load of the node that it stands on.
"""

from __future__ import annotations

from functools import reduce
from operator import xor

from cgtlib.core import ZERO, Value, add, closed, from_options, memoised, spend
from cgtlib.rulesets.hackenbush.graph import GROUND, Graph, members
from cgtlib.theory.impartial import heap_size
from cgtlib.theory.ordinal import ordinal_value

Loads = tuple[tuple[int, Value], ...]

ALONE = {"blue": closed(1), "red": closed(-1), "green": closed(star=1)}


def picture_value(graph: Graph, standing: int) -> Value:
    """Return the value of the branches that stand."""
    loads: dict[int, Value] = {}
    for index in members(standing & graph.loops):
        node = graph.ends[index][0]
        loads[node] = add(loads.get(node, ZERO), ALONE[graph.edges[index][2]])
    return _load(graph, GROUND, standing & ~graph.loops, tuple(loads.items()))


@memoised
def _load(graph: Graph, root: int, branches: int, loads: Loads) -> Value:
    """Return the value of all that `root` carries, by way of these branches."""
    spend(graph.cost * branches.bit_count())
    carried = dict(loads)
    for foot, block, nodes in graph.blocks(root, branches):
        if block.bit_count() == 1:
            bridge = ALONE[graph.edges[block.bit_length() - 1][2]]
            value = ordinal_value(bridge, carried.get(nodes[0], ZERO))
        else:
            held = tuple((n, carried[n]) for n in sorted(nodes) if carried.get(n, ZERO) is not ZERO)
            value = _block(graph, foot, block, held)
        carried[foot] = add(carried[foot], value) if foot in carried else value
    return carried.get(root, ZERO)


@memoised
def _block(graph: Graph, foot: int, block: int, loads: Loads) -> Value:
    if not block & ~graph.coloured["green"]:
        stars = [n for _, load in loads if (n := heap_size(load)) is not None]
        if len(stars) == len(loads):  # Fusion: every branch becomes a loop, which is worth ∗.
            return closed(star=reduce(xor, stars, block.bit_count() % 2))
    left, right = [], []
    # Of parallel branches of one colour, it is enough to cut the last.
    cuts = {(graph.ends[index], graph.edges[index][2]): index for index in members(block)}
    for (_, colour), index in cuts.items():
        after = _load(graph, foot, block ^ 1 << index, loads)
        if colour != "red":
            left.append(after)
        if colour != "blue":
            right.append(after)
    for i, (node, load) in enumerate(loads):
        for side, options in ((left, load.left), (right, load.right)):
            for option in options:
                changed = () if option is ZERO else ((node, option),)
                side.append(_block(graph, foot, block, loads[:i] + changed + loads[i + 1 :]))
    spend(len(loads) * (len(left) + len(right)) // 2)  # Each look-up hashes every load.
    return from_options(left, right)
