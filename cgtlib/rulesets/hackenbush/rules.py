"""Hackenbush: cut a branch of your colour, and whatever no longer touches the ground falls."""

from __future__ import annotations

import re
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from cgtlib.core import LEFT, RIGHT, CgtError, Move, Player, Position, Value, checked_player, spend
from cgtlib.core.phrases import is_call, read_call, unpunctuated
from cgtlib.rulesets.hackenbush.graph import (
    FOOT,
    GROUND,
    Edge,
    Graph,
    Node,
    Place,
    feet_in,
    members,
)
from cgtlib.rulesets.hackenbush.reading import read_graph, read_stalks, stalk_edges
from cgtlib.rulesets.hackenbush.value import picture_value
from cgtlib.theory.numbers import stalk_of

if TYPE_CHECKING:
    import networkx as nx

    from cgtlib.pictures.sketch import Sketch

Places = Mapping[Any, Place] | list[tuple[Any, float, float]]

COLOUR_OF = {LEFT: "blue", RIGHT: "red"}
SWAPPED = {"blue": "red", "red": "blue", "green": "green"}
LONGEST_STAND_IN = 300


class Hackenbush(Position):
    """A picture of blue, red and green branches that stands on the ground, which is node 0.

    Each branch is `(u, v, colour)`. Loops and parallel branches are allowed. Lazuli cuts blue or
    green, Ruby red or green, and a move's label is the branch's place in the original list.
    `places` may say where to draw the nodes, as `{node: (x, y)}` or a list of `(node, x, y)`.
    A place for "foot 2" says where branch 2 meets the ground.

    >>> fork = Hackenbush([(0, 1, "blue"), (1, 2, "red"), (1, 3, "red")])
    >>> print(fork.value)
    1/4
    >>> fork.cut(2)
    Hackenbush.stalk("BR")
    """

    move_words: ClassVar = {r"cut|chop|remove|take|branch|edge|number|no \.|#": ""}
    text_format = 'a stalk such as "RRB", or any picture'
    text_remark = "A stalk is read from the ground up."
    text_letters = "BRG"
    weight_remark = "A blue flower of any size weighs 1, a red one −1, and a bare green stalk 0."
    stand_in_noun = "stalk"

    _graph: Graph
    _standing: int  # Bit i is set while branch i stands.

    def __init__(self, edges: Iterable[Edge] = (), places: Places | None = None):
        self._graph = read_graph(edges, places)
        self._standing = self._graph.everything

    @classmethod
    def stalk(cls, colours: str) -> Hackenbush:
        """Return one stalk, spelt from the ground up with the letters B, R and G.

        The colours' names will do too, and so will the books' L, R and E.

        >>> print(Hackenbush.stalk("BBRB").value)
        7/4
        """
        if len(stalks := read_stalks(colours)) > 1:
            raise CgtError(
                f"{reprlib.repr(colours)} spells {len(stalks)} stalks. Make each by itself, and "
                "add them with +."
            )
        return cls(stalk_edges(stalks))

    @classmethod
    def from_text(cls, text: str) -> Position:
        """Read stalks such as "BR, RB", a list of branches, or the line that a picture prints."""
        line = unpunctuated(text)
        if re.match(r"(?i)(hackenbush\.)?stalk\s*\(", line):
            return read_call("stalk" + line[line.index("(") :], "stalk", cls.stalk)
        if is_call(line) or line.startswith("["):
            return super().from_text(line if is_call(line) else f"{cls.__name__}({line})")
        if not (stalks := read_stalks(line)):
            raise CgtError(f"There are no branches here. Give {cls.text_format}.")
        if re.search(r"(?i)\b[brgle]{2,} +[brgle]+\b|\b[brgle] +[brgle]{2,}\b", line):
            raise CgtError(
                f"{reprlib.repr(text)} could be one stalk or several. Write one stalk with no "
                "spaces, and put + between stalks."
            )
        return cls(stalk_edges(stalks))

    @classmethod
    def from_networkx(cls, graph: nx.Graph[Any]) -> Hackenbush:
        """Return the picture of a graph whose edges have a `colour` (or `color`) attribute.

        Node 0 is the ground, and a node's `pos` attribute, if it has one, is its place.

        >>> Hackenbush.from_networkx(Hackenbush.stalk("BG").to_networkx())
        Hackenbush.stalk("BG")
        """
        import networkx as nx

        edges = []
        for u, v, data in graph.edges(data=True):
            if (colour := data.get("colour", data.get("color"))) is None:
                raise CgtError(
                    f"The edge from {u!r} to {v!r} has no colour. Give every edge one, "
                    'as in graph.add_edge(0, 1, colour="blue").'
                )
            edges.append((u, v, colour))
        return cls(edges, nx.get_node_attributes(graph, "pos"))

    def to_networkx(self) -> nx.MultiGraph[Any]:
        """Return the standing branches as a `MultiGraph`, keyed by their labels.

        >>> list(Hackenbush.stalk("BR").to_networkx().edges(keys=True, data="colour"))
        [(0, 1, 0, 'blue'), (1, 2, 1, 'red')]
        """
        import networkx as nx

        graph: nx.MultiGraph[Any] = nx.MultiGraph()
        graph.add_node(GROUND)
        for index, (u, v, colour) in self.branches.items():
            graph.add_edge(u, v, key=index, colour=colour)
        nx.set_node_attributes(graph, self.places, "pos")
        return graph

    @property
    def original(self) -> tuple[Edge, ...]:
        """The branches of the picture before any cut."""
        return self._graph.edges

    @property
    def branches(self) -> dict[int, Edge]:
        """The branches that still stand, by their index in `original`."""
        return {index: self.original[index] for index in members(self._standing)}

    @property
    def places(self) -> dict[Node, Place]:
        """Where the nodes of the original picture were put; empty if that was not said."""
        return dict(self._graph.places)

    def cut(self, branch: int) -> Hackenbush:
        """Return what stands after cutting the branch with this label.

        >>> Hackenbush.stalk("BRG").cut(1)
        Hackenbush.stalk("B")
        """
        if not (isinstance(branch, int) and branch >= 0 and self._standing >> branch & 1):
            raise CgtError(
                f"No branch with the label {branch!r} is standing. The labels are in .branches."
            )
        left = self._graph.grounded(self._standing ^ 1 << branch)
        spend(1 + self._graph.cost * left.bit_count() // 6)
        return self._with(left)

    def dropped_by(self, branch: int) -> list[int]:
        """Return the labels of the other branches that fall when this one is cut.

        >>> Hackenbush.stalk("BRGB").dropped_by(1)
        [2, 3]
        """
        left = self.cut(branch)._standing
        return members(self._standing ^ left ^ 1 << branch)

    def split(self) -> list[Hackenbush]:
        """Return the parts that touch only through the ground. The picture is their sum.

        >>> Hackenbush([(0, 1, "blue"), (0, 2, "red"), (1, 3, "red")]).split()
        [Hackenbush([(0, 1, "blue"), (1, 3, "red")]), Hackenbush([(0, 2, "red")])]
        """
        return [self._with(part) for part in self._graph.parts(self._standing)]

    def moves(self, player: Player) -> Iterator[Move]:
        own = COLOUR_OF[checked_player(player)]
        for index, (_, _, colour) in self.branches.items():
            if colour in (own, "green"):
                yield Move(index, self.cut(index), f"cut {colour} branch {index}")

    @property
    def key(self) -> tuple[Graph, int]:
        return self._graph, self._standing

    @property
    def _impartial(self) -> bool:
        return not self._standing & ~self._graph.coloured["green"]

    @property
    def noun(self) -> str:
        return "picture"

    @property
    def can_be_fuzzy(self) -> bool:
        return bool(self._standing & self._graph.coloured["green"])

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        yield f"[{self.original[move.label][2]}] [{move.label}]"

    def move_format(self) -> str:
        return "the number of the branch to cut"

    def position_worth(self, value: Value) -> Hackenbush | None:
        if not value.closed or value.birthday > LONGEST_STAND_IN:
            return None
        number, ups, star = value.closed
        return None if ups or (number and star) else Hackenbush.stalk(stalk_of(number) + "G" * star)

    def separate_parts(self) -> list[Hackenbush]:
        return self.split()

    def find_value(self) -> Value:
        return picture_value(self._graph, self._standing)

    def value_working(self) -> list[str]:
        from cgtlib.rulesets.hackenbush.working import working

        return working(self)

    def _height(self) -> int:
        # There is always a branch that can be cut without dropping another.
        return self._standing.bit_count()

    def _with(self, standing: int) -> Hackenbush:
        return _follower(type(self), self._graph, standing)

    def __neg__(self) -> Hackenbush:
        edges = tuple((u, v, SWAPPED[colour]) for u, v, colour in self.original)
        return _follower(type(self), Graph(edges, self._graph.places), self._standing)

    def __reduce__(self) -> tuple[Any, ...]:
        return _follower, (type(self), self._graph, self._standing)

    def to_sketch(self) -> Sketch:
        from cgtlib.rulesets.hackenbush.picture import paint

        return paint(self)

    def __repr__(self) -> str:
        edges = list(self.branches.values())
        nodes = {node for u, v, _ in edges for node in (u, v)}
        # A list and not a dict: the first lessons show this line, and keep braces for later.
        places = [(node, *place) for node, place in self._graph.places if node in nodes]
        others = {name: at for name, at in self._graph.places if name not in nodes}
        feet = feet_in(others, len(self.original))
        places += [(FOOT.format(n), *feet[i]) for n, i in enumerate(self.branches) if i in feet]
        if edges and not places and all(e[:2] == (i, i + 1) for i, e in enumerate(edges)):
            return f'Hackenbush.stalk("{"".join(colour[0].upper() for _, _, colour in edges)}")'
        listed = ", ".join(f'({u!r}, {v!r}, "{colour}")' for u, v, colour in edges)
        return f"Hackenbush([{listed}], places={places})" if places else f"Hackenbush([{listed}])"


def _follower(kind: type[Hackenbush], graph: Graph, standing: int) -> Hackenbush:
    picture = kind.__new__(kind)
    picture._graph, picture._standing = graph, standing
    return picture
