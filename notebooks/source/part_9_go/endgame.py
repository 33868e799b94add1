"""A Go diagram in which only corridors are left to play, as one position."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple, Self

import networkx as nx

from cgtlib.core import LEFT, RIGHT, Move, Player, Position, number_name
from cgtlib.rulesets.corridor.rules import Corridor, Territory

if TYPE_CHECKING:
    from cgtlib.pictures.sketch import Sketch

Square = tuple[int, int]
STONE, CAPTIVE, POINT = {LEFT: "x", RIGHT: "o"}, {LEFT: "O", RIGHT: "X"}, {LEFT: "b", RIGHT: "w"}
COLOUR = {LEFT: "Black", RIGHT: "White"}


class Lane(NamedTuple):
    """Where a corridor lies. Its empty `points` run from the mouth inwards."""

    letter: str
    owner: Player
    points: tuple[Square, ...]
    captives: tuple[Square, ...]

    @property
    def corridor(self) -> Corridor:
        g = Corridor(len(self.points), len(self.captives))
        return g if self.owner is LEFT else -g


class Endgame(Position):
    """A diagram in the letters of `GoDiagram`. A comma is a point that is outside the puzzle.

    Each run of dots is a corridor, named by a letter, and the capitals at its end are its captives.
    Other capitals are dead. Nothing else is checked: the tests referee every diagram of the course.

    >>> g = Endgame("bxO..ow bxxxxow")
    >>> print(g.value, [str(move) for move in g.moves(LEFT)])
    {3|{2|0}} ['block at a']
    """

    noun = "board"

    def __init__(self, diagram: str, edges: str = "top left bottom right") -> None:
        self.rows, self.edges, self.ledger = tuple(diagram.split()), tuple(edges.split()), False
        self.lanes = tuple(_lanes(self.rows))
        self.lifted = dict.fromkeys(Player, 0)  # The prisoners that each player holds.
        self._alone = False  # Whether this is one corridor, without the points round it.

    def _with(self, **changes: object) -> Self:
        after = object.__new__(type(self))
        vars(after).update(vars(self), **changes)
        return after

    def with_ledger(self) -> Self:
        """Return the same position, drawn beside a list of its chilled values."""
        return self._with(ledger=True)

    def after(self, black: str, white: str) -> Position:
        """Return the board once Black has played at one letter, and White at another."""
        g: Position = self
        for player, letter in (LEFT, black), (RIGHT, white):
            g = next(move.to for move in g.moves(player) if move.label == letter)
        return g

    @property
    def key(self) -> Hashable:
        return self.rows, self.lanes, self.banked, self.ledger

    def counted(self, player: Player) -> tuple[int, int]:
        """Return the player's settled points of territory, and her prisoners, lifted or dead."""
        text = "".join(self.rows)
        undecided = sum(len(lane.captives) for lane in self.lanes if lane.owner is player)
        dead = text.count(CAPTIVE[player]) - undecided
        return text.count(POINT[player]) + dead, self.lifted[player] + dead

    @property
    def banked(self) -> int:
        """The points that are settled: Black's less White's."""
        return 0 if self._alone else sum(p.sign * sum(self.counted(p)) for p in Player)

    def moves(self, player: Player) -> Iterator[Move]:
        for lane in self.lanes:
            verb = "block" if lane.owner is player else "push"
            yield Move(lane.letter, self._played(lane, player), f"{verb} at {lane.letter}")
        if not self.lanes:  # Until then, by number avoidance, nobody would fill in a point.
            yield from Territory(self.banked).moves(player)

    def _played(self, lane: Lane, player: Player) -> Position:
        if self._alone:
            return lane.corridor.options(player)[0]
        (mouth, *rest), lifted = lane.points, dict(self.lifted)
        changed, left = {mouth: STONE[player]}, []
        if player is lane.owner:
            changed |= dict.fromkeys(rest or lane.captives, POINT[player])
            lifted[player] += 0 if rest else len(lane.captives)
        elif rest:
            left.append(lane._replace(points=tuple(rest)))
        else:
            changed |= dict.fromkeys(lane.captives, STONE[player])
        rows = tuple(
            "".join(changed.get((r, c), letter) for c, letter in enumerate(row))
            for r, row in enumerate(self.rows)
        )
        lanes = sorted([other for other in self.lanes if other is not lane] + left)
        return self._with(rows=rows, lanes=tuple(lanes), lifted=lifted)

    def separate_parts(self) -> Sequence[Position]:
        if self._alone or not self.lanes:
            return [self]
        parts: list[Position] = [self._with(lanes=(lane,), _alone=True) for lane in self.lanes]
        return parts + [Territory(self.banked)] * (self.banked != 0)

    def normalised(self) -> Position:
        if self._alone:
            return self.lanes[0].corridor
        return self if self.lanes else Territory(self.banked)

    def final_score(self) -> int | None:
        return None if self.lanes else self.banked

    def move_sayings(self, player: Player, move: Move) -> Iterator[str]:
        yield f"[play] [at] {move.label}"

    def move_format(self) -> str:
        return "the letter of a point"

    def value_working(self) -> list[str]:
        if self.lanes:
            return []
        lines = ["Lift off the dead stones. Each is a prisoner, and leaves a point of territory."]
        for player in Player:
            land, held = self.counted(player)
            lines.append(
                f"{COLOUR[player]}: territory {land}, prisoners {held}, in all {land + held}."
            )
        return [*lines, f"Black's points less White's make {number_name(self.banked)}."]

    def to_sketch(self) -> Sketch:
        from .figures import paint

        return paint(self)

    def __repr__(self) -> str:
        if self._alone:
            return f"corridor {self.lanes[0].letter}"
        return f"Endgame({' '.join(self.rows)!r})"


def _lanes(rows: Sequence[str]) -> Iterator[Lane]:
    grid = nx.grid_2d_graph(len(rows), len(rows[0]))
    at = {(r, c): rows[r][c] for r, c in grid}
    found = []
    for region in nx.connected_components(grid.subgraph(p for p in grid if at[p] in ".XO")):
        if not (points := [p for p in region if at[p] == "."]):
            continue
        # Only the mouth touches both colours, so the far end shows whose the walls are.
        mouth = next(p for p in points if {"x", "o"} <= {at[q] for q in grid[p]})
        path = list(nx.bfs_tree(grid.subgraph(region), mouth))
        owner = LEFT if "x" in {at[q] for q in grid[path[-1]]} else RIGHT
        found.append((tuple(path[: len(points)]), tuple(path[len(points) :]), owner))
    for letter, (empty, captives, owner) in zip(ascii_lowercase, sorted(found), strict=False):
        yield Lane(letter, owner, empty, captives)


CORNER = Endgame(
    """
    bbxOOO..oowwo,
    bxxxxxxxooooo,
    xxbxO..ooXXo,,
    bxxxxxxx..ooo,
    bx...oxxooowo,
    xxxxxox...Xoo,
    .oxxoooooooo,,
    .oo....owo,,,,
    .oooooooo,,,,,
    .o,,,,,,,,,,,,
    oo,,,,,,,,,,,,
    """,
    edges="top left",
)
BENT = Endgame(
    """
    bx...oow
    xxOxxxoo
    bxxxooow
    xxxx..oo
    """
)
FINISHED = Endgame(
    """
    bbxowww
    ObxowXw
    bxxoooo
    xxxxxow
    bOOxxow
    """
)
