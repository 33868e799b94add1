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
    forgettable,
    from_options,
    listed,
    memoised,
    negate,
    spend,
)
from cgtlib.core.phrases import is_call, unpunctuated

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
            after = self._altered(
                _blue=self._blue | lazuli << i, _red=self._red | (not lazuli) << i
            )
            yield Move(self._nodes[i], after, f"paint node {self._nodes[i]}")

    def separate_parts(self) -> list[Self]:
        """Return each patch of nodes that can still be painted, with the painted ones beside it."""
        lazuli, ruby = self._open()
        parts = []
        for patch in _patches(self._neighbours, lazuli | ruby):
            kept = patch | _beside(self._neighbours, patch) & (self._blue | self._red)
            part = self._altered(
                _nodes=tuple(self._among(kept)),
                _neighbours=tuple([_packed(self._neighbours[i], kept) for i in _members(kept)]),
                _blue=_packed(self._blue, kept),
                _red=_packed(self._red, kept),
            )
            parts.append(part)
        return parts

    def find_value(self) -> Value:
        rules = self.differ, self._neighbours
        if rules not in _solvers:
            _solvers[rules] = _Solver(*rules)
        return _solvers[rules].value(*self._open())

    @classmethod
    def from_text(cls, text: str) -> Position:
        return super().from_text(text if is_call(text) else f"{cls.__name__}({unpunctuated(text)})")

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        yield from (f"[{verb}] [node] {move.label}" for verb in ("paint", "colour"))

    def move_format(self) -> str:
        return "the name of the node to paint"

    def __neg__(self) -> Self:
        return self._altered(_blue=self._red, _red=self._blue)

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
        if not isinstance(edge, tuple | list | set | frozenset) or len(edge) not in (1, 2):
            raise CgtError(
                f"Entry {index} of the list (the first is entry 0) is {reprlib.repr(edge)}. "
                "An edge is two nodes, such as (0, 1), and a node with no edge is written (2,)."
            )
        ends = [number.setdefault(node, len(number)) for node in edge]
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


class _Solver:
    """The values in one graph, by the nodes that Lazuli may paint and those that Ruby may."""

    def __init__(self, differ: bool, neighbours: Neighbours) -> None:
        self.differ, self.known = differ, dict[tuple[int, int], Value]()
        self.near = {1 << i: near for i, near in enumerate(neighbours)}

    def value(self, lazuli: int, ruby: int) -> Value:
        value = self.known.get((lazuli, ruby))
        if value is None:
            live = lazuli | ruby
            patch = self._patch(lazuli, ruby)
            if patch == live:
                value = _patch_value(self, lazuli, ruby) if live else ZERO
            else:
                value = _split_value(self, lazuli, ruby, patch)
            self.known[lazuli, ruby], self.known[ruby, lazuli] = value, negate(value)
        return value

    def _patch(self, lazuli: int, ruby: int) -> int:
        """Return the first node and those joined to it, by edges along which a move can hinder."""
        live = lazuli | ruby
        hindered_by_her, hindered_by_ruby = (lazuli, ruby) if self.differ else (ruby, lazuli)
        patch = waiting = live & -live
        while waiting and patch != live:
            node = waiting & -waiting
            hindered = (node & lazuli and hindered_by_her) | (node & ruby and hindered_by_ruby)
            new = self.near[node] & hindered & ~patch
            patch, waiting = patch | new, waiting ^ node | new
        return patch

    def moves(self, own: int, other: int) -> Iterator[tuple[int, int]]:
        """Yield what is left to the mover and to her opponent after each of her moves."""
        waiting = own
        while waiting:
            node = waiting & -waiting
            waiting ^= node
            far = ~(node | self.near[node])
            yield (own & far, other & ~node) if self.differ else (own ^ node, other & far)


_solvers: dict[tuple[bool, Neighbours], _Solver] = forgettable({})


@memoised
def _split_value(solver: _Solver, lazuli: int, ruby: int, patch: int) -> Value:
    return add(
        solver.value(lazuli & patch, ruby & patch), solver.value(lazuli & ~patch, ruby & ~patch)
    )


@memoised
def _patch_value(solver: _Solver, lazuli: int, ruby: int) -> Value:
    spend((lazuli | ruby).bit_count() * (1 + len(solver.near) // 64))
    left = [solver.value(own, other) for own, other in solver.moves(lazuli, ruby)]
    right = [solver.value(other, own) for own, other in solver.moves(ruby, lazuli)]
    return from_options(left, right)
