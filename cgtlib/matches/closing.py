"""When a line of a proof may stop: the reasons why `hero` wins with her opponent to move.

No reason looks at a value, only at forms. Each rests on two facts: a part beside its negative is
0, and a sum of positions that the hero wins going second is another such position.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple

from cgtlib.core import Player, Position, memoised, spend

MOST_FACTS = 3  # That are added together to close one line.


@dataclass(frozen=True, eq=False)
class Shape:
    """A form as one player sees it. Identical forms share one object.

    `spare` is how many moves she has, if only she ever has any. Her opponent's count as negative.
    """

    mine: frozenset["Shape"]
    theirs: frozenset["Shape"]
    spare: int | None

    @cached_property
    def negative(self) -> "Shape":
        return _negative(self)


@cache
def _shape(mine: frozenset[Shape], theirs: frozenset[Shape]) -> Shape:
    sign, options = (1, mine) if mine else (-1, theirs)
    runs = [sign * x.spare for x in options if x.spare is not None and sign * x.spare >= 0]
    one_sided = not (mine and theirs) and len(runs) == len(options)
    return Shape(mine, theirs, sign * (max(runs, default=-1) + 1) if one_sided else None)


@memoised
def _negative(shape: Shape) -> Shape:
    return _shape(frozenset(map(_negative, shape.theirs)), frozenset(map(_negative, shape.mine)))


@memoised
def shape_of(g: Position, hero: Player) -> Shape:
    mine, theirs = ([shape_of(x, hero) for x in g.options(p)] for p in (hero, hero.opponent))
    return _shape(frozenset(mine), frozenset(theirs))


class Parts(NamedTuple):
    """The parts in which anybody can move: the `pairs` that cancel, and the `rest`."""

    pairs: list[tuple[Position, Position]]
    rest: list[Position]
    whole: Hashable  # The same for positions whose parts are identical, in any order.
    shapes: tuple[Shape, ...]  # Of the rest.

    @property
    def key(self) -> Hashable:
        """What is the same for positions that differ only by parts that cancel."""
        return _tally(self.shapes)


@memoised
def parts(g: Position, hero: Player) -> Parts:
    pairs: list[tuple[Position, Position]] = []
    rest: list[Position] = []
    shapes: list[Shape] = []
    for part in g.separate_parts():
        shape = shape_of(part, hero)
        spend(len(shapes))
        if shape.negative in shapes:
            pairs.append((rest.pop(shapes.index(shape.negative)), part))
            shapes.remove(shape.negative)
        elif shape.mine or shape.theirs:
            rest.append(part)
            shapes.append(shape)
    paired = [shape_of(part, hero) for pair in pairs for part in pair]
    return Parts(pairs, rest, _tally(shapes + paired), tuple(shapes))


def _tally(shapes: Iterable[Shape]) -> Hashable:
    return frozenset(Counter(shapes).items())


class Reason(NamedTuple):
    """Why a line closes, once the parts that cancel are set aside.

    What is left is the sum of what it `cites`, and of parts in which the opponent has no move or
    fewer spare moves. `spare` counts those moves, the hero's and then hers.
    """

    cites: tuple[Hashable, ...] = ()
    spare: tuple[int, int] = (0, 0)
    idle: bool = False  # Whether some other part is left, in which the opponent has no move.


def reason(
    shapes: tuple[Shape, ...],
    proved: Mapping[Hashable, tuple[Shape, ...]],
    known: Mapping[Hashable, tuple[Shape, ...]],
) -> Reason | None:
    """Return the plainest reason that the hero wins these parts going second, if there is one.

    `proved` and `known` hold the parts of positions that she wins going second, by what to cite.
    """
    facts = {**proved, **known}
    sums = (c for n in range(MOST_FACTS) for c in combinations_with_replacement(known, n + 1))
    for cites in [(), *[(case,) for case in proved], *sums]:
        spend(1 + len(shapes))
        left = list(shapes)
        for shape in [shape for cited in cites for shape in facts[cited]]:
            if shape in left:
                left.remove(shape)
            else:
                left.append(shape.negative)
        counts = [shape.spare for shape in left if shape.spare]
        others = [shape for shape in left if shape.spare is None]
        if sum(counts) >= 0 and not any(shape.theirs for shape in others):
            spare = sum(n for n in counts if n > 0), -sum(n for n in counts if n < 0)
            return Reason(cites, spare, bool(others))
    return None
