"""What games of colouring a graph share. A set of nodes is an integer, with a bit for each node."""

from __future__ import annotations

import reprlib
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar, Self

from cgtlib.core import (
    LEFT,
    RIGHT,
    ZERO,
    CgtError,
    Move,
    Player,
    Position,
    TooLarge,
    Value,
    add,
    checked_player,
    from_options,
    listed,
    memoised,
    spend,
)
from cgtlib.core.phrases import is_call, unpunctuated, words

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

MOST_NODES, MOST_EDGES = 1000, 20_000

Neighbours = tuple[int, ...]  # For each node, the set of those beside it.


class ColouringGame(Position):
    """A graph in which each player, in turn, paints one bare node in her own colour.

    A subclass says whether two neighbours must `differ` in colour, or else must not.
    """

    differ: ClassVar[bool]
    text_format = 'a list of edges, such as "[(0, 1), (1, 2)]"'

    def __init__(
        self, graph: Any, *, blue: Iterable[Hashable] = (), red: Iterable[Hashable] = ()
    ) -> None:
        self._nodes, self._neighbours = _read_graph(graph)
        self._places = dict(graph.nodes(data="pos")) if hasattr(graph, "nodes") else {}
        self._blue, self._red = self._bits(blue, "blue"), self._bits(red, "red")
        for node in self._among(self._blue & self._red):
            raise CgtError(f"Node {node!r} cannot be both blue and red.")
        for own, banned in zip((self._blue, self._red), self._banned(), strict=True):
            for node in self._among(own & banned):
                raise CgtError(
                    f"Node {node!r} is beside a node of {'its own' if self.differ else 'the other'}"
                    f" colour, which {type(self).__name__} does not allow."
                )

    def _bits(self, nodes: Iterable[Hashable], colour: str) -> int:
        named = listed(nodes, f"{colour}= is a list of nodes, as in {colour}=[0, 3].")
        for node in named:
            if node not in self._nodes:
                raise CgtError(f"{colour}= names {reprlib.repr(node)}, which is not a node.")
        return sum(1 << i for i in {self._nodes.index(node) for node in named})

    def _among(self, bits: int) -> list[Hashable]:
        return [self._nodes[i] for i in _members(bits)]

    def _banned(self) -> tuple[int, int]:
        """Return the nodes that a neighbour's colour keeps Lazuli from, and those for Ruby."""
        by_blue, by_red = (_beside(self._neighbours, own) for own in (self._blue, self._red))
        return (by_blue, by_red) if self.differ else (by_red, by_blue)

    def _open(self) -> tuple[int, int]:
        """Return the nodes that Lazuli may paint, and those that Ruby may."""
        bare = (1 << len(self._nodes)) - 1 ^ self._blue ^ self._red
        from_lazuli, from_ruby = self._banned()
        return bare & ~from_lazuli, bare & ~from_ruby

    @property
    def key(self) -> Hashable:
        return self._nodes, self._neighbours, self._blue, self._red

    def moves(self, player: Player) -> Iterator[Move]:
        lazuli = checked_player(player) is LEFT
        for i in _members(self._open()[not lazuli]):
            after = self._with(self._blue | lazuli << i, self._red | (not lazuli) << i)
            yield Move(self._nodes[i], after, f"paint node {self._nodes[i]}")

    def _with(self, blue: int, red: int) -> Self:
        after = object.__new__(type(self))
        vars(after).update(vars(self), _blue=blue, _red=red)
        return after

    def separate_parts(self) -> list[Self]:
        """Return each patch of nodes that can still be painted, with the painted ones beside it."""
        lazuli, ruby = self._open()
        parts = []
        for patch in _patches(self._neighbours, lazuli | ruby):
            kept = patch | _beside(self._neighbours, patch) & (self._blue | self._red)
            part = self._with(_packed(self._blue, kept), _packed(self._red, kept))
            part._nodes, part._neighbours = (
                tuple(self._among(kept)),
                _within(self._neighbours, kept),
            )
            parts.append(part)
        return parts

    def find_value(self) -> Value:
        return _value(self.differ, self._neighbours, *self._open())

    @classmethod
    def from_text(cls, text: str) -> Position:
        return super().from_text(text if is_call(text) else f"{cls.__name__}({unpunctuated(text)})")

    def moves_meant(self, player: Player, text: str) -> list[Move]:
        said = words(text).removeprefix("paint ").removeprefix("colour ").removeprefix("node ")
        return [move for move in self.moves(player) if said == words(str(move.label))]

    def move_format(self) -> str:
        return "the name of the node to paint"

    def __neg__(self) -> Self:
        return self._with(self._red, self._blue)

    def _edges(self) -> list[tuple[Hashable, Hashable]]:
        return [
            (self._nodes[i], self._nodes[j])
            for i, near in enumerate(self._neighbours)
            for j in _members(near >> i << i)
        ]

    def to_sketch(self) -> Sketch:
        from cgtlib.pictures.graphs import painted_graph

        marks = dict.fromkeys(self._among(self._blue), "x") | dict.fromkeys(
            self._among(self._red), "o"
        )
        may_paint = dict(zip((LEFT, RIGHT), map(self._among, self._open()), strict=True))
        places = {node: self._places.get(node) for node in self._nodes}
        return painted_graph(places, self._edges(), marks, may_paint)

    def __repr__(self) -> str:
        lone = [
            (node,) for node, near in zip(self._nodes, self._neighbours, strict=True) if not near
        ]
        taken = ("blue", self._blue), ("red", self._red)
        colours = "".join(f", {name}={self._among(bits)}" for name, bits in taken if bits)
        return f"{type(self).__name__}({[*self._edges(), *lone]}{colours})"


def _read_graph(graph: Any) -> tuple[tuple[Hashable, ...], Neighbours]:
    if hasattr(graph, "nodes") and hasattr(graph, "edges"):
        items = [*[(node,) for node in islice(graph.nodes, MOST_NODES + 1)], *graph.edges()]
    elif isinstance(graph, Iterable) and not isinstance(graph, str | dict):
        items = list(islice(graph, MOST_EDGES + MOST_NODES + 1))
    else:
        raise CgtError("Give a networkx graph, or a list of edges such as [(0, 1), (1, 2)].")
    number: dict[Hashable, int] = {}
    neighbours = [0] * MOST_NODES
    for index, edge in enumerate(items):
        try:
            is_edge = isinstance(edge, tuple | list | set | frozenset) and len(edge) in (1, 2)
            ends = [number.setdefault(node, len(number)) for node in edge] if is_edge else []
        except TypeError:  # A node that cannot be hashed.
            ends = []
        if not ends:
            raise CgtError(
                f"Entry {index} of the list (the first is entry 0) is {reprlib.repr(edge)}. "
                "An edge is two nodes, such as (0, 1), and a node with no edge is written (2,)."
            )
        if len(number) > MOST_NODES or len(items) > MOST_EDGES + MOST_NODES:
            raise TooLarge(f"A graph has at most {MOST_NODES:,} nodes and {MOST_EDGES:,} edges.")
        if len(ends) == 2:
            if ends[0] == ends[1]:
                raise CgtError(f"Node {next(iter(edge))!r} is joined to itself. Remove that loop.")
            neighbours[ends[0]] |= 1 << ends[1]
            neighbours[ends[1]] |= 1 << ends[0]
    return tuple(number), tuple(neighbours[: len(number)])


def _members(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def _beside(neighbours: Neighbours, bits: int) -> int:
    near = 0
    while bits:
        near |= neighbours[(bits & -bits).bit_length() - 1]
        bits &= bits - 1
    return near


def _patches(neighbours: Neighbours, bits: int) -> Iterator[int]:
    """Yield each set of these nodes that edges join together."""
    while bits:
        patch = edge = bits & -bits
        while edge := _beside(neighbours, edge) & bits & ~patch:
            patch |= edge
        bits ^= patch
        yield patch


def _packed(bits: int, kept: int) -> int:
    """Return a set of nodes as it is when only those `kept` are numbered."""
    return sum(1 << (kept & (1 << i) - 1).bit_count() for i in _members(bits & kept))


def _within(neighbours: Neighbours, kept: int) -> Neighbours:
    return tuple([_packed(neighbours[i], kept) for i in _members(kept)])


@memoised
def _value(differ: bool, neighbours: Neighbours, lazuli: int, ruby: int) -> Value:
    """Return the value of a graph in which Lazuli may paint some nodes, and Ruby some."""
    live = lazuli | ruby
    spend(1 + len(neighbours) // 4)
    patches = list(_patches(neighbours, live))
    if len(patches) != 1:
        value = ZERO
        for patch in patches:
            value = add(value, _value(differ, neighbours, lazuli & patch, ruby & patch))
        return value
    if live.bit_count() < len(neighbours):  # Numbered afresh, like patches share one entry.
        return _value(differ, _within(neighbours, live), _packed(lazuli, live), _packed(ruby, live))

    def after(i: int, own: int, other: int) -> tuple[int, int]:
        node, near = 1 << i, neighbours[i]
        return (
            (own & ~(node | near), other & ~node)
            if differ
            else (own & ~node, other & ~(node | near))
        )

    return from_options(
        [_value(differ, neighbours, *after(i, lazuli, ruby)) for i in _members(lazuli)],
        [_value(differ, neighbours, *after(i, ruby, lazuli)[::-1]) for i in _members(ruby)],
    )
